//! `--interactive`: a coach at a prompt.

use std::time::Instant;

use super::prompt::Prompt;
use super::review;
use super::setup::{Options, Setup, rescues};
use crate::alphabet;
use crate::cli::error::{Error, Outcome};
use crate::cli::puzzle::Puzzle;
use crate::game::{Guess, Position, parse_colours};
use crate::query::Query;
use crate::report::advice::{self, LIKELIEST_SHOWN};
use crate::report::table::Layout;
use crate::report::words::{Arrangement, WordPrinter};
use crate::report::{BOLD, Output, board, counted};
use crate::solve::hint::{HintLevel, hint};
use crate::solve::{Meter, Odds, Player};

const DEFAULT_SUGGESTIONS: usize = 5;
const HELP: &str = "\
Type a guess and its colours (g green, y yellow, b grey), as in: crane bygbb
Colours alone stand for the first suggestion.
Also: undo, hint, list, ban WORD, new, help, quit";

pub fn run(game: &Options, wanted: Option<usize>, output: &Output) -> Result<Outcome, Error> {
    let mut prompt = Prompt::open(game)?;
    let setup = Setup::new(game, &game.lookup.puzzle.guesses, output)?;
    if setup.has_no_answers() {
        return Ok(Outcome::NothingFound);
    }
    if !game.play.opening.is_empty() || game.play.probes.is_some() {
        setup.note_limits(&setup.lexicon(std::iter::empty(), &[]));
    }
    let steps = game.lookup.puzzle.guesses.iter().cloned().map(Step::Guess).collect();
    let mut session = Session {
        setup: &setup,
        wanted,
        start: game.lookup.puzzle.clone(),
        steps,
        remaining: Vec::new(),
        suggested: None,
        hints: Vec::new(),
    };
    output.line(HELP);
    session.show()?;
    while let Some(line) = prompt.line(output)? {
        match session.obey(&line) {
            Ok(Next::Show) => session.show()?,
            Ok(Next::Ask) => {}
            Ok(Next::Quit) => break,
            Err(mistake) => output.line(alphabet::printable(&mistake.to_string())),
        }
    }
    Ok(Outcome::Found)
}

/// Something that `undo` can take back.
enum Step {
    Guess(Guess),
    Ban(String),
}

enum Next {
    Show,
    Ask,
    Quit,
}

struct Session<'s> {
    setup: &'s Setup<'s>,
    wanted: Option<usize>,
    /// The command line's clues, less its feedback, which is among the steps.
    start: Puzzle,
    steps: Vec<Step>,
    remaining: Vec<String>,
    suggested: Option<String>,
    /// Those still to give in this turn, the next one first. The last is repeated.
    hints: Vec<String>,
}

