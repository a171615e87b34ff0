//! Checks the kernel lemma for a complex, with automata for "has a move into K".

use super::compile::{Compiler, Sum, Test};
use super::{Dfa, Region};
use crate::limits::{Budget, fits};
use crate::rules::Result;
use crate::statement::{Complex, VertexSet, units};

pub fn check(
    complex: &Complex,
    defeated: &[Vec<i64>],
    dfa: &Dfa,
    region: &Region,
    budget: &mut Budget,
) -> Result<()> {
    let vertices = complex.vertices();
    budget.spend(&[vertices, vertices, 16])?;
    let (origin, units, set) = (vec![0; vertices], units(vertices), dfa.rooted(0, budget)?);
    let mut compiler = Compiler {
        base: dfa.base(),
        budget,
    };
    let inside = compiler.join("and", &region.caps, |compiler, &(axis, most)| {
        compiler.test(
            Test::Sign("<="),
            Sum::linear(units[axis].clone(), fits(most.checked_neg())?),
        )
    })?;
    let (either, both) = (|p, q| p || q, |p, q| p && q);
    let mut reached = compiler.hits(&origin, &units, defeated)?;
    let mut wrong = set.combine(&reached, both, budget)?;
    complex.for_each_facet(&VertexSet::full(vertices), budget, &mut |facet, budget| {
        let axes = || facet.iter().map(|vertex| vertex.saturating_sub(1));
        // K, and the positions with a move into K within the facet.
        let reach = axes().try_fold(set.clone(), |reach, axis| {
            reach.above(axis, vertices, budget)
        })?;
        for axis in axes() {
            wrong = wrong.combine(
                &set.just_above(&reach, axis, vertices, budget)?,
                either,
                budget,
            )?;
        }
        reached = reached.combine(&reach, either, budget)?;
        Ok(())
    })?;
    let wrong = wrong
        .combine(&reached.complement(), either, budget)?
        .combine(&inside, both, budget)?;
    let position = || wrong.member(vertices);
    require!(
        wrong.is_empty(),
        AutomatonKernel,
        "{} is in the set exactly if it is defeated or has a move into the set",
        position()
    );
    Ok(())
}
