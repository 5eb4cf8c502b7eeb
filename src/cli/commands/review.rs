//! `--review`: a grade for each guess of a game.

use std::convert::Infallible;

use super::playing::{start, with_player};
use super::setup::{Options, Setup};
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::cli::puzzle::Puzzle;
use crate::game::{Host, Lexicon, Opponent, Position, Turns, WordId};
use crate::report::play::Proof;
use crate::report::table::Layout;
use crate::report::{Output, advice, board, json};
use crate::solve::Player;
use crate::solve::playout::{self, Board};
use crate::solve::review::{self, Grade};

/// `words` are the guesses, if they came without their feedback.
pub fn run(game: &Options, words: &[String], notation: Notation, output: &Output) -> Result<Outcome, Error> {
    let typed = &game.lookup.puzzle;
    if let Some(won) = (1..typed.turns.len()).map(|count| typed.turns.first(count)).find(Turns::is_won) {
        return Err(ended_at(&won));
    } else if words.is_empty()
        && game.lookup.query.constraints.placed.iter().all(Option::is_some)
        && !typed.turns.is_won()
        && !typed.clues.is_empty()
    {
        output.note("a bare word among feedback is a pattern that holds from the start; give every guess its colours, or none");
    }
    with_player(game, output, &Turns::none(1), words, |setup, player| {
        let puzzle = if words.is_empty() {
            typed.clone()
        } else {
            typed.with_turns(replayed(setup, player.lexicon, words)?)
        };
        let (grades, proof) = grades(setup, player, &puzzle)?;
        if puzzle.turns.boards() > 1 {
            setup.check_boards(player.lexicon, &puzzle, &setup.positions(player.lexicon, &puzzle)?)?;
        }
        match notation {
            Notation::Json => {
                json::print(output, json::review(player.lexicon, &puzzle.turns, &grades), proof)
            }
            Notation::Text => {
                advice::print_review(output, player.lexicon, &puzzle.turns, &grades, proof, Layout::Tabbed)
            }
        }
        for (_, word) in
            grades.iter().zip(puzzle.turns.spellings()).filter(|(grade, _)| !grade.rating.is_legal)
        {
            output.note(format_args!("hard mode does not allow '{word}' there"));
        }
        output.summary(format_args!("{}; luck: 50 is ordinary", advice::SKILL_KEY));
        start(setup, player, &puzzle).map(|_| Outcome::Found)
    })
}

fn ended_at(won: &Turns) -> Error {
    let last = won.iter().last().map_or(String::new(), |turn| turn.to_string());
    Error::Usage(format!("the game ended at {last}; drop the guesses after it"))
}

/// The replies that the words get: from the adversary, or else with the last as the answer.
fn replayed(setup: &Setup, lexicon: &Lexicon, words: &[String]) -> Result<Turns, Error> {
    let guesses: Vec<WordId> = words.iter().filter_map(|word| lexicon.find(word)).collect();
    let (puzzle, queries) = (&setup.lookup.puzzle, setup.lookup.puzzle.queries()?);
    let host = match (setup.rules.opponent, guesses.last()) {
        (Opponent::Secret, Some(&answer))
            if !lexicon.is_allowed(answer) || !queries[0].fits(lexicon.spelling(answer)) =>
        {
            let answer = lexicon.spelling(answer);
            return Err(Error::Usage(format!(
                "the last word is the answer, and '{answer}' cannot be; --why-not {answer} says why, and -d names another list"
            )));
        }
        (Opponent::Secret, Some(&answer)) => Host::Secret(answer),
        _ => Host::Adversary,
    };
    let mut boards = Board::each(setup.positions(lexicon, puzzle)?, [host].into_iter(), &queries);
    let mut script = guesses.into_iter();
    let Ok(()) = playout::play(lexicon, &mut boards, |_| Ok::<_, Infallible>(script.next()));
    let turns = Turns::of(boards.into_iter().map(|board| board.position.made));
    if turns.is_won() && script.next().is_some() { Err(ended_at(&turns)) } else { Ok(turns) }
}

/// They end where no word fits. The player must know each of the puzzle's guesses.
fn grades(setup: &Setup, player: &Player, game: &Puzzle) -> Result<(Vec<Grade>, Proof), Error> {
    let after = |count| setup.positions(player.lexicon, &game.with_turns(game.turns.first(count)));
    let stages: Vec<Vec<Position>> = (0..=game.turns.len()).map(after).collect::<Result<_, _>>()?;
    let turn = |(word, around): (&str, &'_ [Vec<Position>])| {
        let open: Vec<usize> = (0..game.turns.boards()).filter(|&board| !around[0][board].is_won()).collect();
        let is_playable = open.iter().all(|&board| !around[0][board].answers.is_empty());
        Some((player.lexicon.find(word).filter(|_| is_playable)?, open))
    };
    let turns: Vec<_> = game.turns.spellings().zip(stages.windows(2)).map_while(turn).collect();
    // Last first: if a proof is cut short, it is that of the opening, by far the longest.
    let (mut grades, proof) = setup.watching(player, || {
        let grade = |(count, (guess, open)): (usize, &(WordId, Vec<usize>))| {
            let [before, after] = [count, count + 1]
                .map(|stage| open.iter().map(|&board| &stages[stage][board]).collect::<Vec<_>>());
            review::grade(player, &before, *guess, &after)
        };
        turns.iter().enumerate().rev().map(grade).collect::<Vec<_>>()
    });
    grades.reverse();
    Ok((grades, proof))
}

/// How a game at a prompt ends.
pub fn print_with_grid(setup: &Setup, player: &Player, game: &Puzzle, title: &str) -> Result<(), Error> {
    let (output, (grades, proof)) = (setup.output, grades(setup, player, game)?);
    advice::print_review(output, player.lexicon, &game.turns, &grades, proof, Layout::Aligned);
    output.line("");
    board::print_grid(output, title, &game.turns, player.lexicon.shape.length, setup.rules);
    output.line("");
    Ok(())
}
