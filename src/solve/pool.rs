//! The guesses that are still in play, packed for the kernels.

use foldhash::{HashMap, HashSet};

use super::demands::Demands;
use super::kernel::{Columns, Cpu, GUESSES_AT_ONCE, LANES, Lane};
use super::lexicon::{Lexicon, Symbol, WordId};

pub struct Pool<T> {
    /// In ascending order. A word's place here is its column in a table of patterns.
    pub words: Vec<WordId>,
    pub columns: Columns<T>,
    pub cpu: Cpu,
}

impl<T: Lane> Pool<T> {
    pub fn new(cpu: Cpu, lexicon: &Lexicon, words: Vec<WordId>) -> Self {
        let symbols = words.iter().map(|&word| lexicon.symbols(word));
        Self { columns: Columns::new(cpu, lexicon.length, GUESSES_AT_ONCE, symbols), words, cpu }
    }

    /// The columns of the guesses that meet the demands.
    pub fn legal(&self, demands: &Demands) -> Vec<u32> {
        let mut legal = Vec::new();
        self.cpu.run(
            #[inline(always)]
            || {
                for (block, guesses) in self.columns.by_slot().enumerate() {
                    let is_legal = demands.allow_block(guesses);
                    let mut bits = 0_u32;
                    for (lane, &is_legal) in is_legal.iter().enumerate() {
                        bits |= u32::from(is_legal != T::default()) << lane;
                    }
                    while bits != 0 {
                        legal.push((block * LANES) as u32 + bits.trailing_zeros());
                        bits &= bits - 1;
                    }
                }
            },
        );
        // Blank padding meets the empty demands.
        legal.truncate(legal.partition_point(|&column| (column as usize) < self.words.len()));
        legal
    }
}

/// Drops guesses that cannot do better than another one, on these answers or any part of them.
/// This holds in normal mode only, where a guess has no effect but its split.
///
/// A letter's colours depend only on where the guess has that letter. So a letter that stands
/// alike in all the answers tells nothing, and a guess whose telling letters all stand in the same
/// slots of another guess splits no finer than that one. Answers stay, since they can win.
pub fn without_dominated(lexicon: &Lexicon, guesses: &[WordId], answers: &[WordId]) -> Vec<WordId> {
    let is_telling = telling_letters(lexicon, answers);
    let bits = usize::BITS - lexicon.alphabet_size().leading_zeros();
    // A form must fit one integer, and each guess has two to the length of them.
    if lexicon.length > 8 || bits as usize * lexicon.length > 64 {
        return guesses.to_vec();
    }
    let form = |word: WordId| {
        let telling =
            lexicon.symbols(word).iter().map(|&symbol| if is_telling[symbol as usize] { symbol } else { 0 });
        telling.fold(0, |form, symbol| form << bits | u64::from(symbol))
    };

    let mut first_with_form = HashMap::with_capacity_and_hasher(guesses.len(), Default::default());
    for &word in answers.iter().chain(guesses) {
        first_with_form.entry(form(word)).or_insert(word);
    }
    let mut weaker: Vec<u64> = first_with_form.keys().copied().collect();
    let mut dominated = HashSet::with_capacity_and_hasher(guesses.len() * 2, Default::default());
    while let Some(form) = weaker.pop() {
        let fields =
            || (0..lexicon.length as u32).map(|at| (form >> (at * bits) & ((1 << bits) - 1), at * bits));
        for (letter, _) in fields().filter(|&(letter, _)| letter != 0) {
            let others = fields().filter(|&(other, _)| other != letter);
            let less = others.fold(0, |less, (other, shift)| less | other << shift);
            if dominated.insert(less) {
                weaker.push(less);
            }
        }
    }
    let undominated = first_with_form.into_iter().filter(|(form, _)| !dominated.contains(form));
    let mut kept: Vec<WordId> = undominated.map(|(_, word)| word).chain(answers.iter().copied()).collect();
    kept.sort_unstable();
    kept.dedup();
    kept
}

fn telling_letters(lexicon: &Lexicon, answers: &[WordId]) -> Vec<bool> {
    let mut is_telling = vec![false; lexicon.alphabet_size() + 1];
    for pair in answers.windows(2) {
        let differing = lexicon.symbols(pair[0]).iter().zip(lexicon.symbols(pair[1])).filter(|(a, b)| a != b);
        differing.flat_map(|(&a, &b)| [a, b]).for_each(|symbol: Symbol| is_telling[symbol as usize] = true);
    }
    is_telling
}
