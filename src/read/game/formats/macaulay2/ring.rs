//! The variables of a polynomial ring, such as `a..d`, `x_1..x_5`, `x1..x5` or `x_(1,1)..x_(2,3)`, and its monomials.

use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::scanner::Scanner;
use crate::model::labels::{Label, Labels};
use crate::read::InputError;
use crate::read::game::validate;

const MOST_SUBSCRIPTS: usize = 16;

pub struct Ring {
    pub labels: Labels,
    vertices: FxHashMap<String, usize>,
}

struct Variable<'a> {
    word: &'a str,
    subscripts: Vec<u32>,
}

impl Ring {
    /// Reads what follows the opening bracket.
    pub fn read(scanner: &mut Scanner) -> Result<Self, InputError> {
        let (start, mut names) = (*scanner, Vec::new());
        while names.is_empty() || scanner.eat(",") {
            // Options such as `Degrees => …` come last, and do not bear on the complex.
            if scanner
                .attempt(|own| own.word().filter(|_| own.eat("=>")))
                .is_some()
            {
                return Self::of(names, start);
            }
            let (here, first) = (*scanner, Variable::read(scanner)?);
            if scanner.eat("..") {
                let range = first
                    .up_to(&Variable::read(scanner)?)
                    .filter(|range| !range.is_empty());
                names.extend(
                    range.ok_or_else(|| here.fault("expected a range such as a..d or x_1..x_5"))?,
                );
            } else {
                names.push(first.to_string());
            }
            validate::vertex_count(names.len())?;
        }
        scanner.expect("]")?;
        scanner.finish()?;
        Self::of(names, start)
    }

    fn of(names: Vec<String>, start: Scanner) -> Result<Self, InputError> {
        if let Some(name) = names.iter().duplicates().next() {
            return Err(start.fault(&format!("the ring has the variable {name} twice")));
        }
        let labels = Labels::declared(names.iter().cloned().map(Label::Name).collect())?;
        Ok(Self {
            labels,
            vertices: names.into_iter().zip(0..).collect(),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.vertices.contains_key(name)
    }

    /// A product of distinct variables, as its vertices.
    pub fn monomial(&self, scanner: &mut Scanner) -> Result<Vec<usize>, InputError> {
        let mut set = Vec::new();
        while set.is_empty() || scanner.eat("*") {
            let (here, name) = (*scanner, Variable::read(scanner)?.to_string());
            let unknown = || here.fault(&format!("{name} is not a variable of the ring"));
            let vertex = *self.vertices.get(&name).ok_or_else(unknown)?;
            if set.contains(&vertex) || scanner.eat("^") && scanner.number() != Some(1) {
                return Err(here.fault(&format!("this monomial is not squarefree in {name}")));
            }
            set.push(vertex);
        }
        Ok(set)
    }
}

impl<'a> Variable<'a> {
    fn read(scanner: &mut Scanner<'a>) -> Result<Self, InputError> {
        let word = scanner
            .word()
            .ok_or_else(|| scanner.expected("a variable"))?;
        let mut subscripts = Vec::new();
        if scanner.eat("_") {
            let close = scanner.eat_opening();
            while subscripts.is_empty()
                || close.is_some() && subscripts.len() < MOST_SUBSCRIPTS && scanner.eat(",")
            {
                subscripts.push(
                    scanner
                        .attempt(Scanner::number)
                        .ok_or_else(|| scanner.expected("a whole number"))?,
                );
            }
            close.map(|close| scanner.expect(close)).transpose()?;
        }
        Ok(Self { word, subscripts })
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
