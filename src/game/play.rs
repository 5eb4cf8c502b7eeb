//! A game: its lists, its rules and its boards, and all that changes them.

use std::fmt::{self, Display};
use std::sync::Arc;

#[cfg(feature = "cli")]
use super::host::Host;
use super::kernel::Shape;
use super::lexicon::Lexicon;
#[cfg(feature = "cli")]
use super::lexicon::WordId;
use super::lists::GameLists;
use super::position::Position;
use super::rules::{GameOptions, Rules};
use super::slips;
use crate::error::Error;
#[cfg(feature = "cli")]
use crate::puzzle::Marks;
use crate::puzzle::{Feedback, Guess, GuessError, Puzzle, Reply, Squares, Turns};
use crate::query::Query;
use crate::words::ListNote;

/// A game of one or more boards: its word lists, its rules, and the guesses so far.
///
/// It does not know the answer, so it is told each reply. A clone is cheap, and shares the lists.
#[derive(Clone)]
pub struct Game {
    start: Arc<Start>,
    lexicon: Arc<Lexicon>,
    boards: Vec<Position>,
    steps: Vec<Step>,
    squares: Squares,
    pub(crate) notes: Arc<[ListNote]>,
}

/// What no guess changes.
#[derive(Clone)]
struct Start {
    lists: Arc<GameLists>,
    options: GameOptions,
    rules: Rules,
    shape: Shape,
    /// With no turns.
    puzzle: Puzzle,
}

/// Something that `undo` can take back.
#[derive(Clone)]
enum Step {
    Guess,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Ban(String),
}

impl Start {
    fn lexicon(&self, turns: &Turns, steps: &[Step]) -> Arc<Lexicon> {
        let named = turns.spellings().chain(self.puzzle.played.iter().map(String::as_str)).collect();
        let banned =
            steps.iter().filter_map(|step| if let Step::Ban(word) = step { Some(&**word) } else { None });
        Arc::new(self.lists.lexicon(
            self.shape,
            &self.puzzle,
            &self.options,
            named,
            &banned.collect::<Vec<_>>(),
        ))
    }

    fn boards(&self, lexicon: &Lexicon, turns: &Turns) -> Result<Vec<Position>, Error> {
        let position = |(board, query)| Position::new(lexicon, self.rules, query, turns.on(board));
        let queries = self.puzzle.with_turns(turns.clone()).queries();
        let queries = queries.map_err(|clash| clash.with_corrections(self.corrections(lexicon, turns)))?;
        Ok(queries.iter().enumerate().map(position).collect())
    }

    fn corrections(&self, lexicon: &Lexicon, turns: &Turns) -> Vec<String> {
        let starts = (!turns.is_empty()).then(|| self.boards(lexicon, &turns.first(0)).ok()).flatten();
        starts.and_then(|starts| slips::corrections(lexicon, &starts, turns)).unwrap_or_default()
    }
}

impl Game {
    /// It starts after the puzzle's turns.
    pub(crate) fn new(lists: GameLists, puzzle: &Puzzle, options: GameOptions) -> Result<Self, Error> {
        let (turns, lists) = (&puzzle.turns, Arc::new(lists));
        let rules = options.rules(turns, puzzle.honesty)?;
        let shape = Shape { length: puzzle.lengths.least, feedback: options.feedback(turns) };
        let start = Start { lists, options, rules, shape, puzzle: puzzle.with_turns(turns.first(0)) };
        let (lexicon, steps) = (start.lexicon(turns, &[]), vec![Step::Guess; turns.len()]);
        Ok(Self {
            boards: start.boards(&lexicon, turns)?,
            start: Arc::new(start),
            lexicon,
            steps,
            squares: puzzle.squares,
            notes: Arc::default(),
        })
    }

    /// Records a guess, which no list need have, and the reply that it got: `bygbb`, `1+3`, or a [`Reply`].
    ///
    /// Several boards' replies are joined by commas, and a solved board's place stays empty.
    /// An error leaves the game as it was.
    pub fn play(&mut self, guess: &str, replies: impl Display) -> Result<(), Error> {
        let (mut turns, puzzle) = (self.turns(), &self.start.puzzle);
        if turns.is_won() {
            return Err(turns.ended());
        }
        let (word, replies) = (puzzle.spelling_of(guess)?, replies.to_string());
        let squares = self.squares.max(Squares::of([&replies]));
        turns.add(&Guess::join(&word, &squares.plain(&replies), &puzzle.alphabet), &puzzle.alphabet)?;
        let turns = turns.told_with(puzzle.honesty);
        if turns.kinds().any(|kind| kind != self.feedback()) {
            return Err(GuessError::OtherFeedback(self.feedback().to_string()).into());
        }
        let mut next = Self { squares, ..self.clone() };
        next.steps.push(Step::Guess);
        if self.lexicon.find(&word).is_none() {
            next.lexicon = self.start.lexicon(&turns, &self.steps);
        }
        next.boards = self.start.boards(&next.lexicon, &turns)?;
        next.check_boards()?;
        *self = next;
        Ok(())
    }

