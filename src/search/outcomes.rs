//! The outcomes of finitely many positions, in either kind of game: as a stream, for look-up, and as `table` evidence.

use super::boxes::{BoxSet, Visitor};
use super::lattice::{BoxTable, Levels};
use super::simplicial::Sweep;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::table::Table;
use crate::model::vector::{self, Vector};
use crate::search::boxes;

/// The verifier's limit on the box of a complex's table, and the bytes that it takes for each position.
const MOST_CERTIFIED: u32 = 1 << 26;
const BYTES_TO_CHECK: u8 = 3;
/// Entries of all listed positions together. Each takes at least two of a certificate's 32 Mi bytes.
const MOST_ENTRIES: usize = 12_000_000;

/// Tabulates the box under `top`, and gives the number of P-positions. With `in_order`, they come in lexicographic order.
pub fn scan(
    game: &Game,
    top: &[i64],
    in_order: bool,
    visitor: &mut dyn Visitor,
    deadline: Deadline,
) -> Search<u64> {
    match game {
        Game::Simplicial(nim) => Sweep::plan(&nim.complex, top, in_order, deadline)?.run(
            &nim.defeated,
            visitor,
            deadline,
        ),
        Game::Lattice(ruleset) => {
            if !visitor.wants_positions()
                && let Some(levels) = Levels::of_outcomes(ruleset, top, deadline)
            {
                return levels.count(&mut |share| visitor.progress(share));
            }
            BoxTable::build(ruleset, top, deadline)?.scan(visitor, deadline)
        }
    }
}

/// The P-positions of a box, with a bit for each position.
pub struct Lookup(BoxSet);

impl Lookup {
    pub fn new(game: &Game, top: &[i64], deadline: Deadline) -> Search<Self> {
        let mut p_positions = BoxSet::empty(top)?;
        scan(game, top, false, &mut p_positions, deadline)?;
        Ok(Self(p_positions))
    }

    /// The position must be in the box.
    pub fn is_p(&self, position: &[i64]) -> bool {
        self.0.contains(position)
    }
}

struct Capped(Vec<Vector>);

impl Visitor for Capped {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        if self.0.len() * position.len() > MOST_ENTRIES {
            return Err(Unknown::Limit(format!(
                "the table has over {} P-positions, past the limit for a certificate",
                self.0.len()
            )));
        }
        self.0.position(position)
    }
}

impl Table {
    /// A table whose region holds the box under `top`.
    pub fn covering(game: &Game, top: &[i64], deadline: Deadline) -> Search<Self> {
        let mut listed = Capped(Vec::new());
        let (top, weight) = match game {
            Game::Simplicial(_) => {
                let cells = vector::positions(top);
                if cells > MOST_CERTIFIED.into() {
                    let limit =
                        format!("the limit for a certificate is {MOST_CERTIFIED} positions");
                    return Err(boxes::too_large(top, &(cells * BYTES_TO_CHECK), &limit));
                }
                scan(game, top, false, &mut listed, deadline)?;
                (top.to_vec(), None)
            }
            Game::Lattice(ruleset) => {
                let (top, weights, bound) =
                    BoxTable::build(ruleset, top, deadline)?.scan_region(&mut listed, deadline)?;
                (top, Some((weights, bound)))
            }
        };
        listed.0.sort_unstable();
        Ok(Self {
            top,
            weight,
            p_positions: listed.0,
        })
    }
}
