//! From the syntax of a conjecture to its sentence for one game, with the mistakes that show on the
//! way.

use itertools::Itertools;

use super::Parsed;
use super::sorts::evident;
use crate::model::conjecture::{Conjecture, Named, Operator, Sentence, Sort, Term, Variable};
use crate::read::syntax::{Expression, Mistake, Node, mistake};

/// Builds the conjecture for positions with `dimension` heaps. With no dimension, it only looks for
/// mistakes, and takes any length for a position.
pub fn lower(parsed: &Parsed, dimension: Option<usize>) -> Result<Conjecture, Mistake> {
    let mut variables = Vec::<Variable>::new();
    for (name, sort) in parsed.variables.iter().cloned() {
        let start = variables.last().map_or(0, |last| last.slots.end);
        let length = if sort == Sort::Position {
            dimension.unwrap_or(1)
        } else {
            1
        };
        variables.push(Variable {
            name,
            sort,
            slots: start..start + length,
        });
    }
    let mut lowering = Lowering {
        variables: &variables,
        dimension,
        positions: Vec::new(),
    };
    let sentence = lowering.sentence(&parsed.body)?;
    let positions = lowering.positions;
    if positions.is_empty() {
        return Err(mistake(0, "it speaks of no outcome")
            .hint("write P(…) or N(…), as in P(x) implies P(2*x)"));
    }
    Ok(Conjecture {
        understood: parsed.understood(),
        cautions: Vec::new(),
        variables,
        sentence,
        positions,
    })
}

struct Lowering<'a> {
    variables: &'a [Variable],
    dimension: Option<usize>,
    positions: Vec<Named>,
}

fn not(sentence: Sentence) -> Sentence {
    Sentence::Not(Box::new(sentence))
}

fn operator(symbol: &str) -> Option<Operator> {
    use Operator::*;
    let all = [
        ("+", Add),
        ("-", Subtract),
        ("*", Multiply),
        ("mod", Modulo),
        ("&", And),
        ("xor", Xor),
        ("min", Min),
        ("max", Max),
        ("sum", Add),
    ];
    all.into_iter()
        .find(|(spelling, _)| *spelling == symbol)
        .map(|(_, operator)| operator)
}

