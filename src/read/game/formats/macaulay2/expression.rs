//! The expressions that give a list of monomials, an ideal or a complex.

use std::sync::Arc;

use winnow::Parser;
use winnow::combinator::{alt, opt};

use super::Session;
use super::monomials::Monomials;
use super::statements::{token, word};
use crate::read::InputError;
use crate::read::game::validate;
use crate::read::parse::{Input, Parsed, check, expect, expected, here, refuse};

/// Brackets and calls may be nested this deep around one list.
const DEEPEST: usize = 20;

impl Session<'_> {
    /// A value, or several lists with `|` between them.
    pub(super) fn joined(&self, input: &mut Input, depth: usize) -> Parsed<Monomials> {
        let mut list = self.value(input, depth)?;
        while let Some(bar) = opt(token('|'.span())).parse_next(input)? {
            let more = self.value(input, depth)?;
            list = check(bar.start, self.join(list, &more))?;
        }
        Ok(list)
    }

    pub(super) fn join(
        &self,
        mut list: Monomials,
        more: &Monomials,
    ) -> Result<Monomials, InputError> {
        let is_list = |value: &Monomials| !value.is_ideal && !value.is_complex;
        if !is_list(&list) || !is_list(more) || !Arc::ptr_eq(&list.ring, &more.ring) {
            return Err(InputError::new(
                "only lists of monomials of one ring can be joined",
            ));
        }
        let copied: usize = list.sets.iter().chain(&*more.sets).map(Vec::len).sum();
        self.copied.set(self.copied.get() + copied);
        validate::item_count(self.copied.get())?;
        Arc::make_mut(&mut list.sets).extend_from_slice(&more.sets);
        Ok(list)
    }

    fn value(&self, input: &mut Input, depth: usize) -> Parsed<Monomials> {
        let start = *input;
        if depth > DEEPEST {
            return refuse(here(input), InputError::new("this is nested too deeply"));
        }
        let opening = alt(('('.value(')'), '{'.value('}')));
        if let Some(close) = opt(token(opening)).parse_next(input)? {
            let is_call = |word: &str| {
                matches!(word, "monomialIdeal" | "ideal" | "append")
                    || self.values.contains_key(word) && !self.is_variable(word)
            };
            let is_wrapped = alt(("{", word.verify(is_call))).parse_peek(*input).is_ok();
            let value = match is_wrapped && close == ')' {
                true => self.joined(input, depth + 1)?,
                false => self.list(input)?,
            };
            return expect(&format!("'{close}'"), token(close))
                .value(value)
                .parse_next(input);
        }
        match opt(word).parse_next(input)? {
            Some("simplicialComplex") => Ok(Monomials {
                is_complex: true,
                ..self.value(input, depth + 1)?
            }),
            Some("monomialIdeal" | "ideal") => {
                let value = self.value(input, depth + 1)?;
                Ok(Monomials {
                    is_ideal: value.is_ideal || !value.is_complex,
                    ..value
                })
            }
            Some("append") => {
                expect("'('", token('(')).parse_next(input)?;
                let list = self.joined(input, depth + 1)?;
                expect("','", token(',')).parse_next(input)?;
                let sets = Arc::new(vec![list.ring.monomial(input, &self.hidden)?]);
                expect("')'", token(')')).parse_next(input)?;
                let more = Monomials {
                    sets,
                    ..list.clone()
                };
                check(here(&start), self.join(list, &more))
            }
            Some(name) if let Some(value) = self.named(name) => check(here(&start), value),
            _ => expected(
                &start,
                "a list of monomials, a monomialIdeal, or the name of one",
            ),
        }
    }

    /// The monomials between two brackets.
    fn list(&self, input: &mut Input) -> Parsed<Monomials> {
        let no_ring = || {
            InputError::new("no ring is declared before this")
                .hint("the ring gives the vertices, as in R = QQ[a..d];")
        };
        let ring = check(here(input), self.ring.clone().ok_or_else(no_ring))?;
        let mut sets = Vec::new();
        // The zero ideal is written `0_R`.
        if opt(("0_", word)).parse_next(input)?.is_none() {
            while sets.is_empty() || opt(token(',')).parse_next(input)?.is_some() {
                sets.push(ring.monomial(input, &self.hidden)?);
                check(here(input), validate::set_count(sets.len()))?;
            }
        }
        Ok(Monomials {
            ring,
            sets: Arc::new(sets),
            is_ideal: false,
            is_complex: false,
        })
    }
}
