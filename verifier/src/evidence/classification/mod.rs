//! `classification`: a list of complexes with a property is right, complete and free of repeats.
//!
//! A complex that has the property holds the one-vertex member. If it holds a smaller member, it
//! holds an extension of that, and so a target. The property passes to induced subcomplexes, so that
//! target is not forbidden, but is a member again. Either the targets always grow, or their numbers
//! always fall. So this ends, and it can end only at a member that is the whole complex.

mod distinct;

use super::extensions::Tree;
use super::{Evidence, Fact, is_for_another_claim};
use crate::budget::Budget;
use crate::claims;
use crate::json::{Value, unknown_kind};
use crate::rules::{Fault, Result, Rule, rejected};
use crate::statement::claim::Claim;
use crate::statement::claim::classification::{Classification, Property};
use crate::statement::claim::extensions::Extensions;
use crate::statement::claim::nim_regular::NimRegular;
use crate::statement::claim::property_p::PropertyP;
use crate::statement::game::Game;
use crate::statement::game::family::{Family, SmallComplex};
use crate::statement::{Statement, canonical};

const FAMILY: Rule = rejected("classification.family");
const START: Rule = rejected("classification.start");
const MEMBERS: Rule = rejected("classification.members");
const TARGETS: Rule = rejected("classification.targets");
const EXTENDED: Rule = rejected("classification.extended");

pub struct Proof {
    members: Vec<Box<dyn Evidence>>,
    forbidden: Vec<(SmallComplex, Box<dyn Evidence>)>,
    extensions: Vec<Entry>,
}

/// An entry says that each extension of a member holds one of the targets. Complexes are numbered
/// from 0, the members first and then the forbidden ones.
struct Entry {
    member: usize,
    targets: Vec<usize>,
    /// Without a tree the entry is a part, which another file has to prove.
    tree: Option<Tree>,
}

/// The claim holds if the statements of the parts do.
pub struct ListIsRight {
    digests_of_parts: Vec<String>,
}

impl ListIsRight {
    pub fn parts(&self) -> Vec<String> {
        self.digests_of_parts.clone()
    }
}

pub fn read(value: &Value, game: &Game, budget: &mut Budget) -> Result<Proof> {
    value.only_keys(&["kind", "members", "forbidden", "extensions"])?;
    let inner = |value: &Value, budget: &mut Budget| match value.kind()? {
        "combination" | "weights" | "pointed" | "two-partitions" | "basis" | "table" => {
            super::read(value, game, budget)
        }
        kind => Err(unknown_kind(kind)),
    };
    Ok(Proof {
        members: value.each("members", |evidence| inner(evidence, budget))?,
        forbidden: value.each("forbidden", |entry| {
            entry.only_keys(&["facets", "evidence"])?;
            let complex = entry.field("facets", |facets| SmallComplex::read(facets, budget))?;
            Ok((
                complex,
                entry.field("evidence", |evidence| inner(evidence, budget))?,
            ))
        })?,
        extensions: value.each("extensions", |entry| {
            entry.only_keys(&["member", "targets", "tree"])?;
            Ok(Entry {
                member: entry.field("member", Value::index)?,
                targets: entry.field("targets", Value::indices)?,
                tree: entry.optional("tree", Tree::read)?,
            })
        })?,
    })
}

impl Evidence for Proof {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        Family::of(&statement.game)?;
        let Claim::Classification(claim) = &statement.claim else {
            return Err(is_for_another_claim());
        };
        let members = &claim.members;
        require_in_range(claim)?;
        require!(
            members.iter().any(|member| member.vertices() == 1),
            START,
            "no member has one vertex"
        );
        require!(
            self.members.len() == members.len(),
            MEMBERS,
            "it needs evidence for {} members",
            members.len()
        );

        for (index, (member, evidence)) in members.iter().zip(self.members).enumerate() {
            prove_property(claim, member, true, evidence, budget)
                .map_err(|fault| fault.inside(format_args!(".members[{index}]")))?;
        }
        let mut forbidden = Vec::new();
        for (index, (complex, evidence)) in self.forbidden.into_iter().enumerate() {
            prove_property(claim, &complex, false, evidence, budget)
                .map_err(|fault| fault.inside(format_args!(".forbidden[{index}].evidence")))?;
            forbidden.push(complex);
        }
        distinct::check(members, budget)?;
        let digests_of_parts = prove_complete(claim, &forbidden, &self.extensions, budget)?;
        Ok(Fact::Classification(ListIsRight { digests_of_parts }))
    }
}

