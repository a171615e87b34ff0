//! `classification`: a list of complexes with a hereditary property is right, free of isomorphic pairs, and complete.
//!
//! A complex with the property is an extension of one with a vertex fewer, which by induction is a member. It holds no
//! forbidden complex, so it is a member too.

use super::Evidence;
use super::extensions::Tree;
use crate::claims;
use crate::json::{Value, unknown_kind};
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::family::{self, Extensions, Small};
use crate::statement::{Claim, Game, Statement, digest};

pub struct Classification {
    members: Vec<Evidence>,
    forbidden: Vec<(Small, Evidence)>,
    /// A member, its targets, and the tree unless another file has it.
    extensions: Vec<(usize, Vec<usize>, Option<Tree>)>,
}

impl Classification {
    pub fn read(value: &Value, game: &Game, budget: &mut Budget) -> Result<Self> {
        value.only_keys(&["kind", "members", "forbidden", "extensions"])?;
        let inner = |value: &Value, budget: &mut Budget| match value.kind()? {
            "combination" | "weights" | "pointed" | "two-partitions" | "basis" | "table" => {
                Evidence::read(value, game, budget)
            }
            kind => Err(unknown_kind(kind)),
        };
        let members = value.field("members", |list| {
            list.list(|evidence| inner(evidence, budget))
        })?;
        let forbidden = |entry: &Value| {
            entry.only_keys(&["facets", "evidence"])?;
            Ok((
                entry.field("facets", |facets| Small::read(facets, budget))?,
                entry.field("evidence", |own| inner(own, budget))?,
            ))
        };
        let extension = |entry: &Value| {
            entry.only_keys(&["member", "targets", "tree"])?;
            let (member, targets) = (
                entry.field("member", Value::index)?,
                entry.field("targets", |x| x.list(Value::index))?,
            );
            Ok((member, targets, entry.optional("tree", Tree::read)?))
        };
        let forbidden = value.field("forbidden", |list| list.list(forbidden))?;
        Ok(Self {
            members,
            forbidden,
            extensions: value.field("extensions", |list| list.list(extension))?,
        })
    }

    /// Gives the digests of the parts. The claim holds if their statements do.
    pub fn check(
        self,
        graphs: bool,
        claim: &family::Classification,
        budget: &mut Budget,
    ) -> Result<Vec<String>> {
        let (members, most) = (&claim.members, claim.vertices.unwrap_or(usize::MAX));
        let is_outside = |own: &Small| {
            own.vertices() > most
                || graphs && own.complex.lists().iter().any(|facet| facet.len() > 2)
        };
        if let Some(index) = members.iter().position(is_outside) {
            return Err(fault!(
                ClassificationFamily,
                "member {index} has too many vertices, or too large a face"
            ));
        }
        require!(
            members.iter().any(|own| own.vertices() == 1),
            ClassificationStart,
            "no member has one vertex"
        );
        require!(
            self.members.len() == members.len(),
            ClassificationMembers,
            "it needs evidence for {} members",
            members.len()
        );

        let (forbidden, refutations): (Vec<_>, Vec<_>) = self.forbidden.into_iter().unzip();
        let all: Vec<_> = members.iter().chain(&forbidden).collect();
        for (index, (own, evidence)) in all
            .iter()
            .zip(self.members.into_iter().chain(refutations))
            .enumerate()
        {
            let holds = index < members.len();
            let marked = claim.not_duocs.as_ref().filter(|_| holds);
            let basis_is_duocs =
                marked.map(|marked| marked.iter().all(|other| other.is_face != own.is_face));
            let claim = if claim.nim_regular {
                Claim::NimRegular {
                    holds,
                    basis_is_duocs,
                }
            } else {
                Claim::PropertyP { holds }
            };
            let statement = Statement {
                game: Game::Simplicial(own.complex.clone()),
                claim,
            };
            claims::prove(evidence, &statement, budget)
                .map_err(|fault| fault.inside(format_args!("complex {index}")))?;
        }
        distinct(members, budget)?;

        let (mut parts, mut extended) = (Vec::new(), vec![false; members.len()]);
        for (index, (member, targets, tree)) in self.extensions.into_iter().enumerate() {
            let misfit = || {
                fault!(
                    ClassificationTargets,
                    "extensions[{index}] names a complex that is out of place"
                )
            };
            let base = members.get(member).ok_or_else(misfit)?.clone();
            let fits = |at: usize| {
                members
                    .get(at)
                    .is_none_or(|own| own.vertices().checked_sub(1) == Some(base.vertices()))
            };
            let targets: Vec<_> = targets
                .iter()
                .map(|&at| all.get(at).filter(|_| fits(at)).ok_or_else(misfit))
                .collect::<Result<_>>()?;
            targets.iter().chain([&&&base]).try_for_each(|own| {
                budget.spend(&[own.complex.lists().len().saturating_add(4), 48])
            })?;
            let claim = Extensions {
                base,
                targets: targets.into_iter().map(|&own| own.clone()).collect(),
            };
            match tree {
                Some(tree) => tree
                    .check(graphs, &claim, budget)
                    .map_err(|fault| fault.inside(format_args!("extensions[{index}]")))?,
                None => parts.push(digest(
                    &Statement {
                        game: Game::Family { graphs },
                        claim: Claim::Extensions(claim),
                    }
                    .canonical(),
                )),
            }
            extended[member] = true;
        }
        match members
            .iter()
            .zip(extended)
            .position(|(own, extended)| own.vertices() < most && !extended)
        {
            Some(index) => Err(fault!(
                ClassificationExtended,
                "the extensions of member {index} are not gone through"
            )),
            None => Ok(parts),
        }
    }
}

