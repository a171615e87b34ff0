//! A complex is not stratified if an induced subcomplex is not, since a slice of a stratified set is stratified.
//!
//! Each small subcomplex is searched once up to isomorphism, as a game of its own.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{EFFORTS, Solution, Solver, attempt, pumps};
use crate::model::certificate::types::Evidence;
use crate::model::complex::{Complex, Given};
use crate::model::deadline::{Deadline, Search};
use crate::model::formula::Formula;
use crate::model::game::{Game, Nim};
use crate::model::vector::Vector;
use crate::model::vertex_set::VertexSet;
use crate::search::guess::Method;

/// The numbers of vertices of the subcomplexes, each with the round in which its search begins.
const SIZES: [(usize, u32); 4] = [(3, 0), (4, 0), (5, 1), (6, 2)];
/// So many rounds give each subcomplex all the effort that it would get alone.
pub const ROUNDS: u32 = EFFORTS.end + 2;
/// Of each size, this many sets of vertices are looked at, until this many unlike subcomplexes are found.
const MOST_SETS: usize = 100_000;
const MOST_UNLIKE: usize = 64;

/// The search of the subcomplexes of one game.
pub struct Restriction<'a> {
    nim: &'a Nim,
    /// Smaller ones come first.
    parts: Vec<Part>,
    deadline: Deadline,
}

struct Part {
    vertices: Vec<usize>,
    game: Game,
    first_round: u32,
    tried: Vec<Formula>,
    progress: Progress,
}

#[derive(Clone, Copy)]
enum Pass {
    Quick,
    Full,
}

enum Progress {
    Unsolved,
    Solved(Box<Solution>),
    Stratified,
}

/// The facets of a subcomplex as masks, and its defeated positions.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Shape {
    facets: Vec<u64>,
    defeated: Vec<Vector>,
}

impl<'a> Restriction<'a> {
    pub fn new(nim: &'a Nim, deadline: Deadline) -> Self {
        Self {
            nim,
            parts: Vec::new(),
            deadline,
        }
    }

    /// A pump within some subcomplex.
    pub fn round(&mut self, round: u32) -> Search<Option<Evidence>> {
        let heaps = self.nim.complex.vertices();
        for (size, first_round) in SIZES.into_iter().filter(|&(size, _)| size < heaps) {
            if round == first_round {
                self.list(size, first_round)?;
            }
            // One wild subcomplex can take long even in its first round, so the quick guesses come first in all.
            let passes = [Pass::Quick, Pass::Full];
            for &pass in &passes[usize::from(round != first_round)..] {
                for part in (self.parts.iter_mut()).filter(|part| part.vertices.len() == size) {
                    if let Some(evidence) = part.search(self.nim, round, pass, self.deadline)? {
                        return Ok(Some(evidence));
                    }
                }
            }
        }
        Ok(None)
    }

    /// What came of the rounds so far, if there is a subcomplex to speak of.
    pub fn summary(&self) -> Option<String> {
        let largest = self.parts.last()?.vertices.len();
        let count = |is: fn(&Progress) -> bool| {
            let parts = self.parts.iter();
            parts.filter(|part| is(&part.progress)).count()
        };
        Some(format!(
            "no pump was found in {} of them, on at most {largest} vertices: {} stratified, {} solved otherwise, {} unsolved",
            self.parts.len(),
            count(|progress| matches!(progress, Progress::Stratified)),
            count(|progress| matches!(progress, Progress::Solved(_))),
            count(|progress| matches!(progress, Progress::Unsolved)),
        ))
    }

    fn list(&mut self, size: usize, first_round: u32) -> Search<()> {
        let (mut labelled, mut unlike) = (FxHashSet::default(), FxHashSet::default());
        let sets = (0..self.nim.complex.vertices()).combinations(size);
        for vertices in sets.take(MOST_SETS) {
            self.deadline.check()?;
            let shape = Shape::induced(self.nim, &vertices, self.deadline)?;
            if !shape.is_reducible(size)
                && labelled.insert(shape.clone())
                && unlike.insert(shape.canonical(size))
            {
                self.parts.push(Part {
                    game: shape.into_game(size),
                    vertices,
                    first_round,
                    tried: Vec::new(),
                    progress: Progress::Unsolved,
                });
                if unlike.len() == MOST_UNLIKE {
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Part {
    fn search(
        &mut self,
        whole: &Nim,
        round: u32,
        pass: Pass,
        deadline: Deadline,
    ) -> Search<Option<Evidence>> {
        let effort = round - self.first_round;
        if !EFFORTS.contains(&effort) {
            return Ok(None);
        }
        if matches!(self.progress, Progress::Unsolved) {
            let mut solver = Solver::new(&self.game, None, deadline);
            solver.tried = std::mem::take(&mut self.tried);
            let solution = match pass {
                Pass::Quick => solver.by_formula(effort, &[Method::Lattice, Method::Layers], None),
                Pass::Full => solver.round(effort),
            };
            if let Some(solution) = attempt(solution)? {
                self.progress = match solution.stratifying_formula() {
                    Some(_) => Progress::Stratified,
                    None => Progress::Solved(solution.into()),
                };
            }
            self.tried = solver.tried;
        }
        let Progress::Solved(solution) = &self.progress else {
            return Ok(None);
        };
        attempt(pumps::find(
            whole,
            &self.vertices,
            solution,
            effort,
            deadline,
        ))
    }
}

impl Shape {
    fn induced(nim: &Nim, vertices: &[usize], deadline: Deadline) -> Search<Self> {
        let places = vertices.iter().copied().map(Some).collect_vec();
        let defeated = nim.defeated.iter().filter_map(|position| {
            let inside: Vector = vertices.iter().map(|&vertex| position[vertex]).collect();
            (inside.iter().sum::<i64>() == position.iter().sum::<i64>()).then_some(inside)
        });
        Ok(Self {
            facets: nim.complex.facets_among(&places, deadline)?,
            defeated: defeated.collect(),
        })
    }

    /// In normal play, a vertex in every facet has the heap 0 in each P-position, and two in the same facets play as
    /// one heap. So the complex is stratified exactly if it is without that vertex, or without one of the two.
    fn is_reducible(&self, size: usize) -> bool {
        let holders = |vertex| {
            (self
                .facets
                .iter()
                .positions(move |facet| facet >> vertex & 1 == 1))
            .collect_vec()
        };
        let holders = (0..size).map(holders).collect_vec();
        let has_cone_point = holders.iter().any(|held| held.len() == self.facets.len());
        self.defeated.is_empty() && (has_cone_point || !holders.iter().all_unique())
    }

    /// The least of its images, which is the same for isomorphic shapes.
    fn canonical(&self, size: usize) -> Option<Self> {
        let image = |order: Vec<usize>| {
            let mask = |facet: &u64| {
                order
                    .iter()
                    .fold(0, |mask, old| mask << 1 | facet >> old & 1)
            };
            let moved = |position: &Vector| order.iter().map(|&old| position[old]).collect_vec();
            Self {
                facets: self.facets.iter().map(mask).sorted().collect(),
                defeated: self.defeated.iter().map(moved).sorted().collect(),
            }
        };
        (0..size).permutations(size).map(image).min()
    }

    fn into_game(self, size: usize) -> Game {
        let set = |facet| {
            VertexSet::of(
                size,
                (0..size).filter(move |vertex| facet >> vertex & 1 == 1),
            )
        };
        let facets = self.facets.into_iter().map(set).collect();
        Game::from(Complex::new(size, Given::Facets, facets)).also_defeating(self.defeated)
    }
}
