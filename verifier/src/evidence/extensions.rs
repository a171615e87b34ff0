//! `extensions`: a proof by cases that each one-vertex extension of a complex holds a target.
//!
//! A case knows some sets to be faces and some to be non-faces. A step either splits it on one
//! set, or closes it by placing a target so that its facets are known faces and its circuits are
//! known non-faces. A complex is fixed by those, so the target is then an induced subcomplex.

use super::{Evidence, Fact, is_for_another_claim};
use crate::budget::Budget;
use crate::json::{Value, is_natural};
use crate::rules::{Result, Rule, malformed, rejected};
use crate::statement::Statement;
use crate::statement::claim::Claim;
use crate::statement::claim::extensions::Extensions;
use crate::statement::game::family::{Family, SMALL_VERTICES, SmallComplex};
use crate::text::quoted;

const SYNTAX: Rule = malformed("extensions.syntax");
const TREE: Rule = rejected("extensions.tree");
const VERTICES: Rule = rejected("extensions.vertices");
const TARGET: Rule = rejected("extensions.target");
const FACE: Rule = rejected("extensions.face");
const CIRCUIT: Rule = rejected("extensions.circuit");

/// The steps stay text, in prefix order with a space between each two, since there may be millions.
pub struct Tree(String);

pub struct EveryExtensionHoldsATarget(());

/// This family has a bit for each set of up to nine vertices.
#[derive(Clone, Copy, Default)]
struct Sets([u128; 4]);

impl Sets {
    fn of(count: usize, is_member: impl Fn(usize) -> bool) -> Self {
        let mut sets = Self::default();
        for set in (0..count).filter(|&set| is_member(set)) {
            sets.0[set / 128] |= 1 << (set % 128);
        }
        sets
    }

    fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn contains(&self, set: usize) -> bool {
        self.0[set / 128] >> (set % 128) & 1 == 1
    }
}

/// A case is what is known of the extension.
#[derive(Clone, Copy)]
struct Case {
    faces: Sets,
    non_faces: Sets,
}

/// A placement takes vertex i of a target to the vertex that digit i of a step names.
struct Placement([usize; SMALL_VERTICES.most]);

impl Placement {
    fn new(digits: &str) -> Self {
        let mut bits = [0; SMALL_VERTICES.most];
        for (bit, digit) in bits.iter_mut().zip(digits.bytes()) {
            *bit = 1 << (digit & 15) >> 1;
        }
        Self(bits)
    }

    /// If a step names a vertex twice, the image of all vertices has too few.
    fn image(&self, set: usize) -> usize {
        let placed = (0..).zip(self.0).filter(|(at, _)| set >> at & 1 == 1);
        placed.fold(0, |image, (_, bit)| image | bit)
    }
}

/// Splits a step into the number of its target, if it closes a case, and its digits.
fn split(step: &str) -> (Option<&str>, &str) {
    match step.split_once(':') {
        Some((target, digits)) => (Some(target), digits),
        None => (None, step),
    }
}

/// The facets are the largest faces, and the circuits are the smallest non-faces.
fn facets_and_circuits(SmallComplex { is_face, complex }: &SmallComplex) -> [Vec<usize>; 2] {
    let is_extreme = |set: usize| {
        let mut bits = (0..complex.vertices()).map(|vertex| 1 << vertex);
        bits.all(|bit| (set & bit != 0) == is_face[set] || is_face[set ^ bit] != is_face[set])
    };
    [true, false].map(|wanted| {
        (0..is_face.len())
            .filter(|&set| is_face[set] == wanted && is_extreme(set))
            .collect()
    })
}

pub fn read(value: &Value) -> Result<Tree> {
    value.only_keys(&["kind", "tree"])?;
    value.field("tree", Tree::read)
}

impl Evidence for Tree {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        Family::of(&statement.game)?;
        let Claim::Extensions(claim) = &statement.claim else {
            return Err(is_for_another_claim());
        };
        self.prove(claim, budget)?;
        Ok(Fact::Extensions(EveryExtensionHoldsATarget(())))
    }
}

