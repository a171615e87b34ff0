//! Conjectures about P-positions, such as `P(x) and P(1) implies P(x + 1)`, and the search for counterexamples.

mod check;
pub mod lower;
mod print;
mod sorts;

pub use sorts::Sort;

use super::InputError;
use super::syntax::{self, Mistake};

/// A conjecture that has been read. It is claimed for all values of its variables.
pub struct Conjecture {
    pub text: String,
    body: syntax::Expression,
    /// In order of first appearance.
    pub variables: Vec<(String, Sort)>,
}

pub fn placed(mistake: Mistake, text: &str) -> InputError {
    mistake.placed(text).within("the conjecture")
}

impl Conjecture {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let body = syntax::parse(text, syntax::LARGEST).map_err(|mistake| placed(mistake, text))?;
        let conjecture = Self {
            text: text.into(),
            variables: sorts::infer(&body),
            body,
        };
        // Whatever is wrong for every game is told now, and once.
        lower::lower(&conjecture, None).map_err(|mistake| placed(mistake, text))?;
        Ok(conjecture)
    }
}
