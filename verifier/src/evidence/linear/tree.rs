//! Trees of cases: their syntax, and the steps that any of them may take.

use super::case::{Case, Form, floor_bounds, sum};
use crate::json::Value;
use crate::rules::{Result, Rule};

pub enum Step {
    Split(Form),
    Floor(Form, i64),
    Sum(Vec<(usize, i64)>),
    False,
    Piece(usize, Vec<Form>),
    Move(Vec<Form>),
    Region(usize, Vec<usize>, Vec<Form>),
}

pub struct Tree(Vec<Step>);

pub fn read_form(value: &Value) -> Result<Form> {
    value.list(Value::integer)
}

impl Step {
    fn read(value: &Value) -> Result<Self> {
        let misshapen = || fault!(LinearSyntax, "this is no step");
        let natural = |value: &Value| {
            value
                .integer()
                .and_then(|own| if own < 0 { Err(misshapen()) } else { Ok(own) })
        };
        let index = |value: &Value| natural(value).and_then(|_| value.index());
        let term = |value: &Value| match value {
            Value::List(pair) if let [own, multiple] = &pair[..] => {
                Ok((index(own)?, natural(multiple)?))
            }
            _ => Err(misshapen()),
        };
        let Value::List(items) = value else {
            return Err(misshapen());
        };
        let [head, rest @ ..] = &items[..] else {
            return Err(misshapen());
        };
        Ok(match (head.text()?, rest) {
            ("split", [form]) => Self::Split(read_form(form)?),
            ("floor", [form, modulus]) => Self::Floor(read_form(form)?, natural(modulus)?),
            ("sum", [terms]) => Self::Sum(terms.list(term)?),
            ("false", []) => Self::False,
            ("piece", [own, extra]) => Self::Piece(index(own)?, extra.list(read_form)?),
            ("move", [to]) => Self::Move(to.list(read_form)?),
            ("region", [own, image, extra]) => {
                Self::Region(index(own)?, image.list(index)?, extra.list(read_form)?)
            }
            _ => return Err(misshapen()),
        })
    }
}

impl Tree {
    pub fn read(value: &Value) -> Result<Self> {
        let step = |value: &Value| {
            Step::read(value).map_err(|mut fault| {
                fault.rule = if fault.rule == Rule::SchemaType {
                    Rule::LinearSyntax
                } else {
                    fault.rule
                };
                fault
            })
        };
        value.list(step).map(Self)
    }

    /// `close` checks the steps that close a case by reaching the goal.
    pub fn check(
        &self,
        mut case: Case,
        close: impl Fn(&Step, &mut Case) -> Result<()>,
    ) -> Result<()> {
        // For each case that is still to come: how much it shares with the present one, and its own constraint.
        let (mut later, mut is_open) = (Vec::new(), true);
        for (index, step) in self.0.iter().enumerate() {
            require!(
                is_open,
                LinearTree,
                "the tree has ended before step {index}"
            );
            let mut take = || match step {
                Step::Split(form) => {
                    let form = case.own(form)?;
                    later.push((
                        case.variables.len(),
                        case.constraints.len(),
                        sum([(-1, &form[..]), (-1, &[1])])?,
                    ));
                    case.add(form).map(|()| false)
                }
                Step::Floor(form, modulus) => {
                    let form = case.own(form)?;
                    require!(
                        *modulus > 0 && form.iter().all(|&entry| entry >= 0),
                        LinearFloor,
                        "it may be negative, or divides by 0"
                    );
                    let quotient = case.add_variable()?;
                    floor_bounds(&form, *modulus, &quotient)?
                        .into_iter()
                        .try_for_each(|bound| case.add(bound))
                        .map(|()| false)
                }
                Step::Sum(terms) => {
                    case.budget.spend(&[
                        terms.len().saturating_add(1),
                        case.variables.len().saturating_add(4),
                    ])?;
                    let count = case.constraints.len();
                    require!(
                        terms.iter().all(|&(own, _)| own < count),
                        LinearSum,
                        "there are only {count} constraints"
                    );
                    let total = sum(terms
                        .iter()
                        .map(|&(own, multiple)| (multiple, &case.constraints[own][..])))?;
                    require!(
                        matches!(total[..], [..0]),
                        LinearSum,
                        "the sum is {total:?}, which is no negative constant"
                    );
                    Ok(true)
                }
                _ => close(step, &mut case).map(|()| true),
            };
            if take().map_err(|fault| fault.inside(format_args!("[{index}]")))? {
                is_open = !later.is_empty();
                if let Some((variables, constraints, own)) = later.pop() {
                    case.variables.truncate(variables);
                    case.constraints.truncate(constraints);
                    case.add(own)?;
                }
            }
        }
        require!(!is_open, LinearTree, "the tree leaves a case open");
        Ok(())
    }
}
