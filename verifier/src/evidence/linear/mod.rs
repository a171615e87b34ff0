//! `linear`: the kernel lemma for a formula's set K, in linear integer arithmetic.
//!
//! `inside` and `apart` show that no move joins two members of K. `regions` and `cover` show that each position is in K
//! or has a move into it. Both use that the symmetries are a group, which preserves the game and K.

mod case;
mod tree;

use self::case::{Case, Form, sum, variable};
use self::tree::{Step, Tree, read_form};
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::{Fault, Result};
use crate::statement::{Complex, Formula, Game, VertexSet};

struct Cell {
    extra: usize,
    forms: Vec<Form>,
}

pub struct Linear {
    pieces: Vec<Cell>,
    inside: Tree,
    faces: Vec<Vec<usize>>,
    apart: Vec<Tree>,
    regions: Vec<(Cell, Tree)>,
    cover: Tree,
}

fn permuted(values: &[Form], image: &[usize]) -> Vec<Form> {
    image.iter().map(|&index| values[index].clone()).collect()
}

fn out_of_place() -> Fault {
    fault!(LinearTree, "this step is not allowed in this tree")
}

impl Cell {
    fn read(value: &Value, keys: &[&str]) -> Result<Self> {
        value.only_keys(keys)?;
        Ok(Self {
            extra: value.field("extra", Value::index)?,
            forms: value.field("forms", |forms| forms.list(read_form))?,
        })
    }

    /// Adds its forms to the case, at these heaps and the variables from `first` on.
    fn assume(&self, heaps: &[Form], first: usize, case: &mut Case) -> Result<()> {
        let values = [heaps, &case.variables[first..][..self.extra]].concat();
        self.forms
            .iter()
            .try_for_each(|form| case.at(form, &values).and_then(|form| case.add(form)))
    }

    /// Checks that the heaps are in the cell, with these extra values.
    fn holds(
        cell: Option<&Self>,
        heaps: Option<Vec<Form>>,
        extra: &[Form],
        case: &mut Case,
    ) -> Result<()> {
        let named = cell.filter(|cell| cell.extra == extra.len()).zip(heaps);
        let (cell, heaps) = named.ok_or_else(|| {
            fault!(
                LinearCell,
                "the cell, the symmetry or the number of extra values is wrong"
            )
        })?;
        case.budget.spend(&[heaps.len(), 64])?;
        let extra = extra
            .iter()
            .map(|form| case.own(form))
            .collect::<Result<Vec<_>>>()?;
        let values = [&heaps[..], &extra].concat();
        let forms = cell
            .forms
            .iter()
            .map(|form| case.at(form, &values))
            .collect::<Result<Vec<_>>>()?;
        for form in extra.iter().chain(&forms) {
            require!(
                case.knows(form)?,
                LinearCell,
                "{form:?} is not known to be at least 0"
            );
        }
        Ok(())
    }
}

