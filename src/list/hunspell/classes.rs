//! The rules for one end of a word, ordered so that those of a useful length are found by bisection.

use foldhash::HashMap;

use super::affix::Affix;
use super::flag::Flag;
use super::limits::{Allowance, Excess};
use super::span::Span;

#[derive(Debug, Default)]
pub struct Classes {
    by_flag: HashMap<Flag, Class>,
    /// What any one of the rules, or none, adds.
    pub growth: Span,
}

#[derive(Debug, Default)]
struct Class {
    rules: Vec<Affix>,
    /// The greatest distance between the bounds of a rule's reach.
    slack: i64,
}

impl Classes {
    /// If `stacks`, a rule may be followed by another of these.
    pub fn new(rules: Vec<Affix>, stacks: bool, steps: &Allowance) -> Result<Self, Excess> {
        let mut growths: HashMap<Flag, Span> = HashMap::default();
        for rule in &rules {
            let growth = growths.entry(rule.class).or_default();
            *growth = growth.union(rule.growth);
        }
        let mut by_flag: HashMap<Flag, Class> = HashMap::default();
        for mut rule in rules {
            if stacks {
                steps.spend(4 * rule.flags.len())?;
                let next = rule.flags.iter().filter_map(|flag| growths.get(flag).copied());
                rule.reach = rule.growth + next.fold(Span::default(), Span::union);
            }
            let class = by_flag.entry(rule.class).or_default();
            class.slack = class.slack.max(rule.reach.most - rule.reach.least);
            class.rules.push(rule);
        }
        for class in by_flag.values_mut() {
            class.rules.sort_by_key(|rule| (rule.reach.least, rule.site.order));
        }
        Ok(Self { by_flag, growth: growths.into_values().fold(Span::default(), Span::union) })
    }

    pub fn is_empty(&self) -> bool {
        self.by_flag.is_empty()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.by_flag.contains_key(&flag)
    }

    pub fn all(&self) -> impl Iterator<Item = &Affix> {
        self.by_flag.values().flat_map(|class| &class.rules)
    }

    /// Every rule of a class whose reach overlaps `wanted`, among some others.
    pub fn near(&self, flag: Flag, wanted: Span) -> &[Affix] {
        let Some(Class { rules, slack }) = self.by_flag.get(&flag) else { return &[] };
        let rules = &rules[..rules.partition_point(|rule| rule.reach.least <= wanted.most)];
        &rules[rules.partition_point(|rule| rule.reach.least + slack < wanted.least)..]
    }
}
