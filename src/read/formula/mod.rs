//! From what a user typed to a formula.

mod scope;

use itertools::Itertools;

use self::scope::Scope;
use super::syntax::{self, Expression, Mistake, Node, mistake, past_limit};
use super::{InputError, cautions};
use crate::model::formula::{
    Condition, Family, Formula, FormulaClaim, Operator, Relation, Term, heap_names,
};
use crate::model::game::Game;

/// Every JSON reader keeps an integer up to this size whole.
const LARGEST: i64 = 1 << 53;
/// The verifier's limit.
const MOST_VARIABLES: usize = 64;

/// A formula in the heaps of the game or, with `at`, in the parameters of that family of positions.
pub fn claim(text: &str, at: Option<&str>, game: &Game) -> Result<FormulaClaim, InputError> {
    let at = at
        .map(|family| Family::claimable(family, game.dimension()))
        .transpose()
        .map_err(|error| error.within("--at"))?;
    let placed = |mistake: Mistake| mistake.placed(text).within("the formula");
    let tree = syntax::parse(text, LARGEST).map_err(placed)?;
    let mut remarks = Vec::from_iter(cautions::congruence(&tree));
    let scope = match &at {
        Some(family) => {
            let in_order = (0..game.dimension())
                .flat_map(|heap| family.steps.iter().positions(move |step| step[heap] != 0));
            remarks.extend(cautions::variables_like_labels(
                in_order.unique().map(|index| &family.parameters[index]),
                game,
            ));
            Scope::Parameters(&family.parameters)
        }
        None => Scope::of_heaps(&tree, game, &mut remarks),
    };
    let names = scope.names();
    let condition = Reader { scope }.condition(&tree, false).map_err(placed)?;
    if names.len() > MOST_VARIABLES {
        return Err(InputError::too_large(format!(
            "a formula has at most {MOST_VARIABLES} variables"
        )));
    }
    let variables = if at.is_some() {
        names.clone()
    } else {
        heap_names(names.len())
    };
    Ok(FormulaClaim {
        formula: Formula {
            variables,
            condition,
            symmetries: None,
        },
        at,
        is_symmetric: false,
        names,
        cautions: remarks,
    })
}

struct Reader<'a> {
    scope: Scope<'a>,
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
            Node::Name(name) => match self.scope.find(name) {
                Some(variable) => Ok(Term::Variable(variable)),
                None => Err(wrong(format!("there is no variable `{name}`")).hint(self.scope.hint())),
            },
            Node::Index(vector, place) if let Some(heap) = self.scope.at_place(vector, *place) => Ok(Term::Variable(heap)),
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
                    Term::Apply(first, operands) if first == operator && first != Operator::Subtract => operands,
                    only => vec![only],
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
                Err(wrong(format!("expected a number, found `{expression}`")).hint(self.scope.hint()))
            }
            Node::Call(..) => Err(wrong("expected a number, but `columns` is a condition".into()).hint(COLUMNS)),
            _ => Err(wrong(format!("expected a number, but `{expression}` is a condition"))),
        }
    }
}

const COLUMNS: &str =
    "columns((a + b + c) mod 3 = 0) says that each binary column sum is divisible by 3";
