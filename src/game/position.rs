//! Where one board stands, how likely its answers are, and where a guess takes it.

use std::sync::Arc;

use super::hard_mode::Demands;
use super::kernel::{Code, Cpu, LANES, Lane, LaneWidth, PackedWords};
use super::lexicon::{Eligibility, Lexicon, WordId};
use super::rules::{Difficulty, Opponent, Rules};
use crate::puzzle::{Guess, Marks};
#[cfg(feature = "cli")]
use crate::puzzle::{Puzzle, Turns};
use crate::query::Query;
use crate::words::Class;

#[derive(Clone, Debug)]
pub struct Position {
    /// In ascending order, so the likeliest is first.
    pub answers: Vec<WordId>,
    /// Set when no listed answer fits, and other allowed guesses stand in.
    pub has_stand_ins: bool,
    pub demands: Demands,
    /// The guesses that led here, from the first of the game. All the games that go on from here share them.
    pub made: Vec<Arc<Guess>>,
    pub rules: Rules,
}

impl Position {
    /// The position after the guesses `made`, whose clues are part of the query.
    pub fn new(lexicon: &Lexicon, rules: Rules, query: &Query, made: &[Arc<Guess>]) -> Self {
        let fits = |word: &WordId| query.fits(lexicon.spelling(*word));
        let mut answers: Vec<WordId> = lexicon.answers().filter(fits).collect();
        let has_stand_ins = answers.is_empty();
        if has_stand_ins {
            answers = lexicon.guesses().filter(fits).collect();
        }
        let has_stand_ins = has_stand_ins && !answers.is_empty();
        Self { has_stand_ins, ..Self::of_answers(lexicon, rules, query, made, answers) }
    }

    /// As `new`, for a query that adds clues to this position's. It is quicker, since it tests only these answers.
    pub fn narrowed(&self, lexicon: &Lexicon, query: &Query, made: &[Arc<Guess>]) -> Self {
        let mut answers = self.answers.clone();
        answers.retain(|&word| query.fits(lexicon.spelling(word)));
        if answers.is_empty() {
            return Self::new(lexicon, self.rules, query, made);
        }
        Self {
            has_stand_ins: self.has_stand_ins,
            ..Self::of_answers(lexicon, self.rules, query, made, answers)
        }
    }

    /// `answers` are the words that fit the query.
    fn of_answers(
        lexicon: &Lexicon,
        rules: Rules,
        query: &Query,
        made: &[Arc<Guess>],
        mut answers: Vec<WordId>,
    ) -> Self {
        // An adversary must not end on an offensive word. With equal odds, its list is played as it stands.
        let is_decent = |word: &WordId| lexicon.class(*word) != Class::Offensive;
        if rules.opponent == Opponent::Adversary && !lexicon.has_equal_odds && answers.iter().any(is_decent) {
            answers.retain(is_decent);
        }
        // A total of all the letters fits the guess itself. But the game goes on, so the guess is not the answer.
        for guess in made
            .iter()
            .filter(|guess| guess.reply.0 == Marks::Total { shared: lexicon.shape.length, is_win: false })
        {
            if answers.len() > 1 {
                let word = lexicon.find(&guess.spelling);
                answers.retain(|&answer| Some(answer) != word);
            }
        }
        Self {
            has_stand_ins: false,
            answers,
            demands: match rules.difficulty {
                Difficulty::Normal => Demands::default(),
                Difficulty::Hard => Demands::of_constraints(&query.constraints, lexicon),
            },
            made: made.to_vec(),
            rules,
        }
    }

    /// The position that `guess` leads to for each reply that it can get.
    pub fn outcomes(&self, lexicon: &Lexicon, guess: WordId) -> Vec<Self> {
        let groups = groups(Cpu::detect(), lexicon, guess, &self.answers);
        groups.into_iter().map(|(code, answers)| self.outcome(lexicon, guess, code, answers)).collect()
    }

    /// The position after one reply, which may leave no answer.
    pub fn replied(&self, lexicon: &Lexicon, guess: WordId, code: Code) -> Self {
        let mut groups = groups(Cpu::detect(), lexicon, guess, &self.answers).into_iter();
        let answers = groups.find(|&(other, _)| other == code).map_or(Vec::new(), |(_, answers)| answers);
        self.outcome(lexicon, guess, code, answers)
    }

    pub fn without_limit(&self) -> Self {
        Self { rules: Rules { max_guesses: Rules::NO_LIMIT, ..self.rules }, ..self.clone() }
    }

    /// As `replied`, but allowed guesses may stand in, for when the host's word turns out to be only one of those.
    #[cfg(feature = "cli")]
    pub fn after(&self, lexicon: &Lexicon, puzzle: &Puzzle, guess: WordId, code: Code) -> Self {
        let next = self.replied(lexicon, guess, code);
        if !next.answers.is_empty() {
            return next;
        }
        let narrowed = puzzle.with_turns(Turns::of([next.made.clone()])).queries();
        narrowed.map(|queries| Self::new(lexicon, self.rules, &queries[0], &next.made)).unwrap_or(next)
    }

