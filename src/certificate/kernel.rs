//! The outcomes that a verified certificate's evidence gives on its region.

use num_bigint::BigInt;

use super::read_back::{self, big, small};
use super::types::{Automaton, Evidence};
use crate::game::Game;
use crate::outcomes::Table;

/// The set K of the kernel lemma.
pub enum Kernel<'a> {
    Table(Table),
    Automaton(&'a Automaton),
}

impl<'a> Kernel<'a> {
    pub fn of(evidence: &'a Evidence) -> Option<Self> {
        let Evidence::Table { top, positivity, bound, p_positions } = evidence else {
            return evidence.automaton().map(Self::Automaton);
        };
        let (weight, p_positions) = (positivity.clone().zip(*bound), read_back::sorted(p_positions));
        Some(Self::Table(Table { top: top.clone(), weight, p_positions }))
    }

    /// For a position of the region.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        match self {
            Self::Table(table) => small(position).is_some_and(|own| table.p_positions.binary_search(&own).is_ok()),
            Self::Automaton(automaton) => automaton.is_p(position),
        }
    }

    /// Only a table is asked, since to find a move with an automaton takes a search.
    pub fn winning_move(&self, game: &Game, from: &[BigInt]) -> Option<Vec<BigInt>> {
        let Self::Table(table) = self else { return None };
        table.winning_move(game, &small(from)?).map(|to| big(to))
    }
}