impl Tree {
    pub fn read(value: &Value) -> Result<Self> {
        let text = value.text()?;
        for step in text.split(' ') {
            let (target, digits) = split(step);
            let plain = (1..=9).contains(&digits.len())
                && digits.bytes().all(|digit| matches!(digit, b'1'..=b'9'));
            let numbered = target.is_none_or(|target| is_natural(target) && target.len() <= 9);
            require!(plain && numbered, SYNTAX, "{} is not a step", quoted(step));
        }
        Ok(Self(text.into()))
    }

    pub fn prove(&self, claim: &Extensions, budget: &mut Budget) -> Result<()> {
        let Extensions {
            family,
            base,
            targets,
        } = claim;
        SMALL_VERTICES.admit(
            base.vertices().saturating_add(1),
            "vertices in an extension",
        )?;
        let (new_vertex, count) = (base.is_face.len(), 2 << base.vertices());
        budget.spend(cost::preparing(count, targets))?;
        let outlines = Vec::from_iter(targets.iter().map(facets_and_circuits));
        let subsets = Vec::from_iter((0..count).map(|top| Sets::of(count, |set| set & !top == 0)));
        let supersets =
            Vec::from_iter((0..count).map(|least| Sets::of(count, |set| least & !set == 0)));

        let mut open = vec![Case {
            faces: Sets::of(count, |set| {
                set == new_vertex || base.is_face.get(set) == Some(&true)
            }),
            non_faces: Sets::of(count, |set| {
                !base.is_face[set & !new_vertex] || !family.allows_face_of(set.count_ones())
            }),
        }];
        for (index, step) in self.0.split(' ').enumerate() {
            let Some(case) = open.pop() else {
                return Err(fault!(TREE, "the tree has ended before step {index}"));
            };
            let (target, digits) = split(step);
            let placement = Placement::new(digits);
            let named = placement.image(usize::MAX);
            let distinct = named < count && named.count_ones().try_into() == Ok(digits.len());
            require!(
                distinct,
                VERTICES,
                "step {index}, {step}, does not name distinct vertices"
            );
            let Some(target) = target else {
                budget.spend(cost::splitting(open.len(), count))?;
                let (faces, non_faces) = (
                    case.faces.union(subsets[named]),
                    case.non_faces.union(supersets[named]),
                );
                open.extend([Case { non_faces, ..case }, Case { faces, ..case }]);
                continue;
            };
            let fits =
                |&at: &usize| targets.get(at).map(SmallComplex::vertices) == Some(digits.len());
            let Some(target) = target.parse().ok().filter(fits) else {
                return Err(fault!(TARGET, "step {index}, {step}, fits no target"));
            };
            let [facets, circuits] = &outlines[target];
            budget.spend(cost::closing(facets.len(), circuits.len()))?;
            let are_in = |sets: &[usize], known: Sets| {
                sets.iter().all(|&set| known.contains(placement.image(set)))
            };
            require!(
                are_in(facets, case.faces),
                FACE,
                "at step {index}, {step}, a facet is not known to be a face"
            );
            require!(
                are_in(circuits, case.non_faces),
                CIRCUIT,
                "at step {index}, {step}, a circuit may be a face"
            );
        }
        require!(
            open.is_empty(),
            TREE,
            "the tree leaves {} cases open",
            open.len()
        );
        Ok(())
    }
}

mod cost {
    use super::SmallComplex;
    use crate::budget::{Steps, keeping};

    const WORDS_OF_A_CASE: usize = 16;
    const FINDING_EXTREMES: usize = 32;

    /// Each two sets are compared twice, and each set of each target is compared with its
    /// neighbours.
    pub fn preparing(sets: usize, targets: &[SmallComplex]) -> Steps {
        let in_targets: usize = targets.iter().map(|target| target.is_face.len()).sum();
        Steps(sets) * sets * 4 + (Steps(in_targets) * FINDING_EXTREMES).0
    }

    /// No honest tree is deeper than there are sets. Only a deeper one can take much memory.
    pub fn splitting(depth: usize, sets: usize) -> Steps {
        if depth > sets {
            keeping(WORDS_OF_A_CASE)
        } else {
            Steps(WORDS_OF_A_CASE) * 2
        }
    }

    /// The image of each facet and circuit is put together a vertex at a time.
    pub fn closing(facets: usize, circuits: usize) -> Steps {
        (Steps(facets) + circuits + 4) * 8
    }
}
