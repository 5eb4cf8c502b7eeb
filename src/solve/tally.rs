//! Numbering the distinct patterns of one guess.

use crate::game::kernel::Lane;

pub struct Tally<T> {
    /// Open addressing: a pattern's group plus one, or zero.
    slots: Vec<u32>,
    groups: Vec<(T, u32)>,
    weighed: Vec<Weighed>,
}

#[derive(Clone, Copy)]
pub struct Weighed {
    pub weight: f32,
    /// The weight of the group's first answer.
    pub first: f32,
}

impl<T: Lane> Tally<T> {
    pub fn for_answers(count: usize) -> Self {
        let slots = if size_of::<T>() == 1 { 256 } else { (count * 4).next_power_of_two() };
        Self { slots: vec![0; slots], groups: Vec::with_capacity(count.min(slots)), weighed: Vec::new() }
    }

    /// Groups are numbered as they are first seen.
    #[inline(always)]
    pub fn group(&mut self, pattern: T) -> usize {
        let is_byte = size_of::<T>() == 1;
        let scatter =
            |pattern: u64| if is_byte { pattern } else { pattern.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 36 };
        let mut slot = scatter(pattern.into()) as usize;
        loop {
            slot &= self.slots.len() - 1;
            match (self.slots[slot] as usize).checked_sub(1) {
                Some(group) if is_byte || self.groups[group].0 == pattern => return group,
                Some(_) => slot += 1,
                None => {
                    self.groups.push((pattern, slot as u32));
                    self.slots[slot] = self.groups.len() as u32;
                    return self.groups.len() - 1;
                }
            }
        }
    }

    /// The groups of answers with these patterns and weights. The tally must be empty.
    pub fn weigh(&mut self, patterns: &[T], weights: &[f32]) -> &[Weighed] {
        self.weighed.clear();
        for (&pattern, &weight) in patterns.iter().zip(weights) {
            let group = self.group(pattern);
            match self.weighed.get_mut(group) {
                Some(group) => group.weight += weight,
                None => self.weighed.push(Weighed { weight, first: weight }),
            }
        }
        &self.weighed
    }

    /// How many of the patterns differ. The tally must be empty.
    pub fn count(&mut self, patterns: &[T]) -> usize {
        if size_of::<T>() == 1 {
            let mut is_seen = [0_u8; 256];
            patterns.iter().for_each(|&pattern| is_seen[pattern.into() as usize] = 1);
            return is_seen.iter().map(|&is_seen| u16::from(is_seen)).sum::<u16>().into();
        }
        patterns.iter().for_each(|&pattern| _ = self.group(pattern));
        self.groups.len()
    }

    pub fn patterns(&self) -> impl ExactSizeIterator<Item = T> {
        self.groups.iter().map(|&(pattern, _)| pattern)
    }

    pub fn clear(&mut self) {
        self.groups.drain(..).for_each(|(_, slot)| self.slots[slot as usize] = 0);
    }
}
