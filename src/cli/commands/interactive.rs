//! `--interactive`: a coach at a prompt.

use std::time::Instant;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Behavior, Config, DefaultEditor};

use super::setup::{Options, Setup, rescues};
use crate::alphabet::{self};
use crate::cli::error::{Error, Outcome};
use crate::cli::puzzle::Puzzle;
use crate::game::{Guess, Position, parse_colours};
use crate::list::Source;
use crate::query::Query;
use crate::report::words::{Arrangement, WordPrinter};
use crate::report::{BOLD, Output, board, counted, play as text, table};
use crate::solve::{Meter, Player};

const DEFAULT_SUGGESTIONS: usize = 5;
const LIKELIEST_SHOWN: usize = 8;
const HELP: &str = "\
Type a guess and its colours (g green, y yellow, b grey), as in: crane bygbb
Colours alone stand for the first suggestion.
Also: undo, list, ban WORD, new, help, quit";

pub fn run(game: &Options, wanted: Option<usize>, output: &Output) -> Result<Outcome, Error> {
    let setup = Setup::new(game, &game.lookup.puzzle.guesses, output)?;
    if setup.has_no_answers() {
        return Ok(Outcome::NothingFound);
    }
    if !game.play.opening.is_empty() {
        setup.note_unlisted_opening(&setup.lexicon(std::iter::empty(), &[]));
    }
    let lists = [&game.lookup.sources.dictionary, &game.lookup.sources.answers, &game.lookup.sources.without];
    let is_stdin_spent = lists.iter().any(|list| list.sources.contains(&Source::Stdin));
    let behavior = if is_stdin_spent { Behavior::PreferTerm } else { Behavior::Stdio };
    let config = Config::builder().auto_add_history(true).behavior(behavior).build();
    let mut history = DefaultHistory::default();

    let steps = game.lookup.puzzle.guesses.iter().cloned().map(Step::Guess).collect();
    let mut session = Session {
        setup: &setup,
        wanted,
        start: game.lookup.puzzle.clone(),
        steps,
        remaining: Vec::new(),
        suggested: None,
    };
    output.line(HELP);
    session.show()?;
    while output.flush().is_continue() {
        // An editor takes Ctrl-C for as long as it lives, so none outlives its prompt.
        let mut editor = DefaultEditor::with_history(config.clone(), history)?;
        let line = editor.readline("> ");
        history = std::mem::take(editor.history_mut());
        drop(editor);
        let line = match line {
            Ok(line) => line,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                "\u{fffd}".into()
            }
            Err(error) => return Err(error.into()),
        };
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
        let lexicon = setup.lexicon(std::iter::empty(), &banned.collect::<Vec<_>>());
        (self.remaining, self.suggested) = (Vec::new(), None);

        output.line("");
        if let Some(last) = puzzle.guesses.last() {
            board::print_tiles(output, &puzzle.guesses, &puzzle.alphabet);
            output.line("");
            if last.is_win() {
                output.line(format_args!(
                    "Solved in {}. Type new for another game, or quit.",
                    counted(puzzle.guesses.len(), "guess")
                ));
                return Ok(());
            }
            board::print_keyboard(output, &query, &lexicon.letters());
            output.line("");
        }
        let (budget, meter) = (setup.budget(started), Meter::default());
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
        let (count, shown) = (self.remaining.len(), self.remaining.len().min(LIKELIEST_SHOWN));
        let more = if shown < count { " ..." } else { "" };
        let left = output.stdout.paint(BOLD, format!("{} left", counted(count, "word")));
        output.line(format_args!("{left}: {}{more}", self.remaining[..shown].join(" ")));

        let wanted = self.wanted.unwrap_or(DEFAULT_SUGGESTIONS);
        match setup.watching(player, || player.suggest(&position, wanted)) {
            (Ok(suggestions), proof) => {
                let (header, rows) = text::suggestion_rows(lexicon, &suggestions, proof);
                table::print_aligned(output, header, &rows);
                self.suggested = suggestions.first().map(|first| lexicon.spelling(first.guess).into());
            }
            (Err(no_strategy), _) => output.line(no_strategy),
        }
    }
}
