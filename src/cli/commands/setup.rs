//! What the playing modes share: the lists, the rules, and the budget for long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use signal_hook::consts::SIGINT;

use crate::alphabet::{Kind, Word};
use crate::cli::args::PlayArgs;
use crate::cli::error::Error;
use crate::cli::lookup::Lookup;
use crate::cli::puzzle::Puzzle;
use crate::cli::word_list::WordList;
use crate::game::{Lexicon, Lists, Manners, Position, Prior, Probes, Rules, Standing};
use crate::query::{Query, why_not};
use crate::report::play::Proof;
use crate::report::{Output, counted, progress};
use crate::scan::Vocabulary;
use crate::solve::{Budget, Player, Strategy, Tactics};

const DEFAULT_MAX_GUESSES: usize = 6;

/// What every playing command is given.
pub struct Options {
    pub lookup: Lookup,
    pub play: PlayArgs,
    /// When the program started, which is where a time limit counts from.
    pub started: Instant,
}

pub struct Setup<'j> {
    pub lookup: &'j Lookup,
    pub play: &'j PlayArgs,
    pub output: &'j Output,
    pub rules: Rules,
    pub tactics: Tactics,
    /// Clear only while a proof runs: at any other time Ctrl-C ends the program.
    interrupted: Arc<AtomicBool>,
    guesses: Vocabulary,
    answers: Option<Vocabulary>,
    avoided: Option<Vocabulary>,
}

impl<'j> Setup<'j> {
    /// `played` are the guesses that come before the opening's other words.
    pub fn new(game: &'j Options, played: &[crate::game::Guess], output: &'j Output) -> Result<Self, Error> {
        let Options { lookup, play, .. } = game;
        let mut opening: Vec<String> = played.iter().map(|guess| guess.spelling.clone()).collect();
        opening.extend(
            play.opening.iter().filter(|word| played.iter().all(|guess| guess.spelling != **word)).cloned(),
        );
        let max_guesses = play.max_guesses.map_or(DEFAULT_MAX_GUESSES, usize::from);
        let rules = Rules { difficulty: play.difficulty, max_guesses };
        let interrupted = Arc::new(AtomicBool::new(true));
        if play.strategy == Strategy::Optimal {
            // A second Ctrl-C ends the program as usual. If neither can be caught, so does the first.
            let _ = signal_hook::flag::register_conditional_default(SIGINT, interrupted.clone());
            let _ = signal_hook::flag::register(SIGINT, interrupted.clone());
        }
        let load = |list: &WordList| {
            (!list.sources.is_empty()).then(|| list.load(&lookup.query, output)).transpose()
        };
        Ok(Self {
            lookup,
            play,
            output,
            rules,
            tactics: Tactics { strategy: play.strategy, opening },
            interrupted,
            answers: load(&lookup.sources.answers)?,
            avoided: load(&lookup.sources.avoided)?,
            guesses: lookup.load(output)?,
        })
    }

    /// For a review, in which the guesses that were typed are no part of the opening.
    pub fn tactics_from_start(&self) -> Tactics {
        Tactics { strategy: self.play.strategy, opening: self.play.opening.clone() }
    }

    /// Whether the list of answers gave no word at all, which its own note has explained.
    pub fn has_no_answers(&self) -> bool {
        self.answers.as_ref().unwrap_or(&self.guesses).is_empty()
    }

    pub fn answer_list(&self) -> &WordList {
        let sources = &self.lookup.sources;
        if self.answers.is_some() { &sources.answers } else { &sources.dictionary }
    }

