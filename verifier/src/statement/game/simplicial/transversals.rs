//! The minimal transversals of a family are the minimal sets that meet each of its members.
//!
//! This is the duality between facets and circuits. The walk branches on the vertices of a member
//! that is not yet met. It gives up on a set as soon as one of its vertices is the only one in no
//! member, since no larger set can then be minimal. It keeps nothing but the current branch.

use super::VertexSet;
use crate::budget::Budget;
use crate::rules::Result;

pub type Visit<'a> = dyn FnMut(&VertexSet, &mut Budget) -> Result<()> + 'a;

/// Calls `visit` once on each minimal transversal of `family`.
pub fn for_each(
    vertices: usize,
    family: &[VertexSet],
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<()> {
    let (mut none, all) = (VertexSet::empty(vertices), VertexSet::full(vertices));
    extend(family, &mut none, all, budget, visit)
}

/// Visits the minimal transversals that hold `chosen`, and otherwise only `allowed` vertices.
fn extend(
    family: &[VertexSet],
    chosen: &mut VertexSet,
    mut allowed: VertexSet,
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<()> {
    budget.spend(cost::branch(family.len(), chosen.words()))?;
    let mut needless = chosen.clone();
    let mut tightest: Option<(u32, &VertexSet)> = None;
    for member in family {
        match member.common(chosen) {
            0 => {
                let choices = member.common(&allowed);
                if tightest.is_none_or(|(fewest, _)| choices < fewest) {
                    tightest = Some((choices, member));
                }
            }
            1 => needless.remove_all(member),
            2.. => {}
        }
    }
    if needless.len() > 0 {
        return Ok(());
    }
    let Some((_, member)) = tightest else {
        return visit(chosen, budget);
    };
    for vertex in member.intersection(&allowed).iter() {
        allowed.toggle(vertex);
        chosen.toggle(vertex);
        extend(family, chosen, allowed.clone(), budget, visit)?;
        chosen.toggle(vertex);
    }
    Ok(())
}

mod cost {
    use crate::budget::Steps;

    /// A branch compares each member with two sets, and makes a few copies of a set.
    pub fn branch(members: usize, words: usize) -> Steps {
        (Steps(members) + 32) * words * 2
    }
}
