//! The syntax that conjectures, formulas and families of positions share. What an expression means is up to each of them.

mod print;
mod tokens;
mod tree;

pub use tree::{Expression, Node};

use super::InputError;

/// The largest number in a conjecture or a family.
pub const LARGEST: i64 = 1_000_000_000;

/// What is wrong, and at which byte of the text.
pub struct Mistake {
    offset: usize,
    error: InputError,
}

pub fn mistake(offset: usize, cause: impl Into<String>) -> Mistake {
    Mistake {
        offset,
        error: InputError::new(cause),
    }
}

pub fn past_limit(offset: usize, cause: String) -> Mistake {
    Mistake {
        offset,
        error: InputError::too_large(cause),
    }
}

impl Mistake {
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            error: self.error.hint(hint),
            ..self
        }
    }

    pub fn placed(self, text: &str) -> InputError {
        self.error.at(text, self.offset)
    }
}

/// No number in it may be over `largest`.
pub fn parse(text: &str, largest: i64) -> Result<Expression, Mistake> {
    tokens::split(text, largest).and_then(tree::parse)
}

/// Expressions with commas between them.
pub fn parse_list(text: &str) -> Result<Vec<Expression>, Mistake> {
    tokens::split(text, LARGEST).and_then(tree::parse_list)
}
