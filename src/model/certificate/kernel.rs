//! The outcomes that a verified certificate's evidence gives on its region.

use num_bigint::BigInt;

use super::linear::Linear;
use super::read_back::{self, small};
use super::types::{Automaton, Claim, Evidence, Proof};
use crate::model::formula::Formula;
use crate::model::game::Game;
use crate::model::vector::big;
use crate::search::outcomes::Table;

/// The set K of the kernel lemma.
pub enum Kernel<'a> {
    Table(Table),
    Automaton(&'a Automaton),
    Formula(Formula, &'a Linear),
}

impl<'a> Kernel<'a> {
    pub fn of(claim: &Claim, evidence: &'a Evidence) -> Option<Self> {
        let (top, positivity, bound, p_positions) = match (claim, evidence) {
            (
                _,
                Evidence::Table {
                    top,
                    positivity,
                    bound,
                    p_positions,
                },
            ) => (top, positivity, bound, p_positions),
            (
                Claim::Formula {
                    variables,
                    formula,
                    symmetries,
                    ..
                },
                Evidence::Linear(proof),
            )
            | (
                _,
                Evidence::Solution {
                    variables,
                    formula,
                    symmetries,
                    proof: Proof::Linear(proof),
                },
            ) => {
                return Some(Self::Formula(
                    read_back::formula(variables, formula, symmetries.as_deref()),
                    proof,
                ));
            }
            _ => return evidence.automaton().map(Self::Automaton),
        };
        let (weight, p_positions) = (
            positivity.clone().zip(*bound),
            read_back::sorted(p_positions),
        );
        Some(Self::Table(Table {
            top: top.clone(),
            weight,
            p_positions,
        }))
    }

    /// For a position of the region.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        match self {
            Self::Table(table) => {
                small(position).is_some_and(|own| table.p_positions.binary_search(&own).is_ok())
            }
            Self::Automaton(automaton) => automaton.is_p(position),
            Self::Formula(formula, _) => formula.holds_big(position),
        }
    }

    /// Only a table is asked, since to find a move with an automaton takes a search.
    pub fn winning_move(&self, game: &Game, from: &[BigInt]) -> Option<Vec<BigInt>> {
        let Self::Table(table) = self else {
            return None;
        };
        table.winning_move(game, &small(from)?).map(|to| big(to))
    }
}
