//! A set of letters, one bit each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mask<const LIMBS: usize>([u64; LIMBS]);

impl<const LIMBS: usize> Mask<LIMBS> {
    pub fn of(letters: impl IntoIterator<Item = usize>) -> Self {
        let mut limbs = [0; LIMBS];
        letters.into_iter().for_each(|letter| limbs[letter / 64] |= 1 << (letter % 64));
        Self(limbs)
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|limb| self.0[limb] & !other.0[limb]))
    }

    pub fn remove(&mut self, letter: usize) {
        self.0[letter / 64 % LIMBS] &= !(1 << (letter % 64));
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| ours & !theirs == 0)
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    pub fn shared_with(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(ours, theirs)| (ours & theirs).count_ones()).sum()
    }

    /// Orders by the rarest letter, then by the next rarest, and so on.
    pub fn by_rarity(&self, other: &Self) -> std::cmp::Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }

    pub fn rarest(&self) -> Option<usize> {
        let limb = self.0.iter().rposition(|&limb| limb != 0)?;
        Some(limb * 64 + self.0[limb].ilog2() as usize)
    }

    /// The bits of the 64 commonest letters.
    pub fn commonest(&self) -> u64 {
        self.0[0]
    }
}
