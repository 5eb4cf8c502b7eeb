//! The playing modes that have no prompt: advice on the next guess, reviews, and whole games.

pub mod interactive;
pub mod new_game;
pub mod prompt;
pub mod session;

use super::records::log_to::Log;
use crate::cli::error::{Error, Outcome};
use crate::cli::flags::Id;
use crate::cli::messages::summary;
use crate::cli::parse::args::{Mode, Notation};
use crate::error::did_you_mean;
use crate::game::{Eligibility, Game, Host, WordId};
use crate::report::table::Spacing;
use crate::report::{Output, advice, counted, json, ratings};
use crate::solve::hint::HintLevel;
use crate::solve::opening::{Openings, Reach};
use crate::solve::playout::{Evaluation, Transcript, expected_guesses};
use crate::solve::{Proof, Solver};
use session::Session;

const DEFAULT_SUGGESTIONS: usize = 10;
const MOST_FAILURES_SHOWN: usize = 10;

impl Session<'_> {
    /// Hands `mode` a solver for the game, if a board is in play and some word fits each.
    fn advising(
        &self,
        mode: impl FnOnce(&Game, &Solver) -> Result<Outcome, Error>,
    ) -> Result<Outcome, Error> {
        let game = self.game_to_solve()?;
        // A script that asked for JSON gets an object even if there is nothing to suggest.
        if matches!(self.args.mode, Mode::Suggest | Mode::BestOpening(_))
            && self.args.output.notation == Notation::Json
            && game.as_ref().is_none_or(|game| game.is_stuck() || game.is_won())
        {
            self.output.json(json::no_suggestions());
        }
        let Some(game) = game else { return Ok(Outcome::NothingFound) };
        self.check_fit(&game)?;
        if game.boards_in_play().is_empty() {
            return Err(Error::NoResult("every board is solved".into()));
        }
        mode(&game, &self.solver(&game, &self.opening(), self.started))
    }

    fn note_end_of_game(&self, game: &Game) {
        if game.guesses_made() >= game.rules().max_guesses {
            let allowed = counted(game.rules().max_guesses, "guess");
            self.output.note(format_args!("the game's {allowed} ran out; --max-guesses allows more"));
        }
    }

    fn summarise(&self, found: &str, game: &Game) {
        summary::print(&self.setup, found, game.lists().answers().name());
    }
}

pub fn suggest(session @ Session { args, output, .. }: &Session) -> Result<Outcome, Error> {
    session.advising(|game, solver| {
        if game.is_won() {
            return Err(Error::NoResult(
                "the game is won, so there is no next guess; --review grades it".into(),
            ));
        }
        session.note_end_of_game(game);
        let suggestions = session
            .watching(solver, || solver.suggest(args.output.max_count.unwrap_or(DEFAULT_SUGGESTIONS)))?;
        let table = ratings::suggestions(solver, &suggestions);
        match args.output.notation {
            Notation::Json => json::print(output, json::advice(game, table.objects()), solver.proof()),
            Notation::Text => table.print_with_legend(output, Spacing::Tabbed),
        }
        if game
            .boards_in_play()
            .iter()
            .all(|(_, board)| game.lexicon().eligibility(board.answers[0]) == Eligibility::Avoided)
        {
            output.note("only words that --avoid names can be the answer");
        }
        if output.stdout.is_terminal && args.output.notation == Notation::Text {
            advice::print_answers(output, game);
        }
        session.summarise(&advice::words_left(game), game);
        Ok(Outcome::of(!suggestions.is_empty()))
    })
}

pub fn best_opening(session @ Session { args, output, .. }: &Session, size: usize) -> Result<Outcome, Error> {
    session.advising(|game, solver| {
        if game.is_won() {
            return Err(Error::NoResult("the game is won, so there is no next guess".into()));
        }
        let fixed: Vec<WordId> =
            args.play.opening.iter().filter_map(|word| game.lexicon().find(word)).collect();
        let (count, budget) =
            (args.output.max_count.unwrap_or(DEFAULT_SUGGESTIONS), session.budget(session.started));
        let Openings { sets, reach } =
            session.with_progress(solver, || solver.best_openings(&fixed, size, count, budget))?;
        let table = ratings::suggestions(solver, &sets);
        match args.output.notation {
            Notation::Json => {
                let mut result = json::advice(game, table.objects());
                result["exact"] = (reach == Reach::AllSets).into();
                output.json(result)
            }
            Notation::Text => table.print_with_legend(output, Spacing::Tabbed),
        }
        match reach {
            _ if count == 0 => {}
            _ if sets.is_empty() && size == 1 => output.note("no word may be guessed; check -d, --probe-with and --avoid"),
            _ if sets.is_empty() => output.note(format_args!(
                "fewer than {size} words may be guessed; check -d, --probe-with and --avoid"
            )),
            Reach::AllSets => {}
            Reach::MostInformative(sets) => {
                output.note(format_args!("not exact: only the {sets} most informative sets, and those of the likeliest answers, were played out"))
            }
            Reach::PromisingSets => output.note("not exact: only the most promising sets were tried"),
            Reach::CutShort => {
                output.note("not exact: the search was cut short, and these are the best that it had found")
            }
        }
        session.summarise(&advice::words_left(game), game);
        Ok(Outcome::of(!sets.is_empty()))
    })
}

