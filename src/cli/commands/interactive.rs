//! `--interactive`: a coach at a prompt.

use std::time::Instant;

use super::prompt::Prompt;
use super::review;
use super::setup::{Options, Setup, rescues};
use crate::alphabet;
use crate::cli::error::{Error, Outcome};
use crate::cli::flags::Choice;
use crate::cli::puzzle::Puzzle;
use crate::game::{Feedback, Guess, Position, Turns, parse_colours, with_squares};
use crate::query::Query;
use crate::report::table::Layout;
use crate::report::words::{Arrangement, WordPrinter};
use crate::report::{BOLD, Output, advice, board, counted};
use crate::solve::hint::{HintLevel, hints};
use crate::solve::{Meter, Player, playout};

const DEFAULT_SUGGESTIONS: usize = 5;
pub fn run(game: &Options, wanted: Option<usize>, output: &Output) -> Result<Outcome, Error> {
    let mut prompt = Prompt::open(game)?;
    let setup = Setup::new(game, &game.lookup.puzzle.turns, output)?;
    if setup.has_no_answers() {
        return Ok(Outcome::NothingFound);
    }
    if !game.play.opening.is_empty() || game.play.probes.is_some() {
        setup.note_limits(&setup.lexicon(std::iter::empty(), &[]));
    }
    let typed = &game.lookup.puzzle.turns;
    let steps = (1..=typed.len()).map(|count| Step::Guess(typed.first(count))).collect();
    let mut session = Session {
        setup: &setup,
        wanted,
        start: game.lookup.puzzle.clone(),
        steps,
        remaining: Vec::new(),
        suggested: None,
        hints: Vec::new(),
    };
    output.prose(&session.help());
    session.show()?;
    while let Some(line) = prompt.line(output)? {
        match session.obey(&line) {
            Ok(Next::Show) => session.show()?,
            Ok(Next::Ask) => {}
            Ok(Next::Quit) => break,
            Err(mistake) => output.prose(&alphabet::printable(&mistake.to_string())),
        }
    }
    Ok(Outcome::Found)
}

/// Something that `undo` can take back.
enum Step {
    /// With all the turns up to it.
    Guess(Turns),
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
    /// The words of each board.
    remaining: Vec<Vec<String>>,
    suggested: Option<String>,
    /// Those still to give in this turn, the next one first. The last is repeated.
    hints: Vec<String>,
}

