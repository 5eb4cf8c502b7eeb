//! The proof behind `optimal`: the fewest guesses in all, with no game lost.
//!
//! Every answer counts the same. A guess is passed over only if its floor shows that it cannot
//! beat the best so far, or if another guess splits every set of the answers at least as finely.

use foldhash::{HashMap, HashSet};

use super::bound::BitsBound;
use super::budget::{Budget, Stopped};
use super::tree::bounds::{Contender, Costs, Gains};
use super::tree::memo::{Cost, LOSS, Memo};
use super::tree::node::{Answer, Node};
use super::tree::request::{Basis, Context, Expected, Guesses, Ranked, Request};
use super::tree::search::{Search, cheapest, under_limit};
use super::tree::table::CodeTable;
use crate::game::kernel::Lane;
use crate::game::{Difficulty, Eligibility, Feedback, Lexicon, Symbol, WordId};

/// Leaves out any guess that can lose a game.
pub fn rank<T: Lane>(context: Context, memo: &Memo, table: &CodeTable<T>, request: &Request) -> Vec<Ranked> {
    if request.guesses_left == 0 {
        return Vec::new();
    }
    let answers: Vec<Answer> =
        request.answers.iter().map(|&word| Answer { word, column: word.0, row: 0, weight: 1 }).collect();
    let node = Node { answers: &answers, demands: request.demands, guesses_left: request.guesses_left };
    let difficulty = request.difficulty;
    let costs =
        Costs { context, memo, difficulty, penalty: LOSS, salt: difficulty as u64, is_weighted: false };
    let prover = Prover { costs };
    let found = match request.guesses {
        Guesses::Only(guess) => {
            let cost = costs.of_given(table, node, guess, |guess, partition| {
                prover.cost_of_guess(table, node, guess, partition, LOSS)
            });
            Vec::from_iter(cost.map(|cost| (cost, guess)))
        }
        Guesses::Best(count) => cheapest(&costs, table, node, count, LOSS, costs.salt, |leaders| {
            let list = |table: &CodeTable<T>, node: Node| {
                Ok(prover.contenders(table, node, &Gains::of(&costs, table, node)?, leaders.limit).0)
            };
            // A dominated guess is never needed for the best, but it may be the second best.
            let all = (count > 1).then(|| table.with_legal(context.lexicon, node, list)).transpose()?;
            prover.with_table(table, node, |table, node| {
                let contenders = all.map_or_else(|| list(table, node), Ok)?;
                leaders.race(
                    &costs,
                    table,
                    node,
                    &contenders,
                    |turn, _| turn as u64,
                    |guess, partition, limit| prover.cost_of_guess(table, node, guess, partition, limit),
                )
            })
        }),
    };
    let ranked = |(total, guess)| Ranked {
        guess,
        cost: total,
        expected: Expected {
            mean: total as f64 / answers.len() as f64,
            risk: 0.0,
            basis: Basis::Proof(total),
        },
    };
    found.into_iter().filter(|&(total, _)| total < LOSS).map(ranked).collect()
}

/// Finding the dominated guesses pays only where the proof is long.
const LEAST_ANSWERS_TO_THIN: usize = 40;

/// Ranking the guesses exactly costs a scan, which pays where very many of them will be tried.
const LEAST_ANSWERS_TO_RANK: usize = 400;

struct Prover<'p> {
    costs: Costs<'p>,
}

impl Search for Prover<'_> {
    fn costs(&self) -> &Costs<'_> {
        &self.costs
    }

    fn gains<T: Lane>(&self, table: &CodeTable<T>, node: Node, limit: Cost) -> Result<Gains, Stopped> {
        Gains::under(&self.costs, table, node, limit)
    }

    fn is_worth_scanning<T: Lane>(&self, _: &CodeTable<T>) -> bool {
        true
    }

    /// A best guess is among those that it keeps.
    fn with_table<T: Lane, R>(
        &self,
        table: &CodeTable<T>,
        node: Node,
        work: impl FnOnce(&CodeTable<T>, Node) -> Result<R, Stopped>,
    ) -> Result<R, Stopped> {
        let (lexicon, budget) = (self.costs.context.lexicon, self.costs.context.budget);
        budget.check()?;
        if node.answers.len() < LEAST_ANSWERS_TO_THIN {
            return table.with_legal(lexicon, node, work);
        }
        let answers: Vec<WordId> = node.words().collect();
        let mut kept = match self.costs.difficulty {
            Difficulty::Normal => without_dominated(lexicon, &table.pool.words, &answers, budget)?,
            Difficulty::Hard => table
                .pool
                .legal(node.demands)
                .into_iter()
                .map(|column| table.pool.words[column as usize])
                .collect(),
        };
        if answers.len() >= LEAST_ANSWERS_TO_RANK {
            return table.with_ranked(kept, self.costs.context, node, work);
        }
        // With the poor guesses side by side, a scan can give up on whole batches of them early.
        BitsBound::new(lexicon, &answers).sort_by_promise(&mut kept);
        table.with_only(Some(kept), lexicon, node, work)
    }

    /// All the guesses that might cost less than `limit`, the lowest floor first.
    fn contenders<T: Lane>(
        &self,
        table: &CodeTable<T>,
        node: Node,
        gains: &Gains,
        limit: Cost,
    ) -> (Vec<Contender>, Cost) {
        let (lexicon, mut least_left_out) = (self.costs.context.lexicon, Cost::MAX);
        // The floor falls as the gain rises, and is lowest for a probe.
        let mut needed = gains.useless() + 1;
        while gains.floor(needed, 0) >= limit && Cost::from(needed) <= node.mass() + 1 {
            least_left_out = gains.floor(needed, 0);
            needed += 1;
        }
        let promising = gains.by_column.iter().zip(0..).filter(|&(&gain, column)| {
            gain >= needed && lexicon.may_guess(table.pool.words[column as usize], node.words())
        });
        let mut contenders: Vec<Contender> =
            promising.map(|(_, column)| gains.contender(table, node, column)).collect();
        contenders.sort_unstable();
        let (contenders, least) = under_limit(contenders, limit);
        (contenders, least.min(least_left_out))
    }
}

