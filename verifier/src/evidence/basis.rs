//! `basis`: a family of sets that meets the three conditions of Reading's Definition 2.2.
//!
//! (A) It holds the empty set. (B) No member is another with a nonempty face added. (C) For each
//! face F and set S, there are faces K ⊆ F ⊆ G with G − F ⊆ S and (S − G) ∪ K a member. By his
//! Lemma 2.3, only the S that do not meet F have to be tried.
//!
//! There are few enough vertices for a set to be a number, with bit v − 1 for vertex v, and for a
//! family to be an array with an entry for each set.

use super::{Evidence, Fact};
use crate::budget::Budget;
use crate::json::Value;
use crate::limits::CELLS;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::game::Game;
use crate::statement::game::simplicial::VertexSet;

const SET: Rule = rejected("basis.set");
const EMPTY: Rule = rejected("basis.empty");
const EXCEEDS: Rule = rejected("basis.exceeds");
const REACHES: Rule = rejected("basis.reaches");
const DUOCS: Rule = rejected("basis.duocs");

pub struct Basis(Vec<Vec<usize>>);

pub struct NimBasis {
    is_member: Vec<bool>,
}

fn number_of(set: &VertexSet) -> usize {
    set.iter().map(|vertex| 1 << vertex.saturating_sub(1)).sum()
}

fn set_of(number: usize) -> VertexSet {
    VertexSet::of((0..usize::BITS).map(|bit| number >> bit & 1 == 1))
}

fn subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

fn sets_in(family: &[bool]) -> impl Iterator<Item = usize> {
    (0..family.len()).filter(|&set| family[set])
}

fn disjoint_union(a: usize, b: usize) -> usize {
    a | b
}

pub fn read(value: &Value) -> Result<Basis> {
    value.only_keys(&["kind", "sets"])?;
    value.each("sets", Value::indices).map(Basis)
}

impl Evidence for Basis {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let complex = statement.game.complex()?;
        let vertices = complex.vertices();
        let count = (0..vertices).fold(1_usize, |count, _| count.saturating_mul(2));
        CELLS.admit(count, "sets of vertices")?;
        let mut is_member = vec![false; count];
        for (index, list) in self.0.iter().enumerate() {
            let member = VertexSet::from_list(vertices, list);
            let member =
                member.ok_or_else(|| fault!(SET, "sets[{index}] is not a set of vertices"))?;
            is_member[number_of(&member)] = true;
        }
        require!(is_member[0], EMPTY, "the empty set is not listed");

        let mut is_face = vec![false; count];
        complex.for_each_facet(budget, &mut |facet, budget| {
            budget.spend(cost::subsets(number_of(facet)))?;
            subsets(number_of(facet)).for_each(|face| is_face[face] = true);
            Ok(())
        })?;
        budget.spend(cost::pairs(
            sets_in(&is_face).count(),
            sets_in(&is_member).count(),
        ))?;
        let members = Vec::from_iter(sets_in(&is_member));
        require_none_exceeds(&members, &is_member, &is_face)?;
        require_each_reaches(&members, &is_face, budget)?;
        Ok(Fact::Basis(NimBasis { is_member }))
    }
}

/// Checks condition (B).
fn require_none_exceeds(members: &[usize], is_member: &[bool], is_face: &[bool]) -> Result<()> {
    for face in sets_in(is_face).skip(1) {
        let exceeds = |&&member: &&usize| member & face == face && is_member[member ^ face];
        if let Some(&member) = members.iter().find(exceeds) {
            let [larger, smaller, face] = [member, member ^ face, face].map(set_of);
            return Err(fault!(
                EXCEEDS,
                "{larger} exceeds {smaller} by the face {face}"
            ));
        }
    }
    Ok(())
}

/// Checks condition (C). With D = G − F, it asks for a part D of S such that F ∪ D is a face, and
/// S − D is what some member has outside F.
fn require_each_reaches(members: &[usize], is_face: &[bool], budget: &mut Budget) -> Result<()> {
    let all = is_face.len().saturating_sub(1);
    // A set is marked with the number of the present face if it is what a member has outside it.
    let mut marks = vec![u32::MAX; is_face.len()];
    for (face, mark) in sets_in(is_face).zip(0..) {
        for member in members {
            marks[member & !face] = mark;
        }
        let additions = subsets(all ^ face).filter(|&more| is_face[disjoint_union(face, more)]);
        let additions = Vec::from_iter(additions);
        for outside in subsets(all ^ face) {
            let works = |&part: &usize| part & outside == part && marks[outside ^ part] == mark;
            let Some(tried) = additions.iter().position(works) else {
                let [face, outside] = [face, outside].map(set_of);
                return Err(fault!(
                    REACHES,
                    "(C) fails for F = {face} and S = {outside}"
                ));
            };
            budget.spend(cost::tries(tried))?;
        }
    }
    Ok(())
}

impl NimBasis {
    /// Checks what the claim says, if anything, on the basis being the disjoint unions of circuits.
    pub fn require_duocs(
        &self,
        claimed: Option<bool>,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<()> {
        let Some(claimed) = claimed else {
            return Ok(());
        };
        let mut is_union = vec![false; self.is_member.len()];
        is_union[0] = true;
        let all = is_union.len().saturating_sub(1);
        game.complex()?
            .for_each_circuit(budget, &mut |circuit, budget| {
                let circuit = number_of(circuit);
                budget.spend(cost::subsets(all ^ circuit))?;
                for rest in subsets(all ^ circuit) {
                    is_union[disjoint_union(rest, circuit)] |= is_union[rest];
                }
                Ok(())
            })?;
        let differing = (0..=all).find(|&set| self.is_member[set] != is_union[set]);
        match (claimed, differing.map(set_of)) {
            (true, Some(set)) => Err(fault!(
                DUOCS,
                "basis_is_duocs is true, but they differ at {set}"
            )),
            (false, None) => Err(fault!(
                DUOCS,
                "basis_is_duocs is false, but they are the same"
            )),
            (true, None) | (false, Some(_)) => Ok(()),
        }
    }
}

mod cost {
    use crate::budget::Steps;

    pub fn subsets(set: usize) -> Steps {
        Steps(1 << set.count_ones())
    }

    /// Each face meets each member once for (B) and once for (C), and has a list of its own.
    pub fn pairs(faces: usize, members: usize) -> Steps {
        (Steps(members) + 32) * faces * 2
    }

    /// This pays for one set S, for which so many parts D have failed.
    pub fn tries(failed: usize) -> Steps {
        Steps(failed) + 3
    }
}
