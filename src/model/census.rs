//! What a census counts: the complexes of a family that have a property, up to some number of
//! vertices.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Property {
    PropertyP,
    NimRegular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Graphs,
    Complexes,
}

/// What one census is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub property: Property,
    pub family: Family,
    /// The largest number of vertices.
    pub vertices: usize,
}