impl Session<'_> {
    fn puzzle(&self) -> Puzzle {
        let guess = |step: &Step| if let Step::Guess(guess) = step { Some(guess.clone()) } else { None };
        Puzzle { guesses: self.steps.iter().filter_map(guess).collect(), ..self.start.clone() }
    }

    /// An error leaves the game as it was.
    fn obey(&mut self, line: &str) -> Result<Next, Error> {
        let output = self.setup.output;
        let mistake = |message: &str| Error::Usage(message.into());
        let line = Guess::split(line, &self.start.alphabet)
            .map_or(line.into(), |(guess, marks)| format!("{guess} {marks}"));
        // A guess is kept as typed, since only the alphabet knows its lower case.
        let (lower, typed) = (line.to_lowercase(), line.split_whitespace().collect::<Vec<_>>());
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Ok(Next::Ask),
            ["quit" | "exit" | "q"] => return Ok(Next::Quit),
            ["help" | "?"] => {
                output.line(HELP);
                return Ok(Next::Ask);
            }
            ["list"] => return self.list(),
            ["hint"] => {
                let next = if self.hints.len() > 1 {
                    Some(self.hints.remove(0))
                } else {
                    self.hints.first().cloned()
                };
                output.line(next.ok_or_else(|| mistake("no word is left to hint at"))?);
                return Ok(Next::Ask);
            }
            ["undo"] => drop(self.steps.pop().ok_or_else(|| mistake("there is nothing to undo"))?),
            ["new"] => {
                // A word that the game refused today, it will refuse tomorrow.
                self.steps.retain(|step| matches!(step, Step::Ban(_)));
                self.start.clues.clear();
            }
            ["ban"] => {
                self.steps.push(Step::Ban(self.suggested.clone().ok_or_else(|| mistake("ban needs a word"))?))
            }
            ["ban", word] if self.start.lengths.least != 3 || parse_colours(word).is_err() => {
                self.steps.push(Step::Ban(self.word(typed[1])?));
            }
            [marks] if parse_colours(marks).is_ok() => {
                let word = self
                    .suggested
                    .clone()
                    .ok_or_else(|| mistake("no word is suggested, so type the guess too"))?;
                self.guess(&word, marks)?;
            }
            [_, marks] => self.guess(typed[0], marks)?,
            [word] if self.word(typed[0]).is_ok() => {
                let example = "b".repeat(self.start.lengths.least);
                return Err(Error::Usage(format!(
                    "add the colours that the game showed, as in: {word} {example}"
                )));
            }
            _ => return Err(mistake("type a guess and its colours, or help")),
        }
        Ok(Next::Show)
    }

    fn word(&self, typed: &str) -> Result<String, Error> {
        let (length, alphabet) = (self.start.lengths.least, &self.start.alphabet);
        let spelling = alphabet.spelling_of(typed).filter(|spelling| alphabet.length_of(spelling) == length);
        spelling
            .ok_or_else(|| Error::Usage(format!("'{typed}' is not a word of {}", counted(length, "letter"))))
    }

    fn guess(&mut self, typed: &str, marks: &str) -> Result<(), Error> {
        let mut puzzle = self.puzzle();
        if puzzle.guesses.last().is_some_and(Guess::is_win) {
            return Err(Error::Usage("this game is over; type new for another".into()));
        }
        let (word, separator) = (self.word(typed)?, if puzzle.alphabet.is_tile('=') { ':' } else { '=' });
        let guess = Guess::parse(&format!("{word}{separator}{marks}"), &puzzle.alphabet)?;
        puzzle.guesses.push(guess.clone());
        puzzle.query()?;
        self.steps.push(Step::Guess(guess));
        Ok(())
    }

    fn list(&self) -> Result<Next, Error> {
        let (output, query) = (self.setup.output, self.puzzle().query()?);
        let mut printer =
            WordPrinter::new(output, &query, Arrangement::Fitted { width: output.widths.screen });
        let _ = self.remaining.iter().try_for_each(|word| printer.print(word));
        printer.finish();
        Ok(Next::Ask)
    }

    fn show(&mut self) -> Result<(), Error> {
        let (setup, puzzle, started) = (self.setup, self.puzzle(), Instant::now());
        let (output, query) = (setup.output, puzzle.query()?);
        let banned = self
            .steps
            .iter()
            .filter_map(|step| if let Step::Ban(word) = step { Some(&**word) } else { None });
        let played = puzzle.guesses.iter().map(|guess| &*guess.spelling);
        let lexicon = setup.lexicon(played, &banned.collect::<Vec<_>>());
        let (budget, meter) = (setup.budget(started), Meter::default());
        (self.remaining, self.suggested, self.hints) = Default::default();

        output.line("");
        if let Some(last) = puzzle.guesses.last() {
            board::print_tiles(output, &puzzle.guesses, &puzzle.alphabet);
            output.line("");
            if last.is_win() {
                let tactics = setup.tactics_from_start();
                review::print_with_grid(
                    setup,
                    &Player::new(&lexicon, &tactics, &budget, &meter),
                    &puzzle,
                    "wordle-grep",
                )?;
                output.line(format_args!(
                    "Solved in {}. Type new for another game, or quit.",
                    counted(puzzle.guesses.len(), "guess")
                ));
                return Ok(());
            }
            board::print_keyboard(output, &query, &lexicon.letters());
            output.line("");
        }
        self.advise(&Player::new(&lexicon, &setup.tactics, &budget, &meter), &puzzle, &query);
        Ok(())
    }

    fn advise(&mut self, player: &Player, puzzle: &Puzzle, query: &Query) {
        let (setup, lexicon) = (self.setup, player.lexicon);
        let output = setup.output;
        let position = Position::new(lexicon, setup.rules, query, &puzzle.guesses);
        if position.answers.is_empty() {
            // A cause a line, since a terminal would break one long line within a word.
            output.line(setup.nothing_fits());
            rescues(lexicon, puzzle, query).iter().for_each(|rescue| output.line(format_args!("  {rescue}")));
            return output.line("Type undo to take a guess back.");
        }
        if position.has_stand_ins {
            setup.note_stand_ins();
        }
        self.remaining = position.answers.iter().map(|&word| lexicon.spelling(word).into()).collect();
        let levels = HintLevel::ALL.into_iter().filter(|&level| Some(level) >= setup.play.hint);
        self.hints =
            levels.map(|level| advice::hint(hint(level, lexicon, &position, &query.constraints))).collect();
        if setup.play.hint.is_some() {
            return output.line("Type hint for a nudge, or list for the words.");
        }
        let odds = Odds::of(lexicon, &position.answers);
        if output.stdout.is_terminal {
            output.line(output.stdout.paint(BOLD, advice::words_left(&odds)));
            advice::print_likeliest(output, lexicon, &odds);
        } else {
            let shown: Vec<&str> =
                odds.likeliest().take(LIKELIEST_SHOWN).map(|(word, _)| lexicon.spelling(word)).collect();
            let more = if shown.len() < odds.count() { " ..." } else { "" };
            let left = output.stdout.paint(BOLD, format!("{} left", counted(odds.count(), "word")));
            output.line(format_args!("{left}: {}{more}", shown.join(" ")));
        }

        let wanted = self.wanted.unwrap_or(DEFAULT_SUGGESTIONS);
        match setup.watching(player, || player.suggest(&position, wanted)).0 {
            Ok(suggestions) => {
                advice::print_suggestions(output, player, &suggestions, Layout::Aligned);
                self.suggested = suggestions.first().map(|first| lexicon.spelling(first.guess).into());
            }
            Err(no_strategy) => output.line(no_strategy),
        }
    }
}
