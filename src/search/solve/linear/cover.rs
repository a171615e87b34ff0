//! The proof that regions, with their images under the symmetries, cover the board.
//!
//! Random positions stand in for volume: regions are chosen, and tried, in the order of how many of
//! them they hold.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::case::{Case, Checker, Found, Goal, Need, Next, Stop, Work, too_large};
use super::cell::with_extras;
use super::project::{self, Region};
use super::tree::Tree;
use super::xor_cover::{self, OneOf};
use super::{Cell, Form, xor_moves};
use crate::model::formula::Permutation;

const MOST_REGIONS: usize = 1000;

pub fn permuted<T: Clone>(values: &[T], image: &Permutation) -> Vec<T> {
    image.iter().map(|&index| values[index].clone()).collect()
}

/// Constraints that some image of each position meets: those of the image that comes first in
/// lexicographic order.
pub fn domain(group: &[Permutation]) -> Cell {
    let first_moved = |image: &Permutation| {
        image
            .iter()
            .enumerate()
            .find(|(index, from)| index != *from)
            .map(|(index, &from)| (index, from))
    };
    let pairs = group.iter().filter_map(first_moved).sorted().dedup();
    Cell {
        extras: Vec::new(),
        forms: pairs
            .map(|(index, from)| Form::variable(from).minus(&Form::variable(index)))
            .collect(),
    }
}

/// A cell under a symmetry, with the samples that it holds.
struct Image {
    cell: usize,
    symmetry: usize,
    samples: FixedBitSet,
}

/// The goal that an image of one of the cells holds.
pub struct Cover<'a> {
    group: &'a [Permutation],
    samples: Vec<Vec<i64>>,
    cells: Vec<Cell>,
    images: Vec<Image>,
    /// Where regions are to come from, if they are to be added where none holds.
    moves: Option<&'a Moves<'a>>,
    /// Why each cell that was added is covered.
    pub reasons: Vec<Reason>,
}

/// The moves within some faces into some pieces.
pub struct Moves<'a> {
    faces: &'a [Vec<usize>],
    /// The pieces that have no xor.
    pieces: Vec<&'a Cell>,
    /// The regions for the moves into the others.
    pub listed: Vec<Region>,
}

impl<'a> Moves<'a> {
    pub fn new(
        heaps: usize,
        faces: &'a [Vec<usize>],
        pieces: &'a [Cell],
        work: &Work,
    ) -> Found<Self> {
        let (with_xor, pieces): (Vec<_>, _) = pieces.iter().partition(|piece| piece.has_xor());
        let mut listed = Vec::new();
        for (face, piece) in faces.iter().cartesian_product(with_xor) {
            listed.extend(xor_moves::regions(heaps, face, piece, work)?);
        }
        let listed = listed
            .into_iter()
            .unique()
            .map(|region| region.without_redundancy(work));
        Ok(Self {
            faces,
            pieces,
            listed: listed.try_collect()?,
        })
    }
}

/// Why each position of a cell is covered.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Reason {
    Move(Region),
    /// Each position of the cell is in one of some listed regions.
    OneOf(Cell, OneOf),
}

impl Reason {
    pub fn cell(&self) -> &Cell {
        match self {
            Self::Move(Region { cell, .. }) | Self::OneOf(cell, _) => cell,
        }
    }
}

impl<'a> Cover<'a> {
    pub fn by_cells(group: &'a [Permutation], cells: &[Cell]) -> Self {
        let mut cover = Self {
            group,
            samples: Vec::new(),
            cells: Vec::new(),
            images: Vec::new(),
            moves: None,
            reasons: Vec::new(),
        };
        cells.iter().for_each(|cell| cover.add(cell));
        cover
    }

    /// A cover that finds its regions from winning moves. It is for the cases within [`domain`].
    pub fn by_moves(group: &'a [Permutation], moves: &'a Moves<'a>) -> Self {
        let (mut random, heaps) = (fastrand::Rng::with_seed(0), group[0].len());
        let sample = |_| {
            // Skewed heaps reach the regions along the edges of the board.
            let power = random.u32(1..=3);
            let position = (0..heaps)
                .map(|_| random.i64(0..1000).pow(power) / 1000_i64.pow(power - 1))
                .collect_vec();
            group
                .iter()
                .map(|image| permuted(&position, image))
                .min()
                .unwrap_or(position)
        };
        let samples = (0..(8 << heaps.min(8)).min(200_000 / group.len()))
            .map(sample)
            .collect();
        Self {
            samples,
            moves: Some(moves),
            ..Self::by_cells(group, &[])
        }
    }

