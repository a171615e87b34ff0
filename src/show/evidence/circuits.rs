//! `circuits` evidence: the verifier works out the circuits itself, and finds the claim's list.

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::certificate::types::Claim;
use crate::model::complex::Given;
use crate::model::vertex_set::VertexSet;
use crate::show::explain::document::Prose;
use crate::show::plot::complex::{Marks, Tone};

pub struct Circuits;

impl Shown for Circuits {
    fn reason(&self, _: Statement) -> Vec<String> {
        vec!["Each is a minimal non-face, and there is no other.".into()]
    }

    fn summary(&self, _: Statement) -> String {
        "These are exactly the circuits.".into()
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let complex = statement.complex();
        out.say(match complex.given().0 {
        Given::Circuits => "The list is the very one by which the complex is given.",
        Given::Facets if complex.is_face(&VertexSet::full(complex.vertices())) => {
            "The set of all vertices is a facet, so every set is a face."
        }
        Given::Facets => {
            "Each listed set lies in no facet, but does so once any one of its vertices is removed. So it is a \
             circuit. A set lies in no facet exactly if it meets the complement of every facet; the verifier worked \
             out all the minimal such sets, and each of them is listed."
        }
    });
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        let Claim::Circuits { circuits, .. } = statement.claim else {
            return None;
        };
        let circuits = read_back::sets(statement.game.dimension(), circuits);
        Some(Marks::circuits(
            Marks::insets(&circuits, statement.labels(), Tone::Added),
            "The complex and its circuits.",
        ))
    }
}