impl Lowering<'_> {
    fn variable(&self, name: &str) -> Option<(usize, Sort)> {
        let (index, variable) = self
            .variables
            .iter()
            .find_position(|variable| variable.name == name)?;
        Some((index, variable.sort))
    }

    fn is_position(&self, expression: &Expression) -> bool {
        evident(expression, &|name| {
            self.variable(name).map(|(_, sort)| sort)
        }) == Some(Sort::Position)
    }

    fn sentence(&mut self, expression: &Expression) -> Result<Sentence, Mistake> {
        Ok(match &expression.node {
            Node::Call(name, arguments) if name == "P" || name == "N" => {
                let terms = if let [one] = &arguments[..] {
                    self.position(one)?
                } else {
                    self.tuple(expression, arguments)?
                };
                let written = if let [one] = &arguments[..] {
                    one.to_string()
                } else {
                    format!("({})", arguments.iter().join(","))
                };
                self.positions.push(Named {
                    written,
                    heaps: terms,
                });
                let is_p = Sentence::IsP(self.positions.len() - 1);
                if name == "P" { is_p } else { not(is_p) }
            }
            Node::Prefix("not", operand) => not(self.sentence(operand)?),
            Node::Infix(symbol @ ("and" | "or" | "implies" | "iff"), operands) => {
                let (a, b) = (self.sentence(&operands[0])?, self.sentence(&operands[1])?);
                match *symbol {
                    "and" => Sentence::All(vec![a, b]),
                    "or" => not(Sentence::All(vec![not(a), not(b)])),
                    "implies" => not(Sentence::All(vec![a, not(b)])),
                    _ => Sentence::Iff(Box::new([a, b])),
                }
            }
            Node::Chain(terms, relations) => {
                let links = terms
                    .iter()
                    .tuple_windows()
                    .zip(relations)
                    .map(|((a, b), relation)| self.comparison(a, relation, b));
                Sentence::All(links.try_collect()?)
            }
            _ => return Err(self.misplaced(expression, "a condition, such as P(x) or min(x) > 0")),
        })
    }

    fn comparison(
        &self,
        a: &Expression,
        relation: &str,
        b: &Expression,
    ) -> Result<Sentence, Mistake> {
        if matches!(relation, "=" | "!=") && (self.is_position(a) || self.is_position(b)) {
            let pairs = self.position(a)?.into_iter().zip(self.position(b)?);
            let same = Sentence::All(
                pairs
                    .map(|(a, b)| Sentence::Compare(i64::eq, [a, b]))
                    .collect(),
            );
            return Ok(if relation == "=" { same } else { not(same) });
        }
        let holds = match relation {
            "=" => i64::eq,
            "!=" => i64::ne,
            "<" => i64::lt,
            "<=" => i64::le,
            ">" => i64::gt,
            _ => i64::ge,
        };
        Ok(Sentence::Compare(holds, [self.number(a)?, self.number(b)?]))
    }

    fn number(&self, expression: &Expression) -> Result<Term, Mistake> {
        let numbers = |operands: &[Expression]| {
            operands
                .iter()
                .map(|operand| self.number(operand))
                .try_collect()
        };
        match &expression.node {
            Node::Number(value) => Ok(Term::Constant(*value)),
            Node::Name(name) if let Some((index, Sort::Number)) = self.variable(name) => {
                Ok(Term::Slot(self.variables[index].slots.start))
            }
            Node::Index(vector, index) => {
                let terms = self.position(vector)?;
                let term = terms
                    .get(if self.dimension.is_some() {
                        index - 1
                    } else {
                        0
                    })
                    .cloned();
                term.ok_or_else(|| {
                    mistake(
                        expression.offset,
                        format!("a position has only {} coordinates", terms.len()),
                    )
                })
            }
            Node::Prefix("-", operand) => Ok(Term::Apply(
                Operator::Subtract,
                vec![Term::Constant(0), self.number(operand)?],
            )),
            Node::Infix(symbol, operands) if let Some(operator) = operator(symbol) => {
                Ok(Term::Apply(operator, numbers(&operands[..])?))
            }
            Node::Call(name, arguments) if let Some(operator) = operator(name) => Ok(Term::Apply(
                operator,
                if let [one] = &arguments[..] {
                    self.position(one)?
                } else {
                    numbers(arguments)?
                },
            )),
            _ => Err(self.misplaced(expression, "a number")),
        }
    }

    fn position(&self, expression: &Expression) -> Result<Vec<Term>, Mistake> {
        let each = |operator, a: Vec<Term>, b: Vec<Term>| {
            a.into_iter()
                .zip(b)
                .map(|(a, b)| Term::Apply(operator, vec![a, b]))
                .collect()
        };
        let everywhere = |term| vec![term; self.dimension.unwrap_or(1)];
        match &expression.node {
            Node::Number(value) => Ok(everywhere(Term::Constant(*value))),
            Node::Name(name) if let Some((index, Sort::Position)) = self.variable(name) => Ok(self
                .variables[index]
                .slots
                .clone()
                .map(Term::Slot)
                .collect()),
            Node::Tuple(entries) => self.tuple(expression, entries),
            Node::Prefix("-", operand) => Ok(each(
                Operator::Subtract,
                everywhere(Term::Constant(0)),
                self.position(operand)?,
            )),
            Node::Infix(symbol, operands) if let Some(operator) = operator(symbol) => {
                let [a, b] = &**operands;
                Ok(match operator {
                    Operator::Multiply if !self.is_position(a) => {
                        each(operator, everywhere(self.number(a)?), self.position(b)?)
                    }
                    Operator::Multiply | Operator::Modulo => {
                        each(operator, self.position(a)?, everywhere(self.number(b)?))
                    }
                    _ => each(operator, self.position(a)?, self.position(b)?),
                })
            }
            _ => Err(self.misplaced(expression, "a position")),
        }
    }

    fn tuple(&self, whole: &Expression, entries: &[Expression]) -> Result<Vec<Term>, Mistake> {
        if let Some(dimension) = self
            .dimension
            .filter(|&dimension| dimension != entries.len())
        {
            return Err(mistake(
                whole.offset,
                format!(
                    "this has {} entries, but a position has {dimension}",
                    entries.len()
                ),
            ));
        }
        entries.iter().map(|entry| self.number(entry)).collect()
    }

    fn misplaced(&self, expression: &Expression, wanted: &str) -> Mistake {
        let error = |found: &str| {
            mistake(
                expression.offset,
                format!("expected {wanted}, but `{expression}` is {found}"),
            )
        };
        match &expression.node {
            Node::Call(name, _) if operator(name).is_none() && name != "P" && name != "N" => {
                mistake(expression.offset, format!("there is no function `{name}`"))
                    .hint("there are P, N, min, max and sum")
            }
            Node::Call(name, _) if operator(name).is_none() => error("a condition"),
            Node::Chain(..)
            | Node::Prefix("not", _)
            | Node::Infix("and" | "or" | "implies" | "iff", _) => error("a condition"),
            _ if self.is_position(expression) && wanted == "a number" => {
                let numbers = format!("min({expression}), max({expression}), sum({expression})");
                error("a position").hint(format!("{numbers} and {expression}[1] are numbers"))
            }
            _ if self.is_position(expression) => error("a position"),
            _ if wanted == "a position" => error("a number").hint(format!(
                "{expression}*1 is the position with that in every heap"
            )),
            _ => error("a number"),
        }
    }
}
