//! What the playing modes share: the lists, the rules, and the budget for long work.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use foldhash::HashSet;
use signal_hook::consts::SIGINT;

use crate::alphabet::{Kind, Word};
use crate::cli::args::PlayArgs;
use crate::cli::error::Error;
use crate::cli::lookup::Lookup;
use crate::cli::puzzle::Puzzle;
use crate::cli::word_list::WordList;
use crate::game::kernel::Shape;
use crate::game::{
    Feedback, Lexicon, Lists, Manners, Opponent, Position, Prior, Probes, Rules, Standing, Turns,
};
use crate::list::builtin::{self, Commonness};
use crate::query::Query;
use crate::report::play::Proof;
use crate::report::{Output, counted, progress};
use crate::scan::Vocabulary;
use crate::solve::{Budget, Player, Strategy, Tactics};

/// A game allows this many guesses beyond one for each board.
const SPARE_GUESSES: usize = 5;
/// On the built-in list, an adversary keeps to words with these odds, so that it ends on one that people know.
const LEAST_ODDS_FOR_ADVERSARY: f64 = 0.05;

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
    pub fn new(game: &'j Options, played: &Turns, output: &'j Output) -> Result<Self, Error> {
        let Options { lookup, play, .. } = game;
        let mut opening: Vec<String> = played.spellings().map(String::from).collect();
        opening.extend(
            play.opening.iter().filter(|word| played.spellings().all(|spelling| spelling != *word)).cloned(),
        );
        let usual = match play.opponent {
            Opponent::Secret => lookup.puzzle.turns.boards() + SPARE_GUESSES,
            Opponent::Adversary => Rules::NO_LIMIT,
        };
        let max_guesses = play.max_guesses.map_or(usual, usize::from);
        let rules = Rules { difficulty: play.difficulty, max_guesses, opponent: play.opponent };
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
        let answers: Vec<Word> = answers.filter(|word| !is_past(word)).collect();
        let lists = Lists {
            guesses: (
                self.guesses.words().filter(is_allowed).collect(),
                prior(&self.lookup.sources.dictionary),
            ),
            answers: (self.for_opponent(answers), prior(self.answer_list())),
            named: named.chain(self.tactics.opening.iter().map(String::as_str)).collect(),
            manners: self.manners(),
        };
        Lexicon::new(
            Shape { length: query.lengths().least, feedback: self.feedback() },
            &query.alphabet,
            &lists,
        )
    }

    pub fn feedback(&self) -> Feedback {
        self.lookup.puzzle.feedback(self.play.feedback)
    }

    fn for_opponent<'s>(&self, mut answers: Vec<Word<'s>>) -> Vec<Word<'s>> {
        if self.rules.opponent == Opponent::Adversary && self.answer_list().is_builtin() {
            let commonness = Commonness::with_stems(self.lookup.query.lengths().least);
            let offensive: HashSet<&str> = builtin::offensive_words().collect();
            answers.retain(|word| {
                commonness.answer_odds(word.spelling) >= LEAST_ODDS_FOR_ADVERSARY
                    && !offensive.contains(word.spelling)
            });
        }
        answers
    }

    fn manners(&self) -> Manners<'_> {
        let is_builtin = self.lookup.sources.dictionary.is_builtin();
        let avoided = self.avoided.iter().flat_map(Vocabulary::words);
        Manners {
            probes: self.play.probes.unwrap_or(if is_builtin { Probes::Common } else { Probes::All }),
            offensive: if is_builtin || self.tactics.strategy == Strategy::Best {
                Standing::LastResort
            } else {
                Standing::Always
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

    /// Each board's position, which may have no answer.
    pub fn positions(&self, lexicon: &Lexicon, puzzle: &Puzzle) -> Result<Vec<Position>, Error> {
        let position = |(board, query)| Position::new(lexicon, self.rules, query, puzzle.turns.on(board));
        Ok(puzzle.queries()?.iter().enumerate().map(position).collect())
    }

    /// Refuses a game of several boards if no word fits one of them.
    pub fn check_boards(&self, lexicon: &Lexicon, puzzle: &Puzzle, boards: &[Position]) -> Result<(), Error> {
        let dead = boards.iter().position(|board| board.answers.is_empty() && !board.is_won());
        let Some(dead) = dead.filter(|_| boards.len() > 1) else { return Ok(()) };
        let words: Vec<&str> = lexicon.guesses().map(|word| lexicon.spelling(word)).collect();
        Err(puzzle.dead_board(dead, &words, &self.lookup.sources.dictionary.name()))
    }

    pub fn too_few_answers(&self) -> Error {
        let boards = self.lookup.puzzle.turns.boards();
        Error::Usage(format!(
            "too few words of {} fit to give each of {boards} boards its own; loosen the clues, or play fewer boards",
            self.answer_list().name()
        ))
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
    let clues = puzzle.clues_on(0);
    let rescues: Vec<String> = (query.rescues(&clues, &words).into_iter())
        .map(|(clue, count)| format!("dropping {clue} brings back {}", counted(count, "word")))
        .collect();
    if rescues.is_empty() { vec!["no single clue is to blame".into()] } else { rescues }
}
