//! One prefix or suffix rule.

use super::flag::{Flag, is_marked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Prefix,
    Suffix,
}

#[derive(Debug)]
pub struct Affix {
    /// The flag by which a stem asks for it.
    pub class: Flag,
    pub end: End,
    pub strip: String,
    pub add: String,
    /// How many characters longer it makes a word.
    pub growth: isize,
    /// Whether it may stand with an affix at the other end.
    pub crosses: bool,
    /// Further affixes that it allows, and its marks.
    pub flags: Vec<Flag>,
    pub condition: Vec<CharacterTest>,
}

#[derive(Debug)]
pub struct CharacterTest {
    listed: Vec<char>,
    is_negated: bool,
}

impl Affix {
    /// Writes `word` with this affix to `form`, if the rule applies to it.
    pub fn apply(&self, word: &str, may_strip_all: bool, form: &mut String) -> bool {
        let passes = |test: &CharacterTest, c: Option<char>| {
            c.is_some_and(|c| test.listed.contains(&c) != test.is_negated)
        };
        let mut characters = word.chars();
        let kept = match self.end {
            End::Prefix if self.condition.iter().all(|test| passes(test, characters.next())) => {
                word.strip_prefix(&self.strip)
            }
            End::Suffix if self.condition.iter().rev().all(|test| passes(test, characters.next_back())) => {
                word.strip_suffix(&self.strip)
            }
            _ => None,
        };
        let Some(kept) = kept.filter(|kept| may_strip_all || !kept.is_empty()) else { return false };
        form.clear();
        form.extend(if self.end == End::Prefix { [&self.add, kept] } else { [kept, &self.add] });
        true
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
            '.' => CharacterTest { listed: Vec::new(), is_negated: true },
            '[' => {
                let is_negated = characters.next_if_eq(&'^').is_some();
                CharacterTest { listed: characters.by_ref().take_while(|&c| c != ']').collect(), is_negated }
            }
            _ => CharacterTest { listed: vec![character], is_negated: false },
        });
    }
    tests
}
