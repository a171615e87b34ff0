//! Typed access to a [`Value`]. A fault gathers its path on the way out.

use std::borrow::Cow;

use super::Value;
use crate::rules::{Fault, Result, Rule, declined, malformed};
use crate::text::quoted;

pub const TYPE: Rule = malformed("schema.type");
pub const MISSING_KEY: Rule = malformed("schema.missing-key");
const UNKNOWN_KEY: Rule = malformed("schema.unknown-key");
const UNKNOWN_KIND: Rule = declined("version.kind");

pub fn unknown_kind(kind: &str) -> Fault {
    fault!(
        UNKNOWN_KIND,
        "this checker does not know the kind {} here; upgrade it",
        quoted(kind)
    )
}

/// Sorts a list that must have no repeat, and otherwise gives the fault for the repeated item.
pub fn sorted<T: Ord>(mut list: Vec<T>, repeated: impl FnOnce(&T) -> Fault) -> Result<Vec<T>> {
    list.sort_unstable();
    match list.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(repeated(&pair[0])),
        None => Ok(list),
    }
}

impl<'a> Value<'a> {
    pub(super) fn mismatch(&self, expected: &str) -> Fault {
        let found = match self {
            Self::Null => "null",
            Self::Boolean(_) => "a boolean",
            Self::Number(_) => "a number",
            Self::Text(_) => "a string",
            Self::List(_) => "an array",
            Self::Object(_) => "an object",
        };
        fault!(TYPE, "expected {expected}, found {found}")
    }

    pub fn boolean(&self) -> Result<bool> {
        let Self::Boolean(value) = self else {
            return Err(self.mismatch("true or false"));
        };
        Ok(*value)
    }

    pub fn text(&self) -> Result<&str> {
        let Self::Text(text) = self else {
            return Err(self.mismatch("a string"));
        };
        Ok(text)
    }

    pub fn list<T>(&self, mut read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        let Self::List(items) = self else {
            return Err(self.mismatch("an array"));
        };
        let mut list = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            list.push(read(item).map_err(|fault| fault.inside(format_args!("[{index}]")))?);
        }
        Ok(list)
    }

    pub fn entries(&self) -> Result<&[(Cow<'a, str>, Self)]> {
        let Self::Object(entries) = self else {
            return Err(self.mismatch("an object"));
        };
        Ok(entries)
    }

    pub fn only_keys(&self, allowed: &[&str]) -> Result<()> {
        for (key, _) in self.entries()? {
            require!(
                allowed.contains(&&**key),
                UNKNOWN_KEY,
                "the key {} is not one of {allowed:?}",
                quoted(key)
            );
        }
        Ok(())
    }

    pub fn optional<'v, T>(
        &'v self,
        key: &str,
        read: impl FnOnce(&'v Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let entry = self.entries()?.iter().find(|(name, _)| **name == *key);
        let value = entry.map(|(_, value)| read(value)).transpose();
        value.map_err(|fault| fault.inside(format_args!(".{key}")))
    }

    pub fn field<'v, T>(
        &'v self,
        key: &str,
        read: impl FnOnce(&'v Self) -> Result<T>,
    ) -> Result<T> {
        self.optional(key, read)?
            .ok_or_else(|| fault!(MISSING_KEY, "the key {key:?} is missing"))
    }

    /// Reads each item of the array that a key holds.
    pub fn each<T>(&self, key: &str, read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        self.field(key, |list| list.list(read))
    }

    pub fn kind(&self) -> Result<&str> {
        self.field("kind", Self::text)
    }
}
