//! The words of one game, numbered and packed: how likely each is, and when it may be guessed.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::kernel::{LaneWidth, Shape, Symbol};
#[cfg(feature = "cli")]
use crate::alphabet::LetterSet;
use crate::alphabet::{Alphabet, Letter, Word};
use crate::words::{Class, OddsFor, Prior, Tier};

/// A rare word is worth guessing only while no other answer is this many times as likely.
const LIKELIER: f64 = 8.0;

/// Answers come first, then other guesses, each from the likeliest down, with avoided words last. Ties between guesses go
/// to the lower number, so results do not depend on the order of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub u32);

/// A word of a list, as that list's prior has it.
#[derive(Clone, Copy)]
pub struct Listed<'w> {
    pub word: Word<'w>,
    pub class: Class,
    weight: f64,
    tier: Tier,
}

impl<'w> Listed<'w> {
    pub fn new(word: Word<'w>, prior: &Prior, purpose: OddsFor) -> Self {
        let standing = prior.standing(word);
        Self { word, class: standing.class, weight: prior.weight(&standing, purpose), tier: standing.tier }
    }
}

/// What a lexicon is made from.
pub struct Words<'w> {
    pub guesses: Vec<Listed<'w>>,
    pub answers: Vec<Listed<'w>>,
    /// Words that are played or named, whether or not a list has them.
    pub named: Vec<&'w str>,
    pub preferences: Preferences<'w>,
    pub has_equal_odds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Membership {
    Answer,
    Guess,
    NamedOnly,
}

struct Entry<S> {
    spelling: S,
    membership: Membership,
    is_in_dictionary: bool,
    weight: f64,
    tier: Tier,
    class: Class,
    eligibility: Eligibility,
}

pub struct Lexicon {
    pub shape: Shape,
    pub alphabet: Alphabet,
    /// Whether all the answers are taken as equally likely.
    pub has_equal_odds: bool,
    spellings: String,
    entries: Vec<Entry<Range<usize>>>,
    symbols: Vec<Symbol>,
    numbering: HashMap<Letter, Symbol>,
    probes: Vec<WordId>,
}

