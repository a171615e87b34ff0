//! From what a user typed to a formula.

use itertools::Itertools;

use super::InputError;
use super::syntax::{self, Expression, Mistake, Node, mistake, past_limit};
use crate::model::formula::{Condition, Formula, Operator, Relation, Term, heap_names};

/// Every JSON reader keeps an integer up to this size whole.
const LARGEST: i64 = 1 << 53;

impl Formula {
    /// The variables are the parameters if there are any, and else the heaps.
    pub fn parse(
        text: &str,
        heaps: usize,
        parameters: Option<&[String]>,
    ) -> Result<Self, InputError> {
        let variables = parameters.map_or_else(|| heap_names(heaps), <[_]>::to_vec);
        let reader = Reader {
            variables: &variables,
            are_heaps: parameters.is_none(),
        };
        let condition =
            syntax::parse(text, LARGEST).and_then(|tree| reader.condition(&tree, false));
        let condition = condition.map_err(|mistake| mistake.placed(text).within("the formula"))?;
        Ok(Self {
            variables,
            condition,
            symmetries: None,
        })
    }
}

struct Reader<'a> {
    variables: &'a [String],
    are_heaps: bool,
}

impl Reader<'_> {
    fn condition(&self, expression: &Expression, in_columns: bool) -> Result<Condition, Mistake> {
        let part = |part| self.condition(part, in_columns);
        Ok(match &expression.node {
            Node::Name(name) if let Ok(truth) = name.parse() => Condition::Constant(truth),
            Node::Prefix("not", inner) => Condition::Not(Box::new(part(inner)?)),
            Node::Infix(word @ ("and" | "or" | "implies" | "iff"), sides) => {
                let sides = [part(&sides[0])?, part(&sides[1])?];
                match *word {
                    "and" => Condition::all(sides),
                    "or" => Condition::any(sides),
                    "implies" => Condition::Implies(Box::new(sides)),
                    _ => Condition::Iff(Box::new(sides)),
                }
            }
            Node::Chain(terms, relations) => {
                let terms: Vec<_> = terms.iter().map(|term| self.term(term)).try_collect()?;
                let relations = relations
                    .iter()
                    .filter_map(|symbol| Relation::named(symbol));
                Condition::all(
                    relations
                        .zip(terms.into_iter().tuple_windows())
                        .map(|(relation, (a, b))| Condition::Compare(relation, [a, b])),
                )
            }
            Node::Call(name, arguments) if name == "columns" => match &arguments[..] {
                _ if in_columns => {
                    return Err(mistake(
                        expression.offset,
                        "`columns` cannot be inside `columns`",
                    ));
                }
                [inner] => Condition::Columns(Box::new(self.condition(inner, true)?)),
                _ => {
                    return Err(
                        mistake(expression.offset, "`columns` takes one condition").hint(COLUMNS)
                    );
                }
            },
            _ => {
                self.term(expression)?;
                return Err(mistake(
                    expression.offset,
                    format!("expected a condition, but `{expression}` is a number"),
                )
                .hint(format!("compare it with something, as in {expression} = 0")));
            }
        })
    }

    fn term(&self, expression: &Expression) -> Result<Term, Mistake> {
        let wrong = |cause: String| mistake(expression.offset, cause);
        let times = |factor: i64, term| match term {
            Term::Constant(value) => {
                let product = value
                    .checked_mul(factor)
                    .filter(|product| product.abs() <= LARGEST);
                product.map(Term::Constant).ok_or_else(|| {
                    past_limit(expression.offset, "this product is over 2^53".into())
                })
            }
            term => Ok(Term::Times(factor, Box::new(term))),
        };
        match &expression.node {
            Node::Number(value) => Ok(Term::Constant(*value)),
            Node::Name(name) => self.variable(name).map(Term::Variable).ok_or_else(|| self.unknown(name, expression)),
            Node::Prefix("-", inner) => times(-1, self.term(inner)?),
            Node::Infix("*", sides) => match (self.term(&sides[0])?, self.term(&sides[1])?) {
                (Term::Constant(factor), term) | (term, Term::Constant(factor)) => times(factor, term),
                _ => Err(wrong(format!("`{expression}` is not linear")).hint("one factor must be a number")),
            },
            Node::Infix("mod", sides) => match self.term(&sides[1])? {
                Term::Constant(modulus @ 1..) => Ok(Term::Modulo(Box::new(self.term(&sides[0])?), modulus)),
                _ => Err(mistake(sides[1].offset, format!("the modulus `{}` is not a positive number", sides[1]))
                    .hint("`mod` is looser than + and -, so write (a mod 2) + b")),
            },
            Node::Infix(symbol, sides) if let Some(operator) = Operator::named(symbol) => {
                let mut operands = match self.term(&sides[0])? {
                    Term::Apply(own, operands) if own == operator && own != Operator::Subtract => operands,
                    first => vec![first],
                };
                operands.push(self.term(&sides[1])?);
                Ok(Term::Apply(operator, operands))
            }
            Node::Call(name, arguments) if let Some(operator) = Operator::named(name) => match &arguments[..] {
                [_] => Err(wrong(format!("`{name}` takes two numbers or more")).hint(format!("as in {name}(a, b, c)"))),
                _ => Ok(Term::Apply(operator, arguments.iter().map(|argument| self.term(argument)).try_collect()?)),
            },
            Node::Call(name, _) if name == "P" || name == "N" => {
                Err(wrong("a formula cannot speak of outcomes".into())
                    .hint("it is the condition for being P, such as 'a = c and b = d'; `nimcert refute` takes P(…)"))
            }
            Node::Call(name, _) if name != "columns" => {
                Err(wrong(format!("there is no function `{name}`")).hint("there are min, max and columns"))
            }
            Node::Tuple(_) | Node::Index(..) => {
                Err(wrong(format!("expected a number, found `{expression}`")).hint(self.scope()))
            }
            Node::Call(..) => Err(wrong("expected a number, but `columns` is a condition".into()).hint(COLUMNS)),
            _ => Err(wrong(format!("expected a number, but `{expression}` is a condition"))),
        }
    }

    fn variable(&self, name: &str) -> Option<usize> {
        if !self.are_heaps {
            return self.variables.iter().position(|own| own == name);
        }
        let index = match name.as_bytes() {
            [letter @ b'a'..=b'z'] => usize::from(letter - b'a'),
            _ => name
                .strip_prefix('x')?
                .trim_start_matches('_')
                .parse::<usize>()
                .ok()?
                .checked_sub(1)?,
        };
        (index < self.variables.len()).then_some(index)
    }

    fn unknown(&self, name: &str, expression: &Expression) -> Mistake {
        mistake(expression.offset, format!("there is no variable `{name}`")).hint(self.scope())
    }

    fn scope(&self) -> String {
        match (self.are_heaps, self.variables.len()) {
            (false, _) => format!(
                "with --at, the variables are its parameters: {}",
                self.variables.join(", ")
            ),
            (true, 1) => "the heap is a, or x1".into(),
            (true, heaps) => {
                format!(
                    "the heaps are a to {}, or x1 to x{heaps}",
                    heap_names(heaps.min(26))[heaps.min(26) - 1]
                )
            }
        }
    }
}

const COLUMNS: &str =
    "columns((a + b + c) mod 3 = 0) says that each binary column sum is divisible by 3";
