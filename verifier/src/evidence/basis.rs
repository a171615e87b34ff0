//! `basis`: a family that meets conditions (A), (B) and (C) of Reading's Definition 2.2.
//!
//! There are few enough vertices for a set to be a number, with bit v − 1 for vertex v, and a family an array.

use crate::json::Value;
use crate::limits::{Budget, CELLS};
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

pub struct Basis {
    sets: Vec<Vec<usize>>,
}

/// Whether each set is in the Nim-basis.
pub struct NimBasis(Vec<bool>);

fn number(set: &VertexSet) -> usize {
    set.iter().map(|vertex| 1 << vertex.saturating_sub(1)).sum()
}

fn set(number: usize) -> VertexSet {
    VertexSet::of((0..usize::BITS).map(|bit| number >> bit & 1 == 1))
}

fn subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

impl Basis {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "sets"])?;
        Ok(Self {
            sets: value.field("sets", |sets| sets.list(|set| set.list(Value::index)))?,
        })
    }

    pub fn check(&self, complex: &Complex, budget: &mut Budget) -> Result<NimBasis> {
        let vertices = complex.vertices();
        let few = u32::try_from(vertices).is_ok_and(|vertices| vertices <= CELLS.ilog2());
        require!(
            few,
            LimitCells,
            "{vertices} vertices have more than {CELLS} sets"
        );
        let all = number(&VertexSet::full(vertices));
        let mut is_member = vec![false; 1 << vertices];
        for (index, list) in self.sets.iter().enumerate() {
            let member = VertexSet::from_list(vertices, list);
            is_member[number(
                &member
                    .ok_or_else(|| fault!(BasisSet, "sets[{index}] is not a set of vertices"))?,
            )] = true;
        }
        require!(is_member[0], BasisEmpty, "the empty set is not listed");

        let mut is_face = vec![false; 1 << vertices];
        complex.for_each_facet(&VertexSet::full(vertices), budget, &mut |facet, budget| {
            budget.spend(&[1 << facet.len()])?;
            subsets(number(facet)).for_each(|face| is_face[face] = true);
            Ok(())
        })?;
        let [members, faces] = [&is_member, &is_face].map(|is| (0..=all).filter(|&set| is[set]));
        budget.spend(&[
            faces.clone().count(),
            members.clone().count().saturating_add(32),
            2,
        ])?;
        let members: Vec<_> = members.collect();
        for face in faces.clone().skip(1) {
            if let Some(&member) = members
                .iter()
                .find(|&&member| member & face == face && is_member[member ^ face])
            {
                let (larger, smaller) = (set(member), set(member ^ face));
                return Err(fault!(
                    BasisExceeds,
                    "{larger} exceeds {smaller} by the face {}",
                    set(face)
                ));
            }
        }

        // With D = G − F, (C) asks for a part D of S such that F ∪ D is a face, and S − D is a member less F.
        let mut traced_by = vec![u32::MAX; 1 << vertices];
        for (face, mark) in faces.zip(0..) {
            members
                .iter()
                .for_each(|member| traced_by[member & !face] = mark);
            let extensions: Vec<_> = subsets(all ^ face)
                .filter(|extension| is_face[face | extension])
                .collect();
            for outside in subsets(all ^ face) {
                let works =
                    |&part: &usize| part & outside == part && traced_by[outside ^ part] == mark;
                let tried = extensions.iter().position(works);
                let tried = tried.ok_or_else(|| {
                    fault!(
                        BasisReaches,
                        "(C) fails for F = {} and S = {}",
                        set(face),
                        set(outside)
                    )
                })?;
                budget.spend(&[tried.saturating_add(3)])?;
            }
        }
        Ok(NimBasis(is_member))
    }
}

impl NimBasis {
    /// A set that is in the basis or is a disjoint union of circuits, but is not both.
    pub fn differs_from_duocs(
        &self,
        complex: &Complex,
        budget: &mut Budget,
    ) -> Result<Option<VertexSet>> {
        let mut is_union = vec![false; self.0.len()];
        is_union[0] = true;
        let all = self.0.len().saturating_sub(1);
        complex.for_each_circuit(budget, &mut |circuit, budget| {
            let circuit = number(circuit);
            budget.spend(&[1 << (all ^ circuit).count_ones()])?;
            subsets(all ^ circuit).for_each(|rest| is_union[rest | circuit] |= is_union[rest]);
            Ok(())
        })?;
        Ok((0..=all)
            .find(|&number| self.0[number] != is_union[number])
            .map(set))
    }
}
