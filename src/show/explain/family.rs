//! Statements about all complexes or all graphs, and their proofs.

use itertools::Itertools;

use super::document::Prose;
use super::notation::list;
use crate::model::census::{Family, Property};
use crate::model::certificate::family::{
    Extension, Facets, FamilyCertificate, FamilyClaim, FamilyEvidence, FamilyGame,
};
use crate::model::text::counted;

const FACETS: &str =
    "A complex is written as its facets in brackets, with a digit for each vertex.";

fn complex(facets: &Facets) -> String {
    format!(
        "[{}]",
        facets
            .iter()
            .map(|facet| facet.iter().sorted().join(""))
            .sorted()
            .join(", ")
    )
}

fn complexes<'a>(all: impl ExactSizeIterator<Item = &'a Facets>) -> String {
    list(all.map(complex)) + "."
}

fn noun(FamilyGame::Family { family }: FamilyGame) -> (&'static str, &'static str) {
    match family {
        Family::Graphs => ("graph", "graphs"),
        Family::Complexes => ("complex", "complexes"),
    }
}

fn having(property: Property) -> &'static str {
    match property {
        Property::PropertyP => "have property P",
        Property::NimRegular => "are Nim-regular",
    }
}

pub fn statement(FamilyCertificate { game, claim, .. }: &FamilyCertificate) -> Prose {
    let (mut out, (one, many)) = (Prose::default(), noun(*game));
    match claim {
        FamilyClaim::Classification {
            property,
            vertices,
            members,
            not_duocs,
        } => {
            let range = vertices.map_or(String::new(), |most| {
                format!(" on at most ${most}$ vertices")
            });
            out.say(format!(
                "{FACETS} Up to isomorphism, the {many}{range} that {} are exactly these ${}$:",
                having(*property),
                members.len()
            ));
            out.show(complexes(members.iter()));
            match not_duocs.as_deref() {
                None => {}
                Some([]) => {
                    out.say("The Nim-basis of each is the family of disjoint unions of circuits.")
                }
                Some(marked) => {
                    out.say("The Nim-basis of each is the family of disjoint unions of circuits, except for");
                    out.show(complexes(marked.iter()));
                }
            }
        }
        FamilyClaim::Extensions { base, targets } => {
            out.say(format!(
                "{FACETS} Each {one} that is ${}$ with one more vertex has an induced subcomplex isomorphic to one of",
                complex(base)
            ));
            out.show(complexes(targets.iter()));
        }
    }
    out
}

/// Whether the proof goes down the list of so many members. Otherwise it goes up by their size.
fn descends(extensions: &[Extension], members: usize) -> bool {
    let named = || {
        let pairs = extensions
            .iter()
            .flat_map(|part| part.targets.iter().map(|&target| (target, part.member)));
        pairs.filter(|&(target, _)| target < members)
    };
    named().next().is_some() && named().all(|(target, member)| target < member)
}

pub fn proof(
    FamilyCertificate {
        game,
        claim,
        evidence,
        ..
    }: &FamilyCertificate,
) -> Prose {
    let (mut out, (one, many)) = (Prose::default(), noun(*game));
    let cases = |tree: &str| tree.bytes().filter(|&byte| byte == b':').count();
    let how = "Each case fixes, for some sets through the new vertex, whether they are faces, and names the vertices on which \
               the subcomplex is then induced. The verifier checked each case, and that together they leave out none.";
    match (claim, evidence) {
        (
            FamilyClaim::Classification {
                property,
                vertices,
                members,
                ..
            },
            Some(FamilyEvidence::Classification {
                forbidden,
                extensions,
                ..
            }),
        ) => {
            let having = having(*property);
            out.say(format!(
                "The listed {many} {having}: the certificate holds a proof for each. The verifier checked these, and that no two \
                 of the {many} are isomorphic."
            ));
            if !forbidden.is_empty() {
                out.say(format!(
                    "In the same way it checked that the property fails for each of these ${}$, \
                     which we call forbidden:",
                    forbidden.len()
                ));
                out.show(complexes(forbidden.iter().map(|refuted| &refuted.facets)));
            }
            let range = vertices.map_or(String::new(), |most| {
                format!(" and has at most ${most}$ vertices")
            });
            let (plan, each, end) = if descends(extensions, members.len()) {
                (
                    format!(
                        "The {one} with one vertex is listed, so some listed {one} is an induced subcomplex of $Δ$. Take the first in \
                     the list. If that is not all of $Δ$, then one more vertex of $Δ$ gives one of its extensions."
                    ),
                    "has an induced subcomplex that is forbidden, or is earlier in the list",
                    "As $Δ$ has neither, it is listed.",
                )
            } else {
                (
                    format!(
                        "We show by induction on the number of vertices that $Δ$ is listed. The {one} with one vertex is. \
                     Otherwise, $Δ$ less a vertex is listed, and $Δ$ is one of its extensions."
                    ),
                    "is listed, or has a forbidden induced subcomplex",
                    "As $Δ$ has no forbidden subcomplex, it is listed.",
                )
            };
            out.say(format!(
                "The property passes to induced subcomplexes, since play on some of the heaps is play on the subcomplex that they \
                 induce. Suppose that a {one} $Δ$ has it{range}. {plan}"
            ));
            if !extensions.is_empty() {
                let inline: usize = extensions
                    .iter()
                    .filter_map(|part| part.tree.as_deref())
                    .map(cases)
                    .sum();
                let apart = extensions.iter().filter(|part| part.tree.is_none()).count();
                let files = if apart > 0 {
                    format!(", and more in {} of their own", counted(apart, "file"))
                } else {
                    String::new()
                };
                out.say(format!(
                    "Each such extension {each}. This takes {}{files}. {how} {end}",
                    counted(inline, "case")
                ));
            }
        }
        (_, Some(FamilyEvidence::Extensions { tree })) => out.say(format!(
            "The proof takes {}. {how}",
            counted(cases(tree), "case")
        )),
        // A verified certificate has evidence, and of its claim's kind.
        (FamilyClaim::Extensions { .. }, Some(FamilyEvidence::Classification { .. }))
        | (_, None) => {}
    }
    out
}
