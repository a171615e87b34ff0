//! The search for a proof that a lattice game has no affine stratification.
//!
//! In rounds of growing tables, each region that is still open gets a share of the work: tabulate,
//! guess an automaton, prove it, and try rays for a pump. A region whose P-positions are proved is
//! not visited again.

pub use super::automaton::BASES;
pub use super::region::Region;
use super::table::Table;
use super::{PSet, region};
use crate::engine::automata::rays::{self, PumpedRay};
use crate::model::deadline::{Deadline, Search};
use crate::model::ruleset::Ruleset;
use crate::model::vector::Vector;

/// The size in bits of the largest table in each round. The last is half a gigabyte.
const CELLS: [u64; 6] = [1 << 22, 1 << 24, 1 << 26, 1 << 28, 1 << 30, 1 << 32];
const SMALLEST_TABLE: u64 = 1 << 18;
const MOST_RAYS: usize = 20_000;

/// How far the search got in one region.
#[derive(Debug)]
pub struct Attempt {
    pub region: Region,
    pub outcome: Progress,
}

#[derive(Debug)]
pub enum Progress {
    Untried,
    NoAutomaton {
        bound: i64,
    },
    NoPump {
        states: usize,
        base: usize,
        rays: usize,
    },
}

pub struct PumpSearch<'a> {
    ruleset: &'a Ruleset,
    weights: Vector,
    attempts: &'a mut Vec<Attempt>,
    deadline: Deadline,
}

impl<'a> PumpSearch<'a> {
    pub const ROUNDS: u32 = CELLS.len() as u32;

    pub fn new(
        ruleset: &'a Ruleset,
        attempts: &'a mut Vec<Attempt>,
        deadline: Deadline,
    ) -> Search<Self> {
        let regions = region::candidates(ruleset, deadline)?;
        attempts.extend(regions.into_iter().map(|region| Attempt {
            region,
            outcome: Progress::Untried,
        }));
        Ok(Self {
            ruleset,
            weights: ruleset.small_weights(deadline)?,
            attempts,
            deadline,
        })
    }

    pub fn round(&mut self, round: u32) -> Search<Option<(PSet, PumpedRay)>> {
        let is_settled = |attempt: &Attempt| matches!(attempt.outcome, Progress::NoPump { .. });
        let mut open = 0;
        for index in 0..self.attempts.len() {
            if self
                .attempts
                .iter()
                .any(|attempt| is_settled(attempt) && attempt.region.is_whole_board())
            {
                break;
            }
            let (attempt, cells) = (
                &mut self.attempts[index],
                CELLS[round as usize] / (open + 1_u64).pow(2),
            );
            if is_settled(attempt) || cells < SMALLEST_TABLE {
                continue;
            }
            let table = Table::build(
                self.ruleset,
                &self.weights,
                &attempt.region,
                cells,
                self.deadline,
            )?;
            let Some(p_set) = PSet::find(
                self.ruleset,
                &attempt.region,
                &table,
                cells,
                &[],
                self.deadline,
            )?
            else {
                attempt.outcome = Progress::NoAutomaton {
                    bound: table.bound(),
                };
                open += 1;
                continue;
            };
            match pump(&p_set, self.deadline)? {
                Ok(ray) => return Ok(Some((p_set, ray))),
                Err(rays) => {
                    attempt.outcome = Progress::NoPump {
                        states: p_set.dfa.states(),
                        base: p_set.dfa.base(),
                        rays,
                    }
                }
            }
        }
        Ok(None)
    }
}

/// Looks for a pump on rays that stay in one class. If there is none, gives the number of rays that
/// were tried.
fn pump(PSet { classes, dfa, .. }: &PSet, deadline: Deadline) -> Search<Result<PumpedRay, usize>> {
    let all = Vec::from_iter(0..classes.dimension());
    Ok(
        rays::find(dfa, all.len(), &all, MOST_RAYS, deadline)?.map(|(class, ray)| {
            let (mut start, mut step) = (
                classes.residues[class].clone(),
                vec![0; classes.period.len()],
            );
            classes.advance(&mut start, &ray.start);
            classes.advance(&mut step, &ray.step);
            PumpedRay { start, step, ..ray }
        }),
    )
}
