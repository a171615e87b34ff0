//! Sets of vertices: faces, circuits and the like. Inside the search, vertices count from 0.

use std::cmp::Ordering;
use std::iter;

const WORD: usize = u64::BITS as usize;

/// A subset of the vertices of one complex. Sets are ordered as their sorted lists are.
///
/// It has a bit for each vertex. The first word is kept apart, so that the sets of a complex on up
/// to 64 vertices allocate nothing. Two sets that are combined must be of the same complex.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VertexSet {
    universe: usize,
    first: u64,
    rest: Option<Box<[u64]>>,
}

impl VertexSet {
    pub fn empty(vertices: usize) -> Self {
        Self {
            universe: vertices,
            first: 0,
            rest: (vertices > WORD).then(|| vec![0; (vertices - 1) / WORD].into()),
        }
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
        self.universe
    }

    fn rest(&self) -> &[u64] {
        self.rest.as_deref().unwrap_or_default()
    }

    fn rest_mut(&mut self) -> &mut [u64] {
        self.rest.as_deref_mut().unwrap_or_default()
    }

    fn word_of(&mut self, vertex: usize) -> &mut u64 {
        assert!(vertex < self.universe, "the vertex is in the complex");
        match vertex / WORD {
            0 => &mut self.first,
            word => &mut self.rest_mut()[word - 1],
        }
    }

    /// The words of two sets, side by side.
    fn beside(&self, other: &Self) -> impl Iterator<Item = (u64, u64)> {
        debug_assert_eq!(self.universe, other.universe);
        let rest = self.rest().iter().zip(other.rest());
        iter::once((self.first, other.first)).chain(rest.map(|(&a, &b)| (a, b)))
    }

    fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        debug_assert_eq!(self.universe, other.universe);
        self.first = combine(self.first, other.first);
        for (word, &theirs) in self.rest_mut().iter_mut().zip(other.rest()) {
            *word = combine(*word, theirs);
        }
        self
    }

    #[inline]
    pub fn insert(&mut self, vertex: usize) {
        *self.word_of(vertex) |= 1 << (vertex % WORD);
    }

    #[inline]
    pub fn remove(&mut self, vertex: usize) {
        *self.word_of(vertex) &= !(1 << (vertex % WORD));
    }

    #[inline]
    pub fn contains(&self, vertex: usize) -> bool {
        let word = match vertex / WORD {
            0 => Some(&self.first),
            word => self.rest().get(word - 1),
        };
        word.is_some_and(|word| word >> (vertex % WORD) & 1 == 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut word, mut start, mut later) = (self.first, 0, self.rest().iter());
        iter::from_fn(move || {
            while word == 0 {
                (word, start) = (*later.next()?, start + WORD);
            }
            let vertex = start + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(vertex)
        })
    }

    pub fn len(&self) -> usize {
        self.common(self)
    }

    pub fn is_empty(&self) -> bool {
        !self.meets(self)
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.beside(other).all(|(a, b)| a & !b == 0)
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.beside(other).any(|(a, b)| a & b != 0)
    }

    /// The size of the intersection.
    #[inline]
    pub fn common(&self, other: &Self) -> usize {
        let counts = self.beside(other).map(|(a, b)| (a & b).count_ones());
        counts.sum::<u32>() as usize
    }

    pub fn complement(mut self) -> Self {
        let mut left = self.universe;
        let mut flip = |word: &mut u64| {
            let used = left.min(WORD);
            *word ^= !u64::MAX.unbounded_shl(used as u32);
            left -= used;
        };
        flip(&mut self.first);
        self.rest_mut().iter_mut().for_each(flip);
        self
    }

    #[inline]
    pub fn union(self, other: &Self) -> Self {
        self.combined(other, |a, b| a | b)
    }

    #[inline]
    pub fn intersection(self, other: &Self) -> Self {
        self.combined(other, |a, b| a & b)
    }

    #[inline]
    pub fn without(self, other: &Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl Ord for VertexSet {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let differ = self.first ^ other.first;
        if differ == 0 || self.rest.is_some() {
            return self.iter().cmp(other.iter());
        }
        // The set with the first vertex at which they differ is less, unless the other ends there.
        let [own, theirs] = [self, other].map(|set| set.first >> differ.trailing_zeros());
        if own == 0 || own & 1 == 1 && theirs != 0 {
            Ordering::Less
        } else {
            Ordering::Greater
        }
    }
}

impl PartialOrd for VertexSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_sorted_sets_around_each_word_boundary() {
        let mut random = fastrand::Rng::with_seed(3);
        for (n, _) in [0, 1, 4, 63, 64, 65, 127, 128, 129, 200]
            .into_iter()
            .cartesian_product(0..100)
        {
            let density = random.f32().powi(3);
            let [a, b] =
                [(); 2].map(|()| BTreeSet::from_iter((0..n).filter(|_| random.f32() < density)));
            let [x, y] = [&a, &b].map(|set| VertexSet::of(n, set.iter().copied()));
            assert!(x.clone().union(&y).iter().eq(&a | &b));
            assert!(x.clone().intersection(&y).iter().eq(&a & &b));
            assert!(x.clone().without(&y).iter().eq(&a - &b));
            assert!(
                x.clone()
                    .complement()
                    .iter()
                    .eq((0..n).filter(|v| !a.contains(v)))
            );
            assert!((0..n + 70).all(|v| x.contains(v) == a.contains(&v)));
            assert_eq!(
                (x.len(), x.is_empty(), x.common(&y)),
                (a.len(), a.is_empty(), (&a & &b).len())
            );
            assert_eq!(
                (x.is_subset(&y), x.meets(&y), x.cmp(&y)),
                (a.is_subset(&b), !a.is_disjoint(&b), a.cmp(&b))
            );
            let mut emptied = x;
            a.iter().for_each(|&v| emptied.remove(v));
            assert_eq!(emptied, VertexSet::empty(n));
        }
    }
}
