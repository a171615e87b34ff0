//! Strict JSON. A general reader would keep the last of two equal keys and round large integers.

mod number;
mod parse;
mod read;

use std::borrow::Cow;

pub use number::is_natural;
pub use parse::parse;
pub use read::unknown_kind;

/// A JSON value. A number stays text until a reader says what kind of number belongs there.
pub enum Value<'a> {
    Null,
    Boolean(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    /// Sorted by key, with no key twice.
    Object(Vec<(Cow<'a, str>, Value<'a>)>),
}

/// Text from a file, made safe and short enough for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!(
        "{start:?}{}",
        if start.len() < text.len() { "…" } else { "" }
    )
}
