//! The variables of a polynomial ring, such as `a..d`, `x_1..x_5`, `x1..x5` or `x_(1,1)..x_(2,3)`, and its monomials.

use std::fmt;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded, separated};
use winnow::token::{any, take_till, take_while};

use super::statements::{token, word};
use crate::model::labels::{Label, Labels};
use crate::read::InputError;
use crate::read::game::validate;
use crate::read::parse::{Input, Parsed, check, digits, expect, here, refuse};

const MOST_SUBSCRIPTS: usize = 16;

pub struct Ring {
    pub labels: Labels,
    vertices: FxHashMap<String, usize>,
}

struct Variable<'a> {
    word: &'a str,
    subscripts: Vec<u32>,
}

/// All that stands before a ring's variables, such as `QQ[` or `(ZZ/101)[`.
pub fn coefficients(input: &mut Input) -> Parsed<()> {
    let field = take_while(1.., |c: char| c.is_alphanumeric() || " ()/_^".contains(c));
    let field = field.verify(|field: &str| !super::recognises(field));
    (field, token('[')).void().parse_next(input)
}

/// An option such as `Degrees => {1,2}`, which does not bear on the complex.
fn option(input: &mut Input) -> Parsed<()> {
    (word, "=>").parse_next(input)?;
    let mut depth = 0;
    loop {
        take_till(0.., ['(', '{', ')', '}', ',', ']']).parse_next(input)?;
        match input.chars().next() {
            Some('(' | '{') => depth += 1,
            Some(')' | '}') if depth > 0 => depth -= 1,
            Some(',') if depth > 0 => {}
            _ => return Ok(()),
        }
        any.parse_next(input)?;
    }
}

impl Ring {
    /// Reads what follows the opening bracket.
    pub fn read(input: &mut Input) -> Parsed<Self> {
        let (start, mut names) = (here(input), Vec::new());
        let mut add_variables = |input: &mut Input| {
            let offset = here(input);
            let last = opt(preceded(token(".."), Variable::read));
            match (Variable::read, last).parse_next(input)? {
                (variable, None) => names.push(variable.to_string()),
                (first, Some(last)) => match first.up_to(&last) {
                    Some(range) if !range.is_empty() => names.extend(range),
                    _ => {
                        return refuse(
                            offset,
                            InputError::new("expected a range such as a..d or x_1..x_5"),
                        );
                    }
                },
            }
            check(offset, validate::vertex_count(names.len()).map(drop))
        };
        let entries =
            separated::<_, _, (), _, _, _, _>(1.., alt((option, &mut add_variables)), token(','));
        (entries, expect("']'", token(']'))).parse_next(input)?;
        if let Some(name) = names.iter().duplicates().next() {
            return refuse(
                start,
                InputError::new(format!("the ring has the variable {name} twice")),
            );
        }
        let labels = Labels::declared(names.iter().cloned().map(Label::Name).collect());
        Ok(Self {
            labels: check(start, labels)?,
            vertices: names.into_iter().zip(0..).collect(),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.vertices.contains_key(name)
    }

    /// Reads a product of distinct variables, and gives their vertices. The `hidden` names have been
    /// set to something else since the ring was made.
    pub fn monomial(&self, input: &mut Input, hidden: &FxHashSet<&str>) -> Parsed<Vec<usize>> {
        let mut set = Vec::new();
        while set.is_empty() || opt(token('*')).parse_next(input)?.is_some() {
            let offset = here(input);
            let exponent = opt(preceded(token('^'), expect("a whole number", number)));
            let (variable, exponent) = (Variable::read, exponent).parse_next(input)?;
            let name = variable.to_string();
            let flaw = match self.vertices.get(&name) {
                _ if hidden.contains(variable.word) => {
                    format!("{name} has been set to something else, so it is no vertex here")
                }
                None => format!("{name} is not a variable of the ring"),
                Some(vertex)
                    if set.contains(vertex) || exponent.is_some_and(|power| power != 1) =>
                {
                    format!("this monomial is not squarefree in {name}")
                }
                Some(&vertex) => {
                    set.push(vertex);
                    continue;
                }
            };
            return refuse(offset, InputError::new(flaw));
        }
        Ok(set)
    }
}

fn number(input: &mut Input) -> Parsed<u32> {
    token(digits.parse_to()).parse_next(input)
}

impl<'a> Variable<'a> {
    fn read(input: &mut Input<'a>) -> Parsed<Self> {
        let several = || separated(1..=MOST_SUBSCRIPTS, number, token(','));
        let subscripts = alt((
            number.map(|subscript| vec![subscript]),
            delimited(token('('), several(), token(')')),
            delimited(token('{'), several(), token('}')),
        ));
        let subscripts = preceded(
            token('_'),
            expect("a whole number, or several in brackets", subscripts),
        );
        let (word, subscripts) = (expect("a variable", word), opt(subscripts)).parse_next(input)?;
        Ok(Self {
            word,
            subscripts: subscripts.unwrap_or_default(),
        })
    }

    /// The names from this one to the last, but no more than show that the limit is passed.
    fn up_to(&self, last: &Self) -> Option<Vec<String>> {
        let most = validate::MOST_VERTICES + 1;
        if self.subscripts.len() != last.subscripts.len() {
            return None;
        }
        if !self.subscripts.is_empty() {
            let ranges = self
                .subscripts
                .iter()
                .zip(&last.subscripts)
                .map(|(&from, &to)| from..=to);
            let name = |subscripts| {
                Self {
                    word: self.word,
                    subscripts,
                }
                .to_string()
            };
            return (self.word == last.word).then(|| {
                ranges
                    .multi_cartesian_product()
                    .take(most)
                    .map(name)
                    .collect()
            });
        }
        if let (Ok(from), Ok(to)) = (self.word.parse::<char>(), last.word.parse::<char>()) {
            let is_alphabet = (from..=to).all(|letter| letter.is_ascii_alphabetic());
            return is_alphabet.then(|| (from..=to).map(String::from).collect());
        }
        let stem = self.word.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = |word: &str| word.strip_prefix(stem)?.parse::<u32>().ok();
        Some(
            (number(self.word)?..=number(last.word)?)
                .take(most)
                .map(|number| format!("{stem}{number}"))
                .collect(),
        )
    }
}

impl fmt::Display for Variable<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subscripts[..] {
            [] => write!(out, "{}", self.word),
            [subscript] => write!(out, "{}_{subscript}", self.word),
            subscripts => write!(out, "{}_({})", self.word, subscripts.iter().format(",")),
        }
    }
}
