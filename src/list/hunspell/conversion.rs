//! `OCONV`: replacements from a dictionary's inner spelling to the one that people use.

use foldhash::HashMap;

use super::limits::{Allowance, Excess};

/// A trie, whose root is node 0.
#[derive(Debug, Default)]
pub struct Conversions {
    children: HashMap<(usize, char), usize>,
    replacements: HashMap<usize, String>,
}

impl Conversions {
    pub fn insert(&mut self, inner: &str, outer: String) {
        let node = inner.chars().fold(0, |node, c| {
            let unused = self.children.len() + 1;
            *self.children.entry((node, c)).or_insert(unused)
        });
        self.replacements.insert(node, outer);
    }

    pub fn is_empty(&self) -> bool {
        self.children.is_empty()
    }

    /// One pass that takes the longest match at each place, and never rereads a replacement.
    pub fn apply(&self, mut rest: &str, converted: &mut String, steps: &Allowance) -> Result<(), Excess> {
        converted.clear();
        while let Some(first) = rest.chars().next() {
            let (mut node, mut used) = (0, first.len_utf8());
            let mut outer = &rest[..used];
            for (at, c) in rest.char_indices() {
                let Some(&child) = self.children.get(&(node, c)) else { break };
                steps.spend(4)?;
                node = child;
                if let Some(replacement) = self.replacements.get(&node) {
                    (outer, used) = (replacement, at + c.len_utf8());
                }
            }
            steps.spend(outer.len())?;
            converted.push_str(outer);
            rest = &rest[used..];
            if converted.len() > MAX_CONVERTED_BYTES {
                converted.clear();
                break;
            }
        }
        Ok(())
    }
}

/// Far longer than any word, so such a form is dropped before it can fill memory.
const MAX_CONVERTED_BYTES: usize = 1 << 16;
