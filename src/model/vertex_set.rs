//! Sets of vertices: faces, circuits and the like. Inside the search, vertices count from 0.

use std::cmp::Ordering;

use fixedbitset::FixedBitSet;

/// A subset of the vertices of one complex. Sets are ordered as their sorted lists are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VertexSet(FixedBitSet);

impl VertexSet {
    pub fn empty(vertices: usize) -> Self {
        Self(FixedBitSet::with_capacity(vertices))
    }

    pub fn full(vertices: usize) -> Self {
        Self::empty(vertices).complement()
    }

    pub fn of(vertices: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::empty(vertices);
        members.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }

    /// The number of vertices of the complex that the set belongs to.
    pub fn universe(&self) -> usize {
        self.0.len()
    }

    pub fn insert(&mut self, vertex: usize) {
        self.0.insert(vertex);
    }

    pub fn remove(&mut self, vertex: usize) {
        self.0.remove(vertex);
    }

    pub fn contains(&self, vertex: usize) -> bool {
        self.0.contains(vertex)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.ones()
    }

    pub fn len(&self) -> usize {
        self.0.count_ones(..)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_clear()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.is_subset(&other.0)
    }

    pub fn meets(&self, other: &Self) -> bool {
        !self.0.is_disjoint(&other.0)
    }

    /// The size of the intersection.
    pub fn common(&self, other: &Self) -> usize {
        self.0.intersection_count(&other.0)
    }

    pub fn complement(mut self) -> Self {
        self.0.toggle_range(..);
        self
    }

    pub fn union(mut self, other: &Self) -> Self {
        self.0.union_with(&other.0);
        self
    }

    pub fn intersection(mut self, other: &Self) -> Self {
        self.0.intersect_with(&other.0);
        self
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.difference_with(&other.0);
        self
    }
}

impl Ord for VertexSet {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other.iter())
    }
}

impl PartialOrd for VertexSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
