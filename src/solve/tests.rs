//! The kernels and the exact search, against plain versions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use proptest::prelude::*;

use super::Strategy::Optimal;
use super::bound::BitsBound;
use super::budget::Budget;
use super::engine::{Engine, for_lexicon};
use super::greedy::{Aim, Greedy, Measured};
use super::solver::Solver;
use super::tree::group_bound::{Cell, GroupBound};
use super::tree::request::{Guesses, Purpose, Request};
use crate::game::GameBuilder;
use crate::game::kernel::Cpu;
use crate::game::{self, Demands, Difficulty, Game, Lexicon, WordId};
use crate::puzzle::{Clues, Feedback};
use crate::scan::WordList;
use crate::testing::{is_legal_after, plain_colours, plain_counts, plain_total, seeded, shared_list};

fn game_of(guesses: &[String], answers: &[String]) -> GameBuilder {
    let [guesses, answers_list] = [guesses, answers].map(|words| WordList::from_bytes(words.join("\n")));
    Game::builder()
        .dictionary(guesses)
        .answers(answers_list)
        .clues(Clues::new().length(answers[0].chars().count()))
}

fn lexicon(guesses: &[String], answers: &[String]) -> Arc<Lexicon> {
    lexicon_for(Feedback::Colours, guesses, answers)
}

/// Every word is as likely as any other, and may be guessed.
fn lexicon_for(feedback: Feedback, guesses: &[String], answers: &[String]) -> Arc<Lexicon> {
    let game = game_of(guesses, answers).feedback(feedback).build().unwrap();
    Solver::new(&game, Optimal).game().lexicon().clone()
}

fn engine(cpu: Cpu, lexicon: &Arc<Lexicon>) -> Box<dyn Engine> {
    for_lexicon(cpu, lexicon.clone(), Budget::unlimited())
}

fn plain_reply(feedback: Feedback, guess: &str, answer: &str) -> String {
    match feedback {
        Feedback::Colours => plain_colours(guess, answer),
        Feedback::Counts => plain_counts(guess, answer),
        Feedback::Total => plain_total(guess, answer),
    }
}

fn assert_feedback_is_plain(lexicon: &Lexicon) -> usize {
    let answers: Vec<_> = lexicon.answers().collect();
    let mut pairs = 0;
    for guess in lexicon.guesses() {
        let groups = game::groups(Cpu::detect(), lexicon, guess, &answers);
        assert_eq!(groups, game::groups(Cpu::PORTABLE, lexicon, guess, &answers));
        for (code, answers) in groups {
            let reply = code.reply(lexicon.shape);
            for answer in answers {
                assert_eq!(
                    reply.to_string(),
                    plain_reply(lexicon.shape.feedback, lexicon.spelling(guess), lexicon.spelling(answer))
                );
                assert_eq!(reply.is_win(), guess == answer);
                pairs += 1;
            }
        }
    }
    pairs
}

