//! The minimal transversals of a family: the minimal sets that meet each of its members.
//!
//! This is the duality between facets and circuits. The search branches on the vertices of a member that is
//! not yet met, and gives up on a set as soon as one of its vertices is the only one in no member, since no
//! larger set can then be minimal. It keeps nothing but the current branch.

use super::VertexSet;
use crate::limits::Budget;
use crate::rules::Result;

pub type Visit<'a> = dyn FnMut(&VertexSet, &mut Budget) -> Result<()> + 'a;

/// Calls `visit` once on each minimal transversal of `family`.
pub fn for_each(
    vertices: usize,
    family: &[VertexSet],
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<()> {
    extend(
        family,
        &mut VertexSet::empty(vertices),
        VertexSet::full(vertices),
        budget,
        visit,
    )
}

/// Visits the minimal transversals that hold `chosen`, and otherwise only `allowed` vertices.
fn extend(
    family: &[VertexSet],
    chosen: &mut VertexSet,
    mut allowed: VertexSet,
    budget: &mut Budget,
    visit: &mut Visit,
) -> Result<()> {
    budget.spend(&[family.len().saturating_add(32), chosen.words(), 2])?;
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
            _ => {}
        }
    }
    if needless.len() > 0 {
        return Ok(());
    }
    let Some((_, member)) = tightest else {
        return visit(chosen, budget);
    };
    for vertex in member.without(&member.without(&allowed)).iter() {
        allowed.toggle(vertex);
        chosen.toggle(vertex);
        extend(family, chosen, allowed.clone(), budget, visit)?;
        chosen.toggle(vertex);
    }
    Ok(())
}
