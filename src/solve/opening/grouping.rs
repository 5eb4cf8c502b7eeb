//! The groups that some fixed guesses make of the answers.
//!
//! A guess is given as its row: a label for each answer, which is the same for the answers that give it the same reply.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::sync::OnceLock;

use super::shared::{Scratch, Shared, Steps};
use crate::game::kernel::{Cpu, Lane};
use crate::solve::measure::{BIT, Split, information};

/// An answer is light if its odds are below this share of the likeliest answer's.
const LIGHT: f64 = 0.03;

/// The chance of each answer.
pub struct Chances {
    each: Vec<f64>,
    /// None unless all the chances are equal.
    steps: Option<Steps>,
    /// The least chance of a heavy answer. None unless most answers are light.
    least_heavy: Option<f64>,
}

impl Chances {
    pub fn of(weights: &[f64]) -> Self {
        let total: f64 = weights.iter().sum();
        let is_equal = weights.iter().all(|&weight| weight == weights[0]);
        let least_heavy = LIGHT * weights.iter().copied().fold(0.0, f64::max);
        let heavy = weights.iter().filter(|&&weight| weight >= least_heavy).count();
        Self {
            least_heavy: (2 * heavy < weights.len()).then_some(least_heavy / total),
            each: weights.iter().map(|weight| weight / total).collect(),
            steps: is_equal.then(|| Steps::new(weights.len())),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Group {
    mass: f64,
    size: u32,
}

/// The measures of some groups.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// In units of `BIT`.
    bits: u64,
    expected_left: f64,
    worst: u32,
}

impl Sums {
    fn with(self, group: &Group) -> Self {
        Self {
            bits: self.bits + information(group.mass.min(1.0)),
            expected_left: self.expected_left + group.mass * f64::from(group.size),
            worst: self.worst.max(group.size),
        }
    }

    fn split(self) -> Split {
        Split { bits: self.bits as f64 / BIT, expected_left: self.expected_left, worst: self.worst as usize }
    }
}

#[derive(Clone)]
pub struct Grouping<'p> {
    chances: &'p Chances,
    pub split: Split,
    /// The groups of one answer, which no further guess changes.
    alone: Sums,
    pub shared: Shared,
    /// The same for the heavy answers alone, which are few and hold most of the missing bits.
    heavy: OnceLock<Shared>,
}

impl<'p> Grouping<'p> {
    /// The one group of all the answers, before any guess.
    pub fn whole(chances: &'p Chances) -> Self {
        let count = chances.each.len();
        let all = Group { mass: chances.each.iter().sum(), size: count as u32 };
        Self::of(chances, Sums::default(), &[all], (0..count as u32).map(|answer| (answer, 0)))
    }

    /// How many labels a row may use.
    pub fn labels<T: Lane>(&self) -> usize {
        if size_of::<T>() == 1 { 256 } else { self.chances.each.len().max(256) }
    }

    /// The groups after one more guess.
    pub fn refined<T: Lane>(&self, row: &[T]) -> Self {
        let (groups, of_answers) = self.parts(row);
        Self::of(self.chances, self.alone, &groups, self.shared.answers.iter().copied().zip(of_answers))
    }

    /// The split of `refined`, which is quicker to find alone.
    pub fn split_after<T: Lane>(&self, row: &[T]) -> Split {
        self.parts(row).0.iter().fold(self.alone, Sums::with).split()
    }

    /// The parts into which a guess breaks the shared groups, and the part of each shared answer.
    fn parts<T: Lane>(&self, row: &[T]) -> (Vec<Group>, Vec<u32>) {
        let shared = &self.shared;
        let labels = self.labels::<T>();
        let mut parts = vec![Group::default(); shared.answers.len().min(shared.members.len() * labels)];
        let mut of_answers = vec![0; shared.answers.len()];
        // For each label, how many parts there were once it had got its latest. So nothing is cleared between groups.
        let mut latest = vec![0_u32; labels];
        let mut count = 0;
        for members in &shared.members {
            let earlier = count;
            for (&answer, own) in shared.answers[members.clone()].iter().zip(&mut of_answers[members.clone()])
            {
                let latest = &mut latest[row[answer as usize].into() as usize];
                let is_new = *latest <= earlier;
                count += u32::from(is_new);
                *latest = select_unpredictable(is_new, count, *latest);
                *own = *latest - 1;
                parts[*own as usize].mass += self.chances.each[answer as usize];
                parts[*own as usize].size += 1;
            }
        }
        parts.truncate(count as usize);
        (parts, of_answers)
    }

    /// `members` has each answer of the `groups`, with the index of its group.
    fn of(
        chances: &'p Chances,
        alone: Sums,
        groups: &[Group],
        members: impl Iterator<Item = (u32, u32)>,
    ) -> Self {
        let alone = groups.iter().filter(|group| group.size == 1).fold(alone, Sums::with);
        // Masses are positive, so their bits sort as they do.
        let mut order: Vec<_> = (groups.iter().enumerate().filter(|(_, group)| group.size > 1))
            .map(|(at, group)| (Reverse(group.mass.to_bits()), at))
            .collect();
        order.sort_unstable();
        let split = order.iter().map(|&(_, at)| &groups[at]).fold(alone, Sums::with).split();

        // The answers that are alone go past the end, and are cut off.
        let count: usize = order.iter().map(|&(_, at)| groups[at].size as usize).sum();
        let mut next = vec![count; groups.len()];
        let mut ranges = Vec::with_capacity(order.len());
        let mut end = 0;
        for (_, at) in order {
            next[at] = end;
            end += groups[at].size as usize;
            ranges.push(next[at]..end);
        }
        let mut answers = vec![0; count + 1];
        for (answer, group) in members {
            answers[next[group as usize]] = answer;
            next[group as usize] += 1;
        }
        answers.truncate(count);
        Self {
            chances,
            split,
            alone,
            shared: Shared::new(answers, ranges, &chances.each),
            heavy: OnceLock::new(),
        }
    }

    /// The bits that would still be missing after one more guess, to within the margin. It gives up once they pass the limit.
    pub fn missing<T: Lane>(&self, cpu: Cpu, row: &[T], limit: f64, scratch: &mut Scratch) -> f64 {
        if let Some(steps) = &self.chances.steps {
            return self.shared.missing_by_counts(row, limit, steps, scratch);
        }
        let mut among = |shared: &Shared| {
            cpu.run(
                #[inline(always)]
                || shared.missing_by_masses(row, limit, scratch),
            )
        };
        // A further answer never lowers the missing bits, so the heavy ones alone can show that they pass the limit.
        if let Some(least) = self.chances.least_heavy
            && limit.is_finite()
        {
            let missing =
                among(self.heavy.get_or_init(|| self.shared.without_lighter(least, &self.chances.each)));
            if missing > limit {
                return missing;
            }
        }
        among(&self.shared)
    }
}
