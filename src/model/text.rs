//! The small pieces that messages are made of, in every room.

use std::fmt::Display;

use itertools::Itertools;
use num_bigint::BigInt;

use super::labels::{Label, Labels};
use super::vertex_set::VertexSet;

/// Escapes the control characters of a user's text, so that it cannot forge a line or steer a
/// terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().fold(true, |is_plain, byte| {
        is_plain & matches!(byte, b' '..=b'~')
    }) {
        return text.into();
    }
    // These are line separators, marks that reorder the text around them, and two code points that
    // XML forbids.
    let steers = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|c| {
        if c.is_control() || steers(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
    });
    safe
}

/// Gives a file's name as one word of a shell command, which cannot be taken for an option.
pub fn shell_word(file: &str) -> String {
    let file = if file.starts_with('-') {
        format!("./{file}")
    } else {
        file.into()
    };
    // Only a NUL cannot be quoted, and no file has one in its name.
    shlex::try_quote(&file).map_or_else(|_| printable(&file), String::from)
}

pub fn tuple(entries: &[impl Display]) -> String {
    format!("({})", entries.iter().format(","))
}

/// Adds the number to the text. A small one does not go through `fmt`, which is far slower.
pub fn push_number(text: &mut String, number: &BigInt) {
    match i64::try_from(number) {
        Ok(digit @ 0..10) => text.push(char::from(b'0' + digit as u8)),
        Ok(small) => text.push_str(itoa::Buffer::new().format(small)),
        Err(_) => text.push_str(&number.to_string()),
    }
}

/// Adds the labels of the set's vertices to the text, with a comma between them or nothing.
pub fn push_labels(text: &mut String, set: &VertexSet, labels: &Labels, between: Option<char>) {
    for (index, vertex) in set.iter().enumerate() {
        text.extend(between.filter(|_| index > 0));
        match &labels.all()[vertex] {
            Label::Number(number) => push_number(text, number),
            Label::Name(name) => text.push_str(&printable(name)),
        }
    }
}

pub fn set(set: &VertexSet, labels: &Labels) -> String {
    let mut text = String::with_capacity(2 * set.len() + 2);
    text.push('{');
    push_labels(&mut text, set, labels, Some(','));
    text + "}"
}

/// A count with its noun, as in "1 state" and "2 states".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first `most` items, and how many more there are.
pub fn some_of(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    items
        .take(most)
        .chain((more > 0).then(|| format!("and {more} more")))
        .join(", ")
}