pub fn rate(session @ Session { args, output, .. }: &Session, words: &[String]) -> Result<Outcome, Error> {
    session.advising(|game, solver| {
        session.note_end_of_game(game);
        let ratings = session.watching(solver, || solver.rate(words));
        let table = ratings::ideas(solver, &ratings);
        match args.output.notation {
            Notation::Json => json::print(output, json::advice(game, table.objects()), solver.proof()),
            Notation::Text => table.print(output, Spacing::Tabbed),
        }
        for (rating, word) in ratings.iter().zip(words) {
            if let Some(need) = &rating.hard_mode_needs {
                output.note(format_args!("hard mode does not allow '{word}' here: it needs {need}"));
            } else if !game.lexicon().is_allowed(rating.played.guess) {
                output.note(format_args!("'{word}' is not in the dictionary, so the game may refuse it"));
            }
        }
        output.summary(advice::SKILL_KEY);
        session.summarise(&advice::words_left(game), game);
        Ok(Outcome::Found)
    })
}

pub fn hint(session @ Session { args, output, .. }: &Session) -> Result<Outcome, Error> {
    session.advising(|game, _| {
        let hints = game.hints(args.play.hint.unwrap_or(HintLevel::Count))?;
        match args.output.notation {
            Notation::Json => json::print(output, json::hints(&hints, &game.turns()), Proof::NotSought),
            Notation::Text => output.line(advice::hints(&hints, &game.turns())),
        }
        if args.play.hint.is_none_or(|level| level == HintLevel::Count) {
            advice::hint_summary(game, game.lists().answers().name())
                .inspect(|summary| output.summary(summary));
        }
        Ok(Outcome::Found)
    })
}

/// `words` are the last guesses, which came without their feedback.
pub fn review(
    session @ Session { setup, args, output, .. }: &Session,
    words: &[String],
) -> Result<Outcome, Error> {
    let typed = &setup.puzzle;
    typed.turns.check_end()?;
    if words.is_empty()
        && typed.constraints()?.placed.iter().all(Option::is_some)
        && !typed.turns.is_won()
        && !typed.clues.is_empty()
    {
        output.note("a bare word before feedback is a pattern that holds from the start; give it its colours, or put the answer last");
    }
    // People review the games of others too, so only a typed `--log-to` logs a review.
    let log = if args.is_typed(Id::LogTo) { Log::open(args)? } else { None };
    let Some(mut game) = session.game_to_solve()? else { return Ok(Outcome::NothingFound) };
    if game.guesses_made() == 0 && words.len() > 1 && words.len() == game.boards().len() {
        output.note("commas separate the answers of several boards; for the guesses of one game, use spaces");
    }
    game.replay(words)?;
    let game = game.with_sure_win().settled();
    if log.is_some() && !game.is_finished() {
        return Err(Error::Usage("--log-to takes a finished game; add its last guesses".into()));
    }
    let (solver, turns) = (session.solver(&game, &args.play.opening, session.started), game.turns());
    let grades = session.watching(&solver, || solver.review());
    let table = ratings::review(output, Spacing::Tabbed, &solver, &turns, &grades);
    match args.output.notation {
        Notation::Json => {
            json::print(output, serde_json::json!({ "guesses": table.objects() }), solver.proof())
        }
        Notation::Text => table.print(output, Spacing::Tabbed),
    }
    for (grade, word) in grades.iter().zip(turns.spellings()) {
        if let Some(need) = &grade.rating.hard_mode_needs {
            output.note(format_args!("hard mode does not allow '{word}' there: it needs {need}"));
        } else if words.iter().any(|bare| bare == word) && !game.lexicon().is_allowed(grade.played().guess) {
            let meant = did_you_mean(&game.words_like(word, &[]))
                .map_or(String::new(), |question| format!("; {question}"));
            output.note(format_args!("'{word}' is not in the dictionary{meant}"));
        }
    }
    output.summary(format_args!("{}; luck: 50 is ordinary", advice::SKILL_KEY));
    session.check_fit(&game)?;
    log.map_or(Ok(()), |log| log.add_once(&game)).map(|()| Outcome::Found)
}

