//! Where a mosaic comes into the search for a solution.

use super::stops::{self, Stops};
use super::{Kind, Solution, Solver};
use crate::model::cones::Cones;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::mosaic::Mosaic;
use crate::search::guess::Method;
use crate::search::mosaic;

/// A mosaic of boxes has a formula, which is plainer if the mosaic has at most so many letters.
const FEW_LETTERS: usize = 256;

/// The P-positions for all heap sizes.
pub enum Description {
    Solution(Box<Solution>),
    Cones(Cones),
    Mosaic(Mosaic),
}

pub fn not_for_a_complex() -> Unknown {
    Unknown::NoMethod("a mosaic is for a lattice game".into())
}

/// One round of the search for a mosaic, if the game and the kind of evidence allow one.
pub fn find(
    game: &Game,
    kind: Option<Kind>,
    round: u32,
    stops: &mut Stops,
    deadline: Deadline,
) -> Search<Option<Mosaic>> {
    let found = match (game, kind) {
        (Game::Lattice(ruleset), None | Some(Kind::Mosaic))
            if (round as usize) < mosaic::ROUNDS.len() =>
        {
            mosaic::find(ruleset, round as usize, deadline)
        }
        (Game::Simplicial(_), Some(Kind::Mosaic)) => Err(not_for_a_complex()),
        _ => return Ok(None),
    };
    stops.sift(stops::Method::Mosaic, found)
}

impl Solver<'_> {
    /// A mosaic, or a linear formula in place of a small one.
    pub(super) fn by_mosaic(&mut self, round: u32) -> Search<Option<Description>> {
        let deadline = self.limits.deadline;
        let Some(mosaic) = find(self.game, self.kind, round, &mut self.stops, deadline)? else {
            return Ok(None);
        };
        let letters: usize = mosaic.pieces.iter().map(|piece| piece.outcomes.len()).sum();
        let mut bounds = mosaic.pieces.iter().flat_map(|piece| &piece.bounds);
        let has_boxes =
            bounds.all(|bound| bound[1..].iter().filter(|&&factor| factor != 0).count() == 1);
        if self.kind.is_some() || self.game.is_misere() || !has_boxes || letters > FEW_LETTERS {
            return Ok(Some(Description::Mosaic(mosaic)));
        }
        Ok(Some(
            match self.by_formula(0, &[Method::Lattice, Method::Periodic], None) {
                Ok(Some(solution)) => Description::Solution(solution.into()),
                Err(Unknown::TimedOut) => return Err(Unknown::TimedOut),
                Ok(None) | Err(_) => Description::Mosaic(mosaic),
            },
        ))
    }
}
