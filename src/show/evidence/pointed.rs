//! `pointed` evidence: each circuit has a vertex that is in no other. Horrocks' Theorem 20 is short, so it is proved anew.

use itertools::Itertools;

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::certificate::types::Point;
use crate::model::text::{self, some_of};
use crate::show::explain::document::Prose;
use crate::show::explain::faces::completeness;
use crate::show::explain::notation::{list, set};
use crate::show::explain::property_p::{CLOSED, NO_CIRCUIT, SO_CLOSED};
use crate::show::plot::complex::{Marks, Tone};
use crate::show::words::SHOWN;

pub struct Points<'a>(pub &'a [Point]);

impl Shown for Points<'_> {
    fn reason(&self, statement: Statement) -> Vec<String> {
        if self.0.is_empty() {
            return vec![
                "It has no circuit: every set is a face, and 0 is the only P-position.".into(),
            ];
        }
        let labels = statement.labels();
        let points = self.0.iter().map(|Point { vertex, circuit }| {
            let circuit = read_back::set(statement.game.dimension(), circuit);
            format!(
                "{} in {}",
                labels.all()[vertex - 1],
                text::set(&circuit, labels)
            )
        });
        vec![
            format!(
                "Each circuit has a vertex of its own (Horrocks, Theorem 20): {}.",
                some_of(points, SHOWN)
            ),
            SO_CLOSED.into(),
        ]
    }

    fn summary(&self, _: Statement) -> String {
        "It has property P: each circuit has a vertex of its own.".into()
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let (points, complex) = (self.0, statement.complex());
        if points.is_empty() {
            return out.say(NO_CIRCUIT);
        }
        let points = points.iter().map(|point| {
            (
                read_back::set(complex.vertices(), &point.circuit),
                point.vertex,
            )
        });
        out.say("Each circuit has a vertex that is in no other circuit:");
        out.show(
            list(
                points
                    .sorted()
                    .map(|(circuit, vertex)| format!("{vertex}\" in \"{}", set(&circuit))),
            ) + ".",
        );
        out.say(format!(
        "{} The argument is now that of Horrocks' Theorem 20. Let $x = Σ a_C e(C)$ be nonnegative and nonzero. At the \
         vertex that belongs to $C$ alone, $x$ is $a_C$. So no $a_C$ is negative, and some $a_C$ is positive. Then the \
         support of $x$ holds that circuit, and is no face.",
        completeness(complex)
    ));
        out.say(CLOSED);
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        let circuits = self
            .0
            .iter()
            .map(|point| point.circuit.clone())
            .collect_vec();
        let circuits = read_back::sets(statement.game.dimension(), &circuits);
        let insets = Marks::insets(&circuits, statement.labels(), Tone::Added);
        Some(Marks::circuits(
            insets,
            "Each circuit has a vertex that is in no other.",
        ))
    }
}
