//! `linear`: the kernel lemma for a formula's set K, in linear integer arithmetic.
//!
//! K is the P-positions if no move joins two of its members, and each position is in K or has a
//! move into it. `inside` and `apart` show the first, and `regions` and `cover` show the second.
//! Both use that the formula's symmetries are a group that preserves the game, and so also K.

mod case;
mod cell;
mod cost;
mod form;
mod tree;
mod truth;
mod xor;

pub use self::tree::Tree;

use self::case::Case;
use self::cell::{Cell, misnamed};
use self::form::{Form, permuted, sum, variable};
use self::tree::{Goal, out_of_place};
use super::{Evidence, Fact, is_for_another_claim};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::claim::Claim;
use crate::statement::formula::{Condition, Formula};
use crate::statement::game::Game;
use crate::statement::game::simplicial::{Complex, VertexSet};

const GAME: Rule = rejected("linear.game");
const SYMMETRY: Rule = rejected("linear.symmetry");
const FACES: Rule = rejected("linear.faces");
const FALSE: Rule = rejected("linear.false");
const MOVE: Rule = rejected("linear.move");
const LANDS: Rule = rejected("linear.lands");

pub struct Linear {
    pieces: Vec<Cell>,
    inside: Tree,
    faces: Vec<Vec<usize>>,
    apart: Vec<Tree>,
    regions: Vec<(Cell, Tree)>,
    cover: Tree,
}

pub struct ClaimedFormulaIsRight(());

/// The setting is what all the trees of a proof speak of.
struct Setting<'a> {
    complex: &'a Complex,
    condition: &'a Condition,
    /// The permutations are sorted, and their entries count from 0.
    group: Vec<Vec<usize>>,
    /// The heaps are the first variables of every case.
    heaps: Vec<Form>,
}

pub fn read(value: &Value) -> Result<Linear> {
    value.only_keys(&[
        "kind", "pieces", "inside", "faces", "apart", "regions", "cover",
    ])?;
    Ok(Linear {
        pieces: value.each("pieces", |piece| {
            Cell::read(piece, &["extra", "forms", "xors"])
        })?,
        inside: value.field("inside", Tree::read)?,
        faces: value.each("faces", Value::indices)?,
        apart: value.each("apart", Tree::read)?,
        regions: value.each("regions", |region| {
            let cell = Cell::read(region, &["extra", "forms", "xors", "proof"])?;
            Ok((cell, region.field("proof", Tree::read)?))
        })?,
        cover: value.field("cover", Tree::read)?,
    })
}

impl Evidence for Linear {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        statement.game.complex()?;
        if let Claim::Formula(claim) = &statement.claim
            && claim.counterexample.is_none()
            && !claim.formula.has_at
        {
            self.require_formula(&claim.formula, &statement.game, budget)?;
            return Ok(Fact::Linear(ClaimedFormulaIsRight(())));
        }
        Err(is_for_another_claim())
    }
}

