//! A position in the tree of a game, and its split by a guess.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::memo::{Cost, Key};
use crate::game::kernel::Code;
use crate::game::{Demands, Difficulty, Eligibility, Lexicon, WordId};

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub word: WordId,
    /// The answer's place among the pool's guesses.
    pub column: u32,
    /// The answer's row in the table of codes, if the table is filled.
    pub row: u16,
    pub weight: u8,
}

#[derive(Clone, Copy)]
pub struct Node<'n> {
    /// The heaviest answers come first. Avoided words come last, since they are guessed last.
    pub answers: &'n [Answer],
    pub demands: &'n Demands,
    pub guesses_left: usize,
}

impl Node<'_> {
    pub fn mass(&self) -> Cost {
        self.answers.iter().map(|answer| Cost::from(answer.weight)).sum()
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = WordId> + Clone {
        self.answers.iter().map(|answer| answer.word)
    }

    pub fn has(&self, word: WordId) -> bool {
        self.answers.binary_search_by_key(&word, |answer| answer.word).is_ok()
    }

    /// As `Position::may_guess`.
    pub fn may_guess(&self, lexicon: &Lexicon, word: WordId) -> bool {
        lexicon.eligibility(word) == Eligibility::Always
            || self.has(word) && lexicon.may_guess(word, self.words())
    }

    /// The demands are part of the key, since they decide which guesses are still legal.
    /// Preferences need no part, since they depend on the answers alone.
    pub fn key(&self, salt: u64) -> Key {
        let answers = self.words().fold(0_u128, |sum, word| sum.wrapping_add(scatter(word.0)));
        Key(answers ^ hash((self.demands, self.guesses_left, salt)))
    }
}

fn hash(value: impl Hash + Copy) -> u128 {
    let half = |seed| u128::from(FixedState::with_seed(seed).hash_one(value));
    half(0x243F_6A88_85A3_08D3) << 64 | half(0x1319_8A2E_0370_7344)
}

/// Bits that look random, so that sums over different sets differ.
#[inline]
fn scatter(word: u32) -> u128 {
    let mix = |bits: u128| (bits ^ bits >> 64).wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645);
    let mixed = mix(mix(mix(u128::from(word) + 1)));
    mixed ^ mixed >> 64
}

/// How one guess sorts a node's answers. Groups are numbered as they are first seen.
#[derive(Default)]
pub struct Grouping {
    pub of_answers: Vec<u32>,
    /// The code of each group.
    pub codes: Vec<Code>,
}

impl Grouping {
    /// The guess's gain: the weight of the answers that can be found one guess later, which are the first of each group.
    pub fn gain(&self, node: Node) -> u32 {
        let mut next = 0;
        let mut gain = 0;
        for (&group, answer) in self.of_answers.iter().zip(node.answers) {
            let is_first = u32::from(group == next);
            next += is_first;
            gain += is_first * u32::from(answer.weight);
        }
        gain
    }
}

/// The answers that share a code, as a range of `Partition::answers`.
pub struct Group {
    start: usize,
    end: usize,
    code: Code,
    demands: Demands,
    /// A lower bound on its cost.
    pub floor: Cost,
    pub is_solved: bool,
}

/// A node's answers regrouped by a guess. Its buffers serve one guess after another.
pub struct Partition {
    answers: Vec<Answer>,
    pub groups: Vec<Group>,
}

impl Partition {
    pub fn for_node(node: Node) -> Self {
        Self { answers: node.answers.to_vec(), groups: Vec::new() }
    }

    /// Leaves out the group that wins.
    pub fn split(
        &mut self,
        lexicon: &Lexicon,
        difficulty: Difficulty,
        node: Node,
        guess: WordId,
        grouping: &Grouping,
    ) {
        self.groups.clear();
        self.groups.extend(grouping.codes.iter().map(|&code| Group {
            start: 0,
            end: 0,
            code,
            demands: Demands::default(),
            floor: 0,
            is_solved: false,
        }));
        grouping.of_answers.iter().for_each(|&group| self.groups[group as usize].end += 1);
        let mut start = 0;
        for group in &mut self.groups {
            let size = group.end;
            (group.start, group.end) = (start, start);
            start += size;
        }
        for (&answer, &group) in node.answers.iter().zip(&grouping.of_answers) {
            let group = &mut self.groups[group as usize];
            self.answers[group.end] = answer;
            group.end += 1;
        }
        let win = Code::win(lexicon.shape.length);
        self.groups.retain(|group| group.code != win);
        if difficulty == Difficulty::Hard {
            // One or two answers are guessed outright, which is always legal.
            for group in self.groups.iter_mut().filter(|group| group.len() > 2) {
                group.demands = node.demands.after(lexicon.symbols(guess), group.code);
            }
        }
    }

    pub fn child(&self, parent: Node, group: usize) -> Node<'_> {
        let group = &self.groups[group];
        Node {
            answers: &self.answers[group.start..group.end],
            demands: &group.demands,
            guesses_left: parent.guesses_left - 1,
        }
    }
}

impl Group {
    pub fn len(&self) -> usize {
        self.end - self.start
    }
}
