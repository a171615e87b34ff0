//! The outcomes that a verified certificate's evidence gives on its region.

use num_bigint::BigInt;

use super::read_back::{self, narrowed};
use super::types::{Automaton, Claim, Evidence, Shows};
use crate::model::cones::Cones;
use crate::model::formula::Formula;
use crate::model::game::Game;
use crate::model::mosaic::Mosaic;
use crate::model::quotient::Quotient;
use crate::model::table::Table;
use crate::model::vector::big;

/// The set that the evidence proves to be the P-positions. The kernel lemma says that a set is the
/// P-positions if no move stays inside it, and every other position has a move into it.
pub enum Kernel<'a> {
    Table(Table),
    Automaton(&'a Automaton),
    Cones(&'a Cones),
    Mosaic(&'a Mosaic),
    Quotient(&'a Quotient),
    Formula(Formula),
}

impl<'a> Kernel<'a> {
    /// The set that the evidence gives, or `None` if the evidence gives no set of P-positions.
    pub fn of(claim: &Claim, evidence: &'a Evidence) -> Option<Self> {
        match evidence.shows() {
            Shows::PropertyP(_) | Shows::Sets | Shows::Tiles | Shows::Lemma | Shows::Ray => None,
            Shows::Table => Table::of_evidence(evidence).map(Self::Table),
            Shows::Automaton(automaton) => Some(Self::Automaton(automaton)),
            Shows::Cones(cones) => Some(Self::Cones(cones)),
            Shows::Mosaic(mosaic) => Some(Self::Mosaic(mosaic)),
            Shows::Quotient(quotient) => Some(Self::Quotient(quotient)),
            Shows::Linear => {
                let formula =
                    read_back::solution(evidence).or_else(|| Some(read_back::claimed(claim)?.0))?;
                Some(Self::Formula(formula))
            }
        }
    }

    /// Whether the position, which must lie in the evidence's region, is P.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        match self {
            Self::Table(table) => narrowed(position).is_some_and(|heaps| table.is_p(&heaps)),
            Self::Automaton(automaton) => automaton.is_p(position),
            Self::Cones(cones) => cones.winning_move(position).is_none(),
            Self::Mosaic(mosaic) => mosaic.is_p(position),
            Self::Quotient(quotient) => quotient.is_p(position),
            Self::Formula(formula) => formula.holds_big(position),
        }
    }

    /// A winning move, if the set is a table, cones, a mosaic or a quotient. To find one with an automaton or a formula would take
    /// a search.
    pub fn winning_move(&self, game: &Game, from: &[BigInt]) -> Option<Vec<BigInt>> {
        match (self, game) {
            (Self::Table(table), _) => table.winning_move(game, &narrowed(from)?).map(|to| big(to)),
            (Self::Cones(cones), _) => cones.winning_move(from),
            (Self::Mosaic(mosaic), Game::Lattice(ruleset)) => {
                mosaic.winning_move(ruleset.moves(), from)
            }
            (Self::Quotient(quotient), Game::Lattice(ruleset)) => {
                quotient.winning_move(ruleset.moves(), from)
            }
            (Self::Automaton(_) | Self::Formula(_) | Self::Mosaic(_) | Self::Quotient(_), _) => {
                None
            }
        }
    }
}
