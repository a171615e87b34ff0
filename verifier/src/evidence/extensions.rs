//! `extensions`: a proof by cases that each one-vertex extension of a complex holds one of some targets.

use crate::json::{Value, is_natural, quoted};
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::family::{Extensions, MOST_VERTICES, Small};

pub struct Tree(String);

/// A family of sets of vertices, with a bit for each.
type Sets = [u128; 4];

fn sets(count: usize, is_member: impl Fn(usize) -> bool) -> Sets {
    let mut sets = Sets::default();
    (0..count)
        .filter(|&set| is_member(set))
        .for_each(|set| sets[set / 128] |= 1 << (set % 128));
    sets
}

fn union(a: Sets, b: Sets) -> Sets {
    std::array::from_fn(|word| a[word] | b[word])
}

/// The target of a closing step, and the digits.
fn split(step: &str) -> (Option<&str>, &str) {
    step.split_once(':')
        .map_or((None, step), |(target, digits)| (Some(target), digits))
}

/// The facets and the circuits.
fn outline(Small { is_face, complex }: &Small) -> [Vec<usize>; 2] {
    let is_extreme = |set: usize| {
        let mut bits = (0..complex.vertices()).map(|vertex| 1 << vertex);
        bits.all(|bit| (set & bit != 0) == is_face[set] || is_face[set ^ bit] != is_face[set])
    };
    [true, false].map(|face| {
        (0..is_face.len())
            .filter(|&set| is_face[set] == face && is_extreme(set))
            .collect()
    })
}

impl Tree {
    pub fn read(value: &Value) -> Result<Self> {
        let text = value.text()?;
        for step in text.split(' ') {
            let (target, digits) = split(step);
            let plain = (1..=9).contains(&digits.len())
                && digits.bytes().all(|digit| matches!(digit, b'1'..=b'9'));
            let numbered = target.is_none_or(|target| is_natural(target) && target.len() <= 9);
            require!(
                plain && numbered,
                ExtensionsSyntax,
                "{} is not a step",
                quoted(step)
            );
        }
        Ok(Self(text.into()))
    }

    pub fn check(
        &self,
        graphs: bool,
        Extensions { base, targets }: &Extensions,
        budget: &mut Budget,
    ) -> Result<()> {
        require!(
            base.vertices() < MOST_VERTICES,
            LimitVertices,
            "an extension has more than {MOST_VERTICES} vertices"
        );
        let (new, count) = (base.is_face.len(), 2 << base.vertices());
        budget.spend(&[count, count, 4])?;
        targets
            .iter()
            .try_for_each(|target| budget.spend(&[target.is_face.len(), 32]))?;
        let outlines: Vec<_> = targets.iter().map(outline).collect();
        let below: Vec<_> = (0..count)
            .map(|top| sets(count, |set| set & !top == 0))
            .collect();
        let above: Vec<_> = (0..count)
            .map(|least| sets(count, |set| least & !set == 0))
            .collect();

        // For each open case, the known faces and the known non-faces.
        let faces = sets(count, |set| set == new || set < new && base.is_face[set]);
        let mut open = vec![[
            faces,
            sets(count, |set| {
                !base.is_face[set & !new] || graphs && set.count_ones() > 2
            }),
        ]];
        for (index, step) in self.0.split(' ').enumerate() {
            let known = open
                .pop()
                .ok_or_else(|| fault!(ExtensionsTree, "the tree has ended before step {index}"))?;
            let (target, digits) = split(step);
            let mut bits = [0_usize; MOST_VERTICES];
            bits.iter_mut()
                .zip(digits.bytes())
                .for_each(|(bit, digit)| *bit = 1 << (digit & 15) >> 1);
            let image = |set: usize| {
                (0..).zip(bits).fold(0, |image, (at, bit)| {
                    if set >> at & 1 == 1 {
                        image | bit
                    } else {
                        image
                    }
                })
            };
            let all = image(usize::MAX);
            let distinct = all < count && all.count_ones().try_into() == Ok(digits.len());
            require!(
                distinct,
                ExtensionsVertices,
                "step {index}, {step}, does not name distinct vertices"
            );
            let Some(target) = target else {
                // Only a case that stays open while the stack is this deep takes more memory.
                if open.len() > count {
                    budget.keep(16)
                } else {
                    budget.spend(&[32])
                }?;
                open.extend([
                    [known[0], union(known[1], above[all])],
                    [union(known[0], below[all]), known[1]],
                ]);
                continue;
            };
            let target = target
                .parse()
                .ok()
                .filter(|&at: &usize| targets.get(at).map(Small::vertices) == Some(digits.len()));
            let [facets, circuits] = &outlines[target
                .ok_or_else(|| fault!(ExtensionsTarget, "step {index}, {step}, fits no target"))?];
            budget.spend(&[
                facets
                    .len()
                    .saturating_add(circuits.len())
                    .saturating_add(4),
                8,
            ])?;
            let are_in = |sets: &[usize], known: Sets| {
                sets.iter()
                    .map(|&set| image(set))
                    .all(|set| known[set / 128] >> (set % 128) & 1 == 1)
            };
            require!(
                are_in(facets, known[0]),
                ExtensionsFace,
                "at step {index}, {step}, a facet is not known to be a face"
            );
            require!(
                are_in(circuits, known[1]),
                ExtensionsCircuit,
                "at step {index}, {step}, a circuit may be a face"
            );
        }
        require!(
            open.is_empty(),
            ExtensionsTree,
            "the tree leaves {} cases open",
            open.len()
        );
        Ok(())
    }
}