    fn outcome(&self, lexicon: &Lexicon, guess: WordId, code: Code, answers: Vec<WordId>) -> Self {
        let replied = Guess::new(lexicon.spelling(guess), code.reply(lexicon.shape));
        Self {
            answers,
            has_stand_ins: self.has_stand_ins,
            demands: match self.rules.difficulty {
                Difficulty::Normal => Demands::default(),
                Difficulty::Hard => self.demands.after(lexicon.symbols(guess), code),
            },
            made: self.made.iter().cloned().chain([Arc::new(replied)]).collect(),
            rules: self.rules,
        }
    }

    pub fn allows(&self, lexicon: &Lexicon, guess: WordId) -> bool {
        self.demands.allow(lexicon.symbols(guess))
    }

    /// Whether preferences allow the guess here. They always allow some answer.
    pub fn may_guess(&self, lexicon: &Lexicon, guess: WordId) -> bool {
        lexicon.eligibility(guess) == Eligibility::Always
            || self.can_end_with(guess) && lexicon.may_guess(guess, self.answers.iter().copied())
    }

    pub fn can_end_with(&self, guess: WordId) -> bool {
        self.answers.binary_search(&guess).is_ok()
    }

    pub fn is_won(&self) -> bool {
        self.made.last().is_some_and(|guess| guess.is_win())
    }

    pub fn guesses_left(&self) -> usize {
        self.rules.max_guesses.saturating_sub(self.made.len())
    }
}

/// The answers that give each code, in the order of the codes.
pub fn groups(cpu: Cpu, lexicon: &Lexicon, guess: WordId, answers: &[WordId]) -> Vec<(Code, Vec<WordId>)> {
    let mut pairs = match LaneWidth::narrowest(lexicon.shape.length, lexicon.alphabet_size()) {
        LaneWidth::U8 => in_lanes::<u8>(cpu, lexicon, guess, answers),
        LaneWidth::U16 => in_lanes::<u16>(cpu, lexicon, guess, answers),
        LaneWidth::U32 => in_lanes::<u32>(cpu, lexicon, guess, answers),
        LaneWidth::U64 => in_lanes::<u64>(cpu, lexicon, guess, answers),
    };
    pairs.sort_by_key(|&(code, _)| code);
    let group = |pairs: &[(Code, WordId)]| (pairs[0].0, pairs.iter().map(|&(_, word)| word).collect());
    pairs.chunk_by(|a, b| a.0 == b.0).map(group).collect()
}

fn in_lanes<T: Lane>(cpu: Cpu, lexicon: &Lexicon, guess: WordId, answers: &[WordId]) -> Vec<(Code, WordId)> {
    let packed =
        PackedWords::<T>::new(cpu, lexicon.shape, LANES, answers.iter().map(|&word| lexicon.symbols(word)));
    let mut codes = vec![[T::default(); LANES]; packed.width()];
    packed.as_answers(lexicon.symbols(guess), &mut codes);
    codes.as_flattened().iter().zip(answers).map(|(&code, &word)| (Code(code.into()), word)).collect()
}

/// How likely each of the words left is to be the answer.
pub struct Odds<'o> {
    lexicon: &'o Lexicon,
    answers: &'o [WordId],
    total: f64,
}

impl<'o> Odds<'o> {
    /// `answers` are in ascending order.
    pub fn of(lexicon: &'o Lexicon, answers: &'o [WordId]) -> Self {
        Self { lexicon, answers, total: answers.iter().map(|&word| lexicon.weight(word)).sum() }
    }

    #[cfg(feature = "cli")]
    pub fn count(&self) -> usize {
        self.answers.len()
    }

    pub fn chance(&self, word: WordId) -> f64 {
        self.answers.binary_search(&word).map_or(0.0, |_| self.lexicon.weight(word) / self.total)
    }

    /// Each word with its chance, the likeliest first, but avoided words last.
    pub fn each(&self) -> impl Iterator<Item = (WordId, f64)> {
        self.answers.iter().map(|&word| (word, self.lexicon.weight(word) / self.total))
    }

    /// As `each`, but only the words that advice may name.
    #[cfg(feature = "cli")]
    pub fn likeliest(&self) -> impl Iterator<Item = (WordId, f64)> {
        self.each().filter(|&(word, _)| self.lexicon.may_name(word, self.answers.iter().copied()))
    }

    /// The information that it takes to find the answer.
    pub fn bits(&self) -> f64 {
        self.each().map(|(_, chance)| -chance * libm::log2(chance)).sum()
    }

    #[cfg(feature = "cli")]
    pub fn likely_count(&self) -> usize {
        self.answers.iter().filter(|&&word| self.lexicon.is_likely(word)).count()
    }
}
