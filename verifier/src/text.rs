//! Small pieces of text that messages and statements share.

use std::fmt::{Display, Write};

/// Writes the items between the brackets, with commas between them.
pub fn bracketed(open: char, items: impl IntoIterator<Item: Display>, close: char) -> String {
    // Most lists are short, and then the text never has to grow.
    let mut text = String::with_capacity(56);
    text.push(open);
    for (index, item) in items.into_iter().enumerate() {
        text.extend((index > 0).then_some(','));
        // Writing to a string cannot fail.
        let _ = write!(text, "{item}");
    }
    text.push(close);
    text
}

/// Writes lists of vertices as `bracketed` does, with `between` them. A stream of small
/// certificates spends much of its time here, so a vertex of one digit is written directly.
pub fn vertex_lists(open: char, lists: &[Vec<usize>], close: char, between: &str) -> String {
    let mut text = String::with_capacity(160);
    for (index, list) in lists.iter().enumerate() {
        text.extend((index > 0).then_some(between));
        text.push(open);
        for (index, &vertex) in list.iter().enumerate() {
            text.extend((index > 0).then_some(','));
            match b"0123456789".get(vertex) {
                Some(&digit) => text.push(digit.into()),
                None => text += &vertex.to_string(),
            }
        }
        text.push(close);
    }
    text
}

/// Writes a vector as the papers do.
pub fn tuple(entries: impl IntoIterator<Item: Display>) -> String {
    bracketed('(', entries, ')')
}

/// Makes text from a file safe and short enough for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}
