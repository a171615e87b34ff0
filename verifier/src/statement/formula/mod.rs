//! A formula for P-positions: its variables, its condition, and the positions that it speaks of.
//!
//! A `formula` claim has one, and so does `solution` evidence.

mod read;
pub mod substitute;
mod syntax;
mod value;
mod write;

use num_bigint::BigInt;

pub use self::read::Scope;
pub use self::syntax::{Bitwise, Condition, Connective, Operator, Relation, Term};
pub use self::value::Known;

use super::canonical::{Object, array, arrays, string};
use super::wording::{Wording, counted, is_long};
use crate::budget::Budget;
use crate::json::{Value, sorted};
use crate::limits::DIMENSION;
use crate::rules::{Result, Rule, malformed};
use crate::text::tuple;
use crate::vectors::units;

const VARIABLES: Rule = malformed("formula.variables");
const SYMMETRIES: Rule = malformed("formula.symmetries");
const AT: Rule = malformed("formula.at");

/// A condition of more characters is not spelled out in a verdict.
pub const LONGEST_TEXT: usize = 4000;

pub struct Formula {
    pub names: Vec<String>,
    pub condition: Condition,
    /// The permutations are sorted, and their entries count from 1.
    symmetries: Option<Vec<Vec<usize>>>,
    /// The position of the values t is start + Σ tⱼ·steps\[j\]. Without `at`, that is t itself.
    pub start: Vec<i64>,
    pub steps: Vec<Vec<i64>>,
    pub has_at: bool,
}

impl Formula {
    /// Reads the keys `variables`, `formula`, `symmetries` and `at` of an object.
    pub fn read(value: &Value, dimension: usize) -> Result<Self> {
        let names = read_names(value, 1)?;
        let count = names.len();
        let scope = Scope::of_formula(&names);
        let condition = value.field("formula", |formula| scope.condition(formula))?;
        let symmetries = value.optional("symmetries", |list| read_symmetries(list, count))?;
        let at = value.optional("at", |at| {
            at.only_keys(&["start", "steps"])?;
            let vector = |vector: &Value| exactly(dimension, vector.naturals()?);
            let start = at.field("start", vector)?;
            Ok((
                start,
                at.field("steps", |steps| exactly(count, steps.list(vector)?))?,
            ))
        })?;
        let has_at = at.is_some();
        require!(
            has_at || count == dimension,
            VARIABLES,
            "it has {count} variables for {dimension} coordinates"
        );
        let (start, steps) = at.unwrap_or_else(|| (vec![0; dimension], units(dimension)));
        Ok(Self {
            names,
            condition,
            symmetries,
            start,
            steps,
            has_at,
        })
    }

    /// Reads a value for each variable.
    pub fn read_values(&self, list: &Value) -> Result<Vec<BigInt>> {
        exactly(self.names.len(), list.list(Value::big_natural)?)
    }

    /// Gives, for each permutation that is tried, the variable whose value each variable takes.
    pub fn rearrangements(&self) -> Vec<Vec<usize>> {
        let from_zero =
            |image: &Vec<usize>| image.iter().map(|entry| entry.saturating_sub(1)).collect();
        match &self.symmetries {
            Some(permutations) => permutations.iter().map(from_zero).collect(),
            None => vec![(0..self.names.len()).collect()],
        }
    }

    pub fn holds(&self, values: &[BigInt], budget: &mut Budget) -> Result<bool> {
        self.rearrangements().iter().try_fold(false, |any, image| {
            budget.spend(value::cost::rearranging(image.len()))?;
            let values: Vec<_> = image.iter().map(|&index| values[index].clone()).collect();
            Ok(any || self.condition.holds(&values, budget)?)
        })
    }

    pub fn position(&self, values: &[BigInt]) -> Vec<BigInt> {
        let entry = |(axis, start): (usize, &i64)| {
            let summands = values
                .iter()
                .zip(&self.steps)
                .map(|(t, step)| t * step[axis]);
            summands.sum::<BigInt>() + start
        };
        self.start.iter().enumerate().map(entry).collect()
    }

