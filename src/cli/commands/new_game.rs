//! `--new-game`: the program is the host, and a person plays.

use std::time::{Instant, SystemTime};

use super::prompt::Prompt;
use super::review;
use super::setup::{Options, Setup};
use crate::alphabet::printable;
use crate::cli::error::{Error, Outcome};
use crate::cli::flags::Choice;
use crate::game::{
    Demand, Difficulty, Draw, Feedback, Host, Lexicon, Opponent, Position, Rules, Turns, WordId,
};
use crate::query::DEFAULT_LENGTH;
use crate::report::{Output, advice, board, counted};
use crate::solve::hint::{HintLevel, hints};
use crate::solve::playout::{self, Board};
use crate::solve::{Meter, Player};

/// As Mastermind allows.
const GUESSES_FOR_COUNTS: usize = 10;
/// Short enough to tell a friend.
const GAME_NUMBERS: u128 = 1_000_000;
/// A hidden word of the built-in list has at least these odds: it is common, and no plural.
const LEAST_ODDS: f64 = 0.2;

pub fn run(game: &Options, number: Option<u64>, output: &Output) -> Result<Outcome, Error> {
    let prompt = Prompt::open(game)?;
    let puzzle = &game.lookup.puzzle;
    let mut setup = Setup::new(game, &puzzle.turns, output)?;
    match setup.feedback() {
        _ if game.play.max_guesses.is_some() || setup.rules.opponent == Opponent::Adversary => {}
        Feedback::Colours => {}
        Feedback::Counts => setup.rules.max_guesses = GUESSES_FOR_COUNTS + puzzle.turns.boards() - 1,
        Feedback::Total => setup.rules.max_guesses = Rules::NO_LIMIT,
    }
    let (lexicon, queries) = (&setup.lexicon(std::iter::empty(), &[]), puzzle.queries()?);
    let positions = setup.positions(lexicon, puzzle)?;
    if positions[0].answers.is_empty() {
        output.note(setup.nothing_fits());
        return Ok(Outcome::NothingFound);
    }
    let (hosts, title) = match setup.rules.opponent {
        Opponent::Adversary => {
            (vec![Host::Adversary], format!("wordle-grep{} --new-game --adversary", options(&setup)))
        }
        Opponent::Secret => {
            let number = number.unwrap_or_else(|| {
                (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() % GAME_NUMBERS) as u64
            });
            // One kind of game must not give away the words of another with the same number.
            let kind = (positions.len() as u64 - 1) * 4 + setup.feedback() as u64;
            let lists = vec![hideable(&setup, lexicon, &positions); positions.len()];
            let words =
                Draw::new(number ^ kind << 48).distinct(&lists).ok_or_else(|| setup.too_few_answers())?;
            (
                words.into_iter().map(Host::Secret).collect(),
                format!("wordle-grep{} --new-game={number}", options(&setup)),
            )
        }
    };
    let mut boards = Board::each(positions, hosts.into_iter(), &queries);
    let mut person = Person { setup: &setup, lexicon, prompt };
    output.prose(&format!("{title}\n{}", person.help()));
    playout::play(lexicon, &mut boards, |boards| person.guess(boards))?;

    let played = puzzle.with_turns(Turns::of(boards.iter().map(|board| board.position.made.clone())));
    let is_finished = played.turns.is_won() || played.turns.len() >= setup.rules.max_guesses;
    if is_finished {
        output.line("");
        board::print(output, &played.turns, &played.queries()?, &lexicon.letters());
    }
    let missed: Vec<&str> =
        played.turns.open_boards().map(|board| boards[board].record(lexicon).answer).collect();
    output.prose(&match (&missed[..], setup.rules.opponent) {
        ([], _) => format!("Solved in {}.", counted(played.turns.len(), "guess")),
        ([word], Opponent::Adversary) => format!("It could have been {word}."),
        ([word], Opponent::Secret) => format!("The word was {word}."),
        (words, _) => format!("The words were {}.", words.join(", ")),
    });
    if is_finished {
        output.line("");
        let (budget, meter) = (setup.budget(Instant::now()), Meter::default());
        review::print_with_grid(
            &setup,
            &Player::new(lexicon, &setup.tactics, &budget, &meter),
            &played,
            &title,
        )?;
    }
    Ok(Outcome::of(played.turns.is_won()))
}

/// What a friend must type to get the same kind of game.
fn options(setup: &Setup) -> String {
    let (puzzle, feedback) = (&setup.lookup.puzzle, setup.feedback());
    let options = [
        (puzzle.lengths.least != DEFAULT_LENGTH).then(|| format!(" -n {}", puzzle.lengths.least)),
        (puzzle.turns.boards() > 1).then(|| format!(" --multi {}", puzzle.turns.boards())),
        (feedback != Feedback::Colours).then(|| format!(" --feedback {}", feedback.name())),
    ];
    options.into_iter().flatten().collect()
}

