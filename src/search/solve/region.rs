//! The P-positions of some region that holds a family of positions. It may be solved where the whole board is not.

use std::ops::Range;

use super::{Caps, Kind, PSet, Solution, Solver, attempt};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::Family;
use crate::model::game::Game;
use crate::model::vector::Vector;
use crate::search::lattice;

/// A heap that is fixed at a greater size than this might as well be free.
pub const LARGEST_CAP: i64 = 15;

/// The family lies in one class of the region.
pub fn around(
    game: &Game,
    family: &Family,
    efforts: Range<u32>,
    kind: Option<Kind>,
    deadline: Deadline,
) -> Search<Solution> {
    let is_fixed = |axis: usize| family.steps.iter().all(|step| step[axis] == 0);
    let cap =
        |(axis, &heap): (usize, &i64)| (is_fixed(axis) && heap <= LARGEST_CAP).then_some(heap);
    within(
        game,
        &family.origin.iter().enumerate().map(cap).collect(),
        &family.steps,
        efforts,
        kind,
        deadline,
    )
}

/// A region that holds all positions with these heaps, where a heap is given. The steps keep to a class.
pub fn within(
    game: &Game,
    caps: &Caps,
    steps: &[Vector],
    efforts: Range<u32>,
    kind: Option<Kind>,
    deadline: Deadline,
) -> Search<Solution> {
    let mut solver = Solver::new(game, kind, deadline);
    let mut whole_board = true;
    for effort in efforts {
        let part = match game {
            Game::Simplicial(_) if caps.iter().any(Option::is_some) => {
                solver.by_automaton(caps, effort)?
            }
            Game::Simplicial(_) => None,
            Game::Lattice(ruleset) => attempt(lattice::PSet::within(
                ruleset, caps, steps, effort, deadline,
            ))?
            .map(PSet::Lattice),
        };
        if let Some(p_set) = part {
            return Ok(p_set.into());
        }
        if whole_board {
            match solver.round(effort) {
                Ok(Some(solution)) => return Ok(solution),
                Ok(None) => {}
                Err(Unknown::TimedOut) => return Err(Unknown::TimedOut),
                Err(_) => whole_board = false,
            }
        }
    }
    Err(solver.failure())
}
