//! Covering the P-positions of a table by pieces, the largest first.
//!
//! From an uncovered P-position, the *seed*, flats are widened a dimension at a time towards the
//! most uncovered ones. In each such flat, literals then cut out a piece around the seed that has
//! no N-position.

use std::cmp::Reverse;

use fastrand::Rng;
use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::flat::Flat;
use super::literal::Language;
use super::{Piece, Point, index, position, rule};
use crate::model::deadline::Search;
use crate::model::formula::Permutation;
use crate::model::vector::Vector;
use crate::search::guess::Budget;
use crate::search::guess::sample::Sample;

const MOST_PIECES: usize = 40;
/// For each level of effort, this many seeds are tried for each piece.
const SEEDS: [usize; 4] = [1, 2, 4, 8];
/// For each level of effort, this many flats of each dimension are kept for each seed.
const BEAM: [usize; 4] = [2, 3, 4, 6];
/// For each attempt in turn, the number of literals that halves the score of a piece.
const LENIENCY: [usize; 3] = [32, 8, 3];
/// Flats are rated by at most this many uncovered points.
const RATED_BY: usize = 1 << 14;
/// A flat is passed over if fewer than one in this many of its points in the cube are uncovered
/// P-positions.
const SPARSEST: usize = 400;

pub struct Fit<'a> {
    pub sample: &'a Sample<'a>,
    pub group: &'a [Permutation],
    pub language: &'a Language,
    /// The largest factor in an equation.
    pub largest: i64,
    /// Whether a flat may miss the origin.
    pub affine: bool,
    /// Directions that no flat may have.
    pub moves: &'a [Vector],
}

/// The P-positions, and how far the pieces so far cover them.
struct Cover {
    /// For the index of each P-position, the number of its orbit under the symmetries.
    orbits: Vec<u32>,
    covered: FixedBitSet,
    /// The P-positions that are not covered yet, in random order.
    open: Vec<Point>,
    random: Rng,
    leniency: usize,
}

/// A piece, with the orbits that it covers.
struct Found {
    piece: Piece,
    orbits: FixedBitSet,
    score: usize,
}

