//! Whole games against oracles that know only the plain rules.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Game, Host, Opponent};
use crate::alphabet::Alphabet;
use crate::puzzle::Turns;
use crate::testing::{is_legal_after, plain_colours, plain_counts, plain_total, seeded};
use crate::{Clues, ErrorKind, Feedback, GameBuilder, WordList, colour};

fn list(words: &[String]) -> WordList {
    WordList::from_bytes(words.join("\n"))
}

/// The letters are not Latin, since telling such a list's language would take longer than its game.
fn words(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[δφγж]{4}", count).prop_map(Vec::from_iter)
}

fn builder(words: &[String]) -> GameBuilder {
    Game::builder().dictionary(list(words)).clues(Clues::new().length(4))
}

fn plain_reply(feedback: Feedback, guess: &str, answer: &str) -> String {
    match feedback {
        Feedback::Counts => plain_counts(guess, answer),
        Feedback::Total if guess != answer => plain_total(guess, answer),
        _ => plain_colours(guess, answer),
    }
}

fn sorted_candidates(game: &Game) -> Vec<Vec<String>> {
    let sorted = |mut words: Vec<&str>| {
        words.sort_unstable();
        words.into_iter().map(String::from).collect()
    };
    game.candidates().into_iter().map(sorted).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_mends_are_those_of_trying_every_tile(
        words in words(3..12),
        typed in prop::collection::vec((any::<Index>(), "[bbyg]{4}"), 1..3),
    ) {
        let typed: Vec<(&String, String)> = typed.into_iter().map(|(at, marks)| (at.get(&words), marks)).collect();
        let read = |rows: &[(&String, String)]| {
            let rows: Vec<String> = rows.iter().map(|(guess, marks)| format!("{guess}={marks}")).collect();
            Turns::parse(&rows, None, &Alphabet::DEFAULT).unwrap()
        };
        let has_word = |turns: &Turns| {
            let fits = |word: &String| turns.on(0).iter().all(|row| plain_colours(&row.spelling, word) == row.reply.to_string());
            words.iter().any(fits)
        };
        prop_assume!(!has_word(&read(&typed)));
        let mut wanted = BTreeSet::new();
        for (turn, tile) in (0..typed.len()).flat_map(|turn| (0..4).map(move |tile| (turn, tile))) {
            for mark in ["b", "y", "g"] {
                let mut rows = typed.clone();
                rows[turn].1.replace_range(tile..=tile, mark);
                let turns = read(&rows);
                wanted.extend(has_word(&turns).then(|| turns.on(0)[turn].to_string()));
            }
        }
        let corrections = builder(&words).build().unwrap().corrections(&read(&typed));
        prop_assert_eq!(corrections.len(), wanted.len().min(3));
        prop_assert!(corrections.iter().all(|found| wanted.contains(found)));
    }

    #[test]
    fn colours_are_the_plain_ones((guess, answer) in (1..=32_usize).prop_flat_map(|length| {
        let word = || prop::string::string_regex(&format!("[abж한]{{{length}}}")).unwrap();
        (word(), word())
    })) {
        prop_assert_eq!(colour(&guess.to_uppercase(), &answer).unwrap().to_string(), plain_colours(&guess, &answer));
    }

    #[test]
    fn candidates_are_the_words_that_would_have_given_the_same_replies_and_undo_restores_them(
        words in words(4..60),
        guesses in prop::collection::vec("[δφγξж]{4}", 1..5),
        (first, boards) in (any::<Index>(), 1..4_usize),
        feedback in select(vec![Feedback::Colours, Feedback::Counts, Feedback::Total]),
    ) {
        let answers: Vec<&String> = words.iter().cycle().skip(first.index(words.len())).take(boards).collect();
        let mut game = builder(&words).boards(boards).feedback(feedback).build().unwrap();
        let (mut history, mut is_solved) = (vec![vec![words.clone(); boards]], vec![false; boards]);
        for guess in guesses.iter().chain(answers.iter().copied()) {
            if !is_solved.contains(&false) {
                prop_assert_eq!(game.play(guess, "bbbb").unwrap_err().kind(), ErrorKind::Guess);
                break;
            }
            let (mut left, mut replies) = (history[history.len() - 1].clone(), Vec::new());
            for board in 0..boards {
                let reply = |answer| plain_reply(feedback, guess, answer);
                prop_assert_eq!(game.reply(guess, answers[board]).unwrap().is_win(), guess == answers[board]);
                if guess != answers[board] {
                    prop_assert_eq!(game.reply(guess, answers[board]).unwrap().to_string(), reply(answers[board]));
                }
                replies.push(if is_solved[board] { String::new() } else { reply(answers[board]) });
                left[board].retain(|word| is_solved[board] || plain_reply(feedback, guess, word) == replies[board]);
                is_solved[board] |= guess == answers[board];
            }
            game.play(guess, replies.join(",")).unwrap();
            prop_assert_eq!((&sorted_candidates(&game), game.guesses_made()), (&left, history.len()));
            prop_assert_eq!(game.is_won(), !is_solved.contains(&false));
            history.push(left);
        }
        for earlier in history.iter().rev().skip(1) {
            prop_assert!(game.undo());
            prop_assert_eq!(&sorted_candidates(&game), earlier);
        }
        prop_assert!(!game.undo());
    }

    #[test]
    fn hard_mode_accepts_just_the_words_that_keep_the_greens_and_use_the_yellows(
        words in words(10..80),
        (answer, guesses) in (any::<Index>(), prop::collection::vec(any::<Index>(), 1..4)),
    ) {
        let (answer, mut game) = (answer.get(&words), builder(&words).hard(true).build().unwrap());
        let guesses: Vec<&String> = guesses.iter().map(|at| at.get(&words)).filter(|&guess| guess != answer).collect();
        guesses.iter().for_each(|guess| game.play(guess, plain_colours(guess, answer)).unwrap());
        for word in &words {
            let is_legal = guesses.iter().all(|guess| is_legal_after(word, (guess, &plain_colours(guess, answer))));
            prop_assert_eq!(game.accept(word).is_ok(), is_legal && !guesses.contains(&word), "{}", word);
        }
    }

    #[test]
    fn a_host_that_hides_only_an_allowed_guess_leaves_what_typed_replies_leave(
        words in words(10..60),
        (answer, guesses) in (any::<Index>(), prop::collection::vec(any::<Index>(), 1..4)),
    ) {
        let start = builder(&words).answers(list(&words[..3])).build().unwrap();
        let (mut hosted, mut typed, answer) = (start.clone(), start.clone(), answer.get(&words));
        let mut script = guesses.iter().map(|at| at.get(&words));
        let host = Host::Secret(start.lexicon().find(answer).unwrap());
        hosted.play_against(&[host], |_| {
            let guess = script.next();
            guess.map(|guess| typed.play(guess, plain_colours(guess, answer))).transpose()?;
            Ok::<_, crate::Error>(guess.and_then(|guess| start.lexicon().find(guess)))
        }).unwrap();
        prop_assert_eq!(hosted.candidates(), typed.candidates());
        prop_assert!(!hosted.candidates()[0].is_empty());
    }

    /// With so few answers, other words often have to stand in.
    #[test]
    fn narrowing_a_position_gives_the_one_that_play_reaches(
        words in words(10..60),
        (answer, guesses) in (any::<Index>(), prop::collection::vec(any::<Index>(), 1..4)),
        is_hard: bool,
    ) {
        let mut game = builder(&words).answers(list(&words[..6])).hard(is_hard).build().unwrap();
        let answer = answer.get(&words);
        for guess in guesses.iter().map(|at| at.get(&words)) {
            let earlier = game.boards().to_vec();
            if game.play(guess, plain_colours(guess, answer)).is_ok() {
                let narrowed = game.narrowed(&earlier, &game.turns());
                prop_assert_eq!(format!("{narrowed:?}"), format!("{:?}", game.boards()));
            }
        }
    }

    #[test]
    fn the_adversary_keeps_the_largest_group(words in words(5..60), guess in any::<Index>()) {
        let (game, guess) = (builder(&words).build().unwrap(), guess.get(&words));
        let mut game = game.with_options(super::GameOptions { opponent: Opponent::Adversary, ..game.options() });
        let mut script = game.lexicon().find(guess).into_iter();
        game.play_against(&[Host::Adversary], |_| Ok::<_, ()>(script.next())).unwrap();
        let group = |answer: &String| words.iter().filter(|word| plain_colours(guess, word) == plain_colours(guess, answer)).count();
        prop_assert_eq!(Some(game.candidates()[0].len()), words.iter().map(group).max());
    }
}

