//! `automaton`: the P-positions of an infinite region, as the vectors that an automaton accepts.
//!
//! This rests on the kernel lemma. If play ends, the region is closed under moves, and there a set
//! K holds exactly the undefeated positions with no move into K, then K is the P-positions there.
//! Both sides of that condition are sets that automata describe, so it can be decided.

mod compile;
mod cost;
mod dfa;
mod lattice;
mod minimise;
mod numbered;
mod quotient;
mod region;
mod sets;
mod simplicial;
mod sum;

use num_bigint::BigInt;

pub use self::dfa::Dfa;

use self::compile::Compiler;
use self::region::{Classes, Region};
use super::{Evidence, Fact, positivity};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{CLAIM_COVERS, DEDUCTION_HOLDS, FORMULA_AGREES, Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::claim::KnownOutcomes;
use crate::statement::claim::p_automaton::PAutomaton;
use crate::statement::formula::{Condition, Formula};
use crate::statement::game::Game;
use crate::statement::game::lattice::Ruleset;
use crate::statement::transitions::Transitions;
use crate::text::tuple;
use crate::vectors::units;

const WEIGHTS: Rule = rejected("automaton.weights");
const POSITIVITY: Rule = rejected("automaton.positivity");
const START: Rule = rejected("automaton.start");
const KERNEL: Rule = rejected("automaton.kernel");
const REGION: Rule = rejected("formula.region");
const SAME: Rule = rejected("p-automaton.same");

pub struct Automaton {
    transitions: Transitions,
    shape: Shape,
}

/// The shape holds the keys that only one kind of game has.
enum Shape {
    Lattice { weights: Vec<i64>, classes: Classes },
    Simplicial { caps: Vec<(usize, i64)> },
}

/// A position of the region is P exactly when the start state of its class accepts its quotient.
pub struct PSet {
    transitions: Transitions,
    dfa: Dfa,
    region: Region,
}

pub fn read(value: &Value) -> Result<Automaton> {
    const SHARED: [&str; 4] = ["kind", "base", "next", "accepting"];
    const LATTICE: [&str; 3] = ["positivity", "period", "classes"];
    if value
        .entries()?
        .iter()
        .any(|(key, _)| LATTICE.contains(&&**key))
    {
        value.only_keys(&[&SHARED[..], &LATTICE].concat())?;
        let weights = value.each("positivity", Value::integer)?;
        let (transitions, classes) = (Transitions::read(value)?, Classes::read(value)?);
        let shape = Shape::Lattice { weights, classes };
        return Ok(Automaton { transitions, shape });
    }
    value.only_keys(&[&SHARED[..], &["caps"]].concat())?;
    let transitions = Transitions::read(value)?;
    let cap = |cap: &Value| {
        cap.only_keys(&["vertex", "most"])?;
        let vertex = cap.field("vertex", Value::index)?;
        Ok((vertex, cap.field("most", Value::natural)?))
    };
    let caps = value
        .optional("caps", |caps| caps.list(cap))?
        .unwrap_or_default();
    let shape = Shape::Simplicial { caps };
    Ok(Automaton { transitions, shape })
}

impl Evidence for Automaton {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        self.p_set(&statement.game, budget).map(Fact::Automaton)
    }
}

impl Automaton {
    pub fn p_set(self, game: &Game, budget: &mut Budget) -> Result<PSet> {
        let Self { transitions, shape } = self;
        let (dfa, region) = match shape {
            Shape::Lattice { weights, classes } => {
                let ruleset = Ruleset::of(game)?;
                positivity::check(&weights, ruleset, [WEIGHTS, POSITIVITY])?;
                let dfa = Dfa::check(&transitions)?;
                let region = classes.check(ruleset.dimension, dfa.states())?;
                lattice::check(ruleset, &dfa, &region, budget)?;
                (dfa, region)
            }
            Shape::Simplicial { caps } => {
                let (complex, dfa) = (game.complex()?, Dfa::check(&transitions)?);
                require!(dfa.states() > 0, START, "there is no state 0");
                let region = Region::capped(complex.vertices(), &caps)?;
                simplicial::check(complex, &dfa, &region, budget)?;
                (dfa, region)
            }
        };
        Ok(PSet {
            transitions,
            dfa,
            region,
        })
    }
}

