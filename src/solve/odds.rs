//! How likely each of the words left is to be the answer.

use crate::game::{Lexicon, WordId};

pub struct Odds<'o> {
    lexicon: &'o Lexicon<'o>,
    answers: &'o [WordId],
    total: f64,
}

impl<'o> Odds<'o> {
    /// `answers` are in ascending order.
    pub fn of(lexicon: &'o Lexicon, answers: &'o [WordId]) -> Self {
        Self { lexicon, answers, total: answers.iter().map(|&word| lexicon.weight(word)).sum() }
    }

    pub fn count(&self) -> usize {
        self.answers.len()
    }

    pub fn chance(&self, word: WordId) -> f64 {
        self.answers.binary_search(&word).map_or(0.0, |_| self.lexicon.weight(word) / self.total)
    }

    /// Each word with its chance, the likeliest first, but shunned words last.
    pub fn each(&self) -> impl Iterator<Item = (WordId, f64)> {
        self.answers.iter().map(|&word| (word, self.lexicon.weight(word) / self.total))
    }

    /// As `each`, without the shunned words unless no other is left.
    pub fn likeliest(&self) -> impl Iterator<Item = (WordId, f64)> {
        let is_shunned = |word| self.lexicon.standing(word).is_shunned();
        self.each().take_while(move |&(word, _)| !is_shunned(word) || is_shunned(self.answers[0]))
    }

    /// The information that it takes to find the answer.
    pub fn bits(&self) -> f64 {
        self.each().map(|(_, chance)| -chance * libm::log2(chance)).sum()
    }

    /// As many equally likely words would be just as hard to tell apart.
    pub fn likely_count(&self) -> usize {
        (libm::exp2(self.bits()).round() as usize).min(self.count())
    }
}