    /// What a board whose word is `answer` would say to `guess`, in this game's alphabet and kind of feedback.
    pub fn reply(&self, guess: &str, answer: &str) -> Result<Reply, Error> {
        let puzzle = &self.start.puzzle;
        Reply::to(
            &puzzle.spelling_of(guess)?,
            &puzzle.spelling_of(answer)?,
            self.feedback(),
            &puzzle.alphabet,
        )
    }

    /// Takes back the last guess. False if there was none.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.steps.pop() else { return false };
        let count = self.guesses_made() - usize::from(matches!(step, Step::Guess));
        self.reset_to(&self.turns().first(count));
        true
    }

    /// For each board, the words that can still be its answer, the likeliest first.
    pub fn candidates(&self) -> Vec<Vec<&str>> {
        let words =
            |board: &Position| board.answers.iter().map(|&word| self.lexicon.spelling(word)).collect();
        self.boards.iter().map(words).collect()
    }

    /// Whether every board is solved.
    pub fn is_won(&self) -> bool {
        self.boards.iter().all(Position::is_won)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_won_in_time(&self) -> bool {
        self.is_won() && self.guesses_made() <= self.rules().max_guesses
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_finished(&self) -> bool {
        self.is_won() || self.guesses_made() >= self.rules().max_guesses
    }

    /// How many guesses have been played. A game can be played on past its limit.
    pub fn guesses_made(&self) -> usize {
        self.boards.iter().map(|board| board.made.len()).max().unwrap_or(0)
    }

    /// What there was to say about the lists when they were read.
    pub fn notes(&self) -> &[ListNote] {
        &self.notes
    }

    /// The one loop of every game whose replies come from the program. It ends when all the boards are won, when no allowed word fits
    /// one of them, or when the guesser gives none. The guesser sees the game, and no host.
    #[cfg(feature = "cli")]
    pub(crate) fn play_against<E>(
        &mut self,
        hosts: &[Host],
        mut guesser: impl FnMut(&Self) -> Result<Option<WordId>, E>,
    ) -> Result<(), E> {
        while !self.is_won()
            && self.open_boards().iter().all(|board| !board.answers.is_empty())
            && let Some(guess) = guesser(self)?
        {
            for (board, host) in self.boards.iter_mut().zip(hosts).filter(|(board, _)| !board.is_won()) {
                let reply = host.reply(&self.lexicon, guess, &board.answers);
                *board = board.after(&self.lexicon, &self.start.puzzle, guess, reply);
            }
            self.steps.push(Step::Guess);
        }
        Ok(())
    }

    /// Drops a word that the real game has refused.
    #[cfg(feature = "cli")]
    pub(crate) fn ban(&mut self, word: &str) -> Result<(), Error> {
        self.steps.push(Step::Ban(self.start.puzzle.spelling_of(word)?));
        self.reset_to(&self.turns());
        Ok(())
    }

    /// Another game on the same lists, with no clues. A word that was refused today will be refused tomorrow.
    #[cfg(feature = "cli")]
    pub(crate) fn restart(&mut self) {
        self.steps.retain(|step| matches!(step, Step::Ban(_)));
        Arc::make_mut(&mut self.start).puzzle.clues.clear();
        self.reset_to(&self.turns().first(0));
    }

    /// The same game, with other odds or other words to prefer.
    pub(crate) fn with_options(&self, options: GameOptions) -> Self {
        let mut game = self.clone();
        Arc::make_mut(&mut game.start).options = options;
        game.reset_to(&self.turns());
        game
    }

    /// The same game, in which a full total has won if its guess was the only word left. Otherwise an anagram may be the answer.
    #[cfg(feature = "cli")]
    pub(crate) fn with_sure_win(&self) -> Self {
        let shared = self.start.shape.length;
        let is_sure = |board: &Position| {
            board.made.last().is_some_and(|guess| {
                guess.reply.0 == Marks::Total { shared, is_win: false }
                    && self.lexicon.find(&guess.spelling).is_some_and(|word| board.answers == [word])
            })
        };
        let mut game = self.clone();
        let board = game.boards.iter_mut().find(|board| is_sure(board));
        if let Some(guess) = board.and_then(|board| board.made.last_mut()) {
            Arc::make_mut(guess).reply = Reply(Marks::Total { shared, is_win: true });
        }
        game
    }

    /// The same game, in which a solved board's answer has filled in the tiles that were not recalled.
    #[cfg(feature = "cli")]
    pub(crate) fn settled(&self) -> Self {
        let is_unsure = |guess: &Arc<Guess>| matches!(guess.reply.0, Marks::Unsure(_));
        if !self.boards.iter().any(|board| board.made.iter().any(is_unsure)) {
            return self.clone();
        }
        let settled = |board: &Position| {
            let answer = if board.is_won() { board.made.last() } else { None };
            let truth = |guess: &Guess| guess.settled_by(&answer?.spelling, &self.lexicon.alphabet);
            board.made.iter().map(|guess| truth(guess).map_or_else(|| guess.clone(), Arc::new)).collect()
        };
        let boards = self.start.boards(&self.lexicon, &Turns::of(self.boards.iter().map(settled)));
        Self { boards: boards.unwrap_or_else(|_| self.boards.clone()), ..self.clone() }
    }

    /// `turns` are some of those that were played, so their clues cannot clash.
    fn reset_to(&mut self, turns: &Turns) {
        self.lexicon = self.start.lexicon(turns, &self.steps);
        self.boards = self.boards_after(turns);
    }

    pub(crate) fn boards_after(&self, turns: &Turns) -> Vec<Position> {
        self.start.boards(&self.lexicon, turns).expect("fewer clues than were accepted do not clash")
    }

    /// As `boards_after`, but quicker, given the boards after the first few of these turns.
    pub(crate) fn narrowed(&self, earlier: &[Position], turns: &Turns) -> Vec<Position> {
        let queries = self.start.puzzle.with_turns(turns.clone()).queries();
        let queries = queries.expect("fewer clues than were accepted do not clash");
        let narrowed =
            |(board, query): (usize, &Query)| earlier[board].narrowed(&self.lexicon, query, turns.on(board));
        queries.iter().enumerate().map(narrowed).collect()
    }

    /// Whether a word of the lists fits each board after these turns.
    #[cfg(feature = "cli")]
    pub(crate) fn can_end_as(&self, turns: &Turns) -> bool {
        let fits = |query: &Query| self.lexicon.guesses().any(|word| query.fits(self.lexicon.spelling(word)));
        self.start.puzzle.with_turns(turns.clone()).queries().is_ok_and(|queries| queries.iter().all(fits))
    }

    pub(crate) fn lexicon(&self) -> &Arc<Lexicon> {
        &self.lexicon
    }

    pub(crate) fn lists(&self) -> &GameLists {
        &self.start.lists
    }

    pub(crate) fn options(&self) -> GameOptions {
        self.start.options
    }

    pub(crate) fn rules(&self) -> Rules {
        self.start.rules
    }

    pub(crate) fn feedback(&self) -> Feedback {
        self.start.shape.feedback
    }

    pub(crate) fn boards(&self) -> &[Position] {
        &self.boards
    }

    /// The boards to advise on, each with its place.
    pub(crate) fn boards_in_play(&self) -> Vec<(usize, &Position)> {
        self.turns().boards_in_play().map(|board| (board, &self.boards[board])).collect()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn open_boards(&self) -> Vec<&Position> {
        self.boards.iter().filter(|board| !board.is_won()).collect()
    }

    pub(crate) fn turns(&self) -> Turns {
        Turns::of(self.boards.iter().map(|board| board.made.clone()))
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.start.puzzle.with_turns(self.turns())
    }

    /// For each board, all that is known of its word.
    pub(crate) fn queries(&self) -> Result<Vec<Query>, Error> {
        self.puzzle().queries()
    }

    pub(crate) fn allowed_words(&self) -> Vec<&str> {
        self.lexicon.guesses().map(|word| self.lexicon.spelling(word)).collect()
    }

    /// Whether no word fits some board in play.
    #[cfg(feature = "cli")]
    pub(crate) fn is_stuck(&self) -> bool {
        self.boards_in_play().iter().any(|(_, board)| board.answers.is_empty())
    }

    /// Among several boards, one that no word fits is taken for a mistake. On a single board it is a result.
    pub(crate) fn check_boards(&self) -> Result<(), Error> {
        if self.boards.len() == 1 {
            return Ok(());
        }
        let dead = self.boards.iter().position(|board| board.answers.is_empty() && !board.is_won());
        let Some(dead) = dead else { return Ok(()) };
        let error = self.puzzle().dead_board(dead, &self.allowed_words(), self.lists().dictionary.name());
        Err(error.with_corrections(self.corrections(&self.turns())))
    }

    /// For turns that no word fits: those that would, with one tile changed. The game must know their words.
    pub(crate) fn corrections(&self, turns: &Turns) -> Vec<String> {
        self.start.corrections(&self.lexicon, turns)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns: Vec<String> = self.turns().iter().map(|turn| turn.to_string()).collect();
        f.debug_struct("Game").field("rules", &self.rules()).field("turns", &turns).finish_non_exhaustive()
    }
}
