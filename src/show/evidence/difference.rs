//! `difference` evidence: a set that is listed and is no circuit, or is a circuit and is not listed.

use itertools::Itertools;

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::text;
use crate::model::vertex_set::VertexSet;
use crate::search::simplicial::circuits::{self, NotACircuit};
use crate::show::explain::document::Prose;
use crate::show::explain::faces::face;
use crate::show::explain::notation::{set, sets};
use crate::show::plot::complex::{Marks, Tone};
use crate::show::words::not_a_circuit;

pub struct Difference<'a>(pub &'a [usize]);

impl Difference<'_> {
    /// The set, and whether it is a circuit.
    fn tested(&self, statement: Statement) -> (VertexSet, Result<(), NotACircuit>) {
        let wrong = read_back::set(statement.game.dimension(), self.0);
        let test = circuits::test(statement.complex(), &wrong);
        (wrong, test)
    }
}

impl Shown for Difference<'_> {
    fn reason(&self, statement: Statement) -> Vec<String> {
        vec![match self.tested(statement) {
            (wrong, Ok(())) => format!(
                "The circuit {} is left out.",
                text::set(&wrong, statement.labels())
            ),
            (wrong, Err(why)) => format!("{}.", not_a_circuit(&wrong, &why, statement.labels())),
        }]
    }

    fn summary(&self, statement: Statement) -> String {
        let (wrong, test) = self.tested(statement);
        let how = if test.is_ok() {
            "is a circuit, but is not listed"
        } else {
            "is listed, but is no circuit"
        };
        format!("{} {how}.", text::set(&wrong, statement.labels()))
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let (complex, (wrong, test)) = (statement.complex(), self.tested(statement));
        let name = set(&wrong);
        out.say(match test {
            Err(NotACircuit::Face) => {
                format!("The listed set ${name}$ is a face, since it {}. So it is no circuit.", face(complex, &wrong))
            }
            Err(NotACircuit::NotMinimal(part)) => {
                format!("The listed set ${name}$ is no circuit, since its proper subset ${}$ is already no face.", set(&part))
            }
            Ok(()) => {
                let without = |vertex| wrong.clone().without(&VertexSet::of(complex.vertices(), [vertex]));
                let parts = sets(&wrong.iter().map(without).collect_vec());
                format!("The set ${name}$ is no face, while its subsets ${parts}$ are. So it is a circuit, and it is not listed.")
            }
        });
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        let insets = Marks::insets(
            &[self.tested(statement).0],
            statement.labels(),
            Tone::Subtracted,
        );
        Some(Marks::circuits(
            insets,
            "The list of circuits is wrong about this set.",
        ))
    }
}
