//! The search for a proof by cases. A *case* is the set of natural points that meet some linear
//! constraints.
//!
//! The search takes an integer point of the case, and asks the goal how that point is dealt with.
//! The case is then split on each constraint that this needs, and the parts that are cut off are
//! dealt with in the same way.

use std::borrow::Borrow;
use std::cell::Cell;

use super::simplex::{Basis, Outcome};
use super::tree::{DEEPEST, Tree, Uses};
use super::{Floor, Form};
use crate::model::deadline::{Deadline, Unknown};

/// The most branches and cuts in a row, in the search for one integer point.
const MOST_CUTS: usize = 48;
const MOST_VARIABLES: usize = 64;

/// Why a search ended without a proof.
pub enum Stop {
    /// The goal is false at this point.
    FailsAt(Vec<i64>),
    Unknown(Unknown),
}

pub type Found<T> = Result<T, Stop>;

pub fn too_large(what: &str) -> Stop {
    Stop::Unknown(Unknown::Limit(format!("a linear proof {what}")))
}

/// The one limit that a search with more pivots may get past.
pub fn out_of_pivots() -> Unknown {
    Unknown::Limit("a linear proof needs too many cases".into())
}

/// What all the cases of one search share: the pivots that they have left, and the deadline.
pub struct Work {
    pub pivots: Cell<u64>,
    pub deadline: Deadline,
}

impl Work {
    fn solve(&self, basis: &mut Basis, constraints: &[impl Borrow<Form>]) -> Found<Outcome> {
        // A program that needs no pivot still takes time, so it counts as one.
        let (before, mut pivots) = (self.pivots.get(), 1);
        let outcome = basis
            .solve(constraints, &mut pivots)
            .ok_or_else(|| too_large("needs too large numbers"))?;
        self.pivots.set(
            before
                .checked_sub(pivots)
                .ok_or_else(|| Stop::Unknown(out_of_pivots()))?,
        );
        if before >> 8 != self.pivots.get() >> 8 {
            self.deadline.check().map_err(Stop::Unknown)?;
        }
        Ok(outcome)
    }
}

/// What a case lacks before a goal can close it. A constraint that is needed holds at the point in
/// hand.
pub enum Need {
    Constraint(Form),
    Floor(Floor),
}

/// Something that is to be proved of every integer point of a case.
pub trait Goal {
    /// How to deal with a point.
    type Plan;

    /// Decides how to deal with the point, which may be exchanged for another point of the case.
    fn plan(&mut self, case: &Case, point: &mut Vec<i64>) -> Found<Self::Plan>;

    /// Closes the case by the plan, or tells what the case lacks for that.
    fn close(&self, plan: &Self::Plan, checker: &mut Checker) -> Result<Tree, Need>;
}

/// A case as a checker sees it, with a note of each constraint that is looked up.
pub struct Checker<'a> {
    case: &'a Case<'a>,
    pub point: &'a [i64],
    pub uses: Uses,
}

impl<'a> Checker<'a> {
    pub fn new(case: &'a Case, point: &'a [i64]) -> Self {
        Self {
            case,
            point,
            uses: Uses::default(),
        }
    }

    pub fn knows(&mut self, form: &Form) -> bool {
        self.case
            .known(form)
            .inspect(|by| {
                by.iter()
                    .for_each(|&constraint| self.uses.insert(constraint))
            })
            .is_some()
    }

    pub fn require(&mut self, form: Form) -> Result<(), Need> {
        if self.knows(&form) {
            Ok(())
        } else {
            Err(Need::Constraint(form))
        }
    }

    /// The first variable that is known to be this floor.
    pub fn floor(&mut self, floor: Floor) -> Result<Form, Need> {
        let mut variables = (0..self.case.variables).map(Form::variable);
        variables
            .find(|variable| floor.bounds(variable).iter().all(|bound| self.knows(bound)))
            .ok_or(Need::Floor(floor))
    }
}

pub struct Case<'a> {
    pub variables: usize,
    pub constraints: Vec<Form>,
    /// The floors that the last variables stand for.
    pub floors: Vec<Floor>,
    basis: Basis,
    pub work: &'a Work,
}

type Proof = (Tree, Uses);

impl<'a> Case<'a> {
    /// The case in which each variable is at least 0 and the constraints `more` hold, numbered in
    /// that order.
    pub fn new(variables: usize, more: Vec<Form>, work: &'a Work) -> Self {
        let mut basis = Basis::default();
        (0..variables).for_each(|index| basis.add_variable(index));
        Self {
            variables,
            constraints: [Form::variables(0..variables), more].concat(),
            floors: Vec::new(),
            basis,
            work,
        }
    }

    /// Whether the form is known, and by which constraint unless it is a constant.
    pub fn known(&self, form: &Form) -> Option<Option<usize>> {
        if form.factors().is_empty() && form.constant() >= 0 {
            return Some(None);
        }
        self.constraints
            .iter()
            .position(|known| {
                known.constant() <= form.constant() && known.factors() == form.factors()
            })
            .map(Some)
    }

    pub fn prove(&mut self, goal: &mut impl Goal) -> Found<Tree> {
        self.check_size(0)?;
        Ok(self.search(goal)?.0)
    }

    /// An integer point of the case.
    pub fn sample(&mut self) -> Found<Option<Vec<i64>>> {
        match self.prove(&mut Empty) {
            Err(Stop::FailsAt(point)) => Ok(Some(point)),
            result => result.map(|_| None),
        }
    }