impl Session<'_> {
    fn puzzle(&self) -> Puzzle {
        let last = self
            .steps
            .iter()
            .rev()
            .find_map(|step| if let Step::Guess(turns) = step { Some(turns) } else { None });
        self.start.with_turns(last.cloned().unwrap_or_else(|| self.start.turns.first(0)))
    }

    fn help(&self) -> String {
        let (what, marks) = match self.setup.feedback() {
            Feedback::Colours => ("colours (g green, y yellow, b grey)", ["bygbb", "bbbyb"]),
            Feedback::Counts => ("counts (greens+yellows)", ["1+2", "0+1"]),
            Feedback::Total => ("total of letters in common (all g for a win)", ["2", "1"]),
        };
        let example = match self.start.turns.boards() {
            1 => format!(", as in: crane {}", marks[0]),
            boards => format!(
                " on each unsolved board, as in: crane {} {}{}",
                marks[0],
                marks[1],
                if boards > 2 { " ..." } else { "" }
            ),
        };
        format!(
            "Type a guess and its {what}{example}\nColours alone stand for the first suggestion.\nAlso: undo, hint, list, ban WORD, new, help, quit"
        )
    }

    /// An error leaves the game as it was.
    fn obey(&mut self, line: &str) -> Result<Next, Error> {
        let output = self.setup.output;
        let mistake = |message: &str| Error::Usage(message.into());
        let line = with_squares(line);
        let line = Guess::split(&line, &self.start.alphabet)
            .map_or(line.clone(), |(guess, marks)| format!("{guess} {marks}"));
        let line = line.replace(',', " ");
        // A guess is kept as typed, since only the alphabet knows its lower case.
        let (lower, typed) = (line.to_lowercase(), line.split_whitespace().collect::<Vec<_>>());
        let open = self.puzzle().turns.open_boards().count().max(1);
        let is_marks = |marks: &&str| {
            parse_colours(marks).is_ok()
                || marks.len() < 6 && marks.contains('+')
                || marks.len() < 3 && marks.parse::<u8>().is_ok()
        };
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Ok(Next::Ask),
            ["quit" | "exit" | "q"] => return Ok(Next::Quit),
            ["help" | "?"] => {
                output.prose(&self.help());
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
            _ if typed.len() == open && typed.iter().all(is_marks) => {
                let word = self
                    .suggested
                    .clone()
                    .ok_or_else(|| mistake("no word is suggested, so type the guess too"))?;
                self.guess(&word, &typed)?;
            }
            [_, _, ..] if typed.len() == 2 || typed[1..].iter().any(is_marks) => {
                self.guess(typed[0], &typed[1..])?
            }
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

    /// `marks` are those of the unsolved boards.
    fn guess(&mut self, typed: &str, marks: &[&str]) -> Result<(), Error> {
        let mut puzzle = self.puzzle();
        if puzzle.turns.is_won() {
            return Err(Error::Usage("this game is over; type new for another".into()));
        }
        let (word, separator) = (self.word(typed)?, if puzzle.alphabet.is_tile('=') { ':' } else { '=' });
        let (boards, open) = (puzzle.turns.boards(), puzzle.turns.open_boards().count());
        // Squares may be pasted with spaces between them.
        let joined = marks.concat();
        let marks = if boards == 1 { &[&*joined] } else { marks };
        if marks.len() != open {
            let (got, open) = (counted(marks.len(), "board"), counted(open, "board"));
            return Err(Error::Usage(format!(
                "{word} has colours for {got}; give them for the {open} still unsolved"
            )));
        }
        let mut marks = marks.iter().copied();
        let places: Vec<&str> = (0..boards)
            .map(|board| if puzzle.turns.is_solved(board) { "" } else { marks.next().unwrap_or_default() })
            .collect();
        puzzle.turns.add(&format!("{word}{separator}{}", places.join(",")), &puzzle.alphabet)?;
        if puzzle.turns.kinds().any(|kind| kind != self.setup.feedback()) {
            return Err(Error::Usage(format!(
                "this game gives {}; start again with --feedback for another kind",
                self.setup.feedback().name()
            )));
        }
        puzzle.queries()?;
        if boards > 1 {
            let lexicon = self.setup.lexicon(std::iter::empty(), &[]);
            self.setup.check_boards(&lexicon, &puzzle, &self.setup.positions(&lexicon, &puzzle)?)?;
        }
        self.steps.push(Step::Guess(puzzle.turns));
        Ok(())
    }

    fn list(&self) -> Result<Next, Error> {
        let (output, queries) = (self.setup.output, self.puzzle().queries()?);
        for (at, (words, query)) in
            self.remaining.iter().zip(&queries).enumerate().filter(|(_, (words, _))| !words.is_empty())
        {
            if queries.len() > 1 {
                output.line(output.stdout.paint(BOLD, format_args!("board {}", at + 1)));
            }
            let mut printer =
                WordPrinter::new(output, query, Arrangement::Fitted { width: output.widths.screen });
            let _ = words.iter().try_for_each(|word| printer.print(word));
            printer.finish();
        }
        Ok(Next::Ask)
    }

    fn show(&mut self) -> Result<(), Error> {
        let (setup, puzzle, started) = (self.setup, self.puzzle(), Instant::now());
        let (output, queries) = (setup.output, puzzle.queries()?);
        let banned = self
            .steps
            .iter()
            .filter_map(|step| if let Step::Ban(word) = step { Some(&**word) } else { None });
        let lexicon = setup.lexicon(puzzle.turns.spellings(), &banned.collect::<Vec<_>>());
        let (budget, meter) = (setup.budget(started), Meter::default());
        (self.remaining, self.suggested, self.hints) = Default::default();

        output.line("");
        if !puzzle.turns.is_empty() {
            board::print(output, &puzzle.turns, &queries, &lexicon.letters());
        }
        if puzzle.turns.is_won() {
            let tactics = setup.tactics_from_start();
            review::print_with_grid(
                setup,
                &Player::new(&lexicon, &tactics, &budget, &meter),
                &puzzle,
                "wordle-grep",
            )?;
            output.prose(&format!(
                "Solved in {}. Type new for another game, or quit.",
                counted(puzzle.turns.len(), "guess")
            ));
            return Ok(());
        }
        let boards = setup.positions(&lexicon, &puzzle)?;
        if let Err(dead) = setup.check_boards(&lexicon, &puzzle, &boards) {
            output.prose(&format!("{dead}\nType undo to take a step back."));
        } else if let [only] = &boards[..]
            && only.answers.is_empty()
        {
            // A cause a line, since a terminal would break one long line within a word.
            output.prose(&setup.nothing_fits());
            rescues(&lexicon, &puzzle, &queries[0])
                .iter()
                .for_each(|rescue| output.line(format_args!("  {rescue}")));
            output.line("Type undo to take a guess back.");
        } else {
            self.advise(&Player::new(&lexicon, &setup.tactics, &budget, &meter), &boards, &queries);
        }
        Ok(())
    }

    fn advise(&mut self, player: &Player, boards: &[Position], queries: &[Query]) {
        let (setup, lexicon) = (self.setup, player.lexicon);
        let (output, open) = (setup.output, playout::open(&boards.iter().collect::<Vec<_>>()));
        if open.iter().any(|board| board.has_stand_ins) {
            setup.note_stand_ins();
        }
        let words = |board: &Position| {
            board
                .answers
                .iter()
                .filter(|_| !board.is_won())
                .map(|&word| lexicon.spelling(word).into())
                .collect()
        };
        self.remaining = boards.iter().map(words).collect();
        let levels = HintLevel::ALL.into_iter().filter(|&level| Some(level) >= setup.play.hint);
        self.hints = levels
            .map(|level| advice::hints(&hints(level, lexicon, boards, queries), boards.len()))
            .collect();
        if setup.play.hint.is_some() {
            return output.prose("Type hint for a nudge, or list for the words.");
        }
        match boards {
            [only] if !output.stdout.is_terminal => advice::print_plain_answers(output, lexicon, only),
            _ => {
                output.prose(&advice::words_left(lexicon, &open));
                advice::print_answers(output, lexicon, boards);
            }
        }
        let wanted = self.wanted.unwrap_or(DEFAULT_SUGGESTIONS);
        match setup.watching(player, || player.suggest(&open, wanted)).0 {
            Ok(suggestions) => {
                advice::print_suggestions(output, player, &suggestions, Layout::Aligned);
                self.suggested = suggestions.first().map(|first| lexicon.spelling(first.guess).into());
            }
            Err(no_strategy) => output.prose(&no_strategy.to_string()),
        }
    }
}