#[test]
fn a_refused_guess_leaves_the_game_as_it_was() {
    let mut game = Game::builder().dictionary(WordList::from_bytes("crane\nguard\nhoard\n")).build().unwrap();
    game.play("crane", "bygbb").unwrap();
    for (guess, reply, kind) in [
        ("cat", "bbb", ErrorKind::Guess),
        ("hoard", "bbg", ErrorKind::Clue),
        ("hoard", "1+2", ErrorKind::Guess),
        ("hoard", "bbggg,bbggg", ErrorKind::Clue),
        ("crane", "ggggg", ErrorKind::Contradiction),
    ] {
        assert_eq!(game.play(guess, reply).unwrap_err().kind(), kind, "{guess} {reply}");
        assert_eq!((game.guesses_made(), game.candidates()), (1, vec![vec!["guard", "hoard"]]));
    }
}

#[test]
fn rules_that_do_not_go_together_are_refused() {
    for builder in [
        Game::builder().hard(true).boards(2),
        Game::builder().hard(true).feedback(Feedback::Total),
        Game::builder().boards(0),
        Game::builder().boards(33),
        Game::builder().max_guesses(0),
        Game::builder().clues(Clues::new().pattern("s%")),
        Game::builder().feedback(Feedback::Counts).clues(Clues::new().guess("crane", "bygbb")),
    ] {
        assert_eq!(builder.clone().build().unwrap_err().kind(), ErrorKind::Rules, "{builder:?}");
    }
    for length in [0, 33] {
        assert_eq!(Clues::new().length(length).compile().unwrap_err().kind(), ErrorKind::Clue);
    }
}

#[test]
fn a_reply_is_in_the_games_own_alphabet() {
    for (alphabet, guess, answer, reply) in
        [("fr", "fêtes", "école", "bybyb"), ("maths", "1+2=3", "2+1=3", "ygygg")]
    {
        let builder = Game::builder().clues(Clues::new().alphabet(alphabet).unwrap());
        let mut game =
            builder.dictionary(WordList::from_bytes(format!("{guess}\n{answer}\n"))).build().unwrap();
        assert_eq!(game.reply(guess, answer).unwrap().to_string(), reply);
        game.play(guess, reply).unwrap();
        assert_eq!(game.candidates(), [[answer]]);
    }
}

#[test]
fn a_game_with_no_answer_is_refused() {
    for builder in [
        Game::builder().dictionary(WordList::from_bytes("")),
        Game::builder().answers(WordList::from_bytes("cat\n")),
    ] {
        assert_eq!(builder.build().unwrap_err().kind(), ErrorKind::List);
    }
}
