//! The two kinds of game, and what can be asked of both without a search.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::complex::Complex;
use super::labels::Labels;
use super::ruleset::Ruleset;
use super::vector::Vector;

#[derive(Clone, Debug)]
pub enum Game {
    Simplicial(Nim),
    Lattice(Ruleset),
}

/// Simplicial Nim on a complex.
#[derive(Clone, Debug)]
pub struct Nim {
    pub complex: Complex,
    pub labels: Labels,
    /// Sorted.
    pub defeated: Vec<Vector>,
}

impl Game {
    /// The number of heaps.
    pub fn dimension(&self) -> usize {
        match self {
            Self::Simplicial(nim) => nim.complex.vertices(),
            Self::Lattice(ruleset) => ruleset.dimension(),
        }
    }

    /// Sorted.
    pub fn defeated(&self) -> &[Vector] {
        match self {
            Self::Simplicial(nim) => &nim.defeated,
            Self::Lattice(ruleset) => ruleset.defeated(),
        }
    }

    pub fn is_defeated(&self, position: &[i64]) -> bool {
        self.defeated()
            .binary_search_by(|own| own.as_slice().cmp(position))
            .is_ok()
    }

    pub fn is_defeated_big(&self, position: &[BigInt]) -> bool {
        let small: Option<Vector> = position.iter().map(|entry| entry.try_into().ok()).collect();
        small.is_some_and(|position| self.is_defeated(&position))
    }

    /// A move depends only on the change, and a change past a machine word only on its sign.
    pub fn has_move_big(&self, from: &[BigInt], to: &[BigInt]) -> bool {
        let change = from
            .iter()
            .zip(to)
            .map(|(from, to)| (from - to).clamp((-1_i64 << 62).into(), (1_i64 << 62).into()));
        self.has_move(
            &Vec::from_iter(change.filter_map(|entry| entry.try_into().ok())),
            &vec![0; to.len()],
        )
    }

    /// Whether a move leads from one position to another, given that neither is defeated.
    pub fn has_move(&self, from: &[i64], to: &[i64]) -> bool {
        match self {
            Self::Simplicial(nim) => nim.complex.has_move(from, to),
            Self::Lattice(ruleset) => ruleset.has_move(from, to),
        }
    }

    /// The complex and its labels, if this is Simplicial Nim in normal play.
    pub(crate) fn as_plain(&self) -> Option<(&Complex, &Labels)> {
        match self {
            Self::Simplicial(nim) if nim.defeated.is_empty() => Some((&nim.complex, &nim.labels)),
            Self::Simplicial(_) | Self::Lattice(_) => None,
        }
    }

    pub(crate) fn also_defeating(self, positions: Vec<Vector>) -> Self {
        match self {
            Self::Simplicial(nim) => {
                let defeated = BTreeSet::from_iter([nim.defeated, positions].concat())
                    .into_iter()
                    .collect();
                Self::Simplicial(Nim { defeated, ..nim })
            }
            Self::Lattice(ruleset) => Self::Lattice(ruleset.also_defeating(positions)),
        }
    }
}
