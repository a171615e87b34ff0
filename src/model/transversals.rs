//! Minimal transversals: the least sets that meet every member of a family. The circuits of a
//! complex are those of its facets' complements, and the facets are the complements of those of its
//! circuits.
//!
//!
//! The search is depth-first. For each chosen vertex it carries the members that only this vertex
//! meets. The lists shrink as the search goes down, and a branch dies when one of them empties.

use super::complex::Listing;
use super::deadline::{Deadline, Search};
use super::vertex_set::VertexSet;

/// With at most this many vertices, a `u128` has a bit for each subset, and no search is needed.
const FEW_VERTICES: usize = 7;

/// Up to `most` of the minimal sets that meet every member of the family, in no particular order.
pub fn minimal(
    vertices: usize,
    family: &[VertexSet],
    most: usize,
    deadline: Deadline,
) -> Search<Listing> {
    if vertices <= FEW_VERTICES {
        let mut sets = among_all_subsets(vertices, family);
        let complete = sets.len() <= most;
        sets.truncate(most);
        return Ok(Listing { sets, complete });
    }
    let mut search = Backtrack {
        vertices,
        most,
        deadline,
        found: Listing {
            sets: Vec::new(),
            complete: true,
        },
    };
    search.extend(
        &[],
        &family.iter().collect::<Vec<_>>(),
        VertexSet::full(vertices),
    )?;
    Ok(search.found)
}

fn among_all_subsets(vertices: usize, family: &[VertexSet]) -> Vec<VertexSet> {
    // The subsets that hold a vertex form runs of 2^vertex bits, off and on in turn.
    const fn holding(vertex: usize) -> u128 {
        !(u128::MAX / ((1 << (1 << vertex)) + 1))
    }
    let holding: [u128; FEW_VERTICES] = const {
        [
            holding(0),
            holding(1),
            holding(2),
            holding(3),
            holding(4),
            holding(5),
            holding(6),
        ]
    };
    let meeting = |member: &VertexSet| member.iter().fold(0, |sets, vertex| sets | holding[vertex]);
    let meet_all = family
        .iter()
        .map(meeting)
        .fold(u128::MAX, |all, sets| all & sets);
    let larger = (0..vertices).fold(0, |larger, vertex| {
        larger | (meet_all << (1 << vertex)) & holding[vertex]
    });
    let mut minimal = meet_all & !larger & u128::MAX >> (128 - (1 << vertices));
    let mut sets = Vec::with_capacity(minimal.count_ones() as usize);
    while minimal != 0 {
        let subset = minimal.trailing_zeros();
        sets.push(VertexSet::of(
            vertices,
            (0..vertices).filter(|vertex| subset >> vertex & 1 == 1),
        ));
        minimal &= minimal - 1;
    }
    sets
}

struct Backtrack {
    vertices: usize,
    most: usize,
    deadline: Deadline,
    found: Listing,
}

struct Chosen<'a> {
    vertex: usize,
    /// The members that this vertex meets, and no other chosen vertex does.
    private: Vec<&'a VertexSet>,
}

impl Backtrack {
    fn extend<'a>(
        &mut self,
        chosen: &[Chosen<'a>],
        unmet: &[&'a VertexSet],
        mut allowed: VertexSet,
    ) -> Search<()> {
        let Some(&tightest) = unmet.iter().min_by_key(|member| member.common(&allowed)) else {
            self.found.complete = self.found.sets.len() < self.most;
            if self.found.complete {
                self.found.sets.push(VertexSet::of(
                    self.vertices,
                    chosen.iter().map(|chosen| chosen.vertex),
                ));
            }
            return Ok(());
        };
        self.deadline.check()?;
        // A vertex is allowed again after its own branch, so each branch holds the sets in which it
        // comes last.
        let branches = tightest.clone().intersection(&allowed);
        allowed = allowed.without(&branches);
        for vertex in branches.iter() {
            let kept = chosen.iter().map(|earlier| {
                let private: Vec<_> = earlier
                    .private
                    .iter()
                    .copied()
                    .filter(|set| !set.contains(vertex))
                    .collect();
                (!private.is_empty()).then_some(Chosen {
                    vertex: earlier.vertex,
                    private,
                })
            });
            if let Some(mut next) = kept.collect::<Option<Vec<_>>>() {
                let (private, rest): (Vec<_>, Vec<_>) =
                    unmet.iter().partition(|member| member.contains(vertex));
                next.push(Chosen { vertex, private });
                self.extend(&next, &rest, allowed.clone())?;
                if !self.found.complete {
                    break;
                }
                allowed.insert(vertex);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_every_subset() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..300 {
            let n = random.usize(1..11);
            let family: Vec<_> = (0..random.usize(0..9))
                .map(|_| VertexSet::of(n, (0..n).filter(|_| random.bool())))
                .collect();
            let subsets = (0..n).powerset().map(|subset| VertexSet::of(n, subset));
            let meeting: Vec<_> = subsets
                .filter(|set| family.iter().all(|member| member.meets(set)))
                .collect();
            let is_minimal =
                |set: &&VertexSet| meeting.iter().filter(|other| other.is_subset(set)).count() == 1;
            let expected: Vec<_> = meeting
                .iter()
                .filter(is_minimal)
                .cloned()
                .sorted()
                .collect();

            let found = minimal(n, &family, expected.len(), Deadline::NEVER).unwrap();
            assert!(found.complete);
            assert_eq!(found.sets.into_iter().sorted().collect_vec(), expected);
            if let Some(fewer) = expected.len().checked_sub(1) {
                assert!(
                    !minimal(n, &family, fewer, Deadline::NEVER)
                        .unwrap()
                        .complete
                );
            }
        }
    }
}
