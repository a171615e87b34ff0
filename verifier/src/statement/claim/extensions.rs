//! `extensions`: each way to add one vertex to a base complex, within the family, gives a complex
//! with an induced subcomplex that is isomorphic to one of the targets.

use super::{Kind, claim_is_for};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::Result;
use crate::statement::canonical::{Object, arrays};
use crate::statement::game::Game;
use crate::statement::game::family::{Family, SmallComplex};
use crate::statement::wording::Wording;

pub struct Extensions {
    pub family: Family,
    pub base: SmallComplex,
    pub targets: Vec<SmallComplex>,
}

pub fn read(value: &Value, game: &Game, budget: &mut Budget) -> Result<Extensions> {
    value.only_keys(&["kind", "base", "targets"])?;
    Ok(Extensions {
        base: value.field("base", |facets| SmallComplex::read(facets, budget))?,
        targets: value.each("targets", |facets| SmallComplex::read(facets, budget))?,
        family: Family::of(game).map_err(|_| claim_is_for("a family"))?,
    })
}

impl Kind for Extensions {
    fn canonical(&self) -> Object {
        Object::of_kind("extensions")
            .with("base", arrays(self.base.facets()))
            .with("targets", SmallComplex::canonical_list(&self.targets))
    }

    fn words(&self, _: &Game, wording: &mut Wording) -> String {
        let (family, count) = (self.family.name(), self.targets.len());
        let base = wording.sets("facet", self.base.facets());
        wording.abridged(format!(
            "Among the {family}, each one-vertex extension of the complex with {base} \
             has an induced subcomplex isomorphic to one of the {count} listed"
        ))
    }
}
