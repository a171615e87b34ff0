//! `p-automaton`: the P-positions are exactly the vectors whose digits an automaton accepts.

use super::{Kind, require_single_game};
use crate::json::Value;
use crate::rules::Result;
use crate::statement::canonical::{Object, array, arrays};
use crate::statement::game::Game;
use crate::statement::transitions::Transitions;
use crate::statement::wording::{Wording, counted};

pub struct PAutomaton(pub Transitions);

pub fn read(value: &Value, game: &Game) -> Result<PAutomaton> {
    value.only_keys(&["kind", "base", "next", "accepting"])?;
    let transitions = Transitions::read(value)?;
    require_single_game(game)?;
    Ok(PAutomaton(transitions))
}

impl Kind for PAutomaton {
    fn canonical(&self) -> Object {
        Object::of_kind("p-automaton")
            .with("base", self.0.base)
            .with("next", arrays(&self.0.next))
            .with("accepting", array(&self.0.accepting))
    }

    fn words(&self, _: &Game, wording: &mut Wording) -> String {
        let (states, base) = (counted(self.0.next.len(), "state"), self.0.base);
        wording.abridged(format!(
            "has as its P-positions exactly the vectors that the listed automaton accepts, \
             with {states} in base {base}"
        ))
    }
}
