//! A tree is a proof by cases, written as a list of steps in prefix order.
//!
//! A step splits the present case, adds a quotient or an xor to it, or closes it. A case is closed
//! by a Farkas combination or a law of xor, which show that it is empty, or by reaching the goal of
//! the tree.

use super::case::Case;
use super::cost;
use super::form::{Form, ONE, floor_bounds, read_form, sum};
use super::xor::Law;
use crate::json::{TYPE, Value};
use crate::rules::{Fault, Result, Rule, malformed, rejected};

const SYNTAX: Rule = malformed("linear.syntax");
const TREE: Rule = rejected("linear.tree");
const FLOOR: Rule = rejected("linear.floor");
const SUM: Rule = rejected("linear.sum");

pub struct Tree(Vec<Step>);

enum Step {
    Split(Form),
    Floor(Form, i64),
    Xor(Form, Form),
    /// The triples are given by their numbers.
    Law(Law, Vec<usize>),
    /// Each term is the number of a constraint, and a natural factor.
    Sum(Vec<(usize, i64)>),
    Reach(Goal),
}

/// These steps close a case by reaching a goal. Each tree allows only some of them.
pub enum Goal {
    False,
    Piece {
        number: usize,
        extra: Vec<Form>,
    },
    Move(Vec<Form>),
    Region {
        number: usize,
        symmetry: Vec<usize>,
        extra: Vec<Form>,
    },
}

/// A case that is still to come shares a start with the present one, and has one more constraint.
struct Waiting {
    variables: usize,
    constraints: usize,
    triples: usize,
    constraint: Form,
}

pub fn out_of_place() -> Fault {
    fault!(TREE, "this step is not allowed in this tree")
}

pub fn misshapen(what: &str) -> Fault {
    fault!(SYNTAX, "this is no {what}")
}

fn items<'a>(value: &'a Value) -> Result<&'a [Value<'a>]> {
    let Value::List(items) = value else {
        return Err(misshapen("step"));
    };
    Ok(items)
}

impl Step {
    fn read(value: &Value) -> Result<Self> {
        let natural = |value: &Value| {
            Some(value.integer()?)
                .filter(|&n| n >= 0)
                .ok_or_else(|| misshapen("step"))
        };
        let index = |value: &Value| natural(value).and_then(|_| value.index());
        let term = |value: &Value| match items(value)? {
            [constraint, factor] => Ok((index(constraint)?, natural(factor)?)),
            _ => Err(misshapen("step")),
        };
        let (name, rest) = items(value)?
            .split_first()
            .ok_or_else(|| misshapen("step"))?;
        Ok(match (name.text()?, rest) {
            ("split", [form]) => Self::Split(read_form(form)?),
            ("floor", [form, modulus]) => Self::Floor(read_form(form)?, natural(modulus)?),
            ("xor", [p, q]) => Self::Xor(read_form(p)?, read_form(q)?),
            ("law", [name, triples]) => {
                let law = Law::named(name.text()?).ok_or_else(|| misshapen("law"))?;
                Self::Law(law, triples.list(index)?)
            }
            ("sum", [terms]) => Self::Sum(terms.list(term)?),
            ("false", []) => Self::Reach(Goal::False),
            ("move", [to]) => Self::Reach(Goal::Move(to.list(read_form)?)),
            ("piece", [number, extra]) => Self::Reach(Goal::Piece {
                number: index(number)?,
                extra: extra.list(read_form)?,
            }),
            ("region", [number, symmetry, extra]) => Self::Reach(Goal::Region {
                number: index(number)?,
                symmetry: symmetry.list(index)?,
                extra: extra.list(read_form)?,
            }),
            _ => return Err(misshapen("step")),
        })
    }

    fn closes_a_case(&self) -> bool {
        match self {
            Self::Split(_) | Self::Floor(..) | Self::Xor(..) => false,
            Self::Sum(_) | Self::Law(..) | Self::Reach(_) => true,
        }
    }
}

impl Tree {
    pub fn read(value: &Value) -> Result<Self> {
        // Inside a step, a wrong JSON type is a wrong shape.
        let as_syntax = |fault: Fault| Fault {
            rule: if fault.rule == TYPE {
                SYNTAX
            } else {
                fault.rule
            },
            ..fault
        };
        value
            .list(|step| Step::read(step).map_err(as_syntax))
            .map(Self)
    }

    /// Checks that each point of the case reaches a goal. `reaches` checks the steps that say so.
    pub fn check(
        &self,
        mut case: Case,
        reaches: impl Fn(&Goal, &mut Case) -> Result<()>,
    ) -> Result<()> {
        let (mut waiting, mut is_open) = (Vec::new(), true);
        for (index, step) in self.0.iter().enumerate() {
            require!(is_open, TREE, "the tree has ended before step {index}");
            let taken = match step {
                Step::Split(form) => split(form, &mut case).map(|other| waiting.push(other)),
                Step::Floor(form, modulus) => add_quotient(form, *modulus, &mut case),
                Step::Xor(p, q) => case.add_xor(p, q),
                Step::Law(law, triples) => case.require_broken(*law, triples),
                Step::Sum(terms) => require_empty(terms, &mut case),
                Step::Reach(goal) => reaches(goal, &mut case),
            };
            taken.map_err(|fault| fault.inside(format_args!("[{index}]")))?;
            if step.closes_a_case() {
                is_open = !waiting.is_empty();
                if let Some(next) = waiting.pop() {
                    case.variables.truncate(next.variables);
                    case.constraints.truncate(next.constraints);
                    case.triples.truncate(next.triples);
                    case.assume(next.constraint)?;
                }
            }
        }
        require!(!is_open, TREE, "the tree leaves a case open");
        Ok(())
    }
}

/// An integer f has f ≥ 0 or −f − 1 ≥ 0. The case goes on with the first, and the second waits.
fn split(form: &[i64], case: &mut Case) -> Result<Waiting> {
    let form = case.adopt(form)?;
    let other = Waiting {
        variables: case.variables.len(),
        constraints: case.constraints.len(),
        triples: case.triples.len(),
        constraint: sum([(-1, &form[..]), (-1, ONE)])?,
    };
    case.assume(form).map(|()| other)
}

/// A form with no negative entry has a natural quotient, which becomes a new variable.
fn add_quotient(form: &[i64], modulus: i64, case: &mut Case) -> Result<()> {
    let form = case.adopt(form)?;
    let is_natural = modulus > 0 && form.iter().all(|&entry| entry >= 0);
    require!(is_natural, FLOOR, "it may be negative, or divides by 0");
    let quotient = case.add_variable()?;
    let [remainder, room] = floor_bounds(&form, modulus, &quotient)?;
    case.assume(remainder)?;
    case.assume(room)
}

/// Constraints with natural factors add up to at least 0, so a negative constant leaves no point.
fn require_empty(terms: &[(usize, i64)], case: &mut Case) -> Result<()> {
    case.budget
        .spend(cost::summing(terms.len(), case.variables.len()))?;
    let count = case.constraints.len();
    require!(
        terms.iter().all(|&(number, _)| number < count),
        SUM,
        "there are only {count} constraints"
    );
    let total = sum(terms
        .iter()
        .map(|&(number, factor)| (factor, &case.constraints[number][..])))?;
    require!(
        matches!(total[..], [..0]),
        SUM,
        "the sum is {total:?}, which is no negative constant"
    );
    Ok(())
}
