//! Sprague–Grundy values in normal play. The value G(x) is the least number that is the value of no option of x.
//!
//! G(x) = g exactly when x, played beside a Nim heap of g tokens, is P. That is how a complex's values are found, and
//! how any game's are certified.

mod lattice;
mod lines;
mod numbers;

pub use lattice::of_single_heaps;
pub use numbers::Numbers;

use super::boxes::{self, Visitor};
use super::simplicial::Sweep;
use crate::model::complex::{Complex, Given};
use crate::model::deadline::{Deadline, Search};
use crate::model::game::{Game, Nim};
use crate::model::ruleset::Ruleset;
use crate::model::vector::{self, Vector};
use crate::model::vertex_set::VertexSet;

const MOST_POSITIONS: u32 = 1 << 28;

/// Hears what share of a table is done.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// The value of each position of a box.
pub struct Values {
    top: Vector,
    /// In lexicographic order.
    values: Numbers,
}

impl Values {
    /// The game must be in normal play, with no defeated position.
    pub fn of(game: &Game, top: &[i64], progress: Progress, deadline: Deadline) -> Search<Self> {
        let positions = vector::positions(top);
        let Some(count) = (u32::try_from(&positions).ok()).filter(|&count| count <= MOST_POSITIONS)
        else {
            let limit = format!("the limit for values is {MOST_POSITIONS} positions");
            return Err(boxes::too_large(top, &(positions * 4_u8), &limit));
        };
        let values = match game {
            Game::Lattice(ruleset) => {
                lattice::of_box(ruleset, top, count as usize, progress, deadline)?
            }
            Game::Simplicial(nim) => of_complex(nim, top, progress, deadline)?,
        };
        Ok(Self {
            top: top.to_vec(),
            values,
        })
    }

    pub fn top(&self) -> &[i64] {
        &self.top
    }

    /// The values in the lexicographic order of their positions.
    pub fn all(&self) -> &Numbers {
        &self.values
    }

    pub fn largest(&self) -> u32 {
        self.values.largest()
    }

    /// The position must be in the box.
    pub fn at(&self, position: &[i64]) -> u32 {
        self.values
            .get(place(position, &self.top).expect("the position is in the box"))
    }

    /// Each position with its value, in lexicographic order.
    pub fn entries(&self) -> impl Iterator<Item = (Vector, u32)> {
        let mut next = vec![0; self.top.len()];
        self.values.iter().map(move |value| {
            let position = next.clone();
            vector::advance(&mut next, &self.top);
            (position, value)
        })
    }
}

fn of_complex(nim: &Nim, top: &[i64], progress: Progress, deadline: Deadline) -> Search<Numbers> {
    // No value is above the length of the longest play, which takes one token at a time.
    let top = [top, &[top.iter().sum()]].concat();
    let sweep = Sweep::plan(&with_isolated_vertex(nim).complex, &top, true, deadline)?;
    if let Some(heaps) = sweep.last_heaps(progress, deadline) {
        return heaps.map(Numbers::Small);
    } else if let Some(heaps) = sweep.last_heaps::<u16>(progress, deadline) {
        return Ok(heaps?.into_iter().map(u32::from).collect());
    }
    let mut heaps = LastHeaps(Numbers::Small(Vec::new()), progress);
    sweep.run(&[], &mut heaps, deadline)?;
    Ok(heaps.0)
}

/// The number of positions of the box that come before this one, if it is in the box. It must be on the board.
fn place(position: &[i64], top: &[i64]) -> Option<usize> {
    (position.iter().zip(top)).try_fold(0, |place, (&heap, &most)| {
        (heap <= most).then(|| place * (most as usize + 1) + heap as usize)
    })
}

/// Keeps the last heap of each P-position.
struct LastHeaps<'a>(Numbers, Progress<'a>);

impl Visitor for LastHeaps<'_> {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        self.0.push(position[position.len() - 1] as u32);
        Ok(())
    }

    fn progress(&mut self, share: f64) {
        (self.1)(share);
    }
}

/// The game with one more heap, the last, which is a Nim heap as long as it has at most `most` tokens.
pub fn beside_nim_heap(game: &Game, most: u32) -> Game {
    match game {
        Game::Simplicial(nim) => Game::Simplicial(with_isolated_vertex(nim)),
        Game::Lattice(ruleset) => {
            let old = ruleset.moves().iter().map(|step| [step, &[0][..]].concat());
            let new =
                (1..=most.into()).map(|taken| [vec![0; ruleset.dimension()], vec![taken]].concat());
            let moves = old.chain(new).collect();
            Ruleset::new(ruleset.dimension() + 1, moves, Vec::new()).into()
        }
    }
}

fn with_isolated_vertex(nim: &Nim) -> Nim {
    let (last, (given, sets)) = (nim.complex.vertices(), nim.complex.given());
    let old = sets.iter().map(|set| VertexSet::of(last + 1, set.iter()));
    let new = match given {
        Given::Facets => vec![VertexSet::of(last + 1, [last])],
        Given::Circuits => (0..last)
            .map(|vertex| VertexSet::of(last + 1, [vertex, last]))
            .collect(),
    };
    Nim {
        complex: Complex::new(last + 1, given, old.chain(new).collect()),
        labels: nim.labels.clone().padded(last + 1),
        ..nim.clone()
    }
}