impl PSet {
    pub fn dfa(&self) -> &Dfa {
        &self.dfa
    }

    pub fn region(&self) -> &Region {
        &self.region
    }

    /// Checks that the formula is right at all of its positions that are not defeated.
    pub fn require_formula(
        &self,
        formula: &Formula,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<()> {
        let Formula {
            names,
            start,
            steps,
            ..
        } = formula;
        let outside = || {
            fault!(
                REGION,
                "the claim's positions are not all in one class of the region"
            )
        };
        let state = self.region.start_of(start).ok_or_else(outside)?;
        let directions = steps
            .iter()
            .map(|step| self.region.direction(step).ok_or_else(outside));
        let directions = directions.collect::<Result<Vec<_>>>()?;

        let mut compiler = Compiler {
            base: self.dfa.base(),
            p_set: None,
            budget,
        };
        let claimed = compiler.formula(formula)?;
        let defeated = compiler.hits(start, steps, game.defeated())?;
        let actual = if formula.has_at {
            let (_, quotient) = self.region.split(start);
            self.dfa.preimage(state, quotient, &directions, budget)?
        } else {
            self.dfa.rooted(state, budget)?
        };
        let differing = claimed.combine(&actual, |p, q| p != q, budget)?;
        let wrong = differing.combine(&defeated, |p, q| p && !q, budget)?;
        require!(
            wrong.is_empty(),
            FORMULA_AGREES,
            "the formula is wrong at {} = {}",
            tuple(names),
            wrong.member(names.len())
        );
        Ok(())
    }

    /// Checks that this is the claim's automaton, and that state 0 speaks of the whole board.
    pub fn require_same(&self, PAutomaton(claimed): &PAutomaton, game: &Game) -> Result<()> {
        let (region, dimension) = (&self.region, game.dimension());
        let is_whole = units(dimension)
            .iter()
            .all(|unit| region.direction(unit).is_some());
        let starts_at_0 = region.start_of(&vec![0; dimension]) == Some(0);
        require!(
            is_whole && starts_at_0 && self.transitions == *claimed,
            SAME,
            "the evidence is not the claim's automaton, on the whole board"
        );
        Ok(())
    }
}

/// Checks that state 0 accepts exactly the numbers at which a condition on one variable holds. If
/// not, that breaks the rule.
pub fn accepting_just(
    condition: &Condition,
    transitions: &Transitions,
    rule: Rule,
    budget: &mut Budget,
) -> Result<Dfa> {
    let dfa = Dfa::check(transitions)?;
    require!(dfa.states() > 0, START, "there is no state 0");
    let mut compiler = Compiler {
        base: dfa.base(),
        p_set: None,
        budget,
    };
    compiler.require_base(condition)?;
    let holding = compiler.condition(condition, &[0])?;
    let wrong = holding.combine(&dfa.rooted(0, budget)?, |p, q| p != q, budget)?;
    require!(
        wrong.is_empty(),
        rule,
        "the formula and the automaton differ at t = {}",
        wrong.member(1)
    );
    Ok(dfa)
}

/// Checks that no values pass the test of a deduction, given that state 0 accepts the P-positions.
pub fn require_never(
    test: &Condition,
    variables: usize,
    transitions: &Transitions,
    budget: &mut Budget,
) -> Result<()> {
    // An automaton needs an axis, so a test with no variable is given one.
    let (dfa, image) = (
        Dfa::check(transitions)?,
        Vec::from_iter(0..variables.max(1)),
    );
    let mut compiler = Compiler {
        base: dfa.base(),
        p_set: Some(&dfa),
        budget,
    };
    let passing = compiler.condition(test, &image)?;
    require!(
        passing.is_empty(),
        DEDUCTION_HOLDS,
        "the sentence is false where its variables start with {}",
        passing.member(image.len())
    );
    Ok(())
}

impl KnownOutcomes for PSet {
    fn is_p(&self, position: &[BigInt], budget: &mut Budget) -> Result<bool> {
        let outside = || {
            fault!(
                CLAIM_COVERS,
                "{} is outside the automaton's region",
                tuple(position)
            )
        };
        let (state, quotient) = self.region.locate(position).ok_or_else(outside)?;
        self.dfa.contains_big(state, quotient, budget)
    }
}
