//! A condition as a union of few cells, with the proof that it lies inside them.

use super::case::{Case, Checker, Found, Goal, Need, Next, Stop, Work, too_large};
use super::cell::Extra;
use super::tree::Tree;
use super::{Cell, Form};
use crate::model::formula::Condition;

const MOST_PIECES: usize = 64;

/// The goal that the condition is true at some heaps, which are forms in the first variables and
/// these extras.
pub struct HoldsAt<'a> {
    pub condition: &'a Condition,
    pub extras: &'a [Extra],
    pub to: &'a [Form],
    /// Whether it must also be shown that each heap of `to` lies between 0 and the variable in its
    /// place.
    pub is_move: bool,
    /// The number of variables that `extras` come after.
    pub variables: usize,
}

impl Goal for HoldsAt<'_> {
    type Plan = ();

    fn plan(&mut self, case: &Case, point: &mut Vec<i64>) -> Found<Next<()>> {
        let mut checker = Checker::new(case, point);
        let is_met = self.target(&mut checker).and_then(|to| {
            let mut heaps = to.iter().map(|heap| heap.value(point)).zip(point.iter());
            let is_legal = !self.is_move || heaps.all(|(to, from)| (0..=*from).contains(&to));
            Ok(is_legal && checker.holds(self.condition, &to)?)
        });
        match is_met {
            Ok(true) => Ok(Next::Follow(())),
            Ok(false) | Err(Need::Impossible) => Err(Stop::FailsAt(point.clone())),
            Err(need) => Ok(Next::Supply(need)),
        }
    }

    fn close(&self, (): &(), checker: &mut Checker) -> Result<Tree, Need> {
        let to = self.target(checker)?;
        for (to, from) in to.iter().zip(0..).filter(|_| self.is_move) {
            checker.require(to.clone())?;
            checker.require(Form::variable(from).minus(to))?;
        }
        checker.settle(self.condition, &to).map(|()| Tree::Move(to))
    }
}

impl HoldsAt<'_> {
    fn target(&self, checker: &mut Checker) -> Result<Vec<Form>, Need> {
        let values = checker.extras(self.extras, &Form::variables(0..self.variables))?;
        Ok(self.to.iter().map(|heap| heap.at(&values)).collect())
    }
}

/// The goal that the condition is false or one of the pieces holds. With `may_grow`, a piece is
/// added where none does.
struct Inside<'a> {
    condition: &'a Condition,
    heaps: Vec<Form>,
    pieces: Vec<Cell>,
    may_grow: bool,
}

impl Goal for Inside<'_> {
    type Plan = Option<usize>;

    fn plan(&mut self, case: &Case, point: &mut Vec<i64>) -> Found<Next<Option<usize>>> {
        match Checker::new(case, point).holds(self.condition, &self.heaps) {
            Ok(true) => {}
            Ok(false) => return Ok(Next::Follow(None)),
            Err(need) => return Ok(Next::Supply(need)),
        }
        let holds = |piece| case.entering(piece, &self.heaps, point).is_some();
        if let Some(number) = self.pieces.iter().position(holds) {
            return Ok(Next::Follow(Some(number)));
        }
        if !self.may_grow || case.broken_law(point)?.is_some() {
            return Err(Stop::FailsAt(point.clone()));
        }
        if self.pieces.len() == MOST_PIECES {
            return Err(too_large("needs too many pieces"));
        }
        self.pieces.push(self.piece_at(case, point)?);
        Ok(Next::Follow(Some(self.pieces.len() - 1)))
    }

    fn close(&self, plan: &Option<usize>, checker: &mut Checker) -> Result<Tree, Need> {
        match *plan {
            Some(number) => Ok(Tree::Piece(
                number,
                checker.inside(&self.pieces[number], &self.heaps)?,
            )),
            None => checker
                .settle(self.condition, &self.heaps)
                .map(|()| Tree::False),
        }
    }
}

/// Whether a search proved its goal.
pub fn succeeds<T>(result: Found<T>) -> Found<bool> {
    if let Err(Stop::FailsAt(_)) = result {
        Ok(false)
    } else {
        result.map(|_| true)
    }
}

impl Inside<'_> {
    /// The cell of the constraints that make the condition true at a point of a case, without those that
    /// it stays true without.
    fn piece_at(&self, outer: &Case, at: &[i64]) -> Found<Cell> {
        let (count, work) = (self.heaps.len(), outer.work);
        let (mut case, mut point, mut forms) = (
            Case::new(count, Vec::new(), work),
            at[..count].to_vec(),
            Vec::new(),
        );
        while let Err(need) = Checker::new(&case, &point).settle(self.condition, &self.heaps) {
            let numbers = Vec::from_iter(point.iter().copied().map(Form::number));
            case.add(need.clone(), &mut point)?;
            match need {
                Need::Constraint(form) => forms.push(form.tightened()),
                // An xor must have the same value as in the outer case, even if that is wrong.
                Need::Extra(extra) => {
                    point[numbers.len()] = outer.value_of(&extra.at(&numbers), at)
                }
                Need::Impossible => {}
            }
        }
        let mut piece = Cell {
            extras: case.extras,
            forms,
        };
        for index in (0..piece.forms.len()).rev() {
            let form = piece.forms.remove(index);
            let mut holds_at = HoldsAt {
                condition: self.condition,
                extras: &[],
                to: &self.heaps,
                is_move: false,
                variables: count,
            };
            if !succeeds(Case::within(&piece, count, work).prove(&mut holds_at))? {
                piece.forms.insert(index, form);
            }
        }
        Ok(piece)
    }
}

/// Splits a condition into pieces. It is true on each piece, and the tree shows it to be false
/// elsewhere.
pub fn of(condition: &Condition, heaps: usize, work: &Work) -> Found<(Vec<Cell>, Tree)> {
    let mut goal = Inside {
        condition,
        heaps: Form::variables(0..heaps),
        pieces: Vec::new(),
        may_grow: true,
    };
    Case::new(heaps, Vec::new(), work).prove(&mut goal)?;
    goal.may_grow = false;
    for index in (0..goal.pieces.len()).rev() {
        let piece = goal.pieces.remove(index);
        if !succeeds(Case::within(&piece, heaps, work).prove(&mut goal))? {
            goal.pieces.insert(index, piece);
        }
    }
    let tree = Case::new(heaps, Vec::new(), work).prove(&mut goal)?;
    Ok((goal.pieces, tree))
}

/// Shows that the condition is false everywhere.
pub fn none(condition: &Condition, variables: usize, work: &Work) -> Found<Tree> {
    let mut goal = Inside {
        condition,
        heaps: Form::variables(0..variables),
        pieces: Vec::new(),
        may_grow: false,
    };
    Case::new(variables, Vec::new(), work).prove(&mut goal)
}