    fn held(
        &self,
        cell: &Cell,
        image: &Permutation,
        among: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = usize> {
        let mut moved = vec![0; image.len()];
        among.filter(move |&sample| {
            moved
                .iter_mut()
                .zip(image)
                .for_each(|(heap, &index)| *heap = self.samples[sample][index]);
            cell.holds(&moved)
        })
    }

    fn add(&mut self, cell: &Cell) {
        for (symmetry, image) in self.group.iter().enumerate() {
            let mut samples = FixedBitSet::with_capacity(self.samples.len());
            samples.extend(self.held(cell, image, 0..self.samples.len()));
            self.images.push(Image {
                cell: self.cells.len(),
                symmetry,
                samples,
            });
        }
        self.cells.push(cell.clone());
    }

    /// Adds the best region that holds an image of the position.
    fn discover(&mut self, position: &[i64], case: &Case) -> Found<()> {
        let Some(Moves {
            faces,
            pieces,
            listed,
        }) = self.moves
        else {
            return Err(Stop::FailsAt(position.to_vec()));
        };
        if self.reasons.len() == MOST_REGIONS {
            return Err(too_large("needs too many regions"));
        }
        let (mut candidates, mut has_move) = (Vec::new(), false);
        for moved in self
            .group
            .iter()
            .map(|image| permuted(position, image))
            .unique()
        {
            for (face, piece) in faces.iter().cartesian_product(pieces) {
                let regions = project::regions(&moved, face, piece, case.work)?;
                has_move |= regions.is_some();
                candidates.extend(regions.into_iter().flatten().map(Reason::Move));
            }
            for region in listed {
                if !region.cell.has_xor() && region.cell.holds(&moved) {
                    candidates.push(Reason::Move(region.clone()));
                }
            }
        }
        if candidates.is_empty() && !listed.is_empty() {
            let (cell, goal) = xor_cover::around(position, listed, self.group, case.work)?;
            let cell = cell.without_redundancy(position.len(), case.work)?;
            candidates.push(Reason::OneOf(cell, goal));
        }
        let open = (0..self.samples.len())
            .filter(|&sample| !self.images.iter().any(|image| image.samples[sample]))
            .collect_vec();
        let merit = |reason: &Reason| {
            let cell = reason.cell();
            let held = self
                .group
                .iter()
                .flat_map(|image| self.held(cell, image, open.iter().copied().take(200)));
            (
                std::cmp::Reverse(held.unique().count()),
                cell.extras.len(),
                cell.forms.len(),
            )
        };
        let best = match candidates.into_iter().unique().min_by_key(merit) {
            Some(best) => best,
            None if has_move => {
                return Err(too_large("needs a move that is not affine up to floors"));
            }
            None => return Err(Stop::FailsAt(position.to_vec())),
        };
        self.add(best.cell());
        self.reasons.push(best);
        Ok(())
    }

    /// Finds regions for all the samples. That is best done before any case is split.
    pub fn prepare(&mut self, case: &Case) -> Found<()> {
        for sample in 0..self.samples.len() {
            if !self.images.iter().any(|image| image.samples[sample]) {
                self.discover(&self.samples[sample].clone(), case)?;
            }
        }
        Ok(())
    }
}

impl Goal for Cover<'_> {
    type Plan = usize;

    fn plan(&mut self, case: &Case, point: &mut Vec<i64>) -> Found<Next<usize>> {
        let heaps = self.group[0].len();
        let cell = Cell {
            extras: case.extras.clone(),
            forms: case.constraints.iter().rev().cloned().collect(),
        };
        let mut live = FixedBitSet::with_capacity(self.samples.len());
        live.extend(self.samples.iter().positions(|sample| cell.holds(sample)));
        let fullest = self
            .images
            .iter()
            .enumerate()
            .rev()
            .max_by_key(|(_, image)| image.samples.intersection_count(&live));
        if let Some((number, sample)) = fullest
            .and_then(|(number, image)| Some((number, image.samples.intersection(&live).next()?)))
        {
            *point = with_extras(&self.samples[sample], &case.extras);
            return Ok(Next::Follow(number));
        }
        let (position, variables) = (&point[..heaps], Form::variables(0..heaps));
        loop {
            let moved = self
                .group
                .iter()
                .map(|image| permuted(position, image))
                .collect_vec();
            let holding = self
                .images
                .iter()
                .enumerate()
                .filter(|(_, image)| self.cells[image.cell].holds(&moved[image.symmetry]));
            let mut best = None;
            for (number, Image { cell, symmetry, .. }) in holding {
                let (cell, heaps) = (
                    &self.cells[*cell],
                    permuted(&variables, &self.group[*symmetry]),
                );
                let is_plain = |form: &&Form| form.factors().len() <= heaps.len();
                let forms = (cell.forms.iter())
                    .map(|form| Some(form).filter(is_plain).map(|form| form.at(&heaps)));
                let cuts = case.cuts(forms, best.map_or(usize::MAX, |(fewest, _)| fewest))?;
                best = best
                    .filter(|(fewest, _)| *fewest <= cuts)
                    .or(Some((cuts, number)));
            }
            match best {
                Some((_, number)) => return Ok(Next::Follow(number)),
                None => self.discover(position, case)?,
            }
        }
    }

    fn close(&self, &number: &usize, checker: &mut Checker) -> Result<Tree, Need> {
        let (Image { cell, symmetry, .. }, variables) = (
            &self.images[number],
            Form::variables(0..self.group[0].len()),
        );
        let image = &self.group[*symmetry];
        Ok(Tree::Region(
            *cell,
            image.clone(),
            checker.inside(&self.cells[*cell], &permuted(&variables, image))?,
        ))
    }
}
