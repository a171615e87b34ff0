//! `p-positions`: the listed positions are all the P-positions at or below `top` in each entry.

use super::positions::{once_each, require_length, require_on_board};
use super::{Kind, require_single_game};
use crate::json::Value;
use crate::rules::Result;
use crate::statement::canonical::{Object, array, arrays};
use crate::statement::game::Game;
use crate::statement::wording::Wording;
use crate::text::tuple;
use crate::vectors::widened;

pub struct PPositions {
    pub top: Vec<i64>,
    pub positions: Vec<Vec<i64>>,
}

pub fn read(value: &Value, game: &Game) -> Result<PPositions> {
    value.only_keys(&["kind", "top", "positions"])?;
    let top = value.field("top", |entries| {
        let top = entries.naturals()?;
        require_length(&top, game).map(|()| top)
    })?;
    let position = |entries: &Value| {
        let position = entries.naturals()?;
        require_on_board(&widened(&position), game).map(|()| position)
    };
    let positions = value.field("positions", |list| once_each(list.list(position)?))?;
    require_single_game(game)?;
    Ok(PPositions { top, positions })
}

impl Kind for PPositions {
    fn canonical(&self) -> Object {
        Object::of_kind("p-positions")
            .with("top", array(&self.top))
            .with("positions", arrays(&self.positions))
    }

    fn words(&self, _: &Game, wording: &mut Wording) -> String {
        let (top, count) = (tuple(&self.top), self.positions.len());
        wording.abridged(format!(
            "has exactly the listed P-positions at or below {top} in each entry, {count} in all"
        ))
    }
}
