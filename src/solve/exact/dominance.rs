//! Guesses that the proof need not try.

use foldhash::{HashMap, HashSet};

use crate::game::{Feedback, Lexicon, Standing, Symbol, WordId};
use crate::solve::budget::{Budget, Stopped};

/// A form takes little longer to handle than the clock does to read.
const FORMS_BETWEEN_CHECKS: usize = 1024;
/// Growing one huge set cannot be interrupted, so the forms are spread over many.
const FORMS_TO_START_A_SET: usize = 1 << 15;

/// Drops guesses that cannot do better than another one, on these answers or any part of them.
/// This holds for colours in normal mode only, where a guess has no effect but its split.
///
/// A letter's colours depend only on where the guess has that letter. So a letter that stands
/// alike in all the answers tells nothing, and a guess whose telling letters all stand in the same
/// slots of another guess splits no finer than that one. Answers stay, since they can win.
pub fn without_dominated(
    lexicon: &Lexicon,
    guesses: &[WordId],
    answers: &[WordId],
    budget: &Budget,
) -> Result<Vec<WordId>, Stopped> {
    let is_telling = telling_letters(lexicon, answers);
    let bits = usize::BITS - lexicon.alphabet_size().leading_zeros();
    // A form is a guess with its other letters blanked. It must fit one integer, and blanking
    // more letters gives each guess up to two to the length of them.
    if lexicon.shape.feedback != Feedback::Colours
        || lexicon.shape.length > 8
        || bits as usize * lexicon.shape.length > 64
    {
        return Ok(guesses.to_vec());
    }
    let form = |word: WordId| {
        let telling =
            lexicon.symbols(word).iter().map(|&symbol| if is_telling[symbol as usize] { symbol } else { 0 });
        telling.fold(0, |form, symbol| form << bits | u64::from(symbol))
    };

    let mut first_with_form = HashMap::with_capacity_and_hasher(guesses.len(), Default::default());
    // A word that may be guessed only as an answer cannot stand in for another further on.
    for &word in answers.iter().chain(guesses).filter(|&&word| lexicon.standing(word) == Standing::Always) {
        first_with_form.entry(form(word)).or_insert(word);
    }
    let mut weaker: Vec<u64> = first_with_form.keys().copied().collect();
    let sets = (guesses.len() * 2).div_ceil(FORMS_TO_START_A_SET).next_power_of_two();
    let set_of = |form: u64| (form.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (sets - 1);
    let mut dominated =
        vec![HashSet::with_capacity_and_hasher(guesses.len() * 2 / sets, Default::default()); sets];
    let mut handled = 0;
    while let Some(form) = weaker.pop() {
        if handled % FORMS_BETWEEN_CHECKS == 0 {
            budget.check()?;
        }
        handled += 1;
        let fields = || {
            (0..lexicon.shape.length as u32).map(|at| (form >> (at * bits) & ((1 << bits) - 1), at * bits))
        };
        for (letter, _) in fields().filter(|&(letter, _)| letter != 0) {
            let others = fields().filter(|&(other, _)| other != letter);
            let less = others.fold(0, |less, (other, shift)| less | other << shift);
            if dominated[set_of(less)].insert(less) {
                weaker.push(less);
            }
        }
    }
    let undominated =
        first_with_form.into_iter().filter(|(form, _)| !dominated[set_of(*form)].contains(form));
    let mut kept: Vec<WordId> = undominated.map(|(_, word)| word).chain(answers.iter().copied()).collect();
    kept.sort_unstable();
    kept.dedup();
    Ok(kept)
}

fn telling_letters(lexicon: &Lexicon, answers: &[WordId]) -> Vec<bool> {
    let mut is_telling = vec![false; lexicon.alphabet_size() + 1];
    for pair in answers.windows(2) {
        let differing = lexicon.symbols(pair[0]).iter().zip(lexicon.symbols(pair[1])).filter(|(a, b)| a != b);
        differing.flat_map(|(&a, &b)| [a, b]).for_each(|symbol: Symbol| is_telling[symbol as usize] = true);
    }
    is_telling
}