    /// `banned` words are neither answers nor guesses.
    pub fn lexicon<'s>(&'s self, named: impl Iterator<Item = &'s str>, banned: &[&str]) -> Lexicon<'s> {
        let query = &self.lookup.query;
        let key = |spelling| query.alphabet.key(spelling);
        let is_allowed = |word: &Word<'s>| {
            !(query.dropped().names && word.kind == Kind::Name)
                && banned.iter().all(|&banned| query.alphabet.key(banned) != key(word.spelling))
        };
        let is_past = |word: &Word<'s>| query.dropped().words.contains(&*key(word.spelling));
        let prior = |list: &WordList| match self.tactics.strategy {
            Strategy::Optimal => Prior::Equal,
            _ if list.is_builtin() => Prior::English,
            _ => Prior::Counts,
        };
        let answers = self.answers.as_ref().unwrap_or(&self.guesses).words().filter(is_allowed);
        let lists = Lists {
            guesses: (
                self.guesses.words().filter(is_allowed).collect(),
                prior(&self.lookup.sources.dictionary),
            ),
            answers: (answers.filter(|word| !is_past(word)).collect(), prior(self.answer_list())),
            named: named.chain(self.tactics.opening.iter().map(String::as_str)).collect(),
            manners: self.manners(),
        };
        Lexicon::new(query.lengths().least, &query.alphabet, &lists)
    }

    fn manners(&self) -> Manners<'_> {
        let is_builtin = self.lookup.sources.dictionary.is_builtin();
        let avoided = self.avoided.iter().flat_map(Vocabulary::words);
        Manners {
            probes: self.play.probes.unwrap_or(if is_builtin { Probes::Common } else { Probes::All }),
            offensive: match self.tactics.strategy {
                Strategy::Best => Standing::LastResort,
                _ if is_builtin => Standing::IfPossible,
                _ => Standing::Always,
            },
            avoided: avoided.map(|word| self.lookup.query.alphabet.key(word.spelling)).collect(),
        }
    }

    /// Says which of the options cannot be followed to the letter.
    pub fn note_limits(&self, lexicon: &Lexicon) {
        if self.play.probes == Some(Probes::Common) && !lexicon.knows_commonness() {
            self.output.note(format_args!(
                "{} has no counts and is not English, so --probe-with common allows every word",
                self.lookup.sources.dictionary.name()
            ));
        }
        for word in &self.play.opening {
            if !lexicon.find(word).is_some_and(|word| lexicon.is_allowed(word)) {
                self.output.note(format_args!(
                    "the opening '{word}' is not in the dictionary; it is played all the same"
                ));
            }
        }
    }

    /// The position of a puzzle, unless no word fits it. Says what it did about that.
    pub fn position(&self, player: &Player, puzzle: &Puzzle, query: &Query) -> Option<Position> {
        let position = Position::new(player.lexicon, self.rules, query, &puzzle.guesses);
        if position.answers.is_empty() {
            self.lookup.hints.at_flag_like_pattern(self.output);
            let rescues = rescues(player.lexicon, puzzle, query).join(", ");
            self.output.note(format_args!("{}; {rescues}", self.nothing_fits()));
            return None;
        }
        if position.has_stand_ins {
            self.note_stand_ins();
        }
        Some(position)
    }

    pub fn note_stand_ins(&self) {
        self.output.note("no possible answer fits the clues, so the allowed guesses that do are the answers");
    }

    pub fn nothing_fits(&self) -> String {
        match self.lookup.sources.dictionary.is_builtin() {
            true => "no built-in word fits the clues (-d names a larger list)".into(),
            false => format!("no word in {} fits the clues", self.lookup.sources.dictionary.name()),
        }
    }

    pub fn budget(&self, start: Instant) -> Budget {
        Budget::new(start, self.play.time_limit, self.interrupted.clone())
    }

    /// Runs work that may be long, with progress.
    pub fn watching<R>(&self, player: &Player, work: impl FnOnce() -> R) -> (R, Proof) {
        let output = self.output;
        let _ = output.flush();
        self.interrupted.store(false, Relaxed);
        let result = match output.stderr.is_terminal && !output.is_quiet() {
            true => progress::showing(player.meter, output.widths.screen, work),
            false => work(),
        };
        self.interrupted.store(true, Relaxed);
        let proof = match self.tactics.strategy {
            Strategy::Optimal if player.budget.was_cut_short() => Proof::CutShort,
            Strategy::Optimal => Proof::Complete,
            _ => Proof::NotSought,
        };
        if proof == Proof::CutShort {
            output.note("not proven: the search was cut short, and this is the best that it had found");
        }
        (result, proof)
    }
}

/// For clues that no word fits: each clue without which some would.
pub fn rescues(lexicon: &Lexicon, puzzle: &Puzzle, query: &Query) -> Vec<String> {
    let words: Vec<&str> = lexicon.guesses().map(|word| lexicon.spelling(word)).collect();
    let clues = puzzle.all_clues();
    let rescues: Vec<String> = (why_not::rescues(query, &clues, &words).into_iter())
        .map(|(clue, count)| format!("dropping {clue} brings back {}", counted(count, "word")))
        .collect();
    if rescues.is_empty() { vec!["no single clue is to blame".into()] } else { rescues }
}
