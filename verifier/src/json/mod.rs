//! Strict JSON. A general reader would keep the last of two equal keys and round large integers.

mod number;
mod parse;
mod read;

use std::borrow::Cow;

pub use number::is_natural;
pub use parse::parse;
pub use read::{MISSING_KEY, TYPE, sorted, unknown_kind};

/// A number stays text until a reader says what kind of number belongs there.
pub enum Value<'a> {
    Null,
    Boolean(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    /// The entries are sorted by key, with no key twice.
    Object(Vec<(Cow<'a, str>, Value<'a>)>),
}