impl Lexicon {
    pub fn new<'w>(shape: Shape, alphabet: &Alphabet, lists: &Words<'w>) -> Self {
        let mut entries = distinct_entries(alphabet, lists);
        // Weights are positive, so their bits sort as they do.
        entries.sort_by_cached_key(|entry| {
            (
                entry.membership,
                entry.eligibility == Eligibility::Avoided,
                Reverse(entry.weight.to_bits()),
                entry.eligibility == Eligibility::IfFavourite,
                entry.tier,
                entry.spelling,
            )
        });

        let mut numbering = HashMap::default();
        // Spares most letters a look in the map.
        let mut recent = [(None, 0); 64];
        let letters = entries.iter().flat_map(|entry| alphabet.letters_of(entry.spelling));
        let symbols = letters
            .map(|letter| {
                let recent = &mut recent[letter.as_char() as usize % 64];
                if recent.0 != Some(letter) {
                    let next = numbering.len() as Symbol + 1;
                    *recent = (Some(letter), *numbering.entry(letter).or_insert(next));
                }
                recent.1
            })
            .collect();
        let is_probe = |(entry, _): &(&Entry<_>, u32)| {
            entry.membership != Membership::NamedOnly && entry.eligibility == Eligibility::Always
        };
        let probes = entries.iter().zip(0..).filter(is_probe).map(|(_, number)| WordId(number)).collect();
        let mut spellings = String::with_capacity(entries.len() * shape.length);
        let owned =
            |Entry { spelling, membership, is_in_dictionary, weight, tier, class, eligibility }: Entry<
                &str,
            >| {
                spellings.push_str(spelling);
                let spelling = spellings.len() - spelling.len()..spellings.len();
                Entry { spelling, membership, is_in_dictionary, weight, tier, class, eligibility }
            };
        let entries = entries.into_iter().map(owned).collect();
        Self {
            shape,
            alphabet: alphabet.clone(),
            has_equal_odds: lists.has_equal_odds,
            spellings,
            entries,
            symbols,
            numbering,
            probes,
        }
    }

    pub fn spelling(&self, word: WordId) -> &str {
        &self.spellings[self.entry(word).spelling.clone()]
    }

    pub fn find(&self, spelling: &str) -> Option<WordId> {
        let key = self.alphabet.key(spelling);
        self.all().find(|&word| self.alphabet.key(self.spelling(word)) == key)
    }

    pub fn answers(&self) -> impl Iterator<Item = WordId> {
        self.all().take_while(|&word| self.entry(word).membership == Membership::Answer)
    }

    /// The allowed guesses, which include every answer.
    pub fn guesses(&self) -> impl Iterator<Item = WordId> {
        self.all().take_while(|&word| self.is_allowed(word))
    }

    pub fn guess_count(&self) -> usize {
        self.entries.partition_point(|entry| entry.membership != Membership::NamedOnly)
    }

    /// The words that may be guessed in any position, in ascending order.
    pub fn probes(&self) -> &[WordId] {
        &self.probes
    }

    pub fn is_allowed(&self, word: WordId) -> bool {
        self.entry(word).membership != Membership::NamedOnly
    }

    pub fn dictionary(&self) -> impl Iterator<Item = &str> {
        self.all().filter(|&word| self.entry(word).is_in_dictionary).map(|word| self.spelling(word))
    }

    pub fn weight(&self, word: WordId) -> f64 {
        self.entry(word).weight
    }

    /// Lower for a word that more people know.
    pub fn rarity(&self, word: WordId) -> (Tier, WordId) {
        (self.entry(word).tier, word)
    }

    pub fn class(&self, word: WordId) -> Class {
        self.entry(word).class
    }

    /// With equal odds, every answer is likely.
    pub fn is_likely(&self, word: WordId) -> bool {
        self.has_equal_odds || self.class(word) == Class::Likely
    }

    pub fn eligibility(&self, word: WordId) -> Eligibility {
        self.entry(word).eligibility
    }

    /// Whether advice holds back an answer that has this chance, while it can name another.
    pub fn is_withheld(&self, answer: WordId, chance: f64) -> bool {
        match self.eligibility(answer) {
            Eligibility::IfFavourite => chance <= 0.5,
            eligibility => eligibility == Eligibility::Avoided,
        }
    }

    /// The likeliest answer that advice may name. There must be `answers`, in ascending order.
    pub fn first_choice(&self, answers: impl Iterator<Item = WordId> + Clone) -> WordId {
        let first = answers.clone().next().expect("there is an answer");
        if self.eligibility(first) != Eligibility::IfFavourite {
            return first;
        }
        let total: f64 = answers.clone().map(|word| self.weight(word)).sum();
        answers.clone().find(|&word| !self.is_withheld(word, self.weight(word) / total)).unwrap_or(first)
    }

    /// Whether advice may name `answer`, which is one of the `answers`. Those are in ascending order.
    pub fn may_name(&self, answer: WordId, mut answers: impl Iterator<Item = WordId> + Clone) -> bool {
        match self.eligibility(answer) {
            Eligibility::IfFavourite => {
                answers.clone().all(|other| self.eligibility(other).is_shunned())
                    || answer == self.first_choice(answers)
            }
            // Avoided words come last, so if the first is one, they all are.
            Eligibility::Avoided => {
                answers.next().is_some_and(|first| self.eligibility(first) == Eligibility::Avoided)
            }
            _ => true,
        }
    }

    /// As `may_name`, but a rare word must also be worth a guess.
    pub fn may_guess(&self, answer: WordId, answers: impl Iterator<Item = WordId> + Clone) -> bool {
        match self.eligibility(answer) {
            Eligibility::IfLikely => {
                self.weight(answer) * LIKELIER >= self.weight(self.first_choice(answers))
            }
            _ => self.may_name(answer, answers),
        }
    }

    pub fn symbols(&self, word: WordId) -> &[Symbol] {
        &self.symbols[word.0 as usize * self.shape.length..][..self.shape.length]
    }

    pub fn symbol(&self, letter: Letter) -> Option<Symbol> {
        self.numbering.get(&letter).copied()
    }

    pub fn letter(&self, symbol: Symbol) -> Option<Letter> {
        self.numbering.iter().find(|&(_, &other)| other == symbol).map(|(&letter, _)| letter)
    }

    #[cfg(feature = "cli")]
    pub fn letters(&self) -> LetterSet {
        self.numbering.keys().copied().collect()
    }

    /// Roughly what it costs to colour and group one pair of words, where five plain letters cost one.
    pub fn cost_of_pair(&self) -> usize {
        let bytes = LaneWidth::narrowest(self.shape.length, self.alphabet_size()) as usize;
        (self.shape.length * bytes).div_ceil(5)
    }

    pub fn alphabet_size(&self) -> usize {
        self.numbering.len()
    }

    fn entry(&self, word: WordId) -> &Entry<Range<usize>> {
        &self.entries[word.0 as usize]
    }

    fn all(&self) -> impl Iterator<Item = WordId> + use<> {
        (0..self.entries.len() as u32).map(WordId)
    }
}

