//! `linear` evidence: its shape, and how a proof that was found is put into it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::schema as shape;
use super::types::{Set, Vector};
use crate::solve::linear::{self, Form, Proof, Tree};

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
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Region {
    #[schemars(with = "shape::Natural")]
    pub extra: usize,
    #[schemars(with = "Vec<shape::Form>")]
    pub forms: Vec<Vector>,
    #[schemars(with = "Vec<shape::Step>")]
    pub proof: Vec<Value>,
}

impl From<&Proof> for Linear {
    fn from(
        Proof {
            group,
            pieces,
            inside,
            faces,
            apart,
            regions,
            domain,
            cover,
        }: &Proof,
    ) -> Self {
        let forms = |cell: &linear::Cell| {
            cell.constraints(group[0].len())
                .iter()
                .map(Form::entries)
                .collect()
        };
        let regions = regions
            .iter()
            .map(|(region, tree)| (&region.cell, tree))
            .chain([(&domain.0, &domain.1)]);
        Self {
            pieces: pieces
                .iter()
                .map(|cell| Piece {
                    extra: cell.floors.len(),
                    forms: forms(cell),
                })
                .collect(),
            inside: inside.steps(),
            faces: faces
                .iter()
                .map(|face| face.iter().map(|vertex| vertex + 1).collect())
                .collect(),
            apart: apart.iter().map(Tree::steps).collect(),
            regions: regions
                .map(|(cell, tree)| Region {
                    extra: cell.floors.len(),
                    forms: forms(cell),
                    proof: tree.steps(),
                })
                .collect(),
            cover: cover.steps(),
        }
    }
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

    /// The Farkas combinations in all its trees.
    pub fn sums(&self) -> usize {
        let trees = self
            .apart
            .iter()
            .chain(self.regions.iter().map(|region| &region.proof))
            .chain([&self.inside, &self.cover]);
        trees.flatten().filter(|step| step[0] == "sum").count()
    }
}
