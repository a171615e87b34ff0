//! From one winning move to a region of positions that can all make such a move.
//!
//! The new heaps are unknowns. Each is set to its tightest bound at the position in hand, so the
//! other constraints still hold there. Once all are set, those constraints are the region.

use itertools::Itertools;

use super::case::{Case, Found, Work};
use super::cell::{Extra, Floor, Triple};
use super::{Cell, Form};

/// A cell in which each position has a move to the position `to`, or is that position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub cell: Cell,
    /// Extras that the move needs and the cell does not. They come after the cell's.
    pub extras: Vec<Extra>,
    pub to: Vec<Form>,
}

/// The elimination of the unknowns, as far as it has got. The variables are the heaps, then the
/// unknowns, and then the extras.
#[derive(Clone)]
pub struct Projection {
    pub constraints: Vec<Form>,
    /// The triples of the piece that are still to be met.
    pub triples: Vec<Triple>,
    to: Vec<Form>,
    extras: Vec<Extra>,
    point: Vec<i64>,
    pub unknowns: Vec<usize>,
    /// The number of unknowns at the start.
    count: usize,
}

/// Regions for a move from the position into the piece that lowers only heaps of the face. `None`
/// if there is no such move. The piece has no xor.
pub fn regions(
    position: &[i64],
    face: &[usize],
    piece: &Cell,
    work: &Work,
) -> Found<Option<Vec<Region>>> {
    let heaps = position.len();
    let mut start = Projection::new(heaps, face, piece);
    let count = start.count;
    let constraints = &start.constraints[..start.constraints.len() - count];
    let numbers = position
        .iter()
        .map(|&heap| Form::number(heap))
        .chain(Form::variables(0..count))
        .collect_vec();
    let Some(model) = Case::new(
        count,
        constraints.iter().map(|form| form.at(&numbers)).collect(),
        work,
    )
    .sample()?
    else {
        return Ok(None);
    };
    start.point = [position, &model].concat();
    let projections = [[1, -1], [-1, 1]]
        .into_iter()
        .filter_map(|signs| start.clone().finish(signs));
    projections
        .unique()
        .map(|region| region.without_redundancy(work))
        .collect::<Found<_>>()
        .map(Some)
}

impl Projection {
    /// The start, for a move within the face into the piece. Its point is the origin.
    pub fn new(heaps: usize, face: &[usize], piece: &Cell) -> Self {
        let count = face.len() + piece.extras.len();
        let mut to = Form::variables(0..heaps);
        face.iter()
            .zip(heaps..)
            .for_each(|(&vertex, unknown)| to[vertex] = Form::variable(unknown));
        let values = [
            to.clone(),
            Form::variables(heaps + face.len()..heaps + count),
        ]
        .concat();
        let lowered = face
            .iter()
            .map(|&vertex| Form::variable(vertex).minus(&to[vertex]));
        let constraints = (piece.constraints(heaps).iter())
            .map(|form| form.at(&values))
            .chain(lowered)
            .chain(Form::variables(heaps..heaps + count))
            .collect();
        let triples = piece.triples(heaps).into_iter();
        Self {
            constraints,
            triples: triples
                .map(|triple| triple.map(|form| form.at(&values)))
                .collect(),
            to,
            extras: Vec::new(),
            point: vec![0; heaps + count],
            unknowns: (heaps..heaps + count).collect(),
            count,
        }
    }

    /// Tightens the constraints, and drops repeats and constants. It fails if a constant is negative.
    pub fn tidy(&mut self) -> Option<()> {
        let (constants, others): (Vec<_>, _) = (self.constraints.iter())
            .map(Form::tightened)
            .unique()
            .partition(|form| form.factors().is_empty());
        self.constraints = others;
        constants
            .iter()
            .all(|form| form.constant() >= 0)
            .then_some(())
    }

    /// Whether the bound can be made tight by setting this unknown.
    pub fn is_usable(&self, unknown: usize, bound: &Form) -> bool {
        let is_absent = |other: &usize| *other == unknown || bound.factor(*other) == 0;
        match bound.factor(unknown).abs() {
            0 => false,
            1 => true,
            _ => self.unknowns.iter().all(is_absent),
        }
    }

    /// Two eliminations with the same key have the same ways to go on.
    pub fn key(&self) -> (Vec<Form>, Vec<Extra>, Vec<usize>) {
        (self.to.clone(), self.extras.clone(), self.unknowns.clone())
    }

    /// The variable that is this extra.
    pub fn variable_for(&mut self, extra: Extra) -> Form {
        self.point.push(extra.value(&self.point));
        self.extras.push(extra);
        Form::variable(self.point.len() - 1)
    }