impl Linear {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&[
            "kind", "pieces", "inside", "faces", "apart", "regions", "cover",
        ])?;
        let region = |own: &Value| {
            Ok((
                Cell::read(own, &["extra", "forms", "proof"])?,
                own.field("proof", Tree::read)?,
            ))
        };
        Ok(Self {
            pieces: value.field("pieces", |list| {
                list.list(|own| Cell::read(own, &["extra", "forms"]))
            })?,
            inside: value.field("inside", Tree::read)?,
            faces: value.field("faces", |list| list.list(|face| face.list(Value::index)))?,
            apart: value.field("apart", |list| list.list(Tree::read))?,
            regions: value.field("regions", |list| list.list(region))?,
            cover: value.field("cover", Tree::read)?,
        })
    }

    /// Checks that the formula, which must have no `at`, gives the P-positions.
    pub fn check(&self, formula: &Formula, game: &Game, budget: &mut Budget) -> Result<()> {
        let (complex, group) = (game.complex()?, formula.images());
        require!(
            game.defeated().is_empty(),
            LinearGame,
            "a linear proof is for a game with no defeated position"
        );
        symmetries(complex, &group, budget)?;
        let heaps: Vec<_> = (0..complex.vertices()).map(variable).collect();
        self.check_apart(complex, &group, &heaps, budget)?;

        let inside = |step: &Step, case: &mut Case| match step {
            Step::Piece(index, extra) => {
                Cell::holds(self.pieces.get(*index), Some(heaps.clone()), extra, case)
            }
            Step::False if case.truth(&formula.condition, &heaps)? == Some(false) => Ok(()),
            Step::False => Err(fault!(
                LinearFalse,
                "the case does not make the formula false"
            )),
            _ => Err(out_of_place()),
        };
        self.inside
            .check(Case::new(heaps.len(), budget)?, inside)
            .map_err(|fault| fault.inside(".inside"))?;

        let whole = Cell {
            extra: 0,
            forms: Vec::new(),
        };
        for (count, (cell, tree)) in self
            .regions
            .iter()
            .map(|(cell, tree)| (cell, tree))
            .chain([(&whole, &self.cover)])
            .enumerate()
        {
            let covered = |step: &Step, case: &mut Case| match step {
                Step::Region(index, image, extra) => {
                    let image: Vec<_> = image.iter().map(|entry| entry.wrapping_sub(1)).collect();
                    let moved = group
                        .binary_search(&image)
                        .ok()
                        .map(|_| permuted(&heaps, &image));
                    Cell::holds(
                        self.regions[..count].get(*index).map(|(cell, _)| cell),
                        moved,
                        extra,
                        case,
                    )
                }
                Step::Move(to) => lands(complex, formula, &heaps, to, case),
                _ => Err(out_of_place()),
            };
            let mut case = Case::new(heaps.len().saturating_add(cell.extra), budget)?;
            let place = if count < self.regions.len() {
                format!(".regions[{count}].proof")
            } else {
                ".cover".into()
            };
            cell.assume(&heaps, heaps.len(), &mut case)
                .and_then(|()| tree.check(case, covered))
                .map_err(|fault| fault.inside(place))?;
        }
        Ok(())
    }

    fn check_apart(
        &self,
        complex: &Complex,
        group: &[Vec<usize>],
        heaps: &[Form],
        budget: &mut Budget,
    ) -> Result<()> {
        let faces = self
            .faces
            .iter()
            .map(|face| VertexSet::from_list(heaps.len(), face))
            .collect::<Option<Vec<_>>>();
        let faces = faces
            .ok_or_else(|| fault!(LinearFaces, "one of the faces is not a set of vertices"))?;
        complex.for_each_facet(
            &VertexSet::full(heaps.len()),
            budget,
            &mut |facet, budget| {
                budget.spend(&[faces.len(), 2])?;
                require!(
                    faces.iter().any(|face| facet.is_subset(face)),
                    LinearFaces,
                    "the facet {facet} is in none of the faces"
                );
                Ok(())
            },
        )?;
        let needed = [
            self.pieces.len(),
            self.pieces.len(),
            group.len(),
            faces.len(),
        ]
        .into_iter()
        .fold(1, usize::saturating_mul);
        require!(
            self.apart.len() == needed,
            LinearFaces,
            "apart needs {needed} trees"
        );

        let pairs = self
            .pieces
            .iter()
            .flat_map(|from| self.pieces.iter().map(move |to| (from, to)));
        let moves = || {
            group
                .iter()
                .flat_map(|image| self.faces.iter().map(move |face| (image, face)))
        };
        for (index, (((from, to), (image, face)), tree)) in pairs
            .flat_map(|pair| moves().map(move |own| (pair, own)))
            .zip(&self.apart)
            .enumerate()
        {
            let first = heaps.len().saturating_add(face.len());
            let second = first.saturating_add(from.extra);
            let mut case = Case::new(second.saturating_add(to.extra), budget)?;
            let (mut before, mut taken) = (heaps.to_vec(), vec![-1]);
            for (vertex, own) in face
                .iter()
                .map(|vertex| vertex.saturating_sub(1))
                .zip(&case.variables[heaps.len()..])
            {
                before[vertex] = sum([(1, &heaps[vertex][..]), (1, own)])?;
                taken = sum([(1, &taken[..]), (1, own)])?;
            }
            case.add(taken)?;
            from.assume(&before, first, &mut case)?;
            to.assume(&permuted(heaps, image), second, &mut case)?;
            tree.check(case, |_, _| Err(out_of_place()))
                .map_err(|fault| fault.inside(format_args!(".apart[{index}]")))?;
        }
        Ok(())
    }
}

/// The permutations must be sorted.
fn symmetries(complex: &Complex, group: &[Vec<usize>], budget: &mut Budget) -> Result<()> {
    budget.spend(&[
        group.len(),
        group.len().saturating_add(complex.lists().len()),
        complex.vertices().saturating_add(8),
        8,
    ])?;
    for image in group {
        let composed = |other: &Vec<usize>| Vec::from_iter(other.iter().map(|&index| image[index]));
        let closed = group
            .iter()
            .all(|other| group.binary_search(&composed(other)).is_ok());
        require!(
            closed,
            LinearSymmetry,
            "the symmetries are not closed under composition"
        );
        for list in complex.lists() {
            let mut moved: Vec<_> = list
                .iter()
                .map(|vertex| image[vertex.saturating_sub(1)].saturating_add(1))
                .collect();
            moved.sort_unstable();
            require!(
                complex.lists().binary_search(&moved).is_ok(),
                LinearSymmetry,
                "a symmetry takes {list:?} to {moved:?}, which is not listed"
            );
        }
    }
    Ok(())
}

/// Checks that the position is the heaps or one move from them, and satisfies the formula's condition.
fn lands(
    complex: &Complex,
    formula: &Formula,
    heaps: &[Form],
    to: &[Form],
    case: &mut Case,
) -> Result<()> {
    require!(
        to.len() == heaps.len(),
        LinearMove,
        "a position has {} heaps",
        heaps.len()
    );
    let to = to
        .iter()
        .map(|form| case.own(form))
        .collect::<Result<Vec<_>>>()?;
    for (vertex, (from, to)) in (1_usize..).zip(heaps.iter().zip(&to)) {
        require!(
            case.knows(to)? && case.exceeds(from, to, 0)?,
            LinearMove,
            "the heap {vertex} may rise, or fall below 0"
        );
    }
    let lowered = VertexSet::of(heaps.iter().zip(&to).map(|(from, to)| from != to));
    require!(
        complex.is_face(&lowered, case.budget)?,
        LinearMove,
        "{lowered} is no face"
    );
    require!(
        case.truth(&formula.condition, &to)? == Some(true),
        LinearLands,
        "the case does not make the formula true after the move"
    );
    Ok(())
}
