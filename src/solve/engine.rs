//! Hides from the strategies how wide the lanes are that this game needs.

use std::sync::{Arc, OnceLock};

use super::kernel::{Cpu, Lane, Pattern};
use super::lexicon::{Lexicon, WordId};
use super::measure::{self, AnswerSet, Split};
use super::pool::Pool;
use super::search::{self, Memo, Ranked, Request};
use super::watch::Watch;

pub trait Engine: Sync {
    /// The answers that give each pattern, in the order of the patterns.
    fn groups(&self, guess: WordId, answers: &[WordId]) -> Vec<(Pattern, Vec<WordId>)>;

    fn splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split>;

    /// The cheapest guesses by look-ahead, best first. If stopped, those found so far.
    fn search(&self, request: &Request) -> Vec<Ranked>;
}

pub fn for_lexicon<'a>(cpu: Cpu, lexicon: &'a Lexicon, watch: &'a Watch) -> Box<dyn Engine + 'a> {
    fn with<'a, T: Lane>(cpu: Cpu, lexicon: &'a Lexicon, watch: &'a Watch) -> Box<dyn Engine + 'a> {
        Box::new(Packed::<T> { cpu, lexicon, watch, pool: OnceLock::new(), memo: Memo::default() })
    }
    match (lexicon.length, lexicon.alphabet_size()) {
        (length, letters) if u8::fits(length, letters) => with::<u8>(cpu, lexicon, watch),
        (length, letters) if u16::fits(length, letters) => with::<u16>(cpu, lexicon, watch),
        (length, letters) if u32::fits(length, letters) => with::<u32>(cpu, lexicon, watch),
        _ => with::<u64>(cpu, lexicon, watch),
    }
}

struct Packed<'a, T> {
    cpu: Cpu,
    lexicon: &'a Lexicon<'a>,
    watch: &'a Watch,
    pool: OnceLock<Arc<Pool<T>>>,
    memo: Memo,
}

impl<T: Lane> Engine for Packed<'_, T> {
    fn groups(&self, guess: WordId, answers: &[WordId]) -> Vec<(Pattern, Vec<WordId>)> {
        let set = AnswerSet::<T>::new(self.cpu, self.lexicon, answers.iter().copied());
        let mut scratch = set.scratch();
        let (patterns, _) = set.patterns(guess, &mut scratch);
        let mut pairs: Vec<(T, WordId)> = patterns.iter().copied().zip(answers.iter().copied()).collect();
        pairs.sort_by_key(|&(pattern, _)| pattern);
        let group = |pairs: &[(T, WordId)]| {
            (Pattern(pairs[0].0.into()), pairs.iter().map(|&(_, word)| word).collect())
        };
        pairs.chunk_by(|a, b| a.0 == b.0).map(group).collect()
    }

    fn splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split> {
        measure::splits::<T>(self.cpu, self.lexicon, guesses, answers, self.watch)
    }

    fn search(&self, request: &Request) -> Vec<Ranked> {
        let pool = self
            .pool
            .get_or_init(|| Arc::new(Pool::new(self.cpu, self.lexicon, self.lexicon.guesses().collect())));
        search::rank(self.lexicon, pool, &self.memo, self.watch, request)
    }
}
