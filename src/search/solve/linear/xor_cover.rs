//! Linear regions that are covered by moves with an xor.
//!
//! Whether such a move is legal depends on binary digits, so its region is full of holes. But a few of them together
//! can fill a polyhedron, as the three moves of Nim fill the board. To find one, the heaps are pinned to a position,
//! and the laws of xor show that one of the moves is legal there. What that proof uses of the position is the region.

use itertools::Itertools;

use super::case::{Case, Checker, Found, Goal, Need, Next, Stop, Work};
use super::cell::Extra;
use super::cover::permuted;
use super::{Cell, Form, Region, Tree};
use crate::model::formula::Permutation;

/// A numbered cell under a symmetry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Choice {
    number: usize,
    symmetry: Permutation,
    cell: Cell,
}

/// The goal that one of the choices holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OneOf {
    choices: Vec<Choice>,
    /// The xors of the heaps that a proof may bring in.
    xors: Vec<[Form; 2]>,
}

impl Choice {
    fn heaps(&self) -> Vec<Form> {
        permuted(&Form::variables(0..self.symmetry.len()), &self.symmetry)
    }

    /// Its constraints that speak of the heaps alone.
    fn plain_forms(&self) -> impl Iterator<Item = Form> {
        let heaps = self.heaps();
        let forms = self.cell.forms.iter();
        let plain = forms.filter(|form| form.factors().len() <= self.symmetry.len());
        plain.map(move |form| form.at(&heaps))
    }

    fn operands(&self) -> Vec<Form> {
        let heaps = self.heaps();
        let operands = self.cell.extras.iter().flat_map(|extra| match extra {
            Extra::Xor(pair) => &pair[..],
            Extra::Floor(_) => &[],
        });
        let plain = operands.filter(|form| form.factors().len() <= heaps.len());
        plain.map(|form| form.at(&heaps)).collect()
    }
}

/// A linear cell that holds the position, and lies within some images of the regions.
pub fn around(
    position: &[i64],
    regions: &[Region],
    group: &[Permutation],
    work: &Work,
) -> Found<(Cell, OneOf)> {
    let heaps = position.len();
    let choices = (regions
        .iter()
        .map(|region| &region.cell)
        .enumerate()
        .cartesian_product(group))
    .filter(|((_, cell), _)| cell.has_xor())
    .map(|((number, cell), symmetry)| Choice {
        number,
        symmetry: symmetry.clone(),
        cell: cell.clone(),
    })
    .filter(|choice| choice.plain_forms().all(|form| form.value(position) >= 0));
    let choices = choices.collect_vec();
    let operands = choices
        .iter()
        .flat_map(Choice::operands)
        .unique()
        .collect_vec();
    let pairs = operands.into_iter().sorted().array_combinations();
    let mut goal = OneOf {
        choices,
        xors: pairs.collect(),
    };

    // A pin is doubled, so that no step takes it for a constraint that it needs.
    let pins = position.iter().enumerate().flat_map(|(heap, &size)| {
        [2, -2].map(|factor| Form::variable(heap).shifted(-size).times(factor))
    });
    let mut case = Case::new(heaps, pins.collect(), work);
    let tree = case.prove(&mut goal)?;
    let mut constraints = Form::variables(0..heaps);
    constraints.resize(case.constraints.len(), Form::default());
    let mut used = Used::default();
    used.collect(&tree, heaps, &mut constraints);

    goal.choices
        .retain(|choice| used.choices.contains(&(choice.number, &choice.symmetry)));
    goal.xors.retain(|[p, q]| {
        used.xors
            .iter()
            .any(|xor| [[p, q], [q, p]].contains(&xor.each_ref()))
    });
    let forms = used
        .forms
        .into_iter()
        .filter(|form| !form.factors().is_empty());
    Ok((
        Cell {
            extras: Vec::new(),
            forms: forms.unique().collect(),
        },
        goal,
    ))
}

/// What a proof at a pinned position rests on.
#[derive(Default)]
struct Used<'a> {
    forms: Vec<Form>,
    choices: Vec<(usize, &'a Permutation)>,
    xors: Vec<&'a [Form; 2]>,
}

impl<'a> Used<'a> {
    /// The constraints are those of the tree's case, with 0 for each pin.
    fn collect(&mut self, tree: &'a Tree, variables: usize, constraints: &mut Vec<Form>) {
        let mut below = |used: &mut Self, tree, variables, more: Vec<Form>| {
            let before = constraints.len();
            constraints.extend(more);
            used.collect(tree, variables, constraints);
            constraints.truncate(before);
        };
        match tree {
            Tree::Split(form, cases) => {
                below(self, &cases[0], variables, vec![form.clone()]);
                below(self, &cases[1], variables, vec![form.negated()]);
            }
            Tree::Unused(_, rest) => below(self, rest, variables, vec![Form::default()]),
            Tree::Extra(extra, rest) => {
                if let Extra::Xor(pair) = extra {
                    self.xors.push(pair);
                }
                let variable = Form::variable(variables);
                let bounds = extra.bounds(&variable);
                below(self, rest, variables + 1, [vec![variable], bounds].concat());
            }
            // Without the pins, the sum is a form in the heaps. The case is empty wherever that is negative.
            Tree::Sum(terms) => {
                let add = |sum: Form, &(number, factor): &(usize, i64)| {
                    sum.plus(factor, &constraints[number])
                };
                self.forms.push(
                    terms
                        .iter()
                        .fold(Form::default(), add)
                        .negated()
                        .tightened(),
                );
            }
            Tree::Region(number, symmetry, _) => self.choices.push((*number, symmetry)),
            Tree::Law(..) | Tree::False | Tree::Piece(..) | Tree::Move(_) => {}
        }
    }
}

impl Goal for OneOf {
    type Plan = usize;

    fn plan(&mut self, case: &Case, point: &mut Vec<i64>) -> Found<Next<usize>> {
        let mut best: Option<((bool, usize), usize)> = None;
        for (index, choice) in self.choices.iter().enumerate() {
            if let Some(forms) = case.entering(&choice.cell, &choice.heaps(), point) {
                let cost = (forms.contains(&None), case.cuts(forms, usize::MAX)?);
                best = best
                    .filter(|(least, _)| *least <= cost)
                    .or(Some((cost, index)));
            }
        }
        if best.is_none_or(|((is_new, _), _)| is_new)
            && let Some(instance) = case.broken_law(point)?
        {
            return Ok(Next::Refute(instance));
        }
        if let Some((_, index)) = best {
            return Ok(Next::Follow(index));
        }
        match case.wanted_xor(&self.xors, point) {
            Some(extra) => Ok(Next::Supply(Need::Extra(extra))),
            None => Err(Stop::FailsAt(point.clone())),
        }
    }

    fn close(&self, &index: &usize, checker: &mut Checker) -> Result<Tree, Need> {
        let choice = &self.choices[index];
        let extras = checker.inside(&choice.cell, &choice.heaps())?;
        Ok(Tree::Region(choice.number, choice.symmetry.clone(), extras))
    }
}