fn require_in_range(claim: &Classification) -> Result<()> {
    let is_allowed = |facet: &Vec<usize>| {
        u32::try_from(facet.len()).is_ok_and(|size| claim.family.allows_face_of(size))
    };
    for (index, member) in claim.members.iter().enumerate() {
        let is_small = claim
            .most_vertices
            .is_none_or(|most| i64::try_from(member.vertices()).is_ok_and(|size| size <= most));
        require!(
            is_small && member.facets().iter().all(is_allowed),
            FAMILY,
            "member {index} has too many vertices, or too large a face"
        );
    }
    Ok(())
}

/// Checks that one complex has the property, or lacks it, as a certificate of its own would be.
fn prove_property(
    list: &Classification,
    small: &SmallComplex,
    holds: bool,
    evidence: Box<dyn Evidence>,
    budget: &mut Budget,
) -> Result<()> {
    let claim = match list.property {
        Property::PropertyP => Claim::PropertyP(PropertyP { holds }),
        Property::NimRegular => {
            let is_unmarked = |marked: &Vec<SmallComplex>| {
                marked.iter().all(|other| other.is_face != small.is_face)
            };
            let basis_is_duocs = list.not_duocs.as_ref().filter(|_| holds).map(is_unmarked);
            Claim::NimRegular(NimRegular {
                holds,
                basis_is_duocs,
            })
        }
    };
    let game = Game::Simplicial(small.complex.clone());
    let statement = Statement { game, claim };
    // Only a classification has parts, so none is dropped here.
    claims::derive(evidence.check(&statement, budget)?, &statement, budget).map(drop)
}

/// Checks that each member that is not of the largest size is extended, and gives the parts.
fn prove_complete(
    claim: &Classification,
    forbidden: &[SmallComplex],
    entries: &[Entry],
    budget: &mut Budget,
) -> Result<Vec<String>> {
    let members = &claim.members;
    let (mut parts, mut is_extended) = (Vec::new(), vec![false; members.len()]);
    let descends = entries.iter().all(|entry| {
        let is_earlier_or_forbidden = |&number| number < entry.member || number >= members.len();
        entry.targets.iter().all(is_earlier_or_forbidden)
    });
    for (index, entry) in entries.iter().enumerate() {
        let in_entry = |fault: Fault| fault.inside(format_args!(".extensions[{index}]"));
        let extensions = entry
            .claim(claim, forbidden, descends, budget)
            .map_err(in_entry)?;
        if let Some(tree) = &entry.tree {
            tree.prove(&extensions, budget).map_err(in_entry)?;
        } else {
            let (game, claim) = (Game::Family(claim.family), Claim::Extensions(extensions));
            parts.push(canonical::digest(&Statement { game, claim }.canonical()));
        }
        is_extended[entry.member] = true;
    }
    for (index, member) in members.iter().enumerate() {
        let is_largest = |most| usize::try_from(most) == Ok(member.vertices());
        require!(
            is_extended[index] || claim.most_vertices.is_some_and(is_largest),
            EXTENDED,
            "the extensions of member {index} are not gone through"
        );
    }
    Ok(parts)
}

impl Entry {
    /// Each target must be forbidden, or be a member with one more vertex than the base. If the whole
    /// proof `descends` to members with smaller numbers, their sizes do not matter.
    fn claim(
        &self,
        list: &Classification,
        forbidden: &[SmallComplex],
        descends: bool,
        budget: &mut Budget,
    ) -> Result<Extensions> {
        let misfit = || fault!(TARGETS, "it names a complex that is out of place");
        let base = list.members.get(self.member).ok_or_else(misfit)?;
        let is_next = |member: &&SmallComplex| {
            descends || member.vertices().checked_sub(1) == Some(base.vertices())
        };
        let target = |&number: &usize| match number.checked_sub(list.members.len()) {
            None => list.members.get(number).filter(is_next),
            Some(place) => forbidden.get(place),
        };
        let targets: Option<Vec<_>> = self.targets.iter().map(target).collect();
        let targets = targets.ok_or_else(misfit)?;
        for complex in targets.iter().chain([&base]) {
            budget.spend(cost::copying(complex.facets().len()))?;
        }
        Ok(Extensions {
            family: list.family,
            base: base.clone(),
            targets: targets.into_iter().cloned().collect(),
        })
    }
}

mod cost {
    use crate::budget::Steps;

    /// A complex is copied into a claim, and perhaps written out for its digest.
    pub fn copying(facets: usize) -> Steps {
        (Steps(facets) + 4) * 48
    }

    /// The images of all sets of the vertices so far are copied and compared.
    pub fn placing_a_vertex(sets: usize) -> Steps {
        (Steps(sets) + 16) * 4
    }
}
