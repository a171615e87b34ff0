//! `property-p`: no integer combination of circuits is nonnegative, nonzero and supported on a
//! face. By Horrocks' Theorem 12, that is when the P-positions are closed under addition.

use super::{Kind, require_plain_complex};
use crate::json::Value;
use crate::rules::Result;
use crate::statement::canonical::Object;
use crate::statement::game::Game;
use crate::statement::wording::Wording;

pub struct PropertyP {
    pub holds: bool,
}

pub fn read(value: &Value, game: &Game) -> Result<PropertyP> {
    value.only_keys(&["kind", "holds"])?;
    let holds = value.field("holds", Value::boolean)?;
    require_plain_complex(game)?;
    Ok(PropertyP { holds })
}

impl Kind for PropertyP {
    fn canonical(&self) -> Object {
        Object::of_kind("property-p").with("holds", self.holds)
    }

    fn words(&self, _: &Game, _: &mut Wording) -> String {
        let has = if self.holds { "has" } else { "does not have" };
        format!("{has} property P")
    }
}
