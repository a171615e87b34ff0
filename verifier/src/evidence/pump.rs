//! `pump`: a ray t ↦ start + t·step along which the P-positions are not eventually periodic.
//!
//! Write t as digits, least significant first. If α loops after u, and β loops after uαvβ, then all
//! numbers uαⁱvw have one outcome and all numbers uαⁱvβʲw, with i, j ≥ 1, have another. For any
//! period, some pair of them is as large as one likes and congruent, since w has a nonzero digit.

use super::automaton::{self, Automaton, Dfa};
use super::{Evidence, Fact};
use crate::budget::Budget;
use crate::json::{Value, unknown_kind};
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::text::tuple;
use crate::vectors::add_multiple;

const RAY: Rule = rejected("pump.ray");
const REGION: Rule = rejected("pump.region");
const STEP: Rule = rejected("pump.step");
const DIGIT: Rule = rejected("pump.digit");
const EMPTY: Rule = rejected("pump.empty");
const NONZERO: Rule = rejected("pump.nonzero");
const ALPHA: Rule = rejected("pump.alpha");
const BETA: Rule = rejected("pump.beta");
const OUTCOMES: Rule = rejected("pump.outcomes");

const WORDS: [&str; 5] = ["u", "alpha", "v", "beta", "w"];

pub struct Pump {
    automaton: Automaton,
    ray: Ray,
}

pub struct Ray {
    pub start: Vec<i64>,
    pub step: Vec<i64>,
    words: [Vec<i64>; 5],
}

pub struct AperiodicRay(());

/// The ray's automaton reads the digits of t. Its state is one of the P-set's automaton, with what
/// is still to be added to the quotient of the position.
type RayState = (usize, Vec<i64>);

pub fn read(value: &Value) -> Result<Pump> {
    value.only_keys(&[&["kind", "p_set"], &Ray::KEYS[..]].concat())?;
    let automaton = value.field("p_set", |inner| match inner.kind()? {
        "automaton" => automaton::read(inner),
        kind => Err(unknown_kind(kind)),
    })?;
    let ray = Ray::read(value)?;
    Ok(Pump { automaton, ray })
}

impl Evidence for Pump {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let Self { automaton, ray } = *self;
        let p_set = automaton.p_set(&statement.game, budget);
        let p_set = p_set.map_err(|fault| fault.inside(".p_set"))?;
        let (dfa, region, Ray { start, step, .. }) = (p_set.dfa(), p_set.region(), &ray);
        ray.require_entries(statement.game.dimension())?;
        let Some(state) = region.start_of(start) else {
            return Err(fault!(
                REGION,
                "the ray starts at {}, outside the region",
                tuple(start)
            ));
        };
        let Some(direction) = region.direction(step) else {
            return Err(fault!(
                STEP,
                "the step {} leaves the class of the ray's start",
                tuple(step)
            ));
        };
        ray.require_pump(dfa, &(state, region.split(start).1), &direction, budget)?;
        Ok(Fact::Pump(AperiodicRay(())))
    }
}

impl Ray {
    pub const KEYS: [&str; 7] = ["start", "step", "u", "alpha", "v", "beta", "w"];

    pub fn read(value: &Value) -> Result<Self> {
        let naturals = |key| value.field(key, Value::naturals);
        let (start, step) = (naturals("start")?, naturals("step")?);
        let [u, alpha, v, beta, w] = WORDS.map(naturals);
        let words = [u?, alpha?, v?, beta?, w?];
        Ok(Self { start, step, words })
    }

    pub fn require_entries(&self, dimension: usize) -> Result<()> {
        require!(
            self.start.len() == dimension && self.step.len() == dimension,
            RAY,
            "start and step need {dimension} entries each"
        );
        Ok(())
    }

    /// Checks that the words are a pump of the automaton, which each unit of t feeds this direction.
    pub fn require_pump(
        &self,
        dfa: &Dfa,
        first: &RayState,
        direction: &[i64],
        budget: &mut Budget,
    ) -> Result<()> {
        for (key, word) in WORDS.iter().zip(&self.words) {
            budget.spend(cost::word(word.len(), self.start.len()))?;
            require!(
                word.iter().all(|&digit| digit < dfa.base()),
                DIGIT,
                "{key} has a digit past the base"
            );
        }
        require_loops(dfa, first, direction, &self.words)
    }
}

fn require_loops(dfa: &Dfa, first: &RayState, step: &[i64], words: &[Vec<i64>; 5]) -> Result<()> {
    let [u, alpha, v, beta, w] = words;
    require!(
        !alpha.is_empty() && !beta.is_empty(),
        EMPTY,
        "neither alpha nor beta may be empty"
    );
    require!(
        w.iter().any(|&digit| digit != 0),
        NONZERO,
        "w has no nonzero digit"
    );

    let run = |from: &RayState, word: &[i64]| run(dfa, step, from.clone(), word);
    let q = run(&run(first, u)?, alpha)?;
    require!(
        run(&q, alpha)? == q,
        ALPHA,
        "alpha does not lead back to the state {q:?} after u alpha"
    );
    let before_beta = run(&q, v)?;
    let r = run(&before_beta, beta)?;
    require!(
        run(&r, beta)? == r,
        BETA,
        "beta does not lead back to the state {r:?} after u alpha v beta"
    );
    let is_p = |from| run(from, w).and_then(|(state, carry)| dfa.contains(state, &carry));
    let (short, long) = (is_p(&before_beta)?, is_p(&r)?);
    let both = if short { "both" } else { "neither" };
    require!(
        short != long,
        OUTCOMES,
        "of the numbers u alpha v w and u alpha v beta w, {both} give P"
    );
    Ok(())
}

/// Each digit of t fixes one digit of each coordinate of the quotient, which is carry + t·step.
fn run(dfa: &Dfa, step: &[i64], from: RayState, word: &[i64]) -> Result<RayState> {
    let (mut state, mut carry) = from;
    for &digit in word {
        add_multiple(&mut carry, digit, step)?;
        state = dfa.read_each(state, &mut carry)?;
    }
    Ok((state, carry))
}

mod cost {
    use crate::budget::Steps;

    /// A word is read at most twice, and each digit takes a division in each coordinate.
    pub fn word(digits: usize, dimension: usize) -> Steps {
        Steps(digits) * dimension * 16
    }
}
