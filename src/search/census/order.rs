//! An order of the members, by which a class is looked for in only one part.
//!
//! The *parent* of a member is the earliest of the members that deleting one vertex gives. That makes
//! the members a tree. In the order, each comes after its descendants, and a whole branch comes before
//! or after another. A part can then close a case as soon as it holds a member that comes before its
//! base, since that member's part and those below it account for everything that holds it.

use std::cmp::{Ordering, Reverse};
use std::sync::{Arc, RwLock};

use rustc_hash::FxHashMap;

use super::Class;

/// Siblings are ordered by this. A class with much symmetry or few circuits has many labelled
/// extensions, so it comes late, where most of them are another part's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    twins: usize,
    circuits: Reverse<usize>,
    class: Class,
}

/// The place of a member in the order: the ranks of its ancestors from the point on, and its own.
#[derive(Clone, PartialEq, Eq)]
pub struct Place(Arc<[Rank]>);

impl Ord for Place {
    fn cmp(&self, other: &Self) -> Ordering {
        let shared = self.0.len().min(other.0.len());
        let by_branch = self.0[..shared].cmp(&other.0[..shared]);
        by_branch.then(other.0.len().cmp(&self.0.len()))
    }
}

impl PartialOrd for Place {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Works out the place of each member once. It depends on nothing but the member.
#[derive(Default)]
pub struct Order(RwLock<FxHashMap<Class, Place>>);

impl Order {
    pub fn place(&self, member: &Class) -> Place {
        if let Some(place) = self.0.read().expect("no thread has panicked").get(member) {
            return place.clone();
        }
        let parent = member.deletions().map(|class| self.place(&class)).min();
        let rank = Rank {
            twins: member.pairs_of_twins(),
            circuits: Reverse(member.circuits().len()),
            class: member.clone(),
        };
        let ancestors = parent.iter().flat_map(|parent| parent.0.iter().cloned());
        let place = Place(ancestors.chain([rank]).collect());
        let mut known = self.0.write().expect("no thread has panicked");
        known.insert(member.clone(), place.clone());
        place
    }
}
