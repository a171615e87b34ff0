//! Checks the kernel lemma for a complex, by building the automaton of "has a move into K".

use super::compile::{Compiler, Sum, Test};
use super::{Dfa, Region};
use crate::limits::{Budget, fits};
use crate::rules::Result;
use crate::statement::{Complex, VertexSet, units};

pub fn check(complex: &Complex, defeated: &[Vec<i64>], dfa: &Dfa, region: &Region, budget: &mut Budget) -> Result<()> {
    let vertices = complex.vertices();
    budget.spend(&[vertices, vertices, 16])?;
    let (origin, units, set) = (vec![0; vertices], units(vertices), dfa.rooted(0, budget)?);
    let mut compiler = Compiler { base: dfa.base(), budget };
    let inside = compiler.join("and", &region.caps, |compiler, &(axis, most)| {
        compiler.test(Test::Sign("<="), Sum::linear(units[axis].clone(), fits(most.checked_neg())?))
    })?;
    let mut blocked = compiler.hits(&origin, &units, defeated)?;
    complex.for_each_facet(&VertexSet::full(vertices), budget, &mut |facet, budget| {
        // The positions with a move into K that lowers only the heaps taken so far.
        let mut moving = Dfa::constant(dfa.base(), false, budget)?;
        for axis in facet.iter().map(|vertex| vertex.saturating_sub(1)) {
            let more = set.combine(&moving, |p, q| p || q, budget)?.above(axis, vertices, budget)?;
            moving = moving.combine(&more, |p, q| p || q, budget)?;
        }
        blocked = blocked.combine(&moving, |p, q| p || q, budget)?;
        Ok(())
    })?;
    let wrong = set.combine(&blocked, |p, q| p == q, budget)?.combine(&inside, |p, q| p && q, budget)?;
    let position = || wrong.member(vertices);
    require!(
        wrong.is_empty(),
        AutomatonKernel,
        "{} is in the set exactly if it is defeated or has a move into the set",
        position()
    );
    Ok(())
}
