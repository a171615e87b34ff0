//! Guesses an automaton from finitely many values.
//!
//! After some digits have been read, what is left of a set is a subsequence y ↦ set(offset +
//! scale·y). Two subsequences are taken for one state when they agree on all y of at most
//! `lookahead` digits.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Dfa, DfaLimits, State};
use crate::model::deadline::Search;

/// Several sets of vectors, known as far as a table reaches. Whatever lies below a known vector is
/// known too.
pub trait Sample {
    fn sets(&self) -> usize;
    fn dimension(&self) -> usize;
    /// Whether the set with this number holds the vector, or `None` if the table does not reach it.
    fn contains(&self, set: usize, vector: &[i64]) -> Option<bool>;
}

#[derive(Clone)]
struct Subsequence {
    set: usize,
    offset: Vec<i64>,
    scale: Vec<i64>,
    /// The coordinate whose digit comes next.
    axis: usize,
}

impl Subsequence {
    fn after(&self, digit: usize, base: usize) -> Self {
        let mut next = Self {
            axis: (self.axis + 1) % self.offset.len(),
            ..self.clone()
        };
        next.offset[self.axis] += digit as i64 * self.scale[self.axis];
        next.scale[self.axis] *= base as i64;
        next
    }

    /// The subsequence's values, as a bit for each word of `lookahead` digits with the zero word
    /// first. The result is `None` if the table ends too soon.
    fn signature(&self, sample: &impl Sample, base: usize, lookahead: u32) -> Option<Vec<u64>> {
        let mut farthest = self.clone();
        let mut places = Vec::new();
        for _ in 0..lookahead {
            places.push((farthest.axis, farthest.scale[farthest.axis], 0));
            farthest = farthest.after(base - 1, base);
        }
        sample.contains(self.set, &farthest.offset)?;

        let words = base.pow(lookahead);
        let mut bits = vec![0; words.div_ceil(64)];
        let mut vector = self.offset.clone();
        for word in 0..words {
            bits[word / 64] |= u64::from(sample.contains(self.set, &vector)?) << (word % 64);
            for (axis, place, digit) in &mut places {
                *digit += 1;
                vector[*axis] += *place;
                if *digit < base {
                    break;
                }
                *digit = 0;
                vector[*axis] -= *place * base as i64;
            }
        }
        Some(bits)
    }
}

/// Guesses an automaton with a root for each set of the sample. The result is `None` if the table
/// ends before every state has its successors.
pub fn guess(
    sample: &impl Sample,
    base: usize,
    lookahead: u32,
    limits: DfaLimits,
) -> Search<Option<Dfa>> {
    let mut states = IndexMap::<Vec<u64>, Subsequence, FxBuildHasher>::default();
    let number =
        |states: &mut IndexMap<_, _, _>, subsequence: Subsequence| -> Search<Option<State>> {
            limits.check(states.len())?;
            Ok(subsequence
                .signature(sample, base, lookahead)
                .map(|signature| {
                    let entry = states.entry(signature);
                    let number = entry.index() as State;
                    entry.or_insert(subsequence);
                    number
                }))
        };
    let mut dfa = Dfa {
        base,
        next: Vec::new(),
        accepting: Vec::new(),
        roots: Vec::new(),
    };
    let dimension = sample.dimension();
    for set in 0..sample.sets() {
        let whole = Subsequence {
            set,
            offset: vec![0; dimension],
            scale: vec![1; dimension],
            axis: 0,
        };
        let Some(root) = number(&mut states, whole)? else {
            return Ok(None);
        };
        dfa.roots.push(root);
    }
    while let Some((signature, subsequence)) = states.get_index(dfa.states()) {
        dfa.accepting.push(signature[0] & 1 == 1);
        let subsequence = subsequence.clone();
        for digit in 0..base {
            let Some(next) = number(&mut states, subsequence.after(digit, base))? else {
                return Ok(None);
            };
            dfa.next.push(next);
        }
    }
    dfa.minimised(limits.deadline).map(Some)
}
