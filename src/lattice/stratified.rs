//! The search for a proof that a lattice game has no affine stratification.
//!
//! In rounds of growing tables, each region that is still open gets a share of the work: tabulate, guess an
//! automaton, prove it, and try rays for a pump. A region whose P-positions are proved is not visited again.

pub use super::automaton::BASES;
pub use super::region::Region;
use super::table::Table;
use super::{PSet, PumpedRay, Ruleset, pump, region};
use crate::search::{Deadline, Search, Unknown};

/// Bits of the largest table in each round. The last is half a gigabyte.
const ROUNDS: [u64; 6] = [1 << 22, 1 << 24, 1 << 26, 1 << 28, 1 << 30, 1 << 32];
const SMALLEST_TABLE: u64 = 1 << 18;

pub struct Evidence {
    pub region: Region,
    pub p_set: PSet,
    pub ray: PumpedRay,
}

/// How far the search got in one region.
pub struct Attempt {
    pub region: Region,
    pub outcome: Progress,
}

pub enum Progress {
    Untried,
    NoAutomaton { bound: i64 },
    NoPump { states: usize, base: usize, rays: usize },
}

/// The weights must show positivity. Whatever the result, `attempts` says what was tried.
pub fn refute(ruleset: &Ruleset, weights: &[i64], attempts: &mut Vec<Attempt>, deadline: Deadline) -> Search<Evidence> {
    if ruleset.dimension() == 1 {
        let why = "with one coordinate play is eventually periodic, and only the answer no can be certified";
        return Err(Unknown::NoMethod(why.into()));
    }
    let regions = region::candidates(ruleset, deadline)?;
    attempts.extend(regions.into_iter().map(|region| Attempt { region, outcome: Progress::Untried }));

    for cells in ROUNDS {
        let mut open = 0;
        for Attempt { region, outcome } in &mut *attempts {
            let cells = cells / (open + 1_u64).pow(2);
            if matches!(outcome, Progress::NoPump { .. }) || cells < SMALLEST_TABLE {
                continue;
            }
            let table = Table::build(ruleset, weights, region, cells, deadline)?;
            let lookups = (cells / 64).max(1 << 18) as usize;
            let Some(p_set) = PSet::find(ruleset, region, &table, lookups, deadline)? else {
                *outcome = Progress::NoAutomaton { bound: table.bound() };
                open += 1;
                continue;
            };
            match pump::find(&p_set, deadline)? {
                Ok(ray) => return Ok(Evidence { region: region.clone(), p_set, ray }),
                Err(rays) => *outcome = Progress::NoPump { states: p_set.dfa.states(), base: p_set.dfa.base(), rays },
            }
            if region.is_whole_board() {
                let why = "no pump was found. The game may well be stratified, but only the answer no can be certified";
                return Err(Unknown::NoMethod(why.into()));
            }
        }
    }
    Err(Unknown::Limit("no pump was found within the limits on regions and tables".into()))
}