impl Linear {
    /// Checks that the formula, which must have no `at`, gives the P-positions.
    pub fn require_formula(
        &self,
        formula: &Formula,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<()> {
        let (complex, group) = (game.complex()?, formula.rearrangements());
        require!(
            game.defeated().is_empty(),
            GAME,
            "a linear proof is for a game with no defeated position"
        );
        require_symmetries(complex, &group, budget)?;
        let setting = Setting {
            complex,
            condition: &formula.condition,
            group,
            heaps: (0..complex.vertices()).map(variable).collect(),
        };
        self.require_faces(complex, budget)?;
        self.require_apart(&setting, budget)?;
        self.require_inside(&setting, budget)
            .map_err(|fault| fault.inside(".inside"))?;
        for (index, (cell, tree)) in self.regions.iter().enumerate() {
            require_covered(cell, tree, &self.regions[..index], &setting, budget)
                .map_err(|fault| fault.inside(format_args!(".regions[{index}].proof")))?;
        }
        require_covered(
            &Cell::default(),
            &self.cover,
            &self.regions,
            &setting,
            budget,
        )
        .map_err(|fault| fault.inside(".cover"))
    }

    /// Checks that every move lies within one of the listed faces.
    fn require_faces(&self, complex: &Complex, budget: &mut Budget) -> Result<()> {
        let faces = self
            .faces
            .iter()
            .map(|face| VertexSet::from_list(complex.vertices(), face));
        let faces: Option<Vec<_>> = faces.collect();
        let faces =
            faces.ok_or_else(|| fault!(FACES, "one of the faces is not a set of vertices"))?;
        complex.for_each_facet(budget, &mut |facet, budget| {
            budget.spend(cost::finding_a_face(faces.len()))?;
            require!(
                faces.iter().any(|face| facet.is_subset(face)),
                FACES,
                "the facet {facet} is in none of the faces"
            );
            Ok(())
        })
    }

    /// Checks that no move leads from a piece to the image of a piece under a symmetry.
    fn require_apart(&self, setting: &Setting, budget: &mut Budget) -> Result<()> {
        let (pieces, group) = (&self.pieces, &setting.group);
        let counts = [pieces.len(), pieces.len(), group.len(), self.faces.len()];
        let needed = counts.into_iter().fold(1, usize::saturating_mul);
        require!(
            self.apart.len() == needed,
            FACES,
            "apart needs {needed} trees"
        );

        let pairs = pieces
            .iter()
            .flat_map(|from| pieces.iter().map(move |to| [from, to]));
        let turned = pairs.flat_map(|pair| group.iter().map(move |image| (pair, image)));
        let moves =
            turned.flat_map(|(pair, image)| self.faces.iter().map(move |face| (pair, image, face)));
        for (index, ((pair, image, face), tree)) in moves.zip(&self.apart).enumerate() {
            let case = case_of_a_move(pair, image, face, &setting.heaps, budget)?;
            tree.check(case, |_, _| Err(out_of_place()))
                .map_err(|fault| fault.inside(format_args!(".apart[{index}]")))?;
        }
        Ok(())
    }

    /// Checks that each position at which the condition holds is in a piece.
    fn require_inside(&self, setting: &Setting, budget: &mut Budget) -> Result<()> {
        let Setting {
            condition, heaps, ..
        } = setting;
        self.inside
            .check(Case::new(heaps.len(), budget)?, |goal, case| match goal {
                Goal::Piece { number, extra } => {
                    let piece = self.pieces.get(*number).ok_or_else(misnamed)?;
                    piece.require_holds(heaps, extra, case)
                }
                Goal::False if case.truth(condition, heaps)? == Some(false) => Ok(()),
                Goal::False => Err(fault!(FALSE, "the case does not make the formula false")),
                Goal::Move(_) | Goal::Region { .. } => Err(out_of_place()),
            })
    }
}

impl Tree {
    /// Checks that no values of so many variables meet all of the conditions.
    pub fn require_false(
        &self,
        conditions: &[&Condition],
        variables: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        let forms = Vec::from_iter((0..variables).map(variable));
        self.check(Case::new(variables, budget)?, |goal, case| {
            let Goal::False = goal else {
                return Err(out_of_place());
            };
            for condition in conditions {
                if case.truth(condition, &forms)? == Some(false) {
                    return Ok(());
                }
            }
            Err(fault!(FALSE, "the case does not make the condition false"))
        })
    }
}

/// Checks that the sorted permutations are a group, and that each keeps the game's listed sets.
fn require_symmetries(complex: &Complex, group: &[Vec<usize>], budget: &mut Budget) -> Result<()> {
    let lists = complex.lists();
    budget.spend(cost::symmetries(
        group.len(),
        lists.len(),
        complex.vertices(),
    ))?;
    for image in group {
        let composed = |other: &Vec<usize>| Vec::from_iter(other.iter().map(|&index| image[index]));
        let is_closed = group
            .iter()
            .all(|other| group.binary_search(&composed(other)).is_ok());
        require!(
            is_closed,
            SYMMETRY,
            "the symmetries are not closed under composition"
        );
        for list in lists {
            let moved = list
                .iter()
                .map(|vertex| image[vertex.saturating_sub(1)].saturating_add(1));
            let mut moved = Vec::from_iter(moved);
            moved.sort_unstable();
            require!(
                lists.binary_search(&moved).is_ok(),
                SYMMETRY,
                "a symmetry takes {list:?} to {moved:?}, which is not listed"
            );
        }
    }
    Ok(())
}

/// Sets up a move within the face, from the first piece to heaps whose image is in the second. The
/// variables are those heaps, what is taken from each vertex, and the extra values of both pieces.
fn case_of_a_move<'a>(
    [from, to]: [&Cell; 2],
    image: &[usize],
    face: &[usize],
    after: &[Form],
    budget: &'a mut Budget,
) -> Result<Case<'a>> {
    let first_extra = after.len().saturating_add(face.len());
    let second_extra = first_extra.saturating_add(from.extra);
    let mut case = Case::new(second_extra.saturating_add(to.extra), budget)?;
    let (mut before, mut total_less_one) = (after.to_vec(), vec![-1]);
    for (vertex, taken) in face.iter().zip(&case.variables[after.len()..]) {
        let heap = vertex.saturating_sub(1);
        before[heap] = sum([(1, &after[heap][..]), (1, taken)])?;
        total_less_one = sum([(1, &total_less_one[..]), (1, taken)])?;
    }
    case.assume(total_less_one)?;
    from.assume(&before, first_extra, &mut case)?;
    to.assume(&permuted(after, image), second_extra, &mut case)?;
    Ok(case)
}