pub fn solve(session @ Session { args, output, .. }: &Session, answers: &[String]) -> Result<Outcome, Error> {
    let puzzle = &session.setup.puzzle;
    puzzle.check_answers(answers)?;
    if let Some(answer) =
        answers.iter().find(|answer| puzzle.dropped.offensive.contains(&*puzzle.alphabet.key(answer)))
    {
        return Err(Error::Usage(format!(
            "--no-offensive drops '{answer}'; choose another word, or drop the option"
        )));
    }
    let Some(game) = session.game_to_solve()? else { return Ok(Outcome::NothingFound) };
    let (solver, max_guesses) =
        (session.solver(&game, &session.opening(), session.started), game.rules().max_guesses);
    let hosts: Vec<Host> =
        answers.iter().filter_map(|answer| game.lexicon().find(answer)).map(Host::Secret).collect();
    let ended = session.watching(&solver, || solver.play_against(&hosts))?;
    let records = solver.records(&ended, &hosts);
    let played = Transcript(&records);
    match args.output.notation {
        Notation::Json => json::print(output, json::game(played, max_guesses), solver.proof()),
        Notation::Text => advice::print_solved(output, played, &game.lexicon().alphabet),
    }
    if let Some(at) = ended.boards().iter().position(|board| board.answers.is_empty() && !board.is_won()) {
        let lost =
            format!("lost: {}, since '{}' is not among its words", session.nothing_fits(), answers[at]);
        output.note(
            [lost]
                .into_iter()
                .chain(did_you_mean(&game.words_like(&answers[at], &game.queries()?[at..=at])))
                .collect::<Vec<_>>()
                .join("; "),
        );
    } else if !played.is_won_within(max_guesses) {
        output.note(format_args!(
            "lost: it took {} where the game allows {max_guesses}",
            counted(played.length(), "guess")
        ));
    } else if ended.boards().iter().any(|board| board.has_stand_ins) {
        session.note_stand_ins();
    }
    Ok(Outcome::of(played.is_won_within(max_guesses)))
}

/// `--evaluate` and `--tree` differ only in how they print the games.
pub fn play_all(session @ Session { args, output, .. }: &Session) -> Result<Outcome, Error> {
    session.advising(|game, solver| {
        let records = session.watching(solver, || solver.play_all(args.output.max_count))?;
        let (boards, max_guesses, proof) = (game.boards().len(), game.rules().max_guesses, solver.proof());
        let games: Vec<Transcript> = records.chunks(boards).map(Transcript).collect();
        if games.is_empty() {
            return Ok(Outcome::NothingFound);
        }
        // A sample of several boards' games is too small to weigh.
        let expected = (boards == 1 && !game.lexicon().has_equal_odds).then(|| expected_guesses(&records));
        let evaluation = Evaluation { expected, ..Evaluation::of(&games, max_guesses) };
        match (&args.mode, args.output.notation) {
            (Mode::Tree, Notation::Json) => json::print(output, json::tree(&games, max_guesses), proof),
            (Mode::Tree, Notation::Text) => advice::print_tree(output, &games, &game.lexicon().alphabet),
            (_, Notation::Json) => json::print(output, json::evaluation(&evaluation), proof),
            (_, Notation::Text) => advice::print_evaluation(output, &evaluation, proof),
        }
        note_failures(output, &evaluation.failed, max_guesses);
        session.summarise(&counted(games.len(), if boards == 1 { "answer" } else { "game" }), game);
        // The program ends here, and freeing half a million games would hold that up.
        std::mem::forget(records);
        Ok(Outcome::Found)
    })
}

fn note_failures(output: &Output, failed: &[String], max_guesses: usize) {
    if !failed.is_empty() {
        let (games, guesses) = (counted(failed.len(), "game"), counted(max_guesses, "guess"));
        let is_cut = output.stderr.is_terminal && failed.len() > MOST_FAILURES_SHOWN;
        let (shown, rest) = failed.split_at(if is_cut { MOST_FAILURES_SHOWN } else { failed.len() });
        let more =
            if is_cut { format!(" and {} more; --json names them all", rest.len()) } else { String::new() };
        output.note(format_args!("{games} failed, taking more than {guesses}: {}{more}", shown.join(" ")));
    }
}
