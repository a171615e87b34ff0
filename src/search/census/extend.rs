//! All one-vertex extensions of a complex, as a tree of cases.
//!
//! The sets S of old vertices are gone through in the order of their masks, and each is made a face
//! with the new vertex or not. By then the subcomplex on S and the new vertex is settled, and all
//! smaller ones have passed. So if it fails, it is a minimal forbidden complex, and closes the
//! case. In a large census a member that comes before the base in the [order](super::order) closes
//! it too. A case that is closed without use of the last choice needs no sibling.

use std::cmp::Reverse;
use std::sync::LazyLock;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::class::{Labelling, MOST_VERTICES, Mask, digit, members};
use super::order::Place;
use super::{Class, Judge, Verdict};
use crate::model::census::{Family, Subject};
use crate::model::deadline::Search;

/// The proof of a census on at most this many vertices is small as it is. Its cases are left to no
/// other member, so it is a plain induction, which the checkers of every release can follow.
const SMALL_CENSUS: usize = 6;

/// The extensions of one class.
pub struct Part {
    pub base: Class,
    /// The extensions that have the property, the forbidden complexes that rule out others, and the
    /// earlier members to which the rest is left, in one sorted list.
    pub targets: Vec<Class>,
    /// The tree of cases as a certificate spells it, if it was asked for.
    pub tree: Option<String>,
}

/// A family of sets of old vertices, with a bit for each set.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Sets([u128; 2]);

impl Sets {
    fn of(sets: impl Iterator<Item = Mask>) -> Self {
        sets.fold(Self::default(), |mut family, set| {
            family.0[usize::from(set / 128)] |= 1 << (set % 128);
            family
        })
    }

    fn has(self, set: Mask) -> bool {
        self.0[usize::from(set / 128)] >> (set % 128) & 1 == 1
    }

    fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

/// The subsets and the supersets of each set of old vertices.
static RELATIVES: LazyLock<[Vec<Sets>; 2]> = LazyLock::new(|| {
    let all = || 0..1 << (MOST_VERTICES - 1);
    let below = |set: Mask| Sets::of(all().filter(|other| other & !set == 0));
    let above = |set: Mask| Sets::of(all().filter(|other| set & !other == 0));
    [all().map(below).collect(), all().map(above).collect()]
});

#[derive(Clone, Copy)]
enum Step {
    Branch(Mask),
    Close(u32, Labelling),
    /// A branch that turned out not to matter.
    Dropped,
}

struct Extender<'a> {
    base: &'a Class,
    /// The place of the base, if cases are left to earlier members.
    place: Option<Place>,
    /// The search numbers the vertices in its own way. This has the part's number for each.
    names: Vec<usize>,
    /// The circuits of the base, sorted, in the search's numbering.
    old_circuits: Vec<Mask>,
    family: Family,
    judge: &'a Judge,
    /// The new vertex, as a set.
    new: Mask,
    /// The subsets and the supersets of each set.
    below: &'a [Sets],
    above: &'a [Sets],
    /// How a set and the new circuits inside it close a case, if they do.
    closings: FxHashMap<(Mask, Sets), Option<Step>>,
    targets: IndexSet<Class, FxBuildHasher>,
    /// The old vertices of the circuits through the new one, in increasing order.
    chosen: Vec<Mask>,
    /// The circuits of the subcomplex that is being judged. It is kept to save allocations.
    inside: Vec<Mask>,
    steps: Vec<Step>,
}

/// The vertices in many small circuits come first, since their cases close soonest. The opposite
/// order gives ten times the cases on 7 vertices.
fn most_constrained_first(base: &Class) -> Vec<usize> {
    let weight = |vertex: usize| -> usize {
        let through = base.circuits().iter().filter(|&set| set >> vertex & 1 == 1);
        through.map(|set| 1 << set.count_zeros()).sum()
    };
    (0..base.vertices())
        .sorted_by_cached_key(|&vertex| Reverse(weight(vertex)))
        .collect()
}

pub fn extend(base: &Class, subject: Subject, judge: &Judge, with_tree: bool) -> Search<Part> {
    let new: Mask = 1 << base.vertices();
    let mut names = most_constrained_first(base);
    names.push(base.vertices());
    let renumbered = |circuit: &Mask| -> Mask {
        let places = names.iter().positions(|name| circuit >> name & 1 == 1);
        places.map(|place| 1 << place).sum()
    };
    let old_circuits = base
        .circuits()
        .iter()
        .map(renumbered)
        .sorted()
        .collect_vec();
    let [below, above] = &*RELATIVES;
    let blocked = old_circuits.iter().fold(Sets::default(), |sets, &circuit| {
        sets.or(above[usize::from(circuit)])
    });
    let (closings, targets) = Default::default();
    let mut extender = Extender {
        base,
        place: (subject.vertices > SMALL_CENSUS).then(|| judge.order.place(base)),
        names,
        old_circuits,
        family: subject.family,
        judge,
        new,
        below,
        above,
        closings,
        targets,
        chosen: Vec::new(),
        inside: Vec::new(),
        steps: Vec::new(),
    };
    extender.choose(1, blocked, Sets::default())?;
    Ok(extender.finish(with_tree))
}

