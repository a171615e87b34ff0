//! A cell holds a position if some extra natural values make all of its forms at least 0, and
//! meet its triples.

use super::case::Case;
use super::cost;
use super::form::{Form, read_form};
use super::tree::misshapen;
use super::xor::Triple;
use crate::json::Value;
use crate::rules::{Fault, Result, Rule, rejected};

const CELL: Rule = rejected("linear.cell");

/// The default cell holds every position.
#[derive(Default)]
pub struct Cell {
    pub extra: usize,
    forms: Vec<Form>,
    xors: Vec<Triple>,
}

pub fn misnamed() -> Fault {
    fault!(
        CELL,
        "the cell, the symmetry or the number of extra values is wrong"
    )
}

impl Cell {
    pub fn read(value: &Value, keys: &[&str]) -> Result<Self> {
        value.only_keys(keys)?;
        let triple = |forms: &Value| {
            forms
                .list(read_form)?
                .try_into()
                .map_err(|_| misshapen("triple"))
        };
        Ok(Self {
            extra: value.field("extra", Value::index)?,
            forms: value.each("forms", read_form)?,
            xors: value
                .optional("xors", |xors| xors.list(triple))?
                .unwrap_or_default(),
        })
    }

    /// Assumes that the cell holds the heaps, with the variables from `first` on as extra values.
    pub fn assume(&self, heaps: &[Form], first: usize, case: &mut Case) -> Result<()> {
        let values = [heaps, &case.variables[first..][..self.extra]].concat();
        for form in &self.forms {
            let constraint = case.substitute(form, &values)?;
            case.assume(constraint)?;
        }
        for triple in &self.xors {
            let triple = case.substitute_triple(triple, &values)?;
            case.assume_triple(&triple)?;
        }
        Ok(())
    }

    /// Checks that the cell holds the heaps, with these extra values.
    pub fn require_holds(&self, heaps: &[Form], extra: &[Form], case: &mut Case) -> Result<()> {
        if extra.len() != self.extra {
            return Err(misnamed());
        }
        case.budget.spend(cost::entering_a_cell(heaps.len()))?;
        let extra = case.adopt_all(extra)?;
        let values = [heaps, &extra].concat();
        let forms = self.forms.iter().map(|form| case.substitute(form, &values));
        let forms = forms.collect::<Result<Vec<_>>>()?;
        for form in extra.iter().chain(&forms) {
            require!(
                case.knows(form)?,
                CELL,
                "{form:?} is not known to be at least 0"
            );
        }
        for triple in &self.xors {
            let triple = case.substitute_triple(triple, &values)?;
            require!(
                case.has_triple(&triple)?,
                CELL,
                "the case lacks the triple {triple:?}"
            );
        }
        Ok(())
    }
}
