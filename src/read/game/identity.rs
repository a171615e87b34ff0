//! Identities as papers print them: `e12 + e23 - e134 = 3e2`, `e{1,10}`, `3 · e({2})` or `e_{12}`.

use num_bigint::BigInt;

use super::arguments;
use super::lists::Item;
use crate::model::labels::Labels;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;

type Side = Vec<(BigInt, VertexSet)>;

pub struct Identity {
    pub left: Side,
    pub right: Option<Side>,
}

const LONGEST_COEFFICIENT: usize = 1000;
const OPENING: [&str; 6] = ["_", "\\left", "(", "\\{", "{", "["];
const CLOSING: [&str; 5] = ["\\right", ")", "\\}", "}", "]"];

pub fn parse(text: &str, labels: &Labels) -> Result<Identity, InputError> {
    let mut reader = Reader {
        text,
        rest: text.trim_end().trim_end_matches(['.', ',']),
        labels,
    };
    let left = reader.side()?;
    let right = if reader.eat(&["="]) {
        Some(reader.side()?)
    } else {
        None
    };
    if reader.rest.trim().is_empty() {
        Ok(Identity { left, right })
    } else {
        Err(reader.expected("+, - or ="))
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    labels: &'a Labels,
}

impl<'a> Reader<'a> {
    fn offset(&self) -> usize {
        self.rest.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn eat(&mut self, spellings: &[&str]) -> bool {
        self.rest = self.rest.trim_start();
        spellings
            .iter()
            .find_map(|spelling| self.rest.strip_prefix(spelling))
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn take(&mut self, keep: impl Fn(char) -> bool) -> Item {
        self.rest = self.rest.trim_start();
        let (offset, (taken, rest)) = (
            self.offset(),
            self.rest
                .split_at(self.rest.find(|c| !keep(c)).unwrap_or(self.rest.len())),
        );
        self.rest = rest;
        Item {
            text: taken.into(),
            offset,
        }
    }

    fn expected(&self, what: &str) -> InputError {
        InputError::new(format!("expected {what}"))
            .at(self.text, self.offset())
            .hint("write it like e12 + e23 + e24 - e134 = 3e2")
    }

    fn side(&mut self) -> Result<Side, InputError> {
        let mut terms = Vec::new();
        loop {
            let negative = self.eat(&["-", "−", "–"]);
            if !negative && !self.eat(&["+"]) && !terms.is_empty() {
                return Ok(terms);
            }
            let digits = self.take(|c| c.is_ascii_digit());
            if digits.text.len() > LONGEST_COEFFICIENT {
                return Err(InputError::too_large(format!(
                    "a coefficient has over {LONGEST_COEFFICIENT} digits, which is the limit"
                )));
            }
            let size: BigInt = digits.text.parse().unwrap_or(1.into());
            self.eat(&["*", "·", "⋅", "\\cdot"]);
            if !self.eat(&["e"]) {
                return Err(self.expected("a set, such as e12 or e{1,10}"));
            }
            terms.push((if negative { -size } else { size }, self.set()?));
        }
    }

    fn set(&mut self) -> Result<VertexSet, InputError> {
        let subscript = self.rest.starts_with('_');
        let mut brackets = 0;
        while self.eat(&OPENING) {
            brackets += 1;
        }
        let bracketed = brackets > usize::from(subscript);
        let mut items = vec![self.take(|c| {
            if bracketed {
                !",)}]\\".contains(c) && !c.is_whitespace()
            } else {
                c.is_ascii_digit()
            }
        })];
        while bracketed && self.eat(&[","]) {
            items.push(self.take(|c| !",)}]\\".contains(c) && !c.is_whitespace()));
        }
        if items.iter().any(|item| item.text.is_empty()) {
            return Err(self.expected("a vertex"));
        }
        if bracketed && !self.eat(&CLOSING) {
            return Err(self.expected("a closing bracket"));
        }
        while bracketed && self.eat(&CLOSING) {}
        // Digits that run together are vertices, one each. Where a label has two digits, that could mean two things.
        if let [Item { text, offset }] = &items[..]
            && (!bracketed || self.labels.are_digits())
        {
            if text.len() > 1 && self.labels.find(text).is_some() {
                let hint =
                    format!("write e{{{text}}} for the one vertex, or put commas between several");
                return Err(InputError::new(format!("e{text} can be read in two ways"))
                    .at(self.text, *offset)
                    .hint(hint));
            }
            items = text
                .char_indices()
                .map(|(at, digit)| Item {
                    text: digit.into(),
                    offset: offset + at,
                })
                .collect();
        }
        arguments::set(&items, self.text, self.labels)
    }
}
