//! `nim-regular`: the complex has a Nim-basis, in the sense of Reading's Definition 2.2. The claim
//! may add whether that basis is the disjoint unions of circuits, which Reading calls DUOCs.

use super::{Kind, require_plain_complex};
use crate::json::Value;
use crate::rules::{CLAIM_DETAIL, Result};
use crate::statement::canonical::Object;
use crate::statement::game::Game;
use crate::statement::wording::Wording;

pub struct NimRegular {
    pub holds: bool,
    pub basis_is_duocs: Option<bool>,
}

pub fn read(value: &Value, game: &Game) -> Result<NimRegular> {
    value.only_keys(&["kind", "holds", "basis_is_duocs"])?;
    let holds = value.field("holds", Value::boolean)?;
    let basis_is_duocs = value.optional("basis_is_duocs", Value::boolean)?;
    require!(
        holds || basis_is_duocs.is_none(),
        CLAIM_DETAIL,
        "basis_is_duocs needs \"holds\": true"
    );
    require_plain_complex(game)?;
    Ok(NimRegular {
        holds,
        basis_is_duocs,
    })
}

impl Kind for NimRegular {
    fn canonical(&self) -> Object {
        Object::of_kind("nim-regular")
            .with("holds", self.holds)
            .with_any("basis_is_duocs", self.basis_is_duocs)
    }

    fn words(&self, _: &Game, _: &mut Wording) -> String {
        let is = |holds| if holds { "is" } else { "is not" };
        match self.basis_is_duocs.map(is) {
            None => format!("{} Nim-regular", is(self.holds)),
            Some(is) => {
                format!("is Nim-regular, and its Nim-basis {is} the disjoint unions of circuits")
            }
        }
    }
}
