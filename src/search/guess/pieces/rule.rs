//! A short conjunction of literals that holds at many wanted points, and at no forbidden one.
//!
//! Literals are chosen greedily, and then exchanged while that helps. The choice is made on a
//! sample of the forbidden points, to which those that slip through are added.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::literal::Literal;
use super::{MOST_HEAPS, Point};
use crate::model::deadline::Search;
use crate::search::guess::Budget;

const MOST_LITERALS: usize = 8;
/// A choice starts from this many points of each kind.
pub const SAMPLED: usize = 1024;
const ROUNDS: usize = 8;

/// For each literal, the set of the points at which it holds.
struct Truths {
    all: FixedBitSet,
    of: Vec<FixedBitSet>,
}

impl Truths {
    fn new(literals: &[Literal], points: &[Point]) -> Self {
        let columns: [Vec<i16>; MOST_HEAPS] =
            std::array::from_fn(|heap| points.iter().map(|point| point[heap]).collect());
        let (mut values, mut known) = (vec![0_i16; points.len()], None);
        let of = literals.iter().map(|literal| {
            let Literal::AtLeast(form, bound) = literal else {
                return bits(points, |point| literal.holds(point));
            };
            // The literals on one form are listed together, so its values are worked out once.
            if known.replace(form) != Some(form) {
                values.fill(0);
                for (column, &factor) in
                    columns.iter().zip(form).filter(|(_, factor)| **factor != 0)
                {
                    let add = |(sum, heap): (&mut i16, &i16)| {
                        *sum = sum.wrapping_add(heap.wrapping_mul(factor as i16))
                    };
                    values.iter_mut().zip(column).for_each(add);
                }
            }
            bits(&values, |&value| value >= *bound as i16)
        });
        Self {
            of: of.collect(),
            all: bits(points, |_| true),
        }
    }

    fn under(&self, rule: &[usize]) -> FixedBitSet {
        let mut left = self.all.clone();
        rule.iter()
            .for_each(|&literal| left.intersect_with(&self.of[literal]));
        left
    }
}

fn bits<T>(items: &[T], holds: impl Fn(&T) -> bool) -> FixedBitSet {
    let block = |chunk: &[T]| {
        chunk
            .iter()
            .rev()
            .fold(0, |block, item| block << 1 | usize::from(holds(item)))
    };
    FixedBitSet::with_capacity_and_blocks(
        items.len(),
        items.chunks(usize::BITS as usize).map(block),
    )
}

/// What a literal is worth. The first pair is the number of wanted points that it loses and the
/// number that are left. The second is the same for the forbidden points that it bars.
type Merit = fn([i64; 2], [i64; 2]) -> i64;

/// Two measures of merit. The first suits a convex set of wanted points. The second is quicker to
/// give up the far parts of a set that is not convex.
const MERITS: [Merit; 2] = [
    |[lost, _], [barred, _]| (barred << 20) / (1 + 64 * lost),
    |[lost, wanted], [barred, forbidden]| barred * wanted - lost * forbidden,
];

/// The choice of a rule, which is a list of the literals' numbers.
struct Choice<'a> {
    wanted: &'a Truths,
    forbidden: Truths,
    /// A rule that keeps fewer wanted points is of no use.
    least: usize,
}

