//! The shape of `linear` evidence.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::schema as shape;
use super::types::{Set, Vector};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Linear {
    pub pieces: Vec<Piece>,
    #[schemars(with = "Vec<shape::Step>")]
    pub inside: Vec<Value>,
    #[schemars(with = "Vec<Vec<shape::Natural>>")]
    pub faces: Vec<Set>,
    #[schemars(with = "Vec<Vec<shape::Step>>")]
    pub apart: Vec<Vec<Value>>,
    pub regions: Vec<Region>,
    #[schemars(with = "Vec<shape::Step>")]
    pub cover: Vec<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    #[schemars(with = "shape::Natural")]
    pub extra: usize,
    #[schemars(with = "Vec<shape::Form>")]
    pub forms: Vec<Vector>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<[shape::Form; 3]>")]
    pub xors: Vec<[Vector; 3]>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Region {
    #[schemars(with = "shape::Natural")]
    pub extra: usize,
    #[schemars(with = "Vec<shape::Form>")]
    pub forms: Vec<Vector>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<[shape::Form; 3]>")]
    pub xors: Vec<[Vector; 3]>,
    #[schemars(with = "Vec<shape::Step>")]
    pub proof: Vec<Value>,
}

impl Region {
    /// Whether its proof makes moves, and does not only name other regions.
    pub fn has_move(&self) -> bool {
        self.proof.iter().any(|step| step[0] == "move")
    }
}

impl Linear {
    pub fn cases(&self) -> usize {
        self.regions
            .iter()
            .filter(|region| region.has_move())
            .count()
    }

    /// How often a step of this name occurs in all its trees.
    pub fn count(&self, name: &str) -> usize {
        let trees = self
            .apart
            .iter()
            .chain(self.regions.iter().map(|region| &region.proof))
            .chain([&self.inside, &self.cover]);
        trees.flatten().filter(|step| step[0] == name).count()
    }
}
