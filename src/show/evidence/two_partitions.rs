//! `two-partitions` evidence: the circuits are like the rows and columns of a grid. Horrocks' Theorem 21 is short, so it
//! is proved anew.

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::certificate::types::Set;
use crate::model::text::{set, some_of};
use crate::model::vertex_set::VertexSet;
use crate::show::explain::document::Prose;
use crate::show::explain::faces::completeness;
use crate::show::explain::notation::sets;
use crate::show::explain::property_p::{CLOSED, SO_CLOSED};
use crate::show::plot::complex::{Marks, Tone};
use crate::show::words::SHOWN;

pub struct Partitions<'a>(pub [&'a [Set]; 2]);

impl Partitions<'_> {
    fn blocks(&self, statement: Statement) -> [Vec<VertexSet>; 2] {
        self.0
            .map(|partition| read_back::sets(statement.game.dimension(), partition))
    }
}

impl Shown for Partitions<'_> {
    fn reason(&self, statement: Statement) -> Vec<String> {
        let line = |blocks: Vec<VertexSet>| {
            format!(
                "  {}",
                some_of(
                    blocks.iter().map(|block| set(block, statement.labels())),
                    SHOWN
                )
            )
        };
        let [first, second] = self.blocks(statement).map(line);
        vec![
            "The circuits are two partitions of the vertices that cross like a grid (Horrocks, Theorem 21):".into(),
            first,
            second,
            SO_CLOSED.into(),
        ]
    }

    fn summary(&self, _: Statement) -> String {
        "It has property P: the circuits are two partitions that cross.".into()
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let ([first, second], complex) = (self.blocks(statement), statement.complex());
        out.say(
        "The circuits form two partitions of the vertices, into sets $C_i$ and into sets $D_j$:",
    );
        for (name, parts, stop) in [("C_i", first, ";"), ("D_j", second, ".")] {
            out.show(format!("{name}\": \"{}{stop}", sets(&parts)));
        }
        out.say(format!(
            "{} Each $C_i$ meets each $D_j$, which is the hypothesis of Horrocks' Theorem 21.",
            completeness(complex)
        ));
        out.say(
        "Let $x = Σ a_i e(C_i) + Σ b_j e(D_j)$ be nonnegative and nonzero. On $C_i ∩ D_j$ it is $a_i + b_j$, so all \
         these sums are at least $0$. Take $i$ and $j$ with $a_i + b_j > 0$. If $x$ vanished somewhere on $C_i$ and \
         somewhere on $D_j$, say $a_i + b_l = 0$ and $a_k + b_j = 0$, then $a_k + b_l = −(a_i + b_j)$ would be \
         negative. So the support of $x$ holds $C_i$ or $D_j$, and is no face.",
    );
        out.say(CLOSED);
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        let ([first, second], labels) = (self.blocks(statement), statement.labels());
        let insets = [
            Marks::insets(&first, labels, Tone::Added),
            Marks::insets(&second, labels, Tone::Subtracted),
        ];
        Some(Marks::circuits(
            insets.concat(),
            "The circuits are two partitions, solid and dashed. Each part of one meets each part of the other.",
        ))
    }
}
