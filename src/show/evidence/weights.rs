//! `weights` evidence: vectors under which every circuit weighs zero, one of them positive on each facet.

use itertools::Itertools;
use num_traits::Signed;

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::certificate::types::Exact;
use crate::model::complex::Given;
use crate::model::text::{counted, some_of, tuple};
use crate::model::vertex_set::VertexSet;
use crate::show::explain::document::Prose;
use crate::show::explain::faces::derived;
use crate::show::explain::notation::{entries, exponent, fraction, sets};
use crate::show::explain::property_p::{CLOSED, NO_CIRCUIT, SO_CLOSED};
use crate::show::plot::complex::Marks;
use crate::show::words::SHOWN;

/// Vectors that a written proof prints.
const MOST_VECTORS: usize = 24;

pub struct Weights<'a>(pub &'a [Vec<Exact>]);

impl Weights<'_> {
    fn count(&self) -> String {
        counted(self.0.len(), "weight vector")
    }
}

impl Shown for Weights<'_> {
    fn reason(&self, _: Statement) -> Vec<String> {
        let vectors = self
            .0
            .iter()
            .map(|vector| tuple(&vector.iter().map(read_back::rational).collect_vec()));
        vec![
            format!(
                "Every circuit weighs 0 under {}, and each facet is all positive under one:",
                self.count()
            ),
            format!("  {}", some_of(vectors, SHOWN)),
            SO_CLOSED.into(),
        ]
    }

    fn summary(&self, _: Statement) -> String {
        format!("It has property P, by {}.", self.count())
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let (vectors, complex) = (self.0, statement.complex());
        let circuits = derived(complex, Given::Circuits);
        match &circuits {
            Some(circuits) if circuits.is_empty() => return out.say(NO_CIRCUIT),
            Some(circuits) if complex.given().0 == Given::Facets => {
                out.say("The circuits, worked out from the facets, are");
                out.show(sets(circuits) + ".");
            }
            _ => {}
        }
        let mut facets = derived(complex, Given::Facets).unwrap_or_default();
        out.say(format!(
            "The certificate gives {}{}:",
            self.count(),
            if facets.is_empty() {
                ""
            } else {
                ", shown with facets on which each is positive"
            }
        ));
        for (index, weights) in vectors.iter().take(MOST_VECTORS).enumerate() {
            let weights = weights.iter().map(read_back::rational).collect_vec();
            let positive =
                VertexSet::of(weights.len(), weights.iter().positions(Signed::is_positive));
            let served = facets
                .extract_if(.., |facet| facet.is_subset(&positive))
                .collect_vec();
            let served = if served.is_empty() {
                String::new()
            } else {
                format!("\" for \"{}", sets(&served))
            };
            out.show(format!(
                "w_{} = ({}){served}",
                exponent(index + 1),
                entries(weights.iter().map(fraction))
            ));
        }
        if vectors.len() > MOST_VECTORS {
            out.show(format!(
                "\"and {} more, not printed here.\"",
                vectors.len() - MOST_VECTORS
            ));
        }
        out.say(
        "Under each vector, the weights of every circuit add up to $0$; and for every facet, some vector is positive \
         at all of its vertices. The verifier checked both for all circuits and facets, in exact arithmetic.",
    );
        out.say(format!(
        "Let $x$ be a combination of circuits that is nonnegative and supported on a face, and let $w$ be the vector \
         of a facet around that face. Then $w · x = 0$, as for each circuit. But $w$ is positive wherever $x$ is, so \
         $x = 0$. {CLOSED}"
    ));
    }

    fn marks(&self, _: Statement) -> Option<Marks> {
        Some(Marks::saying(format!(
            "Property P holds, by {}.",
            self.count()
        )))
    }
}
