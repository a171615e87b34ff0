//! Writes JSON in one way only, with sorted keys and no white space, and takes its digest.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use sha2::{Digest, Sha256};

use crate::text::bracketed;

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
        self.0.extend(value.map(|value| (key, value.to_string())));
        self
    }
}

impl Display for Object {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |(key, value)| format!("\"{key}\":{value}");
        out.write_str(&bracketed('{', self.0.iter().map(entry), '}'))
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
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}
