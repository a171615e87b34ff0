//! A set of vertices of one complex, as a bit vector of any length.

use std::fmt;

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

    /// From whether each vertex in turn is a member.
    pub fn of(members: impl ExactSizeIterator<Item = bool>) -> Self {
        let mut set = Self::empty(members.len());
        (1..)
            .zip(members)
            .filter(|(_, member)| *member)
            .for_each(|(vertex, _)| set.toggle(vertex));
        set
    }

    /// `None` unless the list has only vertices in `1..=vertices`, each once.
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

    /// The size of the intersection.
    pub fn common(&self, other: &Self) -> u32 {
        self.0
            .iter()
            .zip(&other.0)
            .map(|(a, b)| (a & b).count_ones())
            .sum()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & !b).collect())
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= !b);
    }

    /// The vertices, in increasing order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self
            .0
            .iter()
            .zip((1..).step_by(64))
            .filter(|(word, _)| **word != 0);
        words.flat_map(|(word, first)| {
            (first..)
                .zip(0..64)
                .filter(move |(_, bit)| word >> bit & 1 == 1)
                .map(|v| v.0)
        })
    }
}

impl fmt::Display for VertexSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&super::bracketed('{', self.iter(), '}'))
    }
}
