//! Fewer moves for the same outputs. Covers keep every outcome, and dropping moves frees those that
//! do not matter.

use super::cover::cover;
use super::game::{SlicedGame, Values};
use crate::model::deadline::{Deadline, Search};

/// Takes moves from the game, which must meet the tangent cone axiom for x and y. `period` is the
/// side of its tile.
pub fn shrink(
    mut game: SlicedGame,
    values: &Values,
    period: i64,
    steps: usize,
    deadline: Deadline,
) -> Search<SlicedGame> {
    loop {
        game = cover(&game, values, period, steps, deadline)?;
        let size = game.size();
        for z in [1, 0] {
            for index in (0..game.moves[z].len()).rev() {
                deadline.check()?;
                let mut fewer = game.clone();
                fewer.moves[z].remove(index);
                if fewer.size() < game.size() && fewer.is_tangent() && fewer.shows(values) {
                    game = fewer;
                }
            }
        }
        if game.size() == size {
            return Ok(game);
        }
    }
}
