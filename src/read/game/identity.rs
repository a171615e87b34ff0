//! Identities as papers print them: `e12 + e23 - e134 = 3e2`, `e{1,10}`, `3 · e({2})` or `e_{12}`.

use num_bigint::BigInt;
use winnow::Parser;
use winnow::combinator::{alt, eof, opt, preceded, repeat, separated};
use winnow::token::take_till;

use super::arguments;
use super::item::Item;
use super::latex::{self, Bracket, blank};
use crate::model::identity::{Identity, Side};
use crate::model::labels::Labels;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;
use crate::read::parse::{self, Input, Parsed, any_of, digits, expect, here, refuse};

/// A term as it is written, before its vertices are looked up.
struct Term {
    coefficient: BigInt,
    vertices: Vec<Item>,
    is_bracketed: bool,
}

const LONGEST_COEFFICIENT: usize = 1000;
const MINUS: [&str; 3] = ["-", "−", "–"];

pub fn parse(text: &str, labels: &Labels) -> Result<Identity, InputError> {
    let sides = (side, opt(preceded('=', side)), expect("+, - or =", eof));
    let (left, right, _) = parse::attempt(text.trim_end().trim_end_matches(['.', ',']), 0, sides)
        .map_err(|(offset, error)| {
        error
            .at(text, offset)
            .or_hint("write it like e12 + e23 + e24 - e134 = 3e2")
    })?;
    let looked_up = |terms: Vec<Term>| {
        let sets = terms.into_iter().map(|term| term.looked_up(text, labels));
        sets.collect::<Result<Side, _>>()
    };
    Ok(Identity {
        left: looked_up(left)?,
        right: right.map(looked_up).transpose()?,
    })
}

fn side(input: &mut Input) -> Parsed<Vec<Term>> {
    let mut terms = Vec::new();
    loop {
        let sign = alt((any_of(&MINUS).value(-1), '+'.value(1)));
        match preceded(blank, opt(sign)).parse_next(input)? {
            None if !terms.is_empty() => return Ok(terms),
            sign => terms.push(term(input, sign.unwrap_or(1))?),
        }
    }
}

fn term(input: &mut Input, sign: i32) -> Parsed<Term> {
    let size = preceded(blank, opt(digits))
        .parse_next(input)?
        .unwrap_or("1");
    if size.len() > LONGEST_COEFFICIENT {
        let cause =
            format!("a coefficient has over {LONGEST_COEFFICIENT} digits, which is the limit");
        return refuse(here(input) - size.len(), InputError::too_large(cause));
    }
    let times = opt(any_of(&["*", "·", "⋅", "\\cdot"]));
    let letter = expect("a set, such as e12 or e{1,10}", 'e');
    (blank, times, blank, letter, blank, opt('_'), blank).parse_next(input)?;

    let opening = latex::opening.verify(|bracket| *bracket != Bracket::Angle);
    let brackets: usize = repeat(0.., (opening, blank)).parse_next(input)?;
    let placed = |(text, span): (&str, std::ops::Range<usize>)| Item::bare(text, span.start);
    let vertices = if brackets == 0 {
        vec![expect("a vertex", digits.with_span().map(placed)).parse_next(input)?]
    } else {
        let label = take_till(1.., |c: char| ",)}]\\".contains(c) || c.is_whitespace());
        let vertex = expect("a vertex", label.with_span().map(placed));
        let vertices = separated(1.., vertex, (blank, ',', blank)).parse_next(input)?;
        let closings = repeat::<_, _, (), _, _>(1.., (blank, latex::closing));
        expect("a closing bracket", closings).parse_next(input)?;
        vertices
    };
    Ok(Term {
        coefficient: sign * size.parse::<BigInt>().unwrap_or_default(),
        vertices,
        is_bracketed: brackets > 0,
    })
}

impl Term {
    /// Digits that run together are vertices, one each, unless brackets make them one label.
    fn looked_up(self, text: &str, labels: &Labels) -> Result<(BigInt, VertexSet), InputError> {
        let vertices = match &self.vertices[..] {
            [run] if !self.is_bracketed || labels.are_digits() => {
                let digits = &run.text;
                if digits.len() > 1 && labels.find(digits).is_some() {
                    let error = InputError::new(format!("e{digits} can be read in two ways"));
                    return Err(error.at(text, run.offset).hint(format!(
                        "write e{{{digits}}} for the one vertex, or put commas between several"
                    )));
                }
                let vertex = |(at, digit)| Item::bare(digit, run.offset + at);
                digits.char_indices().map(vertex).collect()
            }
            _ => self.vertices,
        };
        Ok((self.coefficient, arguments::set(&vertices, text, labels)?))
    }
}
