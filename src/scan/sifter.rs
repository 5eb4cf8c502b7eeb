//! The part of a plain list's scan that needs no order, for other threads to do.

use super::prefilter::{Candidate, Prefilter};
use super::sieve::{Sieve, Verdict};
use crate::alphabet::Word;
use crate::list::{Sift, Sifting};
use crate::query::Query;

pub struct Sifter {
    pub query: Query,
    pub prefilter: Prefilter,
}

impl Sifting for Sifter {
    fn with(&self, work: &mut dyn FnMut(Sift)) {
        // The sieve knows nothing of a regex, so then the whole chain is run here, on a copy with its own caches.
        let own = (!self.query.constraints.regexps.is_empty()).then(|| self.query.clone());
        let (mut sieve, mut spelling) = (Sieve::new(&self.query), String::new());
        let outline = sieve.outline.clone();
        work(&mut |text, keep| {
            let mut look_closer = |end: usize| {
                let start = text[..end].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
                let is_refused = own.as_ref().is_some_and(|query| {
                    query.alphabet.spell_ascii(&text[start..end], &mut spelling).is_some_and(|kind| {
                        !query.accepts_ascii(Word { spelling: &spelling, kind, count: None })
                    })
                });
                if !is_refused {
                    keep(start..end);
                }
            };
            let look_closer: &mut dyn FnMut(usize) = &mut look_closer;
            let (_, lines) = self.prefilter.find(
                text,
                &outline,
                #[inline(always)]
                |candidate: Candidate| {
                    let end = candidate.end();
                    if matches!(candidate, Candidate::InDoubt { .. })
                        || sieve.sift(&text[..end]) != Verdict::Rejected
                    {
                        look_closer(end);
                    }
                    None::<()>
                },
            );
            lines
        });
    }
}
