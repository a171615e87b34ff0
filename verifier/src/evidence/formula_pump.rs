//! `formula-pump`: a pump on a ray of an induced subcomplex, whose P-positions a formula gives.
//!
//! An empty heap stays empty, so a position of the subcomplex has the same outcome in the whole
//! game. A linear proof shows the formula. Along the ray it is a condition on t alone, which is
//! compared with a small automaton, and that has a pump.

use super::linear::{self, Linear};
use super::pump::Ray;
use super::{Evidence, Fact, automaton};
use crate::budget::Budget;
use crate::json::{Value, unknown_kind};
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::formula::{Condition, Formula, Operator, Term};
use crate::statement::game::Game;
use crate::statement::game::simplicial::{Complex, VertexSet};
use crate::statement::transitions::Transitions;

const GAME: Rule = rejected("formula-pump.game");
const VERTICES: Rule = rejected("formula-pump.vertices");
const FACETS: Rule = rejected("formula-pump.facets");
const COLUMNS: Rule = rejected("formula-pump.columns");
const AGREES: Rule = rejected("formula-pump.agrees");

pub struct FormulaPump {
    /// These vertices of the game are those of the subcomplex, in turn.
    vertices: Vec<usize>,
    subgame: Game,
    formula: Formula,
    proof: Linear,
    digits: Transitions,
    ray: Ray,
}

pub struct AperiodicRay(());

pub fn read(value: &Value, budget: &mut Budget) -> Result<FormulaPump> {
    const OWN: [&str; 10] = [
        "kind",
        "vertices",
        "facets",
        "variables",
        "formula",
        "symmetries",
        "proof",
        "base",
        "next",
        "accepting",
    ];
    value.only_keys(&[&OWN[..], &Ray::KEYS].concat())?;
    let vertices = value.field("vertices", Value::indices)?;
    Ok(FormulaPump {
        subgame: Game::Simplicial(Complex::read_facets(value, vertices.len(), budget)?),
        formula: Formula::read(value, vertices.len())?,
        proof: value.field("proof", |proof| match proof.kind()? {
            "linear" => linear::read(proof),
            kind => Err(unknown_kind(kind)),
        })?,
        digits: Transitions::read(value)?,
        ray: Ray::read(value)?,
        vertices,
    })
}

impl Evidence for FormulaPump {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        self.require_induced(statement.game.complex()?, budget)?;
        self.proof
            .require_formula(&self.formula, &self.subgame, budget)
            .map_err(|fault| fault.inside(".proof"))?;
        self.ray.require_entries(self.vertices.len())?;
        let entry = |(&start, &step): (&i64, &i64)| {
            let travelled = Term::Times(step, Term::Variable(0).into());
            Term::Apply(Operator::Add, vec![Term::Constant(start), travelled])
        };
        let position = Vec::from_iter(self.ray.start.iter().zip(&self.ray.step).map(entry));
        let is_p = Condition::any(self.formula.at(&position, COLUMNS, budget)?);
        let dfa = automaton::accepting_just(&is_p, &self.digits, AGREES, budget)?;
        self.ray.require_pump(&dfa, &(0, vec![0]), &[1], budget)?;
        Ok(Fact::FormulaPump(AperiodicRay(())))
    }
}

impl FormulaPump {
    /// Checks that the subgame is what the whole game is on the listed vertices.
    fn require_induced(&self, whole: &Complex, budget: &mut Budget) -> Result<()> {
        require!(
            whole.defeated().is_empty(),
            GAME,
            "it is for a complex with no defeated position"
        );
        let count = whole.vertices();
        require!(
            VertexSet::from_list(count, &self.vertices).is_some(),
            VERTICES,
            "a vertex is listed twice, or is not in 1..{count}"
        );
        let (induced, listed) = (
            &whole.induced(&self.vertices, budget)?,
            self.subgame.complex()?,
        );
        for (one, other) in [(induced, listed), (listed, induced)] {
            one.for_each_facet(budget, &mut |facet, budget| {
                require!(
                    other.is_face(facet, budget)?,
                    FACETS,
                    "{facet} is a face of only one of the two complexes"
                );
                Ok(())
            })?;
        }
        Ok(())
    }
}
