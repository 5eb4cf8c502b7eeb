//! `--interactive`: a coach at a prompt.

use std::time::Instant;

use super::prompt::Prompt;
use super::session::{Session, rescues};
use crate::alphabet::printable;
use crate::cli::commands::records::log_to::Log;
use crate::cli::error::{Error, Outcome};
use crate::error::did_you_mean;
use crate::game::Game;
use crate::puzzle::{Feedback, Guess, is_word_of_marks, parse_colours, parse_tiles, with_squares};
use crate::report::table::Spacing;
use crate::report::words::print_columns;
use crate::report::{BOLD, advice, board, counted, ratings};
use crate::solve::Strategy;
use crate::solve::hint::HintLevel;

const DEFAULT_SUGGESTIONS: usize = 5;

pub fn run(session @ Session { output, .. }: &Session) -> Result<Outcome, Error> {
    let log = Log::open(session.args)?;
    let mut prompt = Prompt::open(session, log.clone())?;
    let Some(game) = session.game_to_solve()? else { return Ok(Outcome::NothingFound) };
    let game = game.with_sure_win();
    let mut coach = Coach {
        session,
        game,
        suggested: None,
        next_guess: None,
        hints_given: 0,
        was_played: false,
        log: log.as_deref(),
    };
    coach.hold_game();
    output.prose(&coach.help());
    let coached = coach.converse(&mut prompt);
    coach.end_game().and(coached).map(|()| Outcome::Found)
}

enum Next {
    Show,
    Ask,
    Quit,
}

struct Coach<'c> {
    session: &'c Session<'c>,
    game: Game,
    suggested: Option<String>,
    /// The word that colours alone belong to: the suggestion, until the player types a word of their own.
    next_guess: Option<String>,
    /// The hints given in this turn. Each is stronger than the one before.
    hints_given: usize,
    /// Whether a guess was made at the prompt. Guesses from the command line alone are only a question.
    was_played: bool,
    log: Option<&'c Log>,
}

