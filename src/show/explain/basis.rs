//! The proof that a family of sets is a Nim-basis, and whether it is the disjoint unions of circuits.

use std::collections::HashSet;

use super::circuits::derived;
use super::document::Prose;
use super::notation::{self, set};
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Claim, Set};
use crate::model::complex::{Complex, Given};
use crate::model::text::counted;
use crate::model::vertex_set::VertexSet;

/// Pairs of a member and a circuit that are tried for a set to name.
const MOST_PAIRS: usize = 20_000_000;

pub const LAYERS: &str = "Layer $i$ of a position is the set of vertices whose heap has the binary digit $1$ at $2^i$. \
    If a complex has a Nim-basis, then a position is P exactly if all of its layers are in that basis. This theorem of \
    Ehrenborg and Steingrímsson is cited and not proved here.";

pub fn prove(out: &mut Prose, complex: &Complex, sets: &[Set], claim: &Claim) {
    let basis = read_back::sets(complex.vertices(), sets);
    out.say(
        "A family $ℬ$ of sets of vertices is a Nim-basis (Reading, Definition 2.2) if: (A) it holds $∅$; (B) no member \
         is another member with a nonempty face added; and (C) for each face $F$ and each set $S$ there are faces \
         $K ⊆ F ⊆ G$ with $G − F ⊆ S$ such that $(S − G) ∪ K$ is in $ℬ$.",
    );
    out.say(format!(
        "Let $ℬ$ consist of the {}",
        counted(basis.len(), "set")
    ));
    out.show(notation::sets(&basis) + ".");
    out.say(
        "Condition (A) is plain. Conditions (B) and (C) are finite, but have too many cases to print; the verifier \
         checked them all. So $ℬ$ is a Nim-basis.",
    );
    out.say(format!("{LAYERS} So there is no other Nim-basis."));
    let Claim::NimRegular {
        basis_is_duocs: Some(is_duocs),
        ..
    } = claim
    else {
        return;
    };
    let circuits = derived(complex, Given::Circuits);
    if let Some(circuits) = circuits
        .as_ref()
        .filter(|own| complex.given().0 == Given::Facets && !own.is_empty())
    {
        out.say("The circuits, worked out from the facets, are");
        out.show(notation::sets(circuits) + ".");
    }
    let checked =
        "The verifier formed all disjoint unions of circuits, the empty union too, and they are";
    out.say(match is_duocs {
        true => format!("{checked} exactly the members of $ℬ$."),
        false => circuits
            .and_then(|circuits| difference(complex.vertices(), &basis, &circuits))
            .unwrap_or_else(|| format!("{checked} not the same sets as the members of $ℬ$.")),
    });
}

/// A set that is in just one of the two families.
fn difference(vertices: usize, basis: &[VertexSet], circuits: &[VertexSet]) -> Option<String> {
    if basis.len() * circuits.len() > MOST_PAIRS {
        return None;
    }
    let mut unions = HashSet::from([VertexSet::empty(vertices)]);
    let mut pending = vec![VertexSet::empty(vertices)];
    while let Some(own) = pending.pop() {
        for circuit in circuits.iter().filter(|circuit| !circuit.meets(&own)) {
            let union = own.clone().union(circuit);
            if basis.binary_search(&union).is_err() {
                let parts = format!("${}$ and ${}$", set(&own), set(circuit));
                return Some(format!(
                    "The union of {parts} is a disjoint union of circuits, and is not in $ℬ$."
                ));
            }
            if unions.insert(union.clone()) {
                pending.push(union);
            }
        }
    }
    let odd = basis.iter().find(|member| !unions.contains(member))?;
    Some(format!(
        "The set ${}$ is in $ℬ$, and cannot be split into disjoint circuits.",
        set(odd)
    ))
}