/// For each vertex, a number that no isomorphism changes: a mix of the sizes of its faces.
fn colours(own: &Small) -> Vec<u64> {
    let faces = |vertex| {
        (0..own.is_face.len()).filter(move |&set| own.is_face[set] && set >> vertex & 1 == 1)
    };
    (0..own.vertices())
        .map(|vertex| faces(vertex).map(|set| 71_u64.pow(set.count_ones())).sum())
        .collect()
}

fn distinct(members: &[Small], budget: &mut Budget) -> Result<()> {
    let profile = |(index, own): (usize, &Small)| {
        let mut sorted = colours(own);
        sorted.sort_unstable();
        (sorted, index, colours(own))
    };
    let mut profiles: Vec<_> = members.iter().enumerate().map(profile).collect();
    profiles.sort_unstable();
    for alike in profiles.chunk_by(|a, b| a.0 == b.0) {
        for (at, (_, second, ours)) in alike.iter().enumerate() {
            for (_, first, theirs) in &alike[..at] {
                let free: Vec<_> = theirs.iter().copied().enumerate().collect();
                let same = extends(
                    [&members[*second], &members[*first]],
                    &[0],
                    ours,
                    &free,
                    budget,
                )?;
                require!(
                    !same,
                    ClassificationDistinct,
                    "the members {first} and {second} are isomorphic"
                );
            }
        }
    }
    Ok(())
}

/// Whether an isomorphism extends a map of the first vertices, of which `images` gives the image of each set.
/// The other vertices have these colours, and go to the `free` ones, which come with theirs.
fn extends(
    pair @ [from, to]: [&Small; 2],
    images: &[usize],
    colours: &[u64],
    free: &[(usize, u64)],
    budget: &mut Budget,
) -> Result<bool> {
    let Some((colour, colours)) = colours.split_first() else {
        return Ok(true);
    };
    for (at, (vertex, _)) in free
        .iter()
        .enumerate()
        .filter(|(_, (_, own))| own == colour)
    {
        budget.spend(&[images.len().saturating_add(16), 4])?;
        let longer: Vec<_> = images
            .iter()
            .copied()
            .chain(images.iter().map(|image| image | 1 << vertex))
            .collect();
        let mut rest = free.to_vec();
        rest.remove(at);
        if longer
            .iter()
            .zip(&from.is_face)
            .all(|(&image, &is_face)| to.is_face[image] == is_face)
            && extends(pair, &longer, colours, &rest, budget)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}