/// A form takes little longer to handle than the clock does to read.
const FORMS_BETWEEN_CHECKS: usize = 1024;
/// Growing one huge set cannot be interrupted, so the forms are spread over many.
const FORMS_TO_START_A_SET: usize = 1 << 15;

/// Drops guesses that cannot do better than another one, on these answers or any part of them.
/// This holds for colours in normal mode only, where a guess has no effect but its split.
///
/// A letter's colours depend only on where the guess has that letter. So a letter that stands
/// alike in all the answers tells nothing, and a guess whose telling letters all stand in the same
/// slots of another guess splits no finer than that one. Answers stay, since they can win.
fn without_dominated(
    lexicon: &Lexicon,
    guesses: &[WordId],
    answers: &[WordId],
    budget: &Budget,
) -> Result<Vec<WordId>, Stopped> {
    let is_telling = telling_letters(lexicon, answers);
    let bits = usize::BITS - lexicon.alphabet_size().leading_zeros();
    // A form is a guess with its other letters blanked. It must fit one integer, and blanking
    // more letters gives each guess up to two to the length of them.
    if lexicon.shape.feedback != Feedback::Colours
        || lexicon.shape.length > 8
        || bits as usize * lexicon.shape.length > 64
    {
        return Ok(guesses.to_vec());
    }
    let form = |word: WordId| {
        let telling =
            lexicon.symbols(word).iter().map(|&symbol| if is_telling[symbol as usize] { symbol } else { 0 });
        telling.fold(0, |form, symbol| form << bits | u64::from(symbol))
    };

    let mut first_with_form = HashMap::with_capacity_and_hasher(guesses.len(), Default::default());
    // A word that may be guessed only as an answer cannot stand in for another further on.
    for &word in
        answers.iter().chain(guesses).filter(|&&word| lexicon.eligibility(word) == Eligibility::Always)
    {
        first_with_form.entry(form(word)).or_insert(word);
    }
    let mut weaker: Vec<u64> = first_with_form.keys().copied().collect();
    let sets = (guesses.len() * 2).div_ceil(FORMS_TO_START_A_SET).next_power_of_two();
    let set_of = |form: u64| (form.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (sets - 1);
    let mut dominated =
        vec![HashSet::with_capacity_and_hasher(guesses.len() * 2 / sets, Default::default()); sets];
    let mut handled = 0;
    while let Some(form) = weaker.pop() {
        if handled % FORMS_BETWEEN_CHECKS == 0 {
            budget.check()?;
        }
        handled += 1;
        let fields = || {
            (0..lexicon.shape.length as u32).map(|at| (form >> (at * bits) & ((1 << bits) - 1), at * bits))
        };
        for (letter, _) in fields().filter(|&(letter, _)| letter != 0) {
            let others = fields().filter(|&(other, _)| other != letter);
            let less = others.fold(0, |less, (other, shift)| less | other << shift);
            if dominated[set_of(less)].insert(less) {
                weaker.push(less);
            }
        }
    }
    let undominated =
        first_with_form.into_iter().filter(|(form, _)| !dominated[set_of(*form)].contains(form));
    let mut kept: Vec<WordId> = undominated.map(|(_, word)| word).chain(answers.iter().copied()).collect();
    kept.sort_unstable();
    kept.dedup();
    Ok(kept)
}

fn telling_letters(lexicon: &Lexicon, answers: &[WordId]) -> Vec<bool> {
    let mut is_telling = vec![false; lexicon.alphabet_size() + 1];
    for pair in answers.windows(2) {
        let differing = lexicon.symbols(pair[0]).iter().zip(lexicon.symbols(pair[1])).filter(|(a, b)| a != b);
        differing.flat_map(|(&a, &b)| [a, b]).for_each(|symbol: Symbol| is_telling[symbol as usize] = true);
    }
    is_telling
}