impl Extender<'_> {
    /// Goes through the cases from this set on, and returns the sets whose choices those cases rest
    /// on. `blocked` holds the sets that cannot make a face with the new vertex, and `circuits`
    /// holds those that were chosen to make a circuit with it.
    fn choose(&mut self, set: Mask, blocked: Sets, circuits: Sets) -> Search<Sets> {
        if blocked.has(set) {
            return self.settle(set, blocked, circuits);
        }
        let start = self.steps.len();
        let mut first = Sets::default();
        if self.family == Family::Complexes || set.count_ones() == 1 {
            self.steps.push(Step::Branch(set | self.new));
            first = self.settle(set, blocked, circuits)?;
            if !first.has(set) {
                self.steps[start] = Step::Dropped;
                return Ok(first);
            }
        }
        let middle = self.steps.len();
        self.chosen.push(set);
        let second = self.settle(
            set,
            blocked.or(self.above[usize::from(set)]),
            circuits.or(Sets::of([set].into_iter())),
        )?;
        self.chosen.pop();
        if second.has(set) {
            return Ok(first.or(second));
        }
        self.steps.drain(start..middle);
        Ok(second)
    }

    /// Closes the case or goes on to the next set, once the choice for `set` has been made.
    fn settle(&mut self, set: Mask, blocked: Sets, circuits: Sets) -> Search<Sets> {
        let key = (set, circuits.and(self.below[usize::from(set)]));
        let closing = match self.closings.get(&key) {
            Some(&known) => known,
            None => {
                let closing = self.closing(set)?;
                // The whole complex never comes again.
                if set < self.new - 1 {
                    self.closings.insert(key, closing);
                }
                closing
            }
        };
        let Some(step) = closing else {
            return self.choose(set + 1, blocked, circuits);
        };
        self.steps.push(step);
        Ok(self.below[usize::from(set)])
    }

    fn closing(&mut self, set: Mask) -> Search<Option<Step>> {
        let (vertices, is_whole) = (set | self.new, set == self.new - 1);
        let circuits = self
            .old_circuits
            .iter()
            .copied()
            .chain(self.chosen.iter().map(|old| old | self.new));
        self.inside.clear();
        self.inside
            .extend(circuits.filter(|circuit| circuit & !vertices == 0));
        let (class, labelling) = Class::of(vertices, &self.inside);
        if !is_whole && self.judge.verdict(&class)? != Verdict::Lacks && !self.is_earlier(&class) {
            return Ok(None);
        }
        self.judge.deadline.check()?;
        Ok(Some(Step::Close(
            self.targets.insert_full(class).0 as u32,
            labelling,
        )))
    }

    fn is_earlier(&self, member: &Class) -> bool {
        let place = self.place.as_ref();
        place.is_some_and(|base| self.judge.order.place(member) < *base)
    }

    fn finish(self, with_tree: bool) -> Part {
        let mut is_used = vec![false; self.targets.len()];
        for step in &self.steps {
            if let Step::Close(target, _) = step {
                is_used[*target as usize] = true;
            }
        }
        let used = (0..is_used.len())
            .filter(|&index| is_used[index])
            .sorted_by_key(|&index| &self.targets[index])
            .collect_vec();
        let mut numbers = vec![String::new(); is_used.len()];
        used.iter()
            .enumerate()
            .for_each(|(number, &index)| numbers[index] = format!("{number}:"));
        let digit = |vertex: usize| digit(self.names[vertex]);
        let mut tree = String::new();
        for step in self.steps.iter().filter(|_| with_tree) {
            match *step {
                Step::Branch(set) => tree.extend(members(set).map(digit)),
                Step::Close(target, labelling) => {
                    tree += &numbers[target as usize];
                    tree.extend(
                        labelling[..self.targets[target as usize].vertices()]
                            .iter()
                            .map(|&vertex| digit(vertex.into())),
                    );
                }
                Step::Dropped => continue,
            }
            tree.push(' ');
        }
        let targets = used
            .iter()
            .map(|&index| self.targets[index].clone())
            .collect();
        Part {
            base: self.base.clone(),
            targets,
            tree: tree.pop().map(|_| tree),
        }
    }
}
