//! A formula for P-positions, and the family of positions that it speaks of.

use num_bigint::BigInt;

use super::expression::{Expression, Sort};
use super::wording::{Wording, counted, is_long};
use super::{bracketed, canonical_rows, distinct, tuple};
use crate::json::Value;
use crate::limits::{Budget, DIMENSION};
use crate::rules::Result;

pub struct Formula {
    pub names: Vec<String>,
    pub condition: Expression,
    /// Sorted. Their entries count from 1.
    symmetries: Option<Vec<Vec<usize>>>,
    /// The positions start + Σ tⱼ·steps\[j\]. Without `at`, these are zero and the unit vectors.
    pub start: Vec<i64>,
    pub steps: Vec<Vec<i64>>,
    pub has_at: bool,
}

fn is_name(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z', digits @ ..] if digits.len() <= 4 && digits.iter().all(u8::is_ascii_digit))
}

pub(super) fn exactly<T>(count: usize, entries: Vec<T>) -> Result<Vec<T>> {
    require!(
        entries.len() == count,
        FormulaAt,
        "it has {} entries, not {count}",
        entries.len()
    );
    Ok(entries)
}

impl Formula {
    /// Reads the keys `variables`, `formula`, `symmetries` and `at` of an object.
    pub fn read(value: &Value, dimension: usize) -> Result<Self> {
        let names = value.field("variables", |names| {
            names.list(|name| name.text().map(String::from))
        })?;
        let count = names.len();
        require!(
            count <= DIMENSION,
            LimitDimension,
            "it has more than {DIMENSION} variables"
        );
        let plain = count > 0
            && names.iter().all(|name| is_name(name))
            && distinct(names.clone()).is_some();
        require!(
            plain,
            FormulaVariables,
            "it needs distinct variables, each a letter a to z and at most four digits"
        );
        let sort = Sort::Condition { in_columns: false };
        let condition =
            value.field("formula", |formula| Expression::read(formula, sort, &names))?;
        let misfit = || {
            fault!(
                FormulaSymmetries,
                "it must list permutations of 1..{count}, each once"
            )
        };
        let permutation = |image: &Value| {
            let is_whole = |image: &Vec<usize>| {
                distinct(image.clone()).is_some_and(|all| all.into_iter().eq(1..=count))
            };
            Some(image.list(Value::index)?)
                .filter(is_whole)
                .ok_or_else(misfit)
        };
        let symmetries = value.optional("symmetries", |list| {
            distinct(list.list(permutation)?)
                .filter(|list| !list.is_empty())
                .ok_or_else(misfit)
        })?;
        let at = value.optional("at", |at| {
            at.only_keys(&["start", "steps"])?;
            let vector = |vector: &Value| exactly(dimension, vector.position()?);
            Ok((
                at.field("start", vector)?,
                at.field("steps", |steps| exactly(count, steps.list(vector)?))?,
            ))
        })?;
        let has_at = at.is_some();
        require!(
            has_at || count == dimension,
            FormulaVariables,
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

    /// For each permutation that is tried, the variable whose value each variable takes.
    pub fn images(&self) -> Vec<Vec<usize>> {
        let from_zero =
            |image: &Vec<usize>| image.iter().map(|entry| entry.saturating_sub(1)).collect();
        let listed = self
            .symmetries
            .as_ref()
            .map(|list| list.iter().map(from_zero).collect());
        listed.unwrap_or_else(|| vec![(0..self.names.len()).collect()])
    }

    pub fn holds(&self, values: &[BigInt], budget: &mut Budget) -> Result<bool> {
        self.images().iter().try_fold(false, |any, image| {
            budget.spend(&[image.len(), 128])?;
            let values: Vec<_> = image.iter().map(|&index| values[index].clone()).collect();
            Ok(any || self.condition.holds(&values, budget)?)
        })
    }

    pub fn position(&self, values: &[BigInt]) -> Vec<BigInt> {
        let moved = |axis: usize| {
            values
                .iter()
                .zip(&self.steps)
                .map(|(t, step)| t * step[axis])
                .sum::<BigInt>()
        };
        self.start
            .iter()
            .enumerate()
            .map(|(axis, start)| moved(axis) + start)
            .collect()
    }

    pub(super) fn canonical(&self) -> Vec<(&'static str, Option<String>)> {
        let at = format!(
            r#"{{"start":{},"steps":{}}}"#,
            bracketed('[', &self.start, ']'),
            canonical_rows(&self.steps)
        );
        vec![
            ("at", self.has_at.then_some(at)),
            ("formula", Some(self.condition.canonical(&self.names))),
            ("symmetries", self.symmetries.as_deref().map(canonical_rows)),
            (
                "variables",
                Some(bracketed(
                    '[',
                    self.names.iter().map(|name| format!("\"{name}\"")),
                    ']',
                )),
            ),
        ]
    }
}

pub fn units(dimension: usize) -> Vec<Vec<i64>> {
    (0..dimension)
        .map(|axis| (0..dimension).map(|i| (i == axis).into()).collect())
        .collect()
}

impl Formula {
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
        tuple(&Vec::from_iter(self.start.iter().enumerate().map(entry)))
    }

    /// Gives the words that follow the position.
    pub(super) fn equivalence(&self, wording: &mut Wording) -> String {
        let under = self.symmetry_words(wording);
        let mut text = self.condition.text(&self.names);
        if text.len() > 4000 {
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
        let rearranged =
            |image: &Vec<usize>| bracketed('(', image.iter().map(|&index| &self.names[index]), ')');
        let choices = if is_long(permutations) {
            wording.abridged(counted(permutations.len(), "listed rearrangement"))
        } else {
            Vec::from_iter(self.images().iter().map(rearranged)).join(", ")
        };
        let one_of = if permutations.len() == 1 {
            ""
        } else {
            "at least one of "
        };
        format!(
            "it holds, with {} replaced by {one_of}{choices}, that ",
            tuple(&self.names)
        )
    }
}