impl Choice<'_> {
    fn pass_cost(&self) -> usize {
        self.wanted.of.len() * (4 + (self.wanted.all.len() + self.forbidden.all.len()) / 64)
    }

    /// The score of a rule, in which greater is better. The wanted points that it keeps count
    /// first, and then having few and simple literals.
    fn score(&self, rule: &[usize]) -> (usize, Reverse<(usize, usize)>) {
        (
            self.wanted.under(rule).count_ones(..) * 256 / (64 + rule.len()),
            Reverse((rule.len(), rule.iter().sum())),
        )
    }

    fn completed(
        &self,
        mut rule: Vec<usize>,
        merit: Merit,
        budget: &mut Budget,
    ) -> Search<Option<Vec<usize>>> {
        for _ in 0..MOST_LITERALS + 4 {
            let (wanted, forbidden) = (self.wanted.under(&rule), self.forbidden.under(&rule));
            // Dropping and exchanging literals seldom wins back more than this.
            if 2 * wanted.count_ones(..) < self.least {
                break;
            }
            if forbidden.is_clear() {
                for place in (0..rule.len()).rev() {
                    let literal = rule.remove(place);
                    if !self.forbidden.under(&rule).is_clear() {
                        rule.insert(place, literal);
                    }
                }
                return Ok(Some(rule));
            }
            budget.spend(self.pass_cost())?;
            let counts = [&wanted, &forbidden].map(|left| left.count_ones(..) as i64);
            let rated = (0..self.wanted.of.len()).filter_map(|literal| {
                let barred = forbidden.difference_count(&self.forbidden.of[literal]) as i64;
                let lost = || wanted.difference_count(&self.wanted.of[literal]) as i64;
                (barred > 0).then(|| {
                    (
                        merit([lost(), counts[0]], [barred, counts[1]]),
                        Reverse(literal),
                    )
                })
            });
            let Some((_, Reverse(best))) = rated.max() else {
                break;
            };
            rule.push(best);
        }
        Ok(None)
    }

    /// Adds to the rule the one literal that bars all remaining forbidden points and loses the
    /// fewest wanted ones.
    fn closed(&self, mut rule: Vec<usize>) -> Option<Vec<usize>> {
        let (wanted, forbidden) = (self.wanted.under(&rule), self.forbidden.under(&rule));
        if !forbidden.is_clear() {
            let able = (0..self.wanted.of.len())
                .filter(|&literal| forbidden.is_disjoint(&self.forbidden.of[literal]));
            rule.push(
                able.min_by_key(|&literal| wanted.difference_count(&self.wanted.of[literal]))?,
            );
        }
        Some(rule)
    }

    fn best(&self, budget: &mut Budget) -> Search<Option<Vec<usize>>> {
        let starts: Vec<_> = MERITS
            .iter()
            .map(|&merit| self.completed(Vec::new(), merit, budget))
            .try_collect()?;
        let Some(mut rule) = starts
            .into_iter()
            .flatten()
            .max_by_key(|rule| self.score(rule))
        else {
            return Ok(None);
        };
        'improving: while rule.len() <= MOST_LITERALS {
            for dropped in (1..=2)
                .flat_map(|count| rule.iter().copied().combinations(count))
                .collect_vec()
            {
                budget.spend(self.wanted.of.len() * 2)?;
                let rest = rule
                    .iter()
                    .copied()
                    .filter(|literal| !dropped.contains(literal))
                    .collect_vec();
                let regrown = if dropped.len() == 1 {
                    self.completed(rest.clone(), MERITS[0], budget)?
                } else {
                    None
                };
                let tried = self
                    .closed(rest)
                    .into_iter()
                    .chain(regrown)
                    .max_by_key(|rule| self.score(rule));
                if let Some(better) = tried.filter(|other| self.score(other) > self.score(&rule)) {
                    rule = better;
                    continue 'improving;
                }
            }
            return Ok((self.wanted.under(&rule).count_ones(..) >= self.least).then_some(rule));
        }
        Ok(None)
    }
}

/// A rule that keeps at least `least` of the wanted points. The forbidden ones must be in random
/// order.
pub fn learn(
    literals: &[Literal],
    wanted: &[Point],
    forbidden: &[Point],
    least: usize,
    budget: &mut Budget,
) -> Search<Option<Vec<Literal>>> {
    budget.spend(literals.len() * (8 + wanted.len() / 4))?;
    let wanted = Truths::new(literals, wanted);
    let mut sample = forbidden[..forbidden.len().min(SAMPLED)].to_vec();
    for _ in 0..ROUNDS {
        budget.spend(literals.len() * (8 + sample.len() / 4) + 2 * forbidden.len())?;
        let choice = Choice {
            wanted: &wanted,
            forbidden: Truths::new(literals, &sample),
            least,
        };
        let Some(rule) = choice.best(budget)? else {
            break;
        };
        let rule = rule
            .into_iter()
            .sorted()
            .map(|literal| literals[literal].clone())
            .collect_vec();
        let before = sample.len();
        sample.extend(
            forbidden
                .iter()
                .filter(|point| rule.iter().all(|literal| literal.holds(point)))
                .take(SAMPLED / 4),
        );
        if sample.len() == before {
            return Ok(Some(rule));
        }
    }
    Ok(None)
}
