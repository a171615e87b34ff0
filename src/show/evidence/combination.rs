//! `combination` evidence: multiples of circuits whose sum is nonnegative, nonzero and supported on a face.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{Shown, Statement};
use crate::model::certificate::read_back;
use crate::model::certificate::types::Term;
use crate::model::combination::Combination;
use crate::model::complex::Given;
use crate::model::labels::Labels;
use crate::model::text::{push_labels, push_number, set};
use crate::model::vertex_set::VertexSet;
use crate::show::explain::document::Prose;
use crate::show::explain::faces::face;
use crate::show::explain::notation::{self, vector};
use crate::show::plot::complex::{MOST_INSETS, Marks, Tone};

/// An answer spells out positions with at most so many heaps.
const MOST_HEAPS: usize = 64;

pub struct Terms<'a>(pub &'a [Term]);

impl Terms<'_> {
    fn combination(&self, statement: Statement) -> Combination {
        read_back::combination(statement.game.dimension(), self.0)
    }
}

impl Shown for Terms<'_> {
    fn reason(&self, statement: Statement) -> Vec<String> {
        let (combination, labels) = (&self.combination(statement), statement.labels());
        let face = set(&combination.support(), labels);
        let [from, to] = combination.sides().map(|side| {
            let mut text = linear(side.terms(), labels);
            if side.vertices() <= MOST_HEAPS {
                for (vertex, heap) in side.sum().iter().enumerate() {
                    text += if vertex == 0 { " = (" } else { "," };
                    push_number(&mut text, heap);
                }
                text += ")";
            }
            text
        });
        vec![
            identity(combination, labels),
            [
                "The sets on the left are circuits, and ",
                &face,
                " is a face.",
            ]
            .concat(),
            [
                "So ",
                &from,
                " moves to ",
                &to,
                ": two sums of circuits that cannot both be P-positions.",
            ]
            .concat(),
        ]
    }

    fn summary(&self, statement: Statement) -> String {
        format!(
            "It lacks property P: {}.",
            identity(&self.combination(statement), statement.labels())
        )
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let (combination, complex) = (self.combination(statement), statement.complex());
        out.say(match combination.terms().len() == self.0.len() {
        true => "Counting the tokens on each vertex shows that",
        false => "Collect the certificate's terms, and drop those that are zero. Counting the tokens on each vertex shows that",
    });
        out.show(format!(
            "{} = {}.",
            notation::linear(combination.terms()),
            notation::linear(&levels(&combination))
        ));
        let support = combination.support();
        let circuit = match complex.given().0 {
            Given::Facets => {
                "is a circuit: it lies in no facet, but does so once any one of its vertices is removed"
            }
            Given::Circuits => "is one of the given circuits",
        };
        out.say(format!(
        "Each set on the left {circuit}. The right side is nonnegative and nonzero, and its support ${}$ is a face, \
         since it {}. So property P fails.",
        notation::set(&support),
        face(complex, &support)
    ));
        out.say(
        "For a circuit $C$, the position $e(C)$ is P: no move empties it, and what any move leaves is a face, which \
         the reply empties. So these two positions are sums of P-positions:",
    );
        for (name, side, stop) in itertools::izip!(["a", "b"], combination.sides(), [",", "."]) {
            out.show(format!(
                "{name} = {} = {}{stop}",
                notation::linear(side.terms()),
                vector(&side.sum())
            ));
        }
        out.say(
        "By the identity, a move on that face leads from $a$ to $b$, so they are not both P. Hence the P-positions \
         are not closed under addition.",
    );
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        let (combination, labels) = (&self.combination(statement), statement.labels());
        let inset = |term: &(BigInt, VertexSet)| {
            let (sign, tone) = if term.0.is_negative() {
                ("−", Tone::Subtracted)
            } else {
                ("+", Tone::Added)
            };
            (
                format!(
                    "{sign} {}",
                    linear(&[(term.0.abs(), term.1.clone())], labels)
                ),
                term.1.clone(),
                tone,
            )
        };
        let support = combination.support();
        let sum = (
            format!("= {}", linear(&levels(combination), labels)),
            support.clone(),
            Tone::Face,
        );
        let mut insets = combination.terms().iter().map(inset).collect_vec();
        insets.extend((insets.len() < MOST_INSETS).then_some(sum));
        let key = format!(
            "Property P fails: adding the solid blue circuits and subtracting the dashed red ones leaves tokens on the \
             gold face {} alone.",
            set(&support, labels)
        );
        Some(Marks {
            face: Some(support),
            heaps: Vec::new(),
            insets,
            captions: vec![identity(combination, labels), key],
        })
    }
}

/// The sum of a combination, with the vertices of equal entries as one set.
fn levels(combination: &Combination) -> Vec<(BigInt, VertexSet)> {
    let sum = combination.sum();
    let is_first = |(at, entry): &(usize, &BigInt)| !entry.is_zero() && !sum[..*at].contains(entry);
    let levels = sum
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, entry)| entry);
    let set = |level| VertexSet::of(sum.len(), sum.iter().positions(|entry| entry == level));
    levels.map(|level| (level.clone(), set(level))).collect()
}

/// `e13 + e24 - e14 = e23`
fn identity(combination: &Combination, labels: &Labels) -> String {
    linear(combination.terms(), labels) + " = " + &linear(&levels(combination), labels)
}

/// `e12 + e23 - 2e134`, or `e{1,10}` where a label is more than a digit.
fn linear(terms: &[(BigInt, VertexSet)], labels: &Labels) -> String {
    let short = labels.are_digits();
    let mut text = String::with_capacity(16 * terms.len() + 32);
    for (coefficient, summand) in terms {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if !coefficient.magnitude().is_one() {
            push_number(&mut text, &coefficient.abs());
        }
        text += "e";
        if short {
            push_labels(&mut text, summand, labels, None);
        } else {
            text += &set(summand, labels);
        }
    }
    text
}
