//! Sorting answers into groups: those that give a guess the same colours.

use super::kernel::{Cpu, LANES, Lane, LaneWidth, PackedWords, Pattern};
use super::lexicon::{Lexicon, WordId};

/// The answers that give each pattern, in the order of the patterns.
pub fn groups(cpu: Cpu, lexicon: &Lexicon, guess: WordId, answers: &[WordId]) -> Vec<(Pattern, Vec<WordId>)> {
    match LaneWidth::narrowest(lexicon.shape.length, lexicon.alphabet_size()) {
        LaneWidth::U8 => in_lanes::<u8>(cpu, lexicon, guess, answers),
        LaneWidth::U16 => in_lanes::<u16>(cpu, lexicon, guess, answers),
        LaneWidth::U32 => in_lanes::<u32>(cpu, lexicon, guess, answers),
        LaneWidth::U64 => in_lanes::<u64>(cpu, lexicon, guess, answers),
    }
}

fn in_lanes<T: Lane>(
    cpu: Cpu,
    lexicon: &Lexicon,
    guess: WordId,
    answers: &[WordId],
) -> Vec<(Pattern, Vec<WordId>)> {
    let packed =
        PackedWords::<T>::new(cpu, lexicon.shape, LANES, answers.iter().map(|&word| lexicon.symbols(word)));
    let mut patterns = vec![[T::default(); LANES]; packed.width()];
    packed.as_answers(lexicon.symbols(guess), &mut patterns);
    let patterns = patterns.as_flattened();
    let mut pairs: Vec<(T, WordId)> = patterns.iter().copied().zip(answers.iter().copied()).collect();
    pairs.sort_by_key(|&(pattern, _)| pattern);
    let group =
        |pairs: &[(T, WordId)]| (Pattern(pairs[0].0.into()), pairs.iter().map(|&(_, word)| word).collect());
    pairs.chunk_by(|a, b| a.0 == b.0).map(group).collect()
}
