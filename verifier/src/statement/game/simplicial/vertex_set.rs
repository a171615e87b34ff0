//! A set of vertices of one complex, as a bit vector of any length.

use std::fmt;

use crate::budget::Steps;
use crate::text::bracketed;

/// Vertex v is bit v − 1. All sets of one complex have the same number of words.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct VertexSet(Vec<u64>);

fn word_and_bit(vertex: usize) -> (usize, u64) {
    let index = vertex.saturating_sub(1);
    (index / 64, 1 << (index % 64))
}

impl VertexSet {
    pub fn empty(vertices: usize) -> Self {
        Self(vec![0; vertices.div_ceil(64)])
    }

    pub fn full(vertices: usize) -> Self {
        Self::of(std::iter::repeat_n(true, vertices))
    }

    /// Makes the set from whether each vertex in turn is a member.
    pub fn of(is_member: impl ExactSizeIterator<Item = bool>) -> Self {
        let mut set = Self::empty(is_member.len());
        for (vertex, _) in (1..).zip(is_member).filter(|(_, is_member)| *is_member) {
            set.toggle(vertex);
        }
        set
    }

    /// Gives `None` unless the list has only vertices in `1..=vertices`, each once.
    pub fn from_list(vertices: usize, list: &[usize]) -> Option<Self> {
        let mut set = Self::empty(vertices);
        for &vertex in list {
            if vertex == 0 || vertex > vertices || set.contains(vertex) {
                return None;
            }
            set.toggle(vertex);
        }
        Some(set)
    }

    pub fn words(&self) -> usize {
        self.0.len()
    }

    /// Gives the price of comparing this set with so many others.
    pub fn cost_against(&self, others: usize) -> Steps {
        Steps(self.words()) * others
    }

    pub fn toggle(&mut self, vertex: usize) {
        let (word, bit) = word_and_bit(vertex);
        self.0[word] ^= bit;
    }

    pub fn contains(&self, vertex: usize) -> bool {
        let (word, bit) = word_and_bit(vertex);
        vertex > 0 && self.0.get(word).is_some_and(|word| word & bit != 0)
    }

    pub fn len(&self) -> u32 {
        self.common(self)
    }

    /// Counts the vertices that are in both sets.
    pub fn common(&self, other: &Self) -> u32 {
        let pairs = self.0.iter().zip(&other.0);
        pairs.map(|(a, b)| (a & b).count_ones()).sum()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & !b).collect())
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= !b);
    }

    /// Gives the vertices in increasing order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = (1..).step_by(64).zip(&self.0);
        words
            .filter(|(_, word)| **word != 0)
            .flat_map(|(first, word)| {
                let bits = (first..).zip(0..64);
                bits.filter_map(move |(vertex, bit)| (word >> bit & 1 == 1).then_some(vertex))
            })
    }
}

impl fmt::Display for VertexSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&bracketed('{', self.iter(), '}'))
    }
}
