//! Typed access to a [`Value`]. A fault gathers its path on the way out.

use std::borrow::Cow;

use super::{Value, quoted};
use crate::rules::{Fault, Result};

pub fn unknown_kind(kind: &str) -> Fault {
    fault!(
        VersionKind,
        "this checker does not know the kind {} here; upgrade it",
        quoted(kind)
    )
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
        fault!(SchemaType, "expected {expected}, found {found}")
    }

    pub fn boolean(&self) -> Result<bool> {
        if let Self::Boolean(value) = self {
            Ok(*value)
        } else {
            Err(self.mismatch("true or false"))
        }
    }

    pub fn text(&self) -> Result<&str> {
        if let Self::Text(text) = self {
            Ok(text)
        } else {
            Err(self.mismatch("a string"))
        }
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
        if let Self::Object(entries) = self {
            Ok(entries)
        } else {
            Err(self.mismatch("an object"))
        }
    }

    pub fn only_keys(&self, allowed: &[&str]) -> Result<()> {
        for (key, _) in self.entries()? {
            require!(
                allowed.contains(&&**key),
                SchemaUnknownKey,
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
        entry
            .map(|(_, value)| read(value))
            .transpose()
            .map_err(|fault| fault.inside(format_args!(".{key}")))
    }

    pub fn field<'v, T>(
        &'v self,
        key: &str,
        read: impl FnOnce(&'v Self) -> Result<T>,
    ) -> Result<T> {
        self.optional(key, read)?
            .ok_or_else(|| fault!(SchemaMissingKey, "the key {key:?} is missing"))
    }

    pub fn kind(&self) -> Result<&str> {
        self.field("kind", Self::text)
    }
}