    /// Sets all the unknowns. `signs` gives the order of preference between lower bounds (1) and
    /// upper bounds (−1).
    fn finish(mut self, signs: [i64; 2]) -> Option<Region> {
        while !self.unknowns.is_empty() {
            self.tidy()?;
            let choices = self
                .unknowns
                .iter()
                .cartesian_product(signs)
                .filter_map(|(&unknown, sign)| Some((unknown, self.tightest(unknown, sign)?)));
            let is_usable = |(unknown, bound): &(usize, &Form)| self.is_usable(*unknown, bound);
            let cost = |(unknown, bound): &(usize, &Form)| {
                (bound.factor(*unknown).abs() > 1, !self.is_equation(bound))
            };
            let (unknown, bound) = choices.filter(is_usable).min_by_key(cost)?;
            self.set(unknown, &bound.clone());
        }
        self.into_region()
    }

    /// The region, once no unknown is left.
    pub fn into_region(self) -> Option<Region> {
        let heaps = self.to.len();
        let values = [
            Form::variables(0..heaps),
            vec![Form::default(); self.count],
            Form::variables(heaps..heaps + self.extras.len()),
        ]
        .concat();
        let [forms, to] = [self.constraints, self.to]
            .map(|forms| forms.iter().map(|form| form.at(&values)).collect_vec());
        let extras = self
            .extras
            .iter()
            .map(|extra| extra.at(&values))
            .collect_vec();
        let forms = forms
            .iter()
            .map(|form| without_floors(form, &extras, heaps))
            .filter(|form| !form.factors().is_empty())
            .unique()
            .collect_vec();
        let needed = forms
            .iter()
            .map(|form| form.factors().len().saturating_sub(heaps))
            .max()
            .unwrap_or(0);
        let is_modest = forms.iter().chain(&to).all(Form::is_modest);
        is_modest.then(|| Region {
            cell: Cell {
                extras: extras[..needed].to_vec(),
                forms,
            },
            extras: extras[needed..].to_vec(),
            to,
        })
    }

    pub fn is_equation(&self, form: &Form) -> bool {
        self.constraints.contains(&form.times(-1))
    }

    /// The bound on this side that leaves the unknown the least room, and of those the plainest.
    fn tightest(&self, unknown: usize, sign: i64) -> Option<&Form> {
        let bounds = self
            .constraints
            .iter()
            .filter(|form| form.factor(unknown).signum() == sign);
        bounds.min_by_key(|form| {
            let size = form.factor(unknown).abs();
            (
                form.value(&self.point) / size,
                !self.is_equation(form),
                size,
                form.factors().iter().filter(|&&factor| factor != 0).count(),
            )
        })
    }

    /// Moves the unknown as far as the bound lets it.
    pub fn set(&mut self, unknown: usize, bound: &Form) {
        let factor = bound.factor(unknown);
        let (mut room, numerator) = bound
            .plus(-factor, &Form::variable(unknown))
            .divided(factor.abs());
        if !numerator.factors().is_empty() {
            let divisor = factor.abs();
            room = room.plus(
                1,
                &self.variable_for(Extra::Floor(Floor { numerator, divisor })),
            );
        }
        let change = room.times(-factor.signum()).minus(&Form::variable(unknown));
        self.constraints
            .iter_mut()
            .chain(&mut self.to)
            .chain(self.triples.iter_mut().flatten())
            .for_each(|form| *form = form.plus(form.factor(unknown), &change));
        self.unknowns.retain(|&other| other != unknown);
    }
}

/// Multiplies out each floor that has the factor 1 or −1 in the constraint.
fn without_floors(form: &Form, extras: &[Extra], heaps: usize) -> Form {
    extras
        .iter()
        .enumerate()
        .rev()
        .fold(form.tightened(), |form, (index, extra)| {
            let Extra::Floor(floor) = extra else {
                return form;
            };
            let (factor, [low, high]) = (
                form.factor(heaps + index),
                floor.bounds(&Form::variable(heaps + index)),
            );
            match factor {
                1 => low.plus(floor.divisor, &form).tightened(),
                -1 => high.plus(floor.divisor, &form).tightened(),
                _ => form,
            }
        })
}

impl Region {
    pub fn without_redundancy(self, work: &Work) -> Found<Self> {
        let cell = self.cell.without_redundancy(self.to.len(), work)?;
        Ok(Self { cell, ..self })
    }
}

impl Cell {
    pub fn without_redundancy(mut self, heaps: usize, work: &Work) -> Found<Self> {
        // The long constraints are tried first, so that the short ones stay.
        self.forms.sort_by_key(|form| {
            form.factors()
                .iter()
                .map(|factor| factor.abs())
                .sum::<i64>()
        });
        for index in (0..self.forms.len()).rev() {
            let form = self.forms.remove(index);
            if !Case::within(&self, heaps, work).implies(&form)? {
                self.forms.insert(index, form);
            }
        }
        Ok(self)
    }
}
