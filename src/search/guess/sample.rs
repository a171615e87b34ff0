//! Tables of cubes: a small one to fit a guess on, and a larger one to try it on.

use fixedbitset::FixedBitSet;

use super::Budget;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::vector::{self, Vector};
use crate::search::boxes::Visitor;
use crate::search::outcomes;

/// For each level of effort, the most positions in the larger cube.
const POSITIONS: [f64; 4] = [
    (1 << 15) as f64,
    (1 << 19) as f64,
    (1 << 23) as f64,
    (1 << 27) as f64,
];
/// For each level of effort, the longest side of the larger cube.
const LONGEST: [usize; 4] = [32, 64, 128, 256];
/// The most heaps on which a cube of side 3 is within the greatest effort.
const MOST_HEAPS: usize = 17;

/// The sides of the two cubes: one to fit a guess on, and one to check it on. A side counts heap
/// sizes.
#[derive(Clone, Copy)]
pub struct Sides {
    pub fit: usize,
    pub check: usize,
}

impl Sides {
    pub fn of(game: &Game, budget: Budget) -> Search<Self> {
        let too_large = || Unknown::Limit("the game is too large to tabulate".into());
        let heaps = game.dimension();
        if heaps > MOST_HEAPS {
            return Err(too_large());
        }
        let weights = match game {
            Game::Lattice(ruleset) => ruleset.small_weights(budget.deadline)?,
            Game::Simplicial(_) => Vec::new(),
        };
        let cost = |side: usize| match game {
            Game::Simplicial(_) => (0..heaps).map(|_| side as f64).product(),
            // A lattice game's table holds all that is no heavier than the cube's corner, as far as
            // moves lead there.
            Game::Lattice(ruleset) => {
                let bound = (side as f64 - 1.0) * weights.iter().sum::<i64>() as f64;
                let raised = |axis: usize| ruleset.moves().iter().any(|step| step[axis] < 0);
                let length = |axis: usize| {
                    if raised(axis) {
                        bound / weights[axis] as f64 + 1.0
                    } else {
                        side as f64
                    }
                };
                let simplex = (0..heaps)
                    .map(|axis| (bound / weights[axis] as f64 + heaps as f64) / (axis + 1) as f64);
                (0..heaps)
                    .map(length)
                    .product::<f64>()
                    .min(simplex.product())
                    .max(bound)
            }
        };
        let effort = budget.effort as usize;
        let check = (3..=LONGEST[effort])
            .take_while(|&side| cost(side) <= POSITIONS[effort])
            .last();
        // A cube in which some move is never made would bear out guesses about another game.
        let check = check
            .filter(|&side| side as i64 > longest_move(game))
            .ok_or_else(too_large)?;
        // Past a few heap sizes, more of them serve better to try a guess than to fit one.
        Ok(Self {
            fit: (check - 1).min(4 + check / 2),
            check,
        })
    }
}

fn longest_move(game: &Game) -> i64 {
    match game {
        Game::Simplicial(_) => 1,
        Game::Lattice(ruleset) => ruleset.moves().iter().flatten().copied().fold(0, i64::max),
    }
}

/// The outcomes of a game on a cube.
pub struct Sample<'a> {
    pub game: &'a Game,
    pub side: usize,
    /// The P-positions, each at the place that [`Self::index`] gives.
    pub is_p: FixedBitSet,
    deadline: Deadline,
}

impl<'a> Sample<'a> {
    pub fn new(game: &'a Game, side: usize, deadline: Deadline) -> Search<Self> {
        let is_p = FixedBitSet::with_capacity(side.pow(game.dimension() as u32));
        let mut sample = Self {
            game,
            side,
            is_p,
            deadline,
        };
        outcomes::scan(game, &sample.top(), false, &mut sample, deadline)?;
        Ok(sample)
    }

    fn top(&self) -> Vector {
        vec![self.side as i64 - 1; self.game.dimension()]
    }

    /// The place of a position in lexicographic order.
    pub fn index(&self, position: impl IntoIterator<Item = i64>) -> usize {
        position
            .into_iter()
            .fold(0, |index, heap| index * self.side + heap as usize)
    }

    pub fn position(&self, mut index: usize) -> Vector {
        let mut position = vec![0; self.game.dimension()];
        for heap in position.iter_mut().rev() {
            (*heap, index) = ((index % self.side) as i64, index / self.side);
        }
        position
    }

    pub fn p_positions(&self) -> impl Iterator<Item = Vector> {
        self.is_p.ones().map(|index| self.position(index))
    }

    /// Whether the claim holds at the P-positions and at no N-position.
    pub fn agrees(&self, claim: impl Fn(&[i64]) -> bool) -> Search<bool> {
        let top = self.top();
        let mut position = vec![0; top.len()];
        for index in 0..self.is_p.len() {
            if index.is_multiple_of(1 << 16) {
                self.deadline.check()?;
            }
            if claim(&position) != self.is_p[index] && !self.game.is_defeated(&position) {
                return Ok(false);
            }
            vector::advance(&mut position, &top);
        }
        Ok(true)
    }
}

impl Visitor for Sample<'_> {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        self.is_p.insert(self.index(position.iter().copied()));
        Ok(())
    }
}
