//! `table` evidence: the P-positions of a finite region that no move leaves.

use super::certificate::read_back;
use super::certificate::types::Evidence;
use super::game::Game;
use super::vector::Vector;

pub struct Table {
    pub top: Vector,
    /// For a lattice game: positivity weights, and the greatest weight in the region.
    pub weight: Option<(Vector, i64)>,
    /// The P-positions of the region, sorted.
    pub p_positions: Vec<Vector>,
}

impl Table {
    pub fn of_evidence(evidence: &Evidence) -> Option<Self> {
        let Evidence::Table {
            top,
            positivity,
            bound,
            p_positions,
        } = evidence
        else {
            return None;
        };
        Some(Self {
            top: top.clone(),
            weight: positivity.clone().zip(*bound),
            p_positions: read_back::sorted(p_positions),
        })
    }

    pub fn into_evidence(self) -> Evidence {
        let (positivity, bound) = self.weight.unzip();
        Evidence::Table {
            top: self.top,
            positivity,
            bound,
            p_positions: self.p_positions,
        }
    }

    pub fn is_p(&self, position: &[i64]) -> bool {
        self.p_positions
            .binary_search_by(|listed| listed.as_slice().cmp(position))
            .is_ok()
    }

    /// The winning move that takes the fewest tokens.
    pub fn winning_move(&self, game: &Game, from: &[i64]) -> Option<&Vector> {
        self.p_positions
            .iter()
            .filter(|to| game.has_move(from, to))
            .max_by_key(|to| to.iter().sum::<i64>())
    }
}
