//! Conjectures about P-positions, such as `P(x) and P(1) implies P(x + 1)`, and the search for counterexamples.

mod check;
mod formula;
mod print;
pub mod search;
mod slice;
mod sorts;
mod syntax;
mod tokens;

pub use slice::Slice;
pub use sorts::Sort;

use crate::game::InputError;

/// A conjecture that has been read. It is claimed for all values of its variables.
pub struct Conjecture {
    text: String,
    body: syntax::Expression,
    /// In order of first appearance.
    pub variables: Vec<(String, Sort)>,
}

/// What is wrong, and at which byte of the text.
struct Mistake {
    offset: usize,
    error: InputError,
}

fn mistake(offset: usize, cause: impl Into<String>) -> Mistake {
    Mistake { offset, error: InputError::new(cause) }
}

impl Mistake {
    fn hint(self, hint: impl Into<String>) -> Self {
        Self { error: self.error.hint(hint), ..self }
    }

    fn within(self, text: &str) -> InputError {
        self.error.at(text, self.offset).within("the conjecture")
    }
}

impl Conjecture {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let body = tokens::split(text).and_then(syntax::parse).map_err(|mistake| mistake.within(text))?;
        let conjecture = Self { text: text.into(), variables: sorts::infer(&body), body };
        // Whatever is wrong for every game is told now, and once.
        formula::lower(&conjecture, None).map_err(|mistake| mistake.within(text))?;
        Ok(conjecture)
    }
}