/// The words that are fair to hide: the likelier ones, if there are enough of those.
fn hideable(setup: &Setup, lexicon: &Lexicon, boards: &[Position]) -> Vec<WordId> {
    let answers = &boards[0].answers;
    let least = if setup.answer_list().is_builtin() {
        LEAST_ODDS
    } else {
        lexicon.weight(answers[(answers.len() - 1) / 2])
    };
    let fair = answers
        .iter()
        .copied()
        .filter(|&word| lexicon.weight(word) >= least && !lexicon.standing(word).is_shunned());
    let fair = Draw::ordered(lexicon, fair);
    if fair.len() >= boards.len() { fair } else { Draw::ordered(lexicon, answers.iter().copied()) }
}

struct Person<'p> {
    setup: &'p Setup<'p>,
    lexicon: &'p Lexicon<'p>,
    prompt: Prompt,
}

impl Person<'_> {
    fn help(&self) -> String {
        let (rules, letters) = (self.setup.rules, counted(self.lexicon.shape.length, "letter"));
        let aim = match (self.setup.lookup.puzzle.turns.boards(), rules.opponent) {
            (1, Opponent::Secret) => format!("Find the word of {letters}"),
            (1, Opponent::Adversary) => format!("The host keeps changing its word of {letters}. Corner it"),
            (boards, _) => format!("Find {boards} words of {letters}"),
        };
        let limit = if rules.max_guesses == Rules::NO_LIMIT {
            String::new()
        } else {
            format!(" in {}", counted(rules.max_guesses, "guess"))
        };
        let key = match self.lexicon.shape.feedback {
            Feedback::Colours => {
                "g (green) is the right letter in the right slot, y (yellow) belongs elsewhere, and b (grey) is not in the word."
            }
            Feedback::Counts => "1+2 means one letter in the right slot, and two more that belong elsewhere.",
            Feedback::Total => "Each guess is told how many letters it shares with the word.",
        };
        // In a game of four letters, the bare commands are guesses.
        let slash = if self.lexicon.shape.length == "hint".len() { "/" } else { "" };
        let hard = if rules.difficulty == Difficulty::Hard {
            " Hard mode: keep the greens, and use the yellows."
        } else {
            ""
        };
        format!("{aim}{limit}. {key}{hard}\nType a guess, {slash}hint or {slash}quit.")
    }

    /// Asks until it gets a guess that counts. None if the guesses have run out, or the person has left.
    fn guess(&mut self, boards: &[&Position]) -> Result<Option<WordId>, Error> {
        let (output, open) = (self.setup.output, playout::open(boards)[0]);
        if open.guesses_left() == 0 {
            return Ok(None);
        }
        let turns = Turns::of(boards.iter().map(|board| board.made.clone()));
        let queries = self.setup.lookup.puzzle.with_turns(turns.clone()).queries()?;
        output.line("");
        if !turns.is_empty() {
            board::print(output, &turns, &queries, &self.lexicon.letters());
        }
        if open.rules.opponent == Opponent::Adversary {
            output.line(format_args!("{} left", counted(open.answers.len(), "word")));
        }
        if open.rules.max_guesses != Rules::NO_LIMIT {
            output.line(format_args!("Guess {} of {}", turns.len() + 1, open.rules.max_guesses));
        }
        let mut levels = HintLevel::ALL.into_iter();
        while let Some(line) = self.prompt.line(output)? {
            let (typed, command) = (line.trim(), line.trim().trim_start_matches('/').to_lowercase());
            match (self.word(typed, open), &*command) {
                (Ok(word), _) => return Ok(Some(word)),
                (_, "") => {}
                (_, "quit" | "exit" | "q") => break,
                (_, "help" | "?") => output.prose(&self.help()),
                (_, "hint") => {
                    let boards: Vec<Position> = boards.iter().map(|&board| board.clone()).collect();
                    let hints =
                        hints(levels.next().unwrap_or(HintLevel::Slot), self.lexicon, &boards, &queries);
                    output.line(advice::hints(&hints, boards.len()));
                }
                (Err(refusal), _) => output.prose(&printable(&format!("{refusal}; that cost no guess."))),
            }
        }
        Ok(None)
    }

    fn word(&self, typed: &str, position: &Position) -> Result<WordId, String> {
        let (lexicon, length) = (self.lexicon, self.lexicon.shape.length);
        let spelling =
            lexicon.alphabet.spelling_of(typed).filter(|word| lexicon.alphabet.length_of(word) == length);
        let spelling =
            spelling.ok_or_else(|| format!("'{typed}' is not a word of {}", counted(length, "letter")))?;
        let word = lexicon.find(&spelling).ok_or_else(|| format!("'{typed}' is not in the word list"))?;
        if position.made.iter().any(|guess| guess.spelling == lexicon.spelling(word)) {
            return Err(format!("you have tried '{typed}'"));
        }
        let letter = |symbol| lexicon.letter(symbol).map_or(String::new(), |letter| letter.to_string());
        match position.demands.broken_by(lexicon.symbols(word)) {
            None => Ok(word),
            Some(Demand::InSlot(at, symbol)) => {
                Err(format!("hard mode needs {} in slot {}", letter(symbol), at + 1))
            }
            Some(Demand::AtLeast(1, symbol)) => Err(format!("hard mode needs the letter {}", letter(symbol))),
            Some(Demand::AtLeast(count, symbol)) => {
                Err(format!("hard mode needs {} {count} times", letter(symbol)))
            }
        }
    }
}
