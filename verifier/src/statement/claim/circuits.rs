//! `circuits`: the listed sets are exactly the circuits of the complex.

use super::{Kind, require_plain_complex};
use crate::json::{Value, sorted};
use crate::rules::{Result, Rule, malformed};
use crate::statement::canonical::{Object, arrays};
use crate::statement::game::Game;
use crate::statement::game::simplicial::VertexSet;
use crate::statement::wording::Wording;

const SETS: Rule = malformed("claim.sets");

pub struct Circuits {
    pub holds: bool,
    pub lists: Vec<Vec<usize>>,
}

pub fn read(value: &Value, game: &Game) -> Result<Circuits> {
    value.only_keys(&["kind", "holds", "circuits"])?;
    let holds = value.field("holds", Value::boolean)?;
    let set = |list: &Value| {
        let set = VertexSet::from_list(game.dimension(), &list.indices()?);
        let set = set.ok_or_else(|| fault!(SETS, "it is not a set of vertices"))?;
        Ok(set.iter().collect())
    };
    let lists = value.field("circuits", |sets| {
        sorted(sets.list(set)?, |_| fault!(SETS, "a set is listed twice"))
    })?;
    require_plain_complex(game)?;
    Ok(Circuits { holds, lists })
}

impl Kind for Circuits {
    fn canonical(&self) -> Object {
        Object::of_kind("circuits")
            .with("holds", self.holds)
            .with("circuits", arrays(&self.lists))
    }

    fn words(&self, _: &Game, wording: &mut Wording) -> String {
        let has = if self.holds { "has" } else { "does not have" };
        let sets = wording.sets("set", &self.lists);
        format!("{has} as its circuits exactly the list of {sets}")
    }
}