    pub(super) fn canonical(&self) -> Object {
        let at = Object::default()
            .with("start", array(&self.start))
            .with("steps", arrays(&self.steps));
        Object::of_kind("formula")
            .with("variables", array(self.names.iter().map(string)))
            .with("formula", self.condition.canonical(&self.names))
            .with_any("symmetries", self.symmetries.as_deref().map(arrays))
            .with_any("at", self.has_at.then_some(at))
    }

    /// Gives a text such as "(6*i,j+1,0)".
    pub(super) fn position_text(&self) -> String {
        let entry = |(axis, &start): (usize, &i64)| {
            let summands = self
                .steps
                .iter()
                .zip(&self.names)
                .filter(|(step, _)| step[axis] != 0);
            let summand = |(step, name): (&Vec<i64>, &String)| match step[axis] {
                1 => name.clone(),
                factor => format!("{factor}*{name}"),
            };
            let mut summands: Vec<_> = summands.map(summand).collect();
            summands.extend((start != 0 || summands.is_empty()).then(|| start.to_string()));
            summands.join("+")
        };
        tuple(self.start.iter().enumerate().map(entry))
    }

    /// Gives the words that follow the position.
    pub(super) fn equivalence(&self, wording: &mut Wording) -> String {
        let under = self.symmetry_words(wording);
        let mut text = self.condition.text(&self.names);
        if text.len() > LONGEST_TEXT {
            text = wording.abridged("the listed formula is true".into());
        }
        format!("as a P-position exactly when {under}{text}")
    }

    /// A permutation is shown as the rearranged variables, which cannot be taken for a cycle or
    /// for its inverse.
    fn symmetry_words(&self, wording: &mut Wording) -> String {
        let Some(permutations) = &self.symmetries else {
            return String::new();
        };
        let rearranged = |image: &Vec<usize>| tuple(image.iter().map(|&index| &self.names[index]));
        let choices = if is_long(permutations) {
            wording.abridged(counted(permutations.len(), "listed rearrangement"))
        } else {
            Vec::from_iter(self.rearrangements().iter().map(rearranged)).join(", ")
        };
        let one_of = if permutations.len() == 1 {
            ""
        } else {
            "at least one of "
        };
        format!(
            "this holds with {} replaced by {one_of}{choices}: ",
            tuple(&self.names)
        )
    }
}

/// There must be at least `fewest`.
pub fn read_names(value: &Value, fewest: usize) -> Result<Vec<String>> {
    let names = value.each("variables", |name| name.text().map(String::from))?;
    DIMENSION.admit(names.len(), "variables")?;
    let is_name = |name: &String| match name.as_bytes() {
        [b'a'..=b'z', digits @ ..] => digits.len() <= 4 && digits.iter().all(u8::is_ascii_digit),
        _ => false,
    };
    let misfit = || {
        fault!(
            VARIABLES,
            "it needs distinct variables, each a letter a to z and at most four digits"
        )
    };
    if names.len() < fewest || !names.iter().all(is_name) {
        return Err(misfit());
    }
    sorted(names.clone(), |_| misfit())?;
    Ok(names)
}

fn read_symmetries(list: &Value, count: usize) -> Result<Vec<Vec<usize>>> {
    let misfit = || {
        fault!(
            SYMMETRIES,
            "it must list permutations of 1..{count}, each once"
        )
    };
    let permutations = list.list(|entries| {
        let image = entries.indices()?;
        let is_whole = sorted(image.clone(), |_| misfit())?
            .into_iter()
            .eq(1..=count);
        is_whole.then_some(image).ok_or_else(misfit)
    })?;
    if permutations.is_empty() {
        return Err(misfit());
    }
    sorted(permutations, |_| misfit())
}

pub fn exactly<T>(count: usize, entries: Vec<T>) -> Result<Vec<T>> {
    let found = entries.len();
    require!(found == count, AT, "it has {found} entries, not {count}");
    Ok(entries)
}
