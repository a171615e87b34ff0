//! The shape of `formula-pump` evidence.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::linear::Linear;
use super::schema as shape;
use super::types::{Set, Vector};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormulaPump {
    #[schemars(with = "Vec<shape::Natural>", length(min = 1))]
    pub vertices: Vec<usize>,
    #[schemars(with = "Vec<shape::Facet>", length(min = 1), extend("uniqueItems" = true))]
    pub facets: Vec<Set>,
    #[schemars(with = "shape::Variables")]
    pub variables: Vec<String>,
    #[schemars(with = "shape::FormulaCondition")]
    pub formula: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "shape::Permutations")]
    pub symmetries: Option<Vec<Vec<usize>>>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub start: Vector,
    #[schemars(with = "Vec<shape::Natural>")]
    pub step: Vector,
    #[schemars(with = "shape::Natural")]
    pub base: usize,
    #[schemars(with = "Vec<Vec<shape::Natural>>")]
    pub next: Vec<Vec<u32>>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub accepting: Vec<u32>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub u: Vec<usize>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub alpha: Vec<usize>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub v: Vec<usize>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub beta: Vec<usize>,
    #[schemars(with = "Vec<shape::Natural>")]
    pub w: Vec<usize>,
    pub proof: ByCases,
}

/// Evidence for the formula.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ByCases {
    Linear(Linear),
}