/// The tests give Greek letters, since telling a Latin list's language would take longer than its search.
fn words(
    letters: &str,
    length: usize,
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<String>> + use<> {
    let word = prop::string::string_regex(&format!("[{letters}]{{{length}}}")).unwrap();
    prop::collection::btree_set(word, count).prop_map(Vec::from_iter)
}

/// Tries every guess at every turn, and remembers nothing.
fn brute_force(guesses: &[&str], answers: &[&str], left: usize, game: (Difficulty, Feedback)) -> Option<u64> {
    if left == 0 || answers.len() == 1 {
        return (left > 0).then_some(1);
    }
    guesses.iter().filter_map(|guess| brute_force_after(guess, guesses, answers, left, game)).min()
}

fn brute_force_after(
    guess: &str,
    guesses: &[&str],
    answers: &[&str],
    left: usize,
    game @ (difficulty, feedback): (Difficulty, Feedback),
) -> Option<u64> {
    let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for &answer in answers.iter().filter(|&&answer| answer != guess) {
        groups.entry(plain_reply(feedback, guess, answer)).or_default().push(answer);
    }
    let cost = |(marks, group): (String, Vec<&str>)| {
        let played = (guess, &*marks);
        let is_legal = |next: &&str| difficulty == Difficulty::Normal || is_legal_after(next, played);
        let legal: Vec<&str> = guesses.iter().copied().filter(is_legal).collect();
        // A guess that tells nothing cannot help.
        (group.len() < answers.len()).then(|| brute_force(&legal, &group, left - 1, game))?
    };
    Some(answers.len() as u64 + groups.into_iter().map(cost).sum::<Option<u64>>()?)
}

fn assert_exact(
    guesses: &[String],
    answers: &[String],
    left: usize,
    game @ (difficulty, feedback): (Difficulty, Feedback),
) {
    let lexicon = lexicon_for(feedback, guesses, answers);
    let spellings =
        |words: Vec<WordId>| words.into_iter().map(|word| lexicon.spelling(word)).collect::<Vec<_>>();
    let all = spellings(lexicon.guesses().collect());
    let possible = spellings(lexicon.answers().collect());
    let cost_after = |guess: &&str| brute_force_after(guess, &all, &possible, left, game);
    let mut expected: Vec<u64> = all.iter().filter_map(cost_after).collect();
    expected.sort_unstable();

    for (cpu, count) in [(Cpu::detect(), 1), (Cpu::PORTABLE, 4)] {
        let ranked = engine(cpu, &lexicon).prove(&Request {
            answers: &lexicon.answers().collect::<Vec<_>>(),
            probes: None,
            affordable: 1.0,
            demands: &Demands::default(),
            difficulty,
            guesses_left: left,
            guesses: Guesses::Best(count),
            purpose: Purpose::Advice,
        });
        let totals: Vec<u64> = ranked.iter().filter_map(|ranked| ranked.expected.total()).collect();
        assert_eq!(totals, expected[..count.min(expected.len())]);
        for ranked in ranked {
            assert_eq!(ranked.expected.total(), cost_after(&lexicon.spelling(ranked.guess)));
        }
    }

    let game =
        game_of(guesses, answers).feedback(feedback).hard(difficulty == Difficulty::Hard).max_guesses(left);
    let game = game.build().unwrap();
    let solver = Solver::new(&game, Optimal);
    let games = solver.play_all(None).ok();
    let total = games.map(|games| games.iter().map(|game| game.guesses.len() as u64).sum());
    assert_eq!(total, expected.first().copied());
}

fn games() -> impl Strategy<Value = (Difficulty, Feedback)> {
    let counted = [Feedback::Counts, Feedback::Total].map(|feedback| (Difficulty::Normal, feedback));
    prop::sample::select(
        [[Difficulty::Normal, Difficulty::Hard].map(|difficulty| (difficulty, Feedback::Colours)), counted]
            .concat(),
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn kernel_feedback_is_the_plain_one_at_any_length(list in (1..=32_usize).prop_flat_map(|length| words("αβγж", length, 1..(length * 4).min(70)))) {
        for feedback in [Feedback::Colours, Feedback::Counts, Feedback::Total] {
            prop_assert_eq!(assert_feedback_is_plain(&lexicon_for(feedback, &list, &list)), list.len() * list.len());
        }
    }

    #[test]
    fn kernel_search_equals_brute_force(
        (guesses, answers) in prop::sample::select(vec![("α-θ", 3), ("α-μ", 2), ("α-ε", 6), ("α-γ", 11)])
            .prop_flat_map(|(letters, length)| (words(letters, length, 0..10), words(letters, length, 2..13))),
        left in 1..6_usize,
        game in games(),
    ) {
        assert_exact(&guesses, &answers, left, game);
    }

    #[test]
    fn no_guess_makes_more_groups_than_its_bound(
        (guesses, answers) in (2..9_usize).prop_flat_map(|length| (words("α-η", length, 1..20), words("α-ζ", length, 1..30))),
        rare in 0..8_u32,
    ) {
        let lexicon = lexicon(&guesses, &answers);
        let bound = GroupBound::new(&lexicon, Vec::from_iter(lexicon.answers()).into_iter(), rare);
        for guess in lexicon.guesses() {
            let groups: BTreeSet<String> = answers.iter().map(|answer| plain_colours(lexicon.spelling(guess), answer)).collect();
            prop_assert!(groups.len() as u32 <= bound.of(&Cell::of_words(&lexicon, &[guess])));
        }
    }

    /// Rhyming answers are what makes hard mode and the limit bite.
    #[test]
    fn the_search_equals_brute_force_among_families(
        guesses in words("α-θ", 3, 0..9),
        answers in prop::collection::btree_set("[α-θ]α[βγ]", 4..11),
        left in 2..6_usize,
        game in games(),
    ) {
        assert_exact(&guesses, &Vec::from_iter(answers), left, game);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn bounding_the_information_changes_no_ranking(
        list in prop::collection::btree_set("[a-d][a-k][ael-z][a-z]", 300..600),
        count in 1..30_usize,
    ) {
        let list = Vec::from_iter(list);
        let lexicon = lexicon(&list, &list);
        let engine = engine(Cpu::detect(), &lexicon);
        let words = Vec::from_iter(lexicon.answers());
        let greedy = Greedy { lexicon: &lexicon, engine: &*engine, answers: &words, aim: Aim::Information };
        let all = greedy.best_of_all(&words, usize::MAX);
        let bound = BitsBound::new(&lexicon, &words);
        prop_assert!(all.iter().all(|one| one.split.bits <= bound.of(one.guess)));
        let guesses = |ranked: &[Measured]| ranked.iter().map(|one| one.guess).collect::<Vec<_>>();
        prop_assert_eq!(guesses(&greedy.best(words.clone(), count)), guesses(&all[..count]));
    }

    /// Large enough for dominated guesses to be dropped and for the cores to race.
    #[test]
    #[ignore = "slow"]
    fn the_search_equals_brute_force_on_larger_lists(
        guesses in words("α-μ", 4, 30..40),
        answers in words("α-η", 4, 42..48),
        game in games(),
    ) {
        assert_exact(&guesses, &answers, 3, game);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    #[ignore = "slow"]
    fn the_search_equals_brute_force_on_many_more_lists(
        guesses in words("α-θ", 3, 0..10),
        answers in prop_oneof![words("α-θ", 3, 2..13), prop::collection::btree_set("[α-θ]α[βγ]", 4..11).prop_map(Vec::from_iter)],
        left in 1..6_usize,
        game in games(),
    ) {
        assert_exact(&guesses, &answers, left, game);
    }
}

#[test]
fn kernel_feedback_takes_more_letters_than_a_byte_holds() {
    let letter = |number: u32| char::from_u32(0x4E00 + number % 300).unwrap();
    let list: Vec<String> = (0..300).map(|n| [n, n * 7, n + 256, n].map(letter).iter().collect()).collect();
    assert_eq!(assert_feedback_is_plain(&lexicon(&list, &list)), 90_000);
}

#[test]
#[ignore = "needs the outside data"]
fn feedback_is_the_plain_one_on_every_pair_of_the_2021_lists() {
    let guesses = shared_list("wordle-2021-guesses.txt");
    let answers = shared_list("wordle-2021-answers.txt");
    assert_eq!(assert_feedback_is_plain(&lexicon(&guesses, &answers)), 12_972 * 2_315);
}

/// So many answers that the proof ranks its guesses, and cuts its scans short by that.
#[test]
#[ignore = "slow"]
fn the_best_proven_opening_is_the_best_of_each_proven_alone() {
    let list: Vec<String> =
        crate::words::english::words(5).step_by(27).map(|(word, _)| word.into()).collect();
    let game = game_of(&list, &list).build().unwrap();
    let solver = Solver::new(&game, Optimal);
    let lexicon = solver.game().lexicon();
    let start = &solver.game().boards()[0];
    let total = |engine: &dyn Engine, guesses| {
        engine.prove(&Request::at(start, guesses, Purpose::Play)).first().map(|best| best.cost)
    };
    let new_engine = || engine(Cpu::detect(), lexicon);
    let alone = new_engine();
    let least = lexicon.guesses().filter_map(|guess| total(&*alone, Guesses::Only(guess))).min();
    assert!(list.len() >= 400 && least.is_some());
    assert_eq!(total(&*new_engine(), Guesses::Best(1)), least);
}

#[test]
fn a_won_game_gets_no_advice() {
    let mut game =
        crate::Game::builder().dictionary(crate::WordList::from_bytes("crane\nslate\n")).build().unwrap();
    game.play("crane", "ggggg").unwrap();
    assert_eq!(crate::Solver::new(&game, crate::Strategy::Best).suggest(1).unwrap(), []);
}
