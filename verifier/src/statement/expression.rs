//! The terms and conditions of a formula: their syntax, their value, and their text.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{Euclid, Zero};

use super::bracketed;
use crate::json::{Value, quoted};
use crate::limits::Budget;
use crate::rules::Result;

/// Reading sees to it that each operator has operands of the right sort and number.
pub enum Expression {
    Number(i64),
    Truth(bool),
    Variable(usize),
    Apply(&'static str, Vec<Expression>),
}

/// What may stand in a place.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Term,
    Condition { in_columns: bool },
}

const COMPARISONS: [&str; 6] = ["=", "!=", "<", "<=", ">", ">="];
const CONNECTIVES: [&str; 4] = ["and", "or", "implies", "iff"];
const OTHERS: [&str; 10] = [
    "+", "-", "*", "mod", "min", "max", "xor", "&", "not", "columns",
];

/// Whether a comparison holds of two values that are in this order.
pub fn allows(comparison: &str, order: Ordering) -> bool {
    match order {
        Ordering::Less => matches!(comparison, "!=" | "<" | "<="),
        Ordering::Equal => matches!(comparison, "=" | "<=" | ">="),
        Ordering::Greater => matches!(comparison, "!=" | ">" | ">="),
    }
}

pub fn connect(connective: &str, p: bool, q: bool) -> bool {
    match connective {
        "and" => p && q,
        "or" => p || q,
        "implies" => !p || q,
        _ => p == q,
    }
}

impl Expression {
    pub fn read(value: &Value, sort: Sort, names: &[String]) -> Result<Self> {
        let misshapen = || {
            fault!(
                FormulaShape,
                "this is no {}",
                if sort == Sort::Term {
                    "term"
                } else {
                    "condition"
                }
            )
        };
        let (head, operands) = match (value, sort) {
            (Value::Text(name), Sort::Term)
                if name.starts_with(|first: char| first.is_ascii_lowercase()) =>
            {
                let index = names.iter().position(|own| **own == **name);
                return index
                    .map(Self::Variable)
                    .ok_or_else(|| fault!(FormulaName, "{} is no variable", quoted(name)));
            }
            (Value::Text(_) | Value::Number(_), Sort::Term) => {
                return value.integer().map(Self::Number);
            }
            (Value::Boolean(truth), Sort::Condition { .. }) => return Ok(Self::Truth(*truth)),
            (Value::List(items), _) if let [Value::Text(head), operands @ ..] = &items[..] => {
                (head, operands)
            }
            _ => return Err(misshapen()),
        };
        let head = COMPARISONS
            .iter()
            .chain(&CONNECTIVES)
            .chain(&OTHERS)
            .find(|own| ***own == **head);
        let head = *head.ok_or_else(misshapen)?;
        let inner = match (sort, head, operands) {
            (Sort::Term, "*", [factor, term]) => vec![
                Self::Number(factor.integer()?),
                Self::read(term, sort, names)?,
            ],
            (Sort::Term, "mod", [term, modulus]) => {
                match (Self::read(term, sort, names)?, modulus.integer()?) {
                    (term, modulus @ 1..) => vec![term, Self::Number(modulus)],
                    _ => return Err(misshapen()),
                }
            }
            (Sort::Term, "-", [_, _])
            | (Sort::Term, "+" | "min" | "max" | "xor" | "&", [_, _, ..]) => {
                Self::read_all(operands, sort, names)?
            }
            (Sort::Term, ..) => return Err(misshapen()),
            (_, "not", [_]) | (_, "implies" | "iff", [_, _]) | (_, "and" | "or", [_, _, ..]) => {
                Self::read_all(operands, sort, names)?
            }
            (Sort::Condition { in_columns: false }, "columns", [_]) => {
                Self::read_all(operands, Sort::Condition { in_columns: true }, names)?
            }
            (_, _, [_, _]) if COMPARISONS.contains(&head) => {
                Self::read_all(operands, Sort::Term, names)?
            }
            _ => return Err(misshapen()),
        };
        Ok(Self::Apply(head, inner))
    }

    fn read_all(values: &[Value], sort: Sort, names: &[String]) -> Result<Vec<Self>> {
        let read = |(at, value)| {
            Self::read(value, sort, names).map_err(|fault| fault.inside(format_args!("[{at}]")))
        };
        (1..).zip(values).map(read).collect()
    }

