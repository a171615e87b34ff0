//! All that is said or drawn of a kind of evidence, in a file with the name of that kind.
//!
//! The certificate must have been verified: these files rely on the verifier's rules.

pub mod automaton;
pub mod basis;
mod circuits;
pub mod combination;
pub mod cones;
mod deduction;
mod difference;
mod formula_pump;
mod join;
mod linear;
pub mod mosaic;
mod pointed;
mod pump;
pub mod quotient;
mod solution;
mod table;
mod tiles;
mod two_partitions;
mod weights;

use super::explain::document::Prose;
use super::plot::complex::Marks;
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Claim, Evidence, PSet};
use crate::model::complex::Complex;
use crate::model::game::{Game, Nim};
use crate::model::labels::Labels;
use crate::model::table::Table;

/// What a certificate says. The game may have the user's labels, which the certificate has not.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub game: &'a Game,
    pub claim: &'a Claim,
}

pub trait Shown {
    /// The few lines under an answer that say why it is right.
    fn reason(&self, statement: Statement) -> Vec<String>;

    /// The same in one sentence, for a row of an audit.
    fn summary(&self, statement: Statement) -> String;

    /// The evidence's part of a written proof. For evidence about outcomes, it stands between the kernel lemma and the
    /// step from the outcomes to the claim.
    fn proof(&self, out: &mut Prose, statement: Statement);

    /// What to draw on a picture of the complex. With `None`, the claim decides that.
    fn marks(&self, statement: Statement) -> Option<Marks>;
}

pub fn shown(evidence: &Evidence) -> Box<dyn Shown + '_> {
    match evidence {
        Evidence::Combination { terms } => Box::new(combination::Terms(terms)),
        Evidence::Weights { vectors } => Box::new(weights::Weights(vectors)),
        Evidence::Pointed { points } => Box::new(pointed::Points(points)),
        Evidence::TwoPartitions { first, second } => {
            Box::new(two_partitions::Partitions([first, second]))
        }
        Evidence::Join { parts } => Box::new(join::Parts(parts)),
        Evidence::Basis { sets } => Box::new(basis::Basis(sets)),
        Evidence::Circuits {} => Box::new(circuits::Circuits),
        Evidence::Difference { set } => Box::new(difference::Difference(set)),
        Evidence::Table { .. } => Box::new(Table::of_evidence(evidence).expect("it is a table")),
        Evidence::Automaton(automaton) => Box::new(automaton),
        Evidence::Deduction(deduction) => Box::new(deduction),
        Evidence::FormulaPump(pump) => Box::new(&**pump),
        Evidence::Tiles(tiles) => Box::new(tiles),
        Evidence::Cones(cones) => Box::new(cones),
        Evidence::Mosaic(mosaic) => Box::new(mosaic),
        Evidence::Quotient(quotient) => Box::new(quotient),
        Evidence::Linear(proof) => Box::new(proof),
        Evidence::Solution {
            variables,
            formula,
            symmetries,
            proof,
        } => Box::new(solution::Solution {
            formula: read_back::formula(variables, formula, symmetries.as_deref()),
            proof,
        }),
        Evidence::Pump {
            start,
            step,
            u,
            alpha,
            v,
            beta,
            w,
            p_set: PSet::Automaton(automaton),
        } => Box::new(pump::Ray {
            automaton,
            start,
            step,
            words: [u, alpha, v, beta, w],
        }),
    }
}

impl<'a> Statement<'a> {
    /// For evidence that the verifier accepts only of a complex.
    fn nim(self) -> &'a Nim {
        match self.game {
            Game::Simplicial(nim) => nim,
            Game::Lattice(_) => {
                unreachable!("this evidence was verified, so it is about a complex")
            }
        }
    }

    fn complex(self) -> &'a Complex {
        &self.nim().complex
    }

    fn labels(self) -> &'a Labels {
        &self.nim().labels
    }
}
