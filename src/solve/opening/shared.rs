//! The answers that still share a group, and quick measures of what one more guess would leave unknown among them.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::game::kernel::Lane;

/// This many answers are counted between two checks of the limit.
const BATCH: usize = 128;
/// Clearing this many cells in a row takes as long as finding and clearing the cell of one answer.
const CELLS_FOR_AN_ANSWER: usize = 16;
/// The quick measures are off by far less than this many bits.
pub const MARGIN: f64 = 1e-3;

/// The answers that share a group, group by group, the heaviest group first.
#[derive(Clone)]
pub struct Shared {
    pub answers: Vec<u32>,
    /// Where each group stands among them.
    pub members: Vec<Range<usize>>,
    /// For each of the answers, where its group starts.
    starts: Vec<u32>,
    pub chances: Vec<f32>,
}

/// Room for the measures, one for each thread. It has a cell for each label that one guess can give.
pub struct Scratch {
    counts: Vec<u32>,
    masses: Vec<(u32, f32)>,
}

impl Scratch {
    pub fn new(labels: usize) -> Self {
        Self { counts: vec![0; labels], masses: vec![(0, 0.0); labels] }
    }
}

/// What an answer adds to the missing bits where all are equally likely, by the number of those before it in its group.
pub struct Steps(Vec<u32>);

impl Steps {
    const UNIT: f64 = 1.0 / (1 << 18) as f64;

    pub fn new(answers: usize) -> Self {
        let bits = |size: usize| size as f64 * libm::log2(size.max(1) as f64);
        Self((0..answers).map(|before| ((bits(before + 1) - bits(before)) / Self::UNIT) as u32).collect())
    }
}

impl Shared {
    /// `chances` has the chance of every answer.
    pub fn new(answers: Vec<u32>, members: Vec<Range<usize>>, chances: &[f64]) -> Self {
        let mut starts = Vec::with_capacity(answers.len());
        members.iter().for_each(|members| starts.resize(members.end, members.start as u32));
        let chances = answers.iter().map(|&answer| chances[answer as usize] as f32).collect();
        Self { answers, members, starts, chances }
    }

    /// The same groups, of only those answers that have at least this chance.
    pub fn without_lighter(&self, least: f64, chances: &[f64]) -> Self {
        let mut answers = Vec::new();
        let mut members = Vec::new();
        for group in &self.members {
            let start = answers.len();
            let group = self.answers[group.clone()].iter();
            answers.extend(group.filter(|&&answer| chances[answer as usize] >= least));
            if answers.len() - start > 1 {
                members.push(start..answers.len());
            } else {
                answers.truncate(start);
            }
        }
        Self::new(answers, members, chances)
    }

    /// The missing bits among equally likely answers. It leaves the scratch's counts at zero.
    pub fn missing_by_counts<T: Lane>(
        &self,
        row: &[T],
        limit: f64,
        steps: &Steps,
        scratch: &mut Scratch,
    ) -> f64 {
        let (steps, counts) = (&steps.0, &mut scratch.counts[..]);
        let unit = Steps::UNIT / steps.len() as f64;
        let mut sum = 0_u64;
        let limit = (limit / unit) as u64;
        // This length spares the loop a check of bounds.
        let counts = if size_of::<T>() == 1 { &mut counts[..256] } else { counts };
        let cell = |&answer: &u32| row[answer as usize].into() as usize;
        for members in &self.members {
            let answers = &self.answers[members.clone()];
            for cell in answers.iter().map(cell) {
                sum += u64::from(steps[counts[cell] as usize]);
                counts[cell] += 1;
            }
            match answers.len() * CELLS_FOR_AN_ANSWER < counts.len() {
                true => answers.iter().map(cell).for_each(|cell| counts[cell] = 0),
                false => counts.fill(0),
            }
            if sum > limit {
                break;
            }
        }
        sum as f64 * unit
    }

    /// The missing bits among any answers.
    /// Each mass is stamped with its group's start, so that no mass need be cleared between groups.
    #[inline(always)]
    pub fn missing_by_masses<T: Lane>(&self, row: &[T], limit: f64, scratch: &mut Scratch) -> f64 {
        let masses = if size_of::<T>() == 1 { &mut scratch.masses[..256] } else { &mut scratch.masses[..] };
        masses.fill((0, 0.0));
        let mut sum = 0.0;
        let batches =
            self.answers.chunks(BATCH).zip(self.starts.chunks(BATCH)).zip(self.chances.chunks(BATCH));
        for ((answers, starts), chances) in batches {
            // An answer that is the first of its new group adds nothing, so only the others are kept.
            let mut before = [0.0; BATCH];
            let mut added = [0.0; BATCH];
            let mut kept = 0;
            for ((&answer, &start), &chance) in answers.iter().zip(starts).zip(chances) {
                let cell = &mut masses[row[answer as usize].into() as usize];
                let is_again = cell.0 == start;
                let mass = f32::from_bits(select_unpredictable(is_again, cell.1.to_bits(), 0));
                *cell = (start, mass + chance);
                (before[kept % BATCH], added[kept % BATCH]) = (mass, chance);
                kept += usize::from(is_again);
            }
            before[kept..].iter_mut().take(VECTOR).for_each(|mass| *mass = 0.0);
            let mut sums = [0.0; VECTOR];
            let vectors = before.as_chunks::<VECTOR>().0.iter().zip(added.as_chunks::<VECTOR>().0);
            for (before, added) in vectors.take(kept.div_ceil(VECTOR)) {
                for lane in 0..VECTOR {
                    sums[lane] +=
                        x_log_x(before[lane] + added[lane]) - x_log_x(before[lane]) - x_log_x(added[lane]);
                }
            }
            sum += f64::from(sums.iter().sum::<f32>());
            if sum > limit {
                break;
            }
        }
        sum
    }
}

/// The numbers that fit in a vector.
pub const VECTOR: usize = 8;

/// `x log2 x` to five places, with no branch, so that the compiler makes vectors of it. It is 0 at 0.
#[inline(always)]
pub fn x_log_x(x: f32) -> f32 {
    const ROOT_OF_A_HALF: i32 = std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32;
    let exponent = (x.to_bits() as i32).wrapping_sub(ROOT_OF_A_HALF) >> 23;
    let near_one = f32::from_bits((x.to_bits() as i32).wrapping_sub(exponent << 23) as u32);
    let t = (near_one - 1.0) / (near_one + 1.0);
    let series = t * (1.0 + t * t * (1.0 / 3.0 + t * t * 0.2));
    x * (exponent as f32 + 2.0 * std::f32::consts::LOG2_E * series)
}
