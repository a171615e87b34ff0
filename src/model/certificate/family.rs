//! The shape of a certificate about a family of complexes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::schema as shape;
use super::types::{self, Format, Set};
use crate::model::census::{Family, Property};

/// A complex, on the vertices from 1 to the largest that it names.
pub type Facets = Vec<Set>;

/// A statement about all complexes or all graphs, with the evidence for it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FamilyCertificate {
    pub format: Format,
    pub game: FamilyGame,
    pub claim: FamilyClaim,
    /// Only a part of an uncertified census has none, and that is no certificate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "FamilyEvidence", !default, !skip_serializing_if)]
    pub evidence: Option<FamilyEvidence>,
    /// Anything at all. No check reads it.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub about: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum FamilyGame {
    Family { family: Family },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum FamilyClaim {
    /// Up to isomorphism, these are the complexes with the property, each once.
    #[schemars(extend("dependentSchemas" = { "not_duocs": { "properties": { "property": { "const": "nim-regular" } } } }))]
    Classification {
        property: Property,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "shape::Natural")]
        vertices: Option<usize>,
        #[schemars(with = "Vec<shape::Facets>")]
        members: Vec<Facets>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schemars(with = "Vec<shape::Facets>")]
        not_duocs: Option<Vec<Facets>>,
    },
    /// Each one-vertex extension of the base holds one of the targets.
    Extensions {
        #[schemars(with = "shape::Facets")]
        base: Facets,
        #[schemars(with = "Vec<shape::Facets>")]
        targets: Vec<Facets>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum FamilyEvidence {
    Classification {
        members: Vec<types::Evidence>,
        forbidden: Vec<Forbidden>,
        extensions: Vec<Extension>,
    },
    Extensions {
        #[schemars(with = "shape::Tree")]
        tree: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Forbidden {
    #[schemars(with = "shape::Facets")]
    pub facets: Facets,
    pub evidence: types::Evidence,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Extension {
    #[schemars(with = "shape::Natural")]
    pub member: usize,
    #[schemars(with = "Vec<shape::Natural>")]
    pub targets: Vec<usize>,
    /// Without it, another file proves this part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "shape::Tree")]
    pub tree: Option<String>,
}
