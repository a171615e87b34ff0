//! Writes JSON in one way only, with sorted keys and no white space, and takes its digest.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use sha2::{Digest, Sha256};

use crate::text::bracketed;

/// The text of a small statement fits in so many bytes.
const ROOM: usize = 256;

/// The values of an object are JSON text already.
#[derive(Default)]
pub struct Object(BTreeMap<&'static str, String>);

impl Object {
    pub fn of_kind(kind: &str) -> Self {
        Self::default().with("kind", string(kind))
    }

    pub fn with(self, key: &'static str, value: impl Display) -> Self {
        self.with_any(key, Some(value))
    }

    /// Adds the key only if it has a value.
    pub fn with_any(mut self, key: &'static str, value: Option<impl Display>) -> Self {
        if let Some(value) = value {
            self.0.insert(key, value.to_string());
        }
        self
    }
}

impl Display for Object {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(ROOM);
        text.push('{');
        for (index, (key, value)) in self.0.iter().enumerate() {
            text.extend([if index == 0 { "\"" } else { ",\"" }, key, "\":", value]);
        }
        text.push('}');
        out.write_str(&text)
    }
}

/// Nothing in a statement needs an escape.
pub fn string(text: impl Display) -> String {
    format!("\"{text}\"")
}

pub fn array(items: impl IntoIterator<Item: Display>) -> String {
    bracketed('[', items, ']')
}

pub fn arrays<T: Display>(rows: &[Vec<T>]) -> String {
    array(rows.iter().map(array))
}

pub fn digest(canonical: &str) -> String {
    let hasher = Sha256::new_with_prefix("nimcert-statement/1\n");
    let hash = hasher.chain_update(canonical).finalize();
    let digits = hash.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits
        .map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)]))
        .collect()
}
