//! One prefix or suffix rule.

use std::rc::Rc;

use super::flag::{Flag, is_marked};
use super::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Prefix,
    Suffix,
}

#[derive(Debug)]
pub struct Affix {
    /// The flag by which a stem asks for it.
    pub class: Flag,
    pub site: Rc<Site>,
    pub add: Box<str>,
    /// How many printed characters longer it makes a word.
    pub growth: Span,
    /// The same, with or without a second affix on top of it.
    pub reach: Span,
    /// Whether it may stand with an affix at the other end.
    pub crosses: bool,
    /// Further affixes that it allows, and its marks.
    pub flags: Rc<[Flag]>,
}

/// What a rule asks of a word. Rules share one, so that it is tested once for them all.
#[derive(Debug)]
pub struct Site {
    /// Its place in the file, by which rules that share it are kept together.
    pub order: usize,
    pub end: End,
    pub strip: String,
    pub condition: Vec<CharacterTest>,
}

#[derive(Debug)]
pub struct CharacterTest {
    sorted: Vec<char>,
    is_negated: bool,
}

impl Site {
    /// What is left of `word` to add to, if it meets the condition.
    pub fn kept<'w>(&self, word: &'w str) -> Option<&'w str> {
        let passes = |test: &CharacterTest, c: Option<char>| {
            c.is_some_and(|c| test.sorted.binary_search(&c).is_ok() != test.is_negated)
        };
        let mut characters = word.chars();
        match self.end {
            End::Prefix if self.condition.iter().all(|test| passes(test, characters.next())) => {
                word.strip_prefix(&self.strip)
            }
            End::Suffix if self.condition.iter().rev().all(|test| passes(test, characters.next_back())) => {
                word.strip_suffix(&self.strip)
            }
            _ => None,
        }
    }
}

impl Affix {
    pub fn join(&self, kept: &str, form: &mut String) {
        form.clear();
        form.extend(if self.site.end == End::Prefix { [&self.add, kept] } else { [kept, &self.add] });
    }

    pub fn has(&self, mark: Option<Flag>) -> bool {
        is_marked(&self.flags, mark)
    }
}

/// Reads a condition such as `[^aeiou]y`, in which a dot is any character.
pub fn parse_condition(typed: &str) -> Vec<CharacterTest> {
    let mut tests = Vec::new();
    let mut characters = typed.chars().peekable();
    while let Some(character) = characters.next() {
        tests.push(match character {
            '.' => CharacterTest { sorted: Vec::new(), is_negated: true },
            '[' => {
                let is_negated = characters.next_if_eq(&'^').is_some();
                let mut sorted: Vec<char> = characters.by_ref().take_while(|&c| c != ']').collect();
                sorted.sort_unstable();
                CharacterTest { sorted, is_negated }
            }
            _ => CharacterTest { sorted: vec![character], is_negated: false },
        });
    }
    tests
}
