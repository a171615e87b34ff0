//! Subtraction games on one heap, whose periods and thresholds can be long.
//!
//! An outcome follows from the stretch of outcomes before it that is as long as the longest move.
//! Once such a stretch recurs, the outcomes repeat.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::pattern::{Axis, Pattern};
use crate::model::deadline::{Search, Unknown};
use crate::model::formula::{Condition, Relation, Term};
use crate::model::ruleset::Ruleset;
use crate::search::guess::{Budget, cover, terms};

const MOST_OUTCOMES: usize = 1 << 24;
const MOST_PROGRESSIONS: usize = 1000;
/// A progression's second member is sought among this many members that follow its first.
const SECONDS: usize = 32;

/// Finds the threshold and the period. The moves must be positive.
pub fn pattern(ruleset: &Ruleset, budget: &mut Budget) -> Search<Pattern> {
    let moves = ruleset
        .moves()
        .iter()
        .map(|step| step[0] as usize)
        .collect_vec();
    let reach = moves.last().copied().unwrap_or(1);
    let past_defeated = ruleset
        .defeated()
        .last()
        .map_or(0, |position| position[0] as usize + 1);
    let mut outcomes = Vec::<bool>::new();
    loop {
        let length = 2 * outcomes.len().max(reach).max(past_defeated);
        if length > MOST_OUTCOMES {
            return Err(Unknown::Limit(format!(
                "the outcomes do not repeat among the first {MOST_OUTCOMES}"
            )));
        }
        for heap in outcomes.len()..length {
            budget.spend(moves.len() + 2)?;
            let wins = moves
                .iter()
                .any(|&taken| taken <= heap && outcomes[heap - taken]);
            outcomes.push(
                !wins
                    && ruleset
                        .defeated()
                        .binary_search_by(|position| position[0].cmp(&(heap as i64)))
                        .is_err(),
            );
        }
        let backwards = outcomes.iter().rev().copied().collect_vec();
        let tails = borders(&backwards)
            .into_iter()
            .enumerate()
            .rev()
            .filter(|&(_, border)| border >= reach);
        let mut axes = tails.map(|(tail, border)| Axis {
            threshold: length - tail,
            period: tail - border,
        });
        if let Some(axis) = axes.find(|axis| length - axis.period >= past_defeated) {
            let mut is_p = FixedBitSet::with_capacity(axis.side());
            is_p.extend(outcomes[..axis.side()].iter().positions(|&is_p| is_p));
            return Ok(Pattern {
                axes: vec![axis],
                is_p,
            });
        }
    }
}

/// For each prefix of the word, the length of the longest proper prefix that it also ends with
/// (Knuth, Morris and Pratt).
fn borders(word: &[bool]) -> Vec<usize> {
    let mut borders = vec![0; word.len() + 1];
    for end in 1..word.len() {
        let mut border = borders[end];
        while border > 0 && word[border] != word[end] {
            border = borders[border];
        }
        borders[end + 1] = border + usize::from(word[border] == word[end]);
    }
    borders
}

pub fn condition(is_p: &FixedBitSet, axis: Axis, budget: &mut Budget) -> Search<Option<Condition>> {
    let Axis { threshold, period } = axis;
    let by_residue = (0..period)
        .map(|residue| is_p[threshold + (residue + period - threshold % period) % period]);
    let (early, by_residue) = (
        (0..threshold).map(|heap| is_p[heap]).collect_vec(),
        by_residue.collect_vec(),
    );
    let heap = Term::Variable(0);
    let residue = Term::Modulo(Box::new(heap.clone()), period as i64);
    let mut cases = progressions(&early, &heap, i64::MAX, budget)?;
    let late = progressions(&by_residue, &residue, period as i64 - 1, budget)?;
    if cases.len() + late.len() > MOST_PROGRESSIONS {
        return Ok(None);
    }
    // The periodic rule needs a bound only past the last N-position that it would take for P.
    let wrong = (0..threshold).rfind(|&heap| by_residue[heap % period] && !early[heap]);
    let bound = wrong.map(|wrong| terms::against(heap, Relation::Greater, wrong as i64));
    if !late.is_empty() {
        let rule = (period > 1).then(|| Condition::any(late));
        cases.push(Condition::all(bound.into_iter().chain(rule)));
    }
    Ok(Some(Condition::any(cases)))
}

/// Arithmetic progressions that cover the members, as conditions on a term that is at most `most`.
fn progressions(
    members: &[bool],
    term: &Term,
    most: i64,
    budget: &mut Budget,
) -> Search<Vec<Condition>> {
    let (mut open, mut found) = (members.to_vec(), Vec::new());
    let places = members.iter().positions(|&member| member).collect_vec();
    for (rank, &first) in places.iter().enumerate() {
        if !open[first] || found.len() > MOST_PROGRESSIONS {
            continue;
        }
        let run = |step: usize| {
            (first..members.len())
                .step_by(step)
                .take_while(|&place| members[place])
        };
        let steps = places[rank + 1..]
            .iter()
            .take(SECONDS)
            .map(|second| second - first);
        let gains = steps
            .map(|step| (run(step).filter(|&place| open[place]).count(), step))
            .collect_vec();
        budget.spend(gains.iter().map(|(gain, _)| gain + 1).sum())?;
        // A progression of two members is no shorter to state than the members one at a time.
        let best = gains
            .into_iter()
            .rev()
            .filter(|&(gain, step)| gain > 2 || step == 1)
            .max_by_key(|&(gain, _)| gain);
        let step = best.map_or(members.len(), |(_, step)| step);
        let last = run(step)
            .inspect(|&place| open[place] = false)
            .last()
            .unwrap_or(first) as i64;
        let (first, step) = (first as i64, step as i64);
        found.push(Condition::all(if first == last {
            cover::between(term, [first; 2], most)
        } else {
            let ends = [
                if first < step { 0 } else { first },
                if last + step > most { most } else { last },
            ];
            let in_step = terms::against(
                Term::Modulo(Box::new(term.clone()), step),
                Relation::Equal,
                first % step,
            );
            (step > 1)
                .then_some(in_step)
                .into_iter()
                .chain(cover::between(term, ends, most))
                .collect()
        }));
    }
    Ok(found)
}
