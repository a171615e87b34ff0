//! The search for a proof by cases. A *case* is the set of natural points that meet some linear
//! constraints.
//!
//! The search takes an integer point of the case, and asks the goal how that point is dealt with.
//! The case is then split on each constraint that this needs, and the parts that are cut off are
//! dealt with in the same way.

use std::borrow::Borrow;
use std::cell::Cell;

use super::Form;
use super::cell::{self, Extra, Triple};
use super::laws::{self, Instance};
use super::simplex::{Basis, Outcome};
use super::tree::{DEEPEST, Tree, Uses};
use crate::model::deadline::{Deadline, Unknown};

/// The most branches and cuts in a row, in the search for one integer point.
const MOST_CUTS: usize = 48;
const MOST_VARIABLES: usize = 64;

/// Why a search ended without a proof.
pub enum Stop {
    /// The goal is false at this point. If the case has an xor, the point may give it a wrong value.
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
        let mut pivots = 1;
        let outcome = basis
            .solve(constraints, &mut pivots)
            .ok_or_else(|| too_large("needs too large numbers"))?;
        self.spend(pivots).map(|()| outcome)
    }

    pub fn spend(&self, pivots: u64) -> Found<()> {
        let before = self.pivots.get();
        self.pivots.set(
            before
                .checked_sub(pivots)
                .ok_or_else(|| Stop::Unknown(out_of_pivots()))?,
        );
        if before >> 8 != self.pivots.get() >> 8 {
            self.deadline.check().map_err(Stop::Unknown)?;
        }
        Ok(())
    }
}

/// What a case lacks before a goal can close it. A constraint that is needed holds at the point in
/// hand.
#[derive(Clone)]
pub enum Need {
    Constraint(Form),
    Extra(Extra),
    /// An operand of an xor is negative at the point, and no step settles such a term.
    Impossible,
}

/// What to do next about a point.
pub enum Next<Plan> {
    Follow(Plan),
    /// Nothing can be decided before the case has this.
    Supply(Need),
    Refute(Instance),
}

/// Something that is to be proved of every integer point of a case.
pub trait Goal {
    /// How to deal with a point.
    type Plan;

    /// Decides how to deal with the point, which may be exchanged for another point of the case.
    fn plan(&mut self, case: &Case, point: &mut Vec<i64>) -> Found<Next<Self::Plan>>;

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

    /// The first variable that is known to be this floor, or the first known entry that a triple gives for this xor.
    pub fn extra(&mut self, extra: Extra) -> Result<Form, Need> {
        let case = self.case;
        let found = match &extra {
            Extra::Floor(floor) => (0..case.variables)
                .map(Form::variable)
                .find(|variable| floor.bounds(variable).iter().all(|bound| self.knows(bound))),
            Extra::Xor([p, q]) => {
                let thirds = || {
                    case.triples_of([p, q])
                        .map(|number| &case.triples[number][2])
                };
                let known = thirds().find(|third| self.knows(third));
                match (known, thirds().find(|third| third.value(self.point) >= 0)) {
                    (None, Some(third)) => return Err(Need::Constraint(third.clone())),
                    _ => known.cloned(),
                }
            }
        };
        found.ok_or(Need::Extra(extra))
    }
}