    pub fn is_linear(&self) -> bool {
        let Self::Apply(head, operands) = self else {
            return true;
        };
        !matches!(*head, "xor" | "&" | "columns") && operands.iter().all(Self::is_linear)
    }

    pub fn holds(&self, values: &[BigInt], budget: &mut Budget) -> Result<bool> {
        budget.spend(&[16])?;
        let Self::Apply(head, operands) = self else {
            return Ok(matches!(self, Self::Truth(true)));
        };
        match (*head, &operands[..]) {
            ("not", [p]) => Ok(!p.holds(values, budget)?),
            // The column past the last is all zeros, and stands for those after it.
            ("columns", [p]) => (0..=values.iter().map(BigInt::bits).max().unwrap_or(0)).try_fold(
                true,
                |all, bit| {
                    budget.spend(&[values.len(), 16])?;
                    Ok(all
                        && p.holds(
                            &Vec::from_iter(values.iter().map(|value| value.bit(bit).into())),
                            budget,
                        )?)
                },
            ),
            (_, [s, t]) if COMPARISONS.contains(head) => Ok(allows(
                head,
                s.value(values, budget)?.cmp(&t.value(values, budget)?),
            )),
            _ => operands[1..]
                .iter()
                .try_fold(operands[0].holds(values, budget)?, |p, q| {
                    Ok(connect(head, p, q.holds(values, budget)?))
                }),
        }
    }

    fn value(&self, values: &[BigInt], budget: &mut Budget) -> Result<BigInt> {
        let value = match self {
            Self::Number(number) => BigInt::from(*number),
            Self::Truth(_) => BigInt::zero(),
            Self::Variable(index) => values[*index].clone(),
            Self::Apply(head, operands) => {
                operands[1..]
                    .iter()
                    .try_fold(operands[0].value(values, budget)?, |s, t| {
                        let t = t.value(values, budget)?;
                        Ok(match *head {
                            "+" => s + t,
                            "-" => s - t,
                            "*" => s * t,
                            "mod" => s.rem_euclid(&t),
                            "min" => s.min(t),
                            "max" => s.max(t),
                            "xor" => s ^ t,
                            _ => s & t,
                        })
                    })?
            }
        };
        budget.spend(&[value.iter_u64_digits().len().saturating_add(8), 4])?;
        Ok(value)
    }

    pub(super) fn canonical(&self, names: &[String]) -> String {
        match self {
            Self::Variable(index) => format!("\"{}\"", names[*index]),
            Self::Apply(head, operands) => {
                let operands = operands.iter().map(|operand| operand.canonical(names));
                bracketed(
                    '[',
                    [format!("\"{head}\"")].into_iter().chain(operands),
                    ']',
                )
            }
            _ => self.text(names),
        }
    }

    /// Brackets show all grouping but that of sums, products and comparisons.
    pub(super) fn text(&self, names: &[String]) -> String {
        let (head, operands) = match self {
            Self::Number(number) => return number.to_string(),
            Self::Truth(truth) => return truth.to_string(),
            Self::Variable(index) => return names[*index].clone(),
            Self::Apply(head, operands) => (*head, operands),
        };
        let is_call = |head| matches!(head, "min" | "max" | "columns");
        let operand = |(index, operand): (usize, &Self)| {
            let bare = match operand {
                // Without its brackets, `a = (b mod 2)` would be read as a congruence.
                Self::Apply("mod", _) if COMPARISONS.contains(&head) => {
                    matches!(operands[0], Self::Apply("mod", _))
                }
                Self::Apply("*", _) => head != "*",
                Self::Apply("+" | "-", _) if matches!(head, "+" | "-") => index == 0,
                Self::Apply(own, _) if CONNECTIVES.contains(&head) => !CONNECTIVES.contains(own),
                Self::Apply(own, _) => {
                    is_call(own) || is_call(head) || head == "not" || COMPARISONS.contains(&head)
                }
                _ => true,
            };
            if bare {
                operand.text(names)
            } else {
                format!("({})", operand.text(names))
            }
        };
        let operands: Vec<_> = operands.iter().enumerate().map(operand).collect();
        match head {
            "not" => format!("not ({})", operands[0]),
            "*" => operands.join(head),
            _ if is_call(head) => format!("{head}({})", operands.join(", ")),
            _ => operands.join(&format!(" {head} ")),
        }
    }
}