impl Fit<'_> {
    /// Covers the P-positions by pieces, if few enough suffice. Each attempt draws other seeds.
    pub fn pieces(&self, attempt: u64, budget: &mut Budget) -> Search<Option<Vec<Piece>>> {
        let mut cover = self.cover(attempt, budget)?;
        let mut found = Vec::<Found>::new();
        while !cover.open.is_empty() {
            let (mut best, left) = (None, cover.covered.count_zeroes(..));
            // Pieces tend to shrink, so after a small one the rest would be too many.
            let least = left.div_ceil((MOST_PIECES - found.len()).max(1));
            let gain = |best: &Option<Found>, cover: &Cover| {
                best.as_ref()
                    .map_or(0, |best| best.orbits.difference_count(&cover.covered))
            };
            let seeds = SEEDS[budget.effort as usize];
            for tried in 0..4 * seeds {
                let gain = gain(&best, &cover);
                if gain == left && tried > 1 || gain >= least && tried >= seeds {
                    break;
                }
                self.improve(&mut best, &mut cover, budget)?;
            }
            let gain = gain(&best, &cover);
            let Some(best) = best.filter(|_| gain >= least) else {
                return Ok(None);
            };
            cover.covered.union_with(&best.orbits);
            cover
                .open
                .retain(|point| !cover.covered[cover.orbits[index(self.sample, point)] as usize]);
            found.push(best);
        }
        for place in (0..found.len()).rev() {
            let mut alone = found[place].orbits.clone();
            (0..found.len())
                .filter(|&other| other != place)
                .for_each(|other| alone.difference_with(&found[other].orbits));
            if alone.is_clear() {
                found.remove(place);
            }
        }
        Ok(Some(found.into_iter().map(|found| found.piece).collect()))
    }

    fn cover(&self, attempt: u64, budget: &mut Budget) -> Search<Cover> {
        let mut open = self
            .sample
            .p_positions()
            .map(|position| super::point(&position))
            .collect_vec();
        budget.spend(self.sample.is_p.len() / 4 + 16 * open.len())?;
        let (mut orbits, mut count) = (vec![u32::MAX; self.sample.is_p.len()], 0);
        for point in &open {
            if orbits[index(self.sample, point)] == u32::MAX {
                budget.spend(4 * self.group.len())?;
                super::images(self.sample, self.group, point)
                    .for_each(|image| orbits[image] = count);
                count += 1;
            }
        }
        let leniency = LENIENCY[attempt as usize % LENIENCY.len()];
        let mut random = Rng::with_seed(attempt);
        random.shuffle(&mut open);
        Ok(Cover {
            orbits,
            covered: FixedBitSet::with_capacity(count as usize),
            open,
            random,
            leniency,
        })
    }

    /// Looks for a better piece from one more seed.
    fn improve(
        &self,
        best: &mut Option<Found>,
        cover: &mut Cover,
        budget: &mut Budget,
    ) -> Search<()> {
        let heaps = self.sample.game.dimension();
        // A position with many different heaps is seldom on the boundary of its piece.
        let drawn = (0..4)
            .filter_map(|_| cover.random.choice(&cover.open))
            .map(|point| position(point, heaps));
        let Some(seed) = drawn.max_by_key(|seed| seed.iter().chain([&0]).unique().count()) else {
            return Ok(());
        };
        let rated = &cover.open[..cover.open.len().min(RATED_BY)];
        let mut flats = self.flats(&seed, rated, budget)?;
        flats
            .iter_mut()
            .for_each(|(count, _)| *count = *count * cover.open.len() / rated.len());
        for (count, flat) in flats {
            let cube = self.sample.side.pow(flat.dimension() as u32);
            let can_gain = |best: &Found| cover.score(count, 0) > best.score;
            if count * SPARSEST >= cube
                && cube * heaps <= budget.steps / 4
                && best.as_ref().is_none_or(can_gain)
            {
                budget.spend(cube * heaps)?;
                let found = self.piece(
                    flat,
                    &seed,
                    best.as_ref().map_or(0, |best| best.score),
                    cover,
                    budget,
                )?;
                *best = found.or(best.take());
            }
        }
        Ok(())
    }

    /// Flats through the seed that have small factors, each with the number of the points that lie
    /// in it. Dense flats come first.
    fn flats(
        &self,
        seed: &Vector,
        points: &[Point],
        budget: &mut Budget,
    ) -> Search<Vec<(usize, Flat)>> {
        let width = BEAM[budget.effort as usize];
        let start = if self.affine {
            Some(Flat::point(seed))
        } else {
            Flat::through(&[vec![0; seed.len()], seed.clone()])
        };
        let (mut level, mut flats) = (Vec::from_iter(start), Vec::new());
        while !level.is_empty() {
            let mut wider = Vec::new();
            for flat in level {
                budget.spend(
                    (points.len() + 200 * width) * (4 + seed.len() - flat.dimension())
                        + self.moves.len() * width,
                )?;
                let (count, more) = flat.widened(points, 2 * width);
                wider.extend(more.into_iter().filter(|(_, wider_flat)| {
                    !self.moves.iter().any(|step| wider_flat.runs_along(step))
                }));
                if flat.largest_factor() <= self.largest {
                    flats.push((count, flat));
                }
            }
            wider.sort_by_key(|(count, _)| Reverse(*count));
            level = wider
                .into_iter()
                .map(|(_, flat)| flat)
                .unique_by(Flat::echelon)
                .take(width)
                .collect();
        }
        let density = |(count, flat): &(usize, Flat)| {
            count * count / self.sample.side.pow(flat.dimension() as u32)
        };
        flats.sort_by_key(|rated @ (count, _)| Reverse((density(rated), *count)));
        Ok(flats)
    }

    /// The piece around the seed, if it scores more than `beat`.
    fn piece(
        &self,
        flat: Flat,
        seed: &[i64],
        beat: usize,
        cover: &mut Cover,
        budget: &mut Budget,
    ) -> Search<Option<Found>> {
        let Sample {
            game, side, is_p, ..
        } = self.sample;
        let (mut wanted, mut done, mut forbidden) = (Vec::new(), Vec::new(), Vec::new());
        flat.all(*side, |point| {
            let place = index(self.sample, point);
            if is_p[place] {
                let is_covered = cover.covered[cover.orbits[place] as usize];
                let list = if is_covered { &mut done } else { &mut wanted };
                list.push(*point);
            } else if !super::is_defeated(game, point) {
                forbidden.push(*point);
            }
            true
        });
        let orbits_of = |points: &mut dyn Iterator<Item = &Point>| {
            let mut orbits = FixedBitSet::with_capacity(cover.covered.len());
            orbits.extend(points.map(|point| cover.orbits[index(self.sample, point)] as usize));
            orbits
        };
        let at_best = cover.score(orbits_of(&mut wanted.iter()).count_ones(..), 0);
        if at_best <= beat {
            return Ok(None);
        }
        cover.random.shuffle(&mut wanted);
        cover.random.shuffle(&mut forbidden);
        budget.spend(30 * self.language.size() + (self.language.xor_weight as usize).pow(7))?;
        let literals = self.language.literals(&flat, seed, &wanted);
        let sampled = &wanted[..wanted.len().min(rule::SAMPLED)];
        // One point of an orbit covers it, but a flat may hold several.
        let least = beat / cover.score(1, 0) * sampled.len() / wanted.len() * 7 / 8;
        let Some(literals) = rule::learn(&literals, sampled, &forbidden, least, budget)? else {
            return Ok(None);
        };
        let piece = Piece { flat, literals };
        let members = wanted
            .iter()
            .chain(&done)
            .filter(|point| piece.admits(point))
            .collect_vec();
        let orbits = orbits_of(&mut members.iter().copied());
        let score = cover.score(
            orbits.difference_count(&cover.covered),
            piece.literals.len(),
        );

        // If the literals amount to an equation, the piece lies in a narrower flat that the search
        // passed by.
        let start = if self.affine {
            seed.to_vec()
        } else {
            vec![0; seed.len()]
        };
        let mut spanning = members
            .iter()
            .take(rule::SAMPLED)
            .map(|point| position(point, seed.len()));
        let hull = Flat::point(&start)
            .with(seed)
            .and_then(|flat| spanning.try_fold(flat, |hull, x| hull.with(&x)));
        if let Some(hull) = hull
            && hull.dimension() < piece.flat.dimension()
            && hull.largest_factor() <= self.largest
            && let Some(narrower) =
                self.piece(hull, seed, beat.max(score.saturating_sub(1)), cover, budget)?
        {
            return Ok(Some(narrower));
        }
        Ok((score > beat).then_some(Found {
            piece,
            orbits,
            score,
        }))
    }
}

impl Cover {
    /// Literals count against a piece, since enough of them can pick out chance points of a small
    /// table.
    fn score(&self, orbits: usize, literals: usize) -> usize {
        orbits * 1024 / (self.leniency + literals)
    }
}
