//! A linear proof that was found, as `linear` evidence.

use super::{Cell, Form, Proof, Tree};
use crate::model::certificate::linear::{Linear, Piece, Region};

impl From<&Proof> for Linear {
    fn from(
        Proof {
            group,
            pieces,
            inside,
            faces,
            apart,
            regions,
            domain: (domain, covered),
            cover,
        }: &Proof,
    ) -> Self {
        let forms = |cell: &Cell| {
            cell.constraints(group[0].len())
                .iter()
                .map(Form::entries)
                .collect()
        };
        let xors = |cell: &Cell| {
            let triples = cell.triples(group[0].len());
            Vec::from_iter(
                triples
                    .iter()
                    .map(|triple| triple.each_ref().map(Form::entries)),
            )
        };
        let regions = regions
            .iter()
            .map(|(reason, tree)| (reason.cell(), tree))
            .chain([(domain, covered)]);
        Self {
            pieces: pieces
                .iter()
                .map(|cell| Piece {
                    extra: cell.extras.len(),
                    forms: forms(cell),
                    xors: xors(cell),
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
                    extra: cell.extras.len(),
                    forms: forms(cell),
                    xors: xors(cell),
                    proof: tree.steps(),
                })
                .collect(),
            cover: cover.steps(),
        }
    }
}