/// Spellings that fold alike get the same colours, so they are one entry.
fn distinct_entries<'w>(alphabet: &Alphabet, lists: &Words<'w>) -> Vec<Entry<&'w str>> {
    let entry = |&Listed { word, class, weight, tier }: &Listed<'w>, membership| Entry {
        spelling: word.spelling,
        membership,
        is_in_dictionary: membership == Membership::Guess,
        weight,
        tier,
        class,
        eligibility: Eligibility::Always,
    };
    let unlisted = |&spelling: &&'w str| Entry {
        spelling,
        membership: Membership::NamedOnly,
        is_in_dictionary: false,
        weight: 1.0,
        tier: Tier::UNLISTED,
        class: Class::Rare,
        eligibility: Eligibility::Always,
    };
    let answers = lists.answers.iter().map(|word| entry(word, Membership::Answer));
    let guesses = lists.guesses.iter().map(|word| entry(word, Membership::Guess));

    let mut entries: Vec<Entry<&str>> = Vec::with_capacity(lists.guesses.len());
    let mut places = HashMap::with_capacity_and_hasher(lists.guesses.len(), Default::default());
    let mut next_answer = 0;
    for new in answers.chain(guesses).chain(lists.named.iter().map(unlisted)) {
        // Most often the two lists are one, and then no guess needs to be looked up.
        let is_next_answer = new.membership == Membership::Guess
            && entries.get(next_answer).is_some_and(|old| old.spelling == new.spelling);
        let place = if is_next_answer {
            next_answer
        } else {
            *places.entry(alphabet.key(new.spelling)).or_insert(entries.len())
        };
        next_answer += usize::from(is_next_answer);
        match entries.get_mut(place) {
            Some(old) => old.merge(new),
            None => entries.push(new),
        }
    }
    for entry in &mut entries {
        entry.eligibility = lists.preferences.eligibility(entry, alphabet);
    }
    entries
}

impl Entry<&str> {
    /// Takes in another spelling of the word, or the same word from a later list.
    fn merge(&mut self, other: Self) {
        let likelihood = |entry: &Self| (entry.weight.to_bits(), Reverse(entry.tier));
        // Spanish `tardé` must not stand for `tarde`.
        if other.membership == self.membership && likelihood(&other) > likelihood(self) {
            *self = other;
        } else {
            self.is_in_dictionary |= other.is_in_dictionary;
            self.tier = self.tier.min(other.tier);
        }
    }
}

/// Which words may be guessed although they cannot win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probes {
    Common,
    All,
    None,
}

/// When a word may be guessed, from the most freely to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Eligibility {
    Always,
    IfPossible,
    /// While it is about as likely as any other answer.
    IfLikely,
    /// Once it is likelier than all the other answers together, or no word of better eligibility is left.
    IfFavourite,
    /// When no other word is left, to finish a game, but it is never advised.
    Avoided,
}

impl Eligibility {
    pub fn is_shunned(self) -> bool {
        self >= Self::IfFavourite
    }
}

/// Which words a person would take as advice.
pub struct Preferences<'w> {
    pub probes: Probes,
    /// The rarest words that count as common.
    pub rarest_probe: Tier,
    pub shuns_offensive: bool,
    /// As keys of the alphabet.
    pub avoided: HashSet<Cow<'w, str>>,
}

impl Preferences<'_> {
    fn eligibility(&self, entry: &Entry<&str>, alphabet: &Alphabet) -> Eligibility {
        match (self.probes, entry.tier <= self.rarest_probe) {
            _ if !self.avoided.is_empty() && self.avoided.contains(&*alphabet.key(entry.spelling)) => {
                Eligibility::Avoided
            }
            _ if self.shuns_offensive && entry.class == Class::Offensive => Eligibility::IfFavourite,
            (Probes::All, _) | (Probes::Common, true) => Eligibility::Always,
            (Probes::None, true) => Eligibility::IfPossible,
            (_, false) => Eligibility::IfLikely,
        }
    }
}