impl Coach<'_> {
    fn converse(&mut self, prompt: &mut Prompt) -> Result<(), Error> {
        let output = self.session.output;
        self.show(prompt)?;
        while let Some(line) = prompt.line(output)? {
            let made = self.game.guesses_made();
            match self.obey(&line) {
                Ok(Next::Show) => {
                    self.was_played |= self.game.guesses_made() > made;
                    self.hold_game();
                    self.show(prompt)?
                }
                Ok(Next::Ask) => {}
                Ok(Next::Quit) => break,
                Err(failure @ Error::Log(..)) => return Err(failure),
                Err(mistake) => output.prose(&printable(&mistake.to_string())),
            }
        }
        Ok(())
    }

    /// Leaving logs only a finished game, since any other goes on elsewhere.
    fn hold_game(&self) {
        match self.log {
            Some(log) if self.game.is_finished() => log.hold(&self.game),
            Some(log) => log.release(),
            None => {}
        }
    }

    fn end_game(&self) -> Result<(), Error> {
        self.log.map_or(Ok(()), Log::end_game)
    }

    fn help(&self) -> String {
        let (what, marks) = match self.game.feedback() {
            Feedback::Colours => ("colours (g green, y yellow, b grey)", ["bygbb", "bbbyb"]),
            Feedback::Counts => ("counts (greens+yellows)", ["1+2", "0+1"]),
            Feedback::Total => ("total of letters in common (all g for a win)", ["2", "1"]),
        };
        let example = match self.game.boards().len() {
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
        let (output, puzzle) = (self.session.output, &self.session.setup.puzzle);
        let mistake = |message: &str| Error::Usage(message.into());
        let line = with_squares(line);
        let has_comma = line.trim_end_matches([',', ' ']).contains(',');
        // After a `=`, even `buggy` is a reply.
        let as_marks =
            |row: &str| if parse_tiles(row).is_ok() { row.replace(['u', 'U'], "?") } else { row.into() };
        let apart = |part: &str| {
            Guess::split(part, &puzzle.alphabet).map_or(part.into(), |(guess, marks)| {
                format!("{guess} {}", marks.split(',').map(as_marks).collect::<Vec<_>>().join(","))
            })
        };
        let line = line.split_whitespace().map(apart).collect::<Vec<String>>().join(" ");
        let line = line.replace(',', " ");
        // A guess is kept as typed, since only the alphabet knows its lower case.
        let (lower, typed) = (line.to_lowercase(), line.split_whitespace().collect::<Vec<_>>());
        let open = self.game.open_boards().len().max(1);
        let is_marks = |marks: &&str| {
            parse_tiles(marks).is_ok() && !is_word_of_marks(marks)
                || marks.len() < 6 && marks.contains('+')
                || marks.len() < 4 && marks.parse::<u16>().is_ok()
        };
        let is_reply = |marks: &&str| {
            is_marks(marks) && !parse_tiles(marks).is_ok_and(|tiles| tiles.len() != puzzle.lengths.least)
        };
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Ok(Next::Ask),
            ["quit" | "exit" | "q"] => return Ok(Next::Quit),
            ["help" | "?"] => {
                output.prose(&self.help());
                return Ok(Next::Ask);
            }
            ["list"] => return self.list(),
            ["hint"] if !self.can_advise() => return Err(mistake("no word is left to hint at")),
            ["hint"] => {
                let mut levels =
                    HintLevel::ALL.into_iter().filter(|&level| Some(level) >= self.session.args.play.hint);
                let level = levels.nth(self.hints_given).unwrap_or(HintLevel::Slot);
                self.hints_given += 1;
                output.line(advice::hints(&self.game.hints(level)?, &self.game.turns()));
                return Ok(Next::Ask);
            }
            ["hint", _] if puzzle.lengths.least != 4 => {
                return Err(mistake("type hint alone; each hint is stronger than the last"));
            }
            ["undo"] => self.game.undo().then_some(()).ok_or_else(|| mistake("there is nothing to undo"))?,
            ["new"] => {
                if let Some(log) = self.log
                    && self.was_played
                {
                    log.hold(&self.game);
                }
                self.end_game()?;
                self.game.restart();
                self.was_played = false;
            }
            ["ban"] => self.game.ban(self.suggested.as_ref().ok_or_else(|| mistake("ban needs a word"))?)?,
            ["ban", word] if puzzle.lengths.least != 3 || parse_colours(word).is_err() => {
                self.game.ban(typed[1])?
            }
            [.., _, _]
                if has_comma
                    && self.game.boards().len() == 1
                    && typed[typed.len() - 2..].iter().all(is_reply) =>
            {
                let boards = typed.iter().rev().take_while(|marks| is_reply(marks)).count();
                return Err(Error::Usage(format!(
                    "commas separate boards, and this game has one; quit, and start again with --multi {boards}"
                )));
            }
            _ if typed.len() == open && typed.iter().all(is_marks) => {
                let word =
                    self.next_guess.clone().ok_or_else(|| mistake("type the guess before its colours"))?;
                self.guess(&word, &typed)?;
            }
            [_, _, ..] if typed.len() == 2 || typed[1..].iter().any(is_marks) => {
                // A word that follows marks starts the next guess.
                let starts_guess = |&at: &usize| {
                    at > 1
                        && (at + 1 < typed.len() || puzzle.spelling_of(typed[at]).is_ok())
                        && is_marks(&typed[at - 1])
                        && !is_marks(&typed[at])
                };
                let starts: Vec<usize> = [0]
                    .into_iter()
                    .chain((0..typed.len()).filter(starts_guess))
                    .chain([typed.len()])
                    .collect();
                let before = self.game.clone();
                let played = starts
                    .windows(2)
                    .try_for_each(|span| self.guess(typed[span[0]], &typed[span[0] + 1..span[1]]));
                played.inspect_err(|_| self.game = before)?
            }
            [_] if puzzle.spelling_of(typed[0]).is_ok() => self.guess(typed[0], &[])?,
            _ => return Err(mistake("type a guess and its colours, or help")),
        }
        Ok(Next::Show)
    }

    /// `marks` are those of the unsolved boards.
    fn guess(&mut self, typed: &str, marks: &[&str]) -> Result<(), Error> {
        if self.game.is_won() {
            return Err(Error::Usage("this game is over; type new for another".into()));
        }
        let (word, open) = (self.session.setup.puzzle.spelling_of(typed)?, self.game.open_boards().len());
        if marks.is_empty() {
            // A word that the list lacks may be a mistyped row of colours, so it has to be typed again.
            let lexicon = self.game.lexicon();
            self.next_guess =
                lexicon.find(&word).is_some_and(|id| lexicon.is_allowed(id)).then(|| word.clone());
            let example = "b".repeat(self.game.lexicon().shape.length);
            return Err(Error::Usage(format!(
                "add the colours that the game showed, as in: {word} {example}"
            )));
        }
        // Squares may be pasted with spaces between them.
        let joined = marks.concat();
        let marks = if self.game.boards().len() == 1 { &[&*joined] } else { marks };
        if marks.len() != open {
            let (got, open) = (counted(marks.len(), "board"), counted(open, "board"));
            return Err(Error::Usage(format!(
                "{word} has colours for {got}; give them for the {open} still unsolved"
            )));
        }
        let mut marks = marks.iter().copied();
        let places = self
            .game
            .boards()
            .iter()
            .map(|board| if board.is_won() { "" } else { marks.next().unwrap_or_default() });
        let replies = places.collect::<Vec<_>>().join(",");
        let need = self.game.hard_mode_needs(&word);
        self.game.play(&word, replies)?;
        self.game = self.game.with_sure_win();
        need.inspect(|need| {
            self.session.output.note(format_args!(
                "hard mode needs {need}, so the game would refuse '{word}'; undo takes it back"
            ))
        });
        Ok(())
    }

    fn can_advise(&self) -> bool {
        !self.game.is_won() && !self.game.is_stuck()
    }

    fn list(&self) -> Result<Next, Error> {
        if !self.can_advise() {
            return Ok(Next::Ask);
        }
        let output = self.session.output;
        let turns = self.game.turns();
        let queries = self.game.queries()?;
        let words = self.game.candidates();
        for at in turns.open_boards() {
            if let Some(number) = turns.number(at) {
                output.line(output.stdout.paint(BOLD, format_args!("board {number}")));
            }
            print_columns(output, &queries[at], words[at].iter().copied());
        }
        Ok(Next::Ask)
    }

    fn show(&mut self, prompt: &Prompt) -> Result<(), Error> {
        let (session @ Session { output, .. }, game) = (self.session, &self.game);
        (self.suggested, self.next_guess, self.hints_given) = (None, None, 0);
        output.line("");
        if game.guesses_made() > 0 {
            board::print(output, game)?;
        }
        if game.is_won() {
            session.print_ending(game, "wordle-grep");
            output.prose(&format!(
                "Solved in {}. Type new for another game, or quit.",
                counted(game.guesses_made(), "guess")
            ));
        } else if let Err(dead) = game.check_boards() {
            output.prose(&format!("{}\nType undo to take a step back.", Error::from(dead)));
        } else if game.is_stuck() {
            // Each cause gets its own line, since a terminal would break one long line within a word.
            output.prose(&session.nothing_fits());
            rescues(game)?.iter().for_each(|rescue| output.line(format_args!("  {rescue}")));
            did_you_mean(&game.corrections(&game.turns()))
                .inspect(|corrected| output.line(format_args!("  {corrected}")));
            output.line("Type undo to take a guess back.");
        } else {
            self.advise(prompt);
        }
        Ok(())
    }

    fn advise(&mut self, prompt: &Prompt) {
        let (session @ Session { args, output, .. }, game) = (self.session, &self.game);
        if game.open_boards().iter().any(|board| board.has_stand_ins) {
            session.note_stand_ins();
        }
        if args.play.hint.is_some() {
            return output.prose("Type hint for a nudge, or list for the words.");
        }
        output.prose(&advice::words_left(game));
        advice::print_answers(output, game);
        let solver = session.solver(game, &session.opening(), Instant::now());
        let suggest = || solver.suggest(args.output.max_count.unwrap_or(DEFAULT_SUGGESTIONS));
        // Many people have an opening of their own, so they may type at once. Not during a proof, which needs the line for its progress.
        let takes_typing = game.guesses_made() == 0 && solver.strategy != Strategy::Optimal;
        let suggestions = takes_typing.then(|| prompt.while_typing(output, suggest)).flatten();
        match suggestions.unwrap_or_else(|| session.watching(&solver, suggest)) {
            Ok(suggestions) => {
                ratings::suggestions(&solver, &suggestions).print_with_legend(output, Spacing::Aligned);
                self.suggested = suggestions.first().map(|first| first.word().into());
                self.next_guess = self.suggested.clone();
            }
            Err(no_strategy) => output.prose(&no_strategy.to_string()),
        }
    }
}
