//! From one winning move to a region of positions that can all make such a move.
//!
//! The new heaps are unknowns. Each is set to its tightest bound at the position in hand, so the
//! other constraints still hold there. Once all are set, those constraints are the region.

use itertools::Itertools;

use super::case::{Case, Found, Work};
use super::{Cell, Floor, Form};

/// A cell in which each position has a move to the position `to`, or is that position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub cell: Cell,
    /// Floors that the move needs and the cell does not. They come after the cell's.
    pub floors: Vec<Floor>,
    pub to: Vec<Form>,
}

/// The elimination of the unknowns, as far as it has got. The variables are the heaps, then the
/// unknowns, and then the floors.
#[derive(Clone)]
struct Projection {
    constraints: Vec<Form>,
    to: Vec<Form>,
    floors: Vec<Floor>,
    point: Vec<i64>,
    unknowns: Vec<usize>,
}

/// Regions for a move from the position into the piece that lowers only heaps of the face. `None`
/// if there is no such move.
pub fn regions(
    position: &[i64],
    face: &[usize],
    piece: &Cell,
    work: &Work,
) -> Found<Option<Vec<Region>>> {
    let (heaps, count) = (position.len(), face.len() + piece.floors.len());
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
    let constraints = piece
        .constraints(heaps)
        .iter()
        .map(|form| form.at(&values))
        .chain(lowered)
        .collect_vec();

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
    let constraints = [constraints, Form::variables(heaps..heaps + count)].concat();
    let start = Projection {
        constraints,
        to,
        floors: Vec::new(),
        point: [position, &model].concat(),
        unknowns: (heaps..heaps + count).collect(),
    };
    let projections = [[1, -1], [-1, 1]]
        .into_iter()
        .filter_map(|signs| start.clone().finish(signs, heaps, count));
    projections
        .unique()
        .map(|region| region.without_redundancy(heaps, work))
        .collect::<Found<_>>()
        .map(Some)
}

impl Projection {
    /// Sets all the unknowns. `signs` gives the order of preference between lower bounds (1) and
    /// upper bounds (−1).
    fn finish(mut self, signs: [i64; 2], heaps: usize, count: usize) -> Option<Region> {
        while !self.unknowns.is_empty() {
            self.constraints = self
                .constraints
                .iter()
                .map(Form::tightened)
                .filter(|form| !form.factors().is_empty())
                .unique()
                .collect();
            let choices = self
                .unknowns
                .iter()
                .cartesian_product(signs)
                .filter_map(|(&unknown, sign)| Some((unknown, self.tightest(unknown, sign)?)));
            let is_usable = |(unknown, bound): &(usize, &Form)| {
                bound.factor(*unknown).abs() == 1
                    || self
                        .unknowns
                        .iter()
                        .all(|other| other == unknown || bound.factor(*other) == 0)
            };
            let cost = |(unknown, bound): &(usize, &Form)| {
                (bound.factor(*unknown).abs() > 1, !self.is_equation(bound))
            };
            let (unknown, bound) = choices.filter(is_usable).min_by_key(cost)?;
            self.set(unknown, &bound.clone());
        }
        let values = [
            Form::variables(0..heaps),
            vec![Form::default(); count],
            Form::variables(heaps..heaps + self.floors.len()),
        ]
        .concat();
        let [forms, to] = [self.constraints, self.to]
            .map(|forms| forms.iter().map(|form| form.at(&values)).collect_vec());
        let floors = self
            .floors
            .iter()
            .map(|floor| floor.at(&values))
            .collect_vec();
        let forms = forms
            .iter()
            .map(|form| without_floors(form, &floors, heaps))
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
                floors: floors[..needed].to_vec(),
                forms,
            },
            floors: floors[needed..].to_vec(),
            to,
        })
    }

    fn is_equation(&self, form: &Form) -> bool {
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
    fn set(&mut self, unknown: usize, bound: &Form) {
        let factor = bound.factor(unknown);
        let (mut room, numerator) = bound
            .plus(-factor, &Form::variable(unknown))
            .divided(factor.abs());
        if !numerator.factors().is_empty() {
            room = room.plus(1, &Form::variable(self.point.len()));
            self.point.push(numerator.value(&self.point) / factor.abs());
            self.floors.push(Floor {
                numerator,
                divisor: factor.abs(),
            });
        }
        let change = room.times(-factor.signum()).minus(&Form::variable(unknown));
        self.constraints
            .iter_mut()
            .chain(&mut self.to)
            .for_each(|form| *form = form.plus(form.factor(unknown), &change));
        self.unknowns.retain(|&other| other != unknown);
    }
}

/// Multiplies out each floor that has the factor 1 or −1 in the constraint.
fn without_floors(form: &Form, floors: &[Floor], heaps: usize) -> Form {
    floors
        .iter()
        .enumerate()
        .rev()
        .fold(form.tightened(), |form, (index, floor)| {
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
    fn without_redundancy(mut self, heaps: usize, work: &Work) -> Found<Self> {
        // The long constraints are tried first, so that the short ones stay.
        self.cell.forms.sort_by_key(|form| {
            form.factors()
                .iter()
                .map(|factor| factor.abs())
                .sum::<i64>()
        });
        for index in (0..self.cell.forms.len()).rev() {
            let form = self.cell.forms.remove(index);
            if !Case::new(
                heaps + self.cell.floors.len(),
                self.cell.constraints(heaps),
                work,
            )
            .implies(&form)?
            {
                self.cell.forms.insert(index, form);
            }
        }
        Ok(self)
    }
}
