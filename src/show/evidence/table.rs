//! `table` evidence: the P-positions of a finite region, which the kernel lemma checks.

use itertools::Itertools;

use super::basis::LAYERS;
use super::{Shown, Statement};
use crate::model::certificate::types::Claim;
use crate::model::table::Table;
use crate::model::text::{counted, tuple};
use crate::model::vector::{self, Vector};
use crate::show::explain::document::Prose;
use crate::show::explain::notation::{list, number, vector, vectors};
use crate::show::plot::complex::Marks;

/// Whether the table's top is meant as a position whose outcome is not that of its binary layers.
fn is_breach(statement: Statement) -> bool {
    matches!(statement.claim, Claim::NimRegular { .. })
}

/// The binary layers of a position, from the last digit on.
fn layers(position: &[i64]) -> Vec<Vector> {
    let digits = position
        .iter()
        .map(|heap| i64::BITS - heap.leading_zeros())
        .max()
        .unwrap_or(0);
    (0..digits)
        .map(|digit| position.iter().map(|heap| heap >> digit & 1).collect())
        .collect()
}

impl Shown for Table {
    fn reason(&self, statement: Statement) -> Vec<String> {
        if !is_breach(statement) {
            let is_about_a_p_position =
                matches!(statement.claim, Claim::PPosition { holds: true, .. });
            let count = counted(self.p_positions.len(), "P-position");
            return Vec::from_iter(
                is_about_a_p_position
                    .then(|| format!("No move leads to a P-position, by a table with {count}.")),
            );
        }
        let layers = layers(&self.top);
        let summand = |(digit, layer): (usize, &Vector)| match digit {
            0 => tuple(layer),
            _ => format!("{}*{}", 1_u64 << digit, tuple(layer)),
        };
        let sum = format!(
            "{} = {}",
            tuple(&self.top),
            layers.iter().enumerate().map(summand).join(" + ")
        );
        let not_p = layers
            .iter()
            .filter(|layer| !self.is_p(layer))
            .map(|layer| format!("{} is N", tuple(layer)));
        vec![
            match self.is_p(&self.top) {
                true => format!("{sum} is a P-position, but {}.", not_p.format(" and ")),
                false => format!("{sum} is an N-position, but each of those layers is P."),
            },
            "With a Nim-basis, a position is P exactly when all of its binary layers are.".into(),
        ]
    }

    fn summary(&self, statement: Statement) -> String {
        if is_breach(statement) {
            format!(
                "It is not Nim-regular: the outcome of {} is not that of its binary layers.",
                tuple(&self.top)
            )
        } else {
            format!(
                "A table has {}.",
                counted(self.p_positions.len(), "P-position")
            )
        }
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let top = vector(&self.top);
        let region = match &self.weight {
            None => format!(
                "Let $R$ be the positions that are at most ${top}$ in each coordinate; their number is ${}$. Moves only \
             lower heaps, so play ends and stays in $R$.",
                number(&vector::positions(&self.top))
            ),
            Some((weights, bound)) => format!(
                "Let $w = {}$, and let $R$ be the positions $x$ with $w · x ≤ {bound}$ that are at most ${top}$ in each \
             coordinate. Every move lowers $w · x$, so play ends. No move leaves $R$, since for any coordinate that a \
             move raises, the first bound implies the second.",
                vector(weights)
            ),
        };
        if self.p_positions.is_empty() {
            out.say(format!("{region} Let $K$ be empty."));
        } else {
            out.say(format!(
                "{region} Let $K$ consist of the {}",
                counted(self.p_positions.len(), "position")
            ));
            out.show(vectors(&self.p_positions) + ".");
        }
        out.say(
        "The verifier checked the condition on $K$ at every position of $R$; the cases are not printed here. So $K$ is \
         the set of P-positions in $R$.",
    );
        if let Claim::PPositions { top, .. } = statement.claim {
            out.say(format!(
            "The region holds every position that is at most ${}$, and the members of $K$ among them are those of the \
             statement.",
            vector(top)
        ));
        } else if is_breach(statement) {
            no_basis(out, self);
        }
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        is_breach(statement).then(|| {
            Marks::heaps(
                &self.top,
                "a position whose outcome is not that of its binary layers:",
            )
        })
    }
}

fn no_basis(out: &mut Prose, table: &Table) {
    let letter = |position: &[i64]| if table.is_p(position) { "P" } else { "N" };
    out.say(format!(
        "{LAYERS} In particular a position is then P exactly if its layers, as positions with heaps $0$ and $1$, all \
         are. By the table, ${}$ is {}, while for its layers, from layer $0$ upwards,",
        vector(&table.top),
        letter(&table.top)
    ));
    let described = |layer: &Vector| format!("{}\" is {}\"", vector(layer), letter(layer));
    out.show(list(layers(&table.top).iter().map(described)) + ".");
    out.say("So there is no Nim-basis.");
}