    /// Whether the constraint holds at all integer points, as far as rational arithmetic shows.
    pub fn implies(&self, form: &Form) -> Found<bool> {
        if self.known(form).is_some() {
            return Ok(true);
        }
        let negation = form.negated();
        let constraints: Vec<_> = self.constraints.iter().chain([&negation]).collect();
        Ok(matches!(
            self.work.solve(&mut self.basis.clone(), &constraints)?,
            Outcome::Empty(_)
        ))
    }

    pub fn add(&mut self, need: Need, point: &mut Vec<i64>) -> Found<()> {
        let before = self.constraints.len();
        match need {
            Need::Constraint(form) => self.constraints.push(form),
            Need::Floor(floor) => {
                let quotient = Form::variable(self.variables);
                self.basis.add_variable(before);
                self.variables += 1;
                point.push(floor.numerator.value(point) / floor.divisor);
                self.constraints.extend(
                    [quotient.clone()]
                        .into_iter()
                        .chain(floor.bounds(&quotient)),
                );
                self.floors.push(floor);
            }
        }
        self.check_size(before)
    }

    fn check_size(&self, from: usize) -> Found<()> {
        if self.constraints.len() > DEEPEST || self.variables > MOST_VARIABLES {
            return Err(too_large("needs too many constraints in one case"));
        }
        if self.constraints[from..].iter().all(Form::is_modest) {
            Ok(())
        } else {
            Err(too_large("needs too large numbers"))
        }
    }

    /// Runs something with one more constraint, and then puts the case back.
    fn with<T>(&mut self, form: Form, run: impl FnOnce(&mut Self) -> Found<T>) -> Found<T> {
        self.scoped(|case| {
            case.add(Need::Constraint(form), &mut Vec::new())
                .and_then(|()| run(case))
        })
    }

    fn scoped<T>(&mut self, run: impl FnOnce(&mut Self) -> Found<T>) -> Found<T> {
        let (basis, variables, floors, constraints) = (
            self.basis.clone(),
            self.variables,
            self.floors.len(),
            self.constraints.len(),
        );
        let result = run(self);
        (self.basis, self.variables) = (basis, variables);
        self.floors.truncate(floors);
        self.constraints.truncate(constraints);
        result
    }

    /// Proves the case in which the form holds and then the other, unless one proof has no use for
    /// its constraint.
    fn split(
        &mut self,
        form: Form,
        mut prove: impl FnMut(&mut Self, bool) -> Found<Proof>,
    ) -> Found<Proof> {
        let added = self.constraints.len();
        let (first, mut uses) = self.with(form.clone(), |case| prove(case, true))?;
        if !uses.remove(added) {
            return Ok((Tree::Unused(added, first.into()), uses));
        }
        let (second, mut more) = self.with(form.negated(), |case| prove(case, false))?;
        Ok(if more.remove(added) {
            (Tree::Split(form, [first, second].into()), uses.union(more))
        } else {
            (Tree::Unused(added, second.into()), more)
        })
    }

    /// Proves that the case has no integer point, or fails at one. Cuts settle questions of parity,
    /// on which branches alone could go on for ever.
    fn refute(&mut self, depth: usize) -> Found<Proof> {
        if let Outcome::Empty(terms) = self.work.solve(&mut self.basis, &self.constraints)? {
            let mut uses = Uses::default();
            terms
                .iter()
                .for_each(|&(constraint, _)| uses.insert(constraint));
            return Ok((Tree::Sum(terms), uses));
        }
        let variable = match self.basis.point() {
            Ok(point) => return Err(Stop::FailsAt(point)),
            Err(_) if depth > MOST_CUTS => return Err(too_large("needs too many cuts")),
            Err(variable) => variable,
        };
        let loose = self
            .constraints
            .iter()
            .map(|constraint| (constraint, constraint.tightened()))
            .find(|(constraint, tight)| *constraint != tight && self.known(tight).is_none());
        let form = match loose {
            Some((_, tight)) => tight,
            None if depth % 4 == 3 => self.basis.branch(variable),
            None => self.basis.cut(variable, &self.constraints),
        };
        self.split(form, |case, _| case.refute(depth + 1))
    }

    fn search(&mut self, goal: &mut impl Goal) -> Found<Proof> {
        let mut point = match self.refute(0) {
            Err(Stop::FailsAt(point)) => point,
            result => return result,
        };
        let plan = goal.plan(self, &mut point)?;
        self.follow(goal, &plan, &point)
    }

    fn follow<G: Goal>(&mut self, goal: &mut G, plan: &G::Plan, point: &[i64]) -> Found<Proof> {
        let mut checker = Checker::new(self, point);
        match goal.close(plan, &mut checker) {
            Ok(tree) => Ok((tree, checker.uses)),
            Err(Need::Constraint(form)) => self.split(form, |case, holds| {
                if holds {
                    case.follow(goal, plan, point)
                } else {
                    case.search(goal)
                }
            }),
            Err(Need::Floor(floor)) => self.scoped(|case| {
                let (first, mut point) = (case.constraints.len(), point.to_vec());
                case.add(Need::Floor(floor.clone()), &mut point)?;
                let (tree, mut uses) = case.follow(goal, plan, &point)?;
                (first..first + 3).for_each(|constraint| _ = uses.remove(constraint));
                Ok((Tree::Floor(floor, tree.into()), uses))
            }),
        }
    }
}

/// The goal that a case has no integer point.
pub struct Empty;

impl Goal for Empty {
    type Plan = std::convert::Infallible;

    fn plan(&mut self, _: &Case, point: &mut Vec<i64>) -> Found<Self::Plan> {
        Err(Stop::FailsAt(std::mem::take(point)))
    }

    fn close(&self, plan: &Self::Plan, _: &mut Checker) -> Result<Tree, Need> {
        match *plan {}
    }
}
