//! Input that is not a game: what is wrong, where, and what to write instead.

use std::fmt;

use crate::lattice::MisereError;
use crate::render::printable;

#[derive(Clone, Debug, thiserror::Error)]
pub struct InputError {
    cause: String,
    /// The input around the fault, and the fault's column in that.
    excerpt: Option<Box<(String, usize)>>,
    hint: Option<String>,
    past_limit: bool,
}

impl InputError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), excerpt: None, hint: None, past_limit: false }
    }

    /// A proper game, but one past a stated limit.
    pub fn too_large(cause: impl Into<String>) -> Self {
        Self { past_limit: true, ..Self::new(cause) }
    }

    pub fn is_past_limit(&self) -> bool {
        self.past_limit
    }

    /// The cause alone, for a message that already names this place.
    pub fn cause_within(&self, place: &str) -> String {
        self.cause.strip_prefix(&format!("{place}: ")).unwrap_or(&self.cause).into()
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn within(self, place: impl fmt::Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }

    /// Points at a byte of the text.
    pub fn at(self, text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(offset);
        let line = before.rsplit('\n').next().unwrap_or_default();
        let column = line.chars().count();
        let lead = printable(&line.chars().skip(column.saturating_sub(40)).collect::<String>());
        let rest = printable(&after.chars().take_while(|c| !matches!(c, '\r' | '\n')).take(40).collect::<String>());
        let place = match text.trim_end().contains('\n') {
            true => format!("line {}, column {}", before.split('\n').count(), column + 1),
            false => format!("column {}", column + 1),
        };
        Self { excerpt: Some(Box::new((format!("{lead}{rest}"), lead.chars().count()))), ..self }.within(place)
    }
}

impl From<MisereError> for InputError {
    fn from(error: MisereError) -> Self {
        match error {
            MisereError::Infinite { .. } => Self::new(error.to_string()).hint("only finitely many can be defeated"),
            MisereError::TooMany => Self::too_large(error.to_string()),
        }
        .within("--misere")
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", printable(&self.cause))?;
        if let Some((text, column)) = self.excerpt.as_deref() {
            write!(out, "\n  {text}\n  {}^", " ".repeat(*column))?;
        }
        self.hint.iter().try_for_each(|hint| write!(out, "\nhint: {}", printable(hint)))
    }
}