/// Checks that each position of the cell is in K or has a move into it, given that this is so for
/// the earlier regions.
fn require_covered(
    cell: &Cell,
    tree: &Tree,
    earlier: &[(Cell, Tree)],
    setting: &Setting,
    budget: &mut Budget,
) -> Result<()> {
    let Setting { group, heaps, .. } = setting;
    let mut case = Case::new(heaps.len().saturating_add(cell.extra), budget)?;
    cell.assume(heaps, heaps.len(), &mut case)?;
    tree.check(case, |goal, case| match goal {
        Goal::Region {
            number,
            symmetry,
            extra,
        } => {
            let image = Vec::from_iter(symmetry.iter().map(|entry| entry.wrapping_sub(1)));
            group.binary_search(&image).map_err(|_| misnamed())?;
            let (region, _) = earlier.get(*number).ok_or_else(misnamed)?;
            region.require_holds(&permuted(heaps, &image), extra, case)
        }
        Goal::Move(to) => require_winning(to, setting, case),
        Goal::False | Goal::Piece { .. } => Err(out_of_place()),
    })
}

/// Checks that the position is the heaps or one move from them, and that the condition holds there.
fn require_winning(to: &[Form], setting: &Setting, case: &mut Case) -> Result<()> {
    let (heaps, count) = (&setting.heaps, setting.heaps.len());
    require!(to.len() == count, MOVE, "a position has {count} heaps");
    let to = case.adopt_all(to)?;
    for (vertex, (from, to)) in (1_usize..).zip(heaps.iter().zip(&to)) {
        require!(
            case.knows(to)? && case.exceeds(from, to, 0)?,
            MOVE,
            "the heap {vertex} may rise, or fall below 0"
        );
    }
    let lowered = VertexSet::of(heaps.iter().zip(&to).map(|(from, to)| from != to));
    let is_face = setting.complex.is_face(&lowered, case.budget)?;
    require!(is_face, MOVE, "{lowered} is no face");
    require!(
        case.truth(setting.condition, &to)? == Some(true),
        LANDS,
        "the case does not make the formula true after the move"
    );
    Ok(())
}