pub struct Case<'a> {
    pub variables: usize,
    pub constraints: Vec<Form>,
    /// What the last variables stand for.
    pub extras: Vec<Extra>,
    /// Each triple is here in all its orders.
    pub triples: Vec<Triple>,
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
            extras: Vec::new(),
            triples: Vec::new(),
            basis,
            work,
        }
    }

    /// The case that the first variables are a position of the cell.
    pub fn within(cell: &cell::Cell, heaps: usize, work: &'a Work) -> Self {
        Self::new(heaps + cell.extras.len(), cell.constraints(heaps), work)
            .with_triples(&cell.triples(heaps))
    }

    pub fn with_triples(mut self, triples: &[Triple]) -> Self {
        self.triples.extend(triples.iter().flat_map(laws::orders));
        self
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

    /// How many of the constraints would cut something off the case, up to `most`. `None` counts as one that does.
    pub fn cuts(&self, forms: impl IntoIterator<Item = Option<Form>>, most: usize) -> Found<usize> {
        let mut cuts = 0;
        for form in forms {
            cuts += usize::from(!form.map_or(Ok(false), |form| self.implies(&form))?);
            if cuts >= most {
                break;
            }
        }
        Ok(cuts)
    }

    pub fn add(&mut self, need: Need, point: &mut Vec<i64>) -> Found<()> {
        let before = self.constraints.len();
        match need {
            Need::Constraint(form) => self.constraints.push(form),
            Need::Extra(extra) => {
                let variable = Form::variable(self.variables);
                self.basis.add_variable(before);
                self.variables += 1;
                point.push(self.value_of(&extra, point));
                self.constraints.push(variable.clone());
                self.constraints.extend(extra.bounds(&variable));
                self.triples
                    .extend(extra.triple(&variable).iter().flat_map(laws::orders));
                self.extras.push(extra);
            }
            Need::Impossible => return Err(too_large("cannot take the xor of a negative number")),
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
        let (basis, variables) = (self.basis.clone(), self.variables);
        let (extras, triples) = (self.extras.len(), self.triples.len());
        let constraints = self.constraints.len();
        let result = run(self);
        (self.basis, self.variables) = (basis, variables);
        self.extras.truncate(extras);
        self.triples.truncate(triples);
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
        match self.refute(0) {
            Err(Stop::FailsAt(point)) => self.start_at(goal, point),
            result => result,
        }
    }

    /// Asks the goal about the point. Where it fails, that may be the fault of a wrong xor.
    fn start_at<G: Goal>(&mut self, goal: &mut G, mut point: Vec<i64>) -> Found<Proof> {
        let next = match goal.plan(self, &mut point) {
            Err(failure @ Stop::FailsAt(_)) => {
                Next::Refute(self.broken_law(&point)?.ok_or(failure)?)
            }
            next => next?,
        };
        self.follow(goal, &next, &point)
    }

    fn follow<G: Goal>(
        &mut self,
        goal: &mut G,
        next: &Next<G::Plan>,
        point: &[i64],
    ) -> Found<Proof> {
        let mut checker = Checker::new(self, point);
        let closed = match next {
            Next::Follow(plan) => goal.close(plan, &mut checker),
            Next::Supply(need) => Err(need.clone()),
            Next::Refute(instance) => instance.close(&mut checker),
        };
        let need = match closed {
            Ok(tree) => return Ok((tree, checker.uses)),
            Err(need) => need,
        };
        // A plan was made without the value of a new xor, so it is made again.
        let is_stale = matches!(
            (next, &need),
            (Next::Supply(_), _) | (_, Need::Extra(Extra::Xor(_)))
        );
        let go_on = |case: &mut Self, goal: &mut G, point: &[i64]| match is_stale {
            true => case.start_at(goal, point.to_vec()),
            false => case.follow(goal, next, point),
        };
        if let Need::Constraint(form) = need {
            return self.split(form, |case, holds| match holds {
                true => go_on(case, goal, point),
                false => case.search(goal),
            });
        }
        self.scoped(|case| {
            let (first, mut point) = (case.constraints.len(), point.to_vec());
            case.add(need, &mut point)?;
            let (extra, added) = (
                case.extras[case.extras.len() - 1].clone(),
                first..case.constraints.len(),
            );
            let (tree, mut uses) = go_on(case, goal, &point)?;
            added.for_each(|constraint| _ = uses.remove(constraint));
            Ok((Tree::Extra(extra, tree.into()), uses))
        })
    }
}

/// The goal that a case has no integer point.
pub struct Empty;

impl Goal for Empty {
    type Plan = std::convert::Infallible;

    fn plan(&mut self, _: &Case, point: &mut Vec<i64>) -> Found<Next<Self::Plan>> {
        Err(Stop::FailsAt(point.clone()))
    }

    fn close(&self, plan: &Self::Plan, _: &mut Checker) -> Result<Tree, Need> {
        match *plan {}
    }
}
