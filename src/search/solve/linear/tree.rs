//! Proofs by cases, as they are found and as a certificate gives them.

use serde_json::{Value, json};

use super::Form;
use super::cell::Extra;
use super::laws::Law;
use crate::model::formula::Permutation;

/// The most constraints that a case may have.
pub const DEEPEST: usize = 512;

pub enum Tree {
    /// The form holds in the first case, and fails in the second.
    Split(Form, Box<[Tree; 2]>),
    /// The search had one more constraint here, with this number, which the proof did not need.
    Unused(usize, Box<Tree>),
    Extra(Extra, Box<Tree>),
    Sum(Vec<(usize, i64)>),
    /// The case breaks a law of xor, on the triples with these numbers.
    Law(Law, Vec<usize>),
    False,
    Piece(usize, Vec<Form>),
    Move(Vec<Form>),
    Region(usize, Permutation, Vec<Form>),
}

/// The constraints that a tree rests on, by their numbers in the search.
#[derive(Clone, Copy, Default)]
pub struct Uses([u64; DEEPEST / 64]);

impl Uses {
    pub fn insert(&mut self, constraint: usize) {
        self.0[constraint / 64] |= 1 << (constraint % 64);
    }

    /// Removes a constraint, and tells whether it was there.
    pub fn remove(&mut self, constraint: usize) -> bool {
        let (word, bit) = (&mut self.0[constraint / 64], 1 << (constraint % 64));
        std::mem::replace(word, *word & !bit) & bit != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Tree {
    /// Calls `visit` with the number of each region that the tree names.
    pub fn regions(&mut self, visit: &mut dyn FnMut(&mut usize)) {
        match self {
            Self::Split(_, cases) => cases.iter_mut().for_each(|case| case.regions(visit)),
            Self::Unused(_, rest) | Self::Extra(_, rest) => rest.regions(visit),
            Self::Region(number, ..) => visit(number),
            Self::Sum(_) | Self::Law(..) | Self::False | Self::Piece(..) | Self::Move(_) => {}
        }
    }

    pub fn steps(&self) -> Vec<Value> {
        let mut steps = Vec::new();
        self.write(&mut Vec::new(), &mut steps);
        steps
    }

    /// Appends the tree's steps. A constraint's number goes down by one for each unused constraint
    /// before it.
    fn write(&self, unused: &mut Vec<usize>, steps: &mut Vec<Value>) {
        let forms = |forms: &[Form]| Vec::from_iter(forms.iter().map(Form::entries));
        match self {
            Self::Split(form, cases) => {
                steps.push(json!(["split", form.entries()]));
                cases.iter().for_each(|case| case.write(unused, steps));
            }
            Self::Unused(constraint, rest) => {
                unused.push(*constraint);
                rest.write(unused, steps);
                unused.pop();
            }
            Self::Extra(extra, rest) => {
                steps.push(match extra {
                    Extra::Floor(floor) => {
                        json!(["floor", floor.numerator.entries(), floor.divisor])
                    }
                    Extra::Xor([p, q]) => json!(["xor", p.entries(), q.entries()]),
                });
                rest.write(unused, steps);
            }
            Self::Sum(terms) => {
                let term = |&(number, multiple): &(usize, i64)| {
                    (
                        number - unused.partition_point(|&other| other < number),
                        multiple,
                    )
                };
                steps.push(json!(["sum", Vec::from_iter(terms.iter().map(term))]));
            }
            Self::Law(law, triples) => steps.push(json!(["law", law.name(), triples])),
            Self::False => steps.push(json!(["false"])),
            Self::Piece(number, extra) => steps.push(json!(["piece", number, forms(extra)])),
            Self::Move(to) => steps.push(json!(["move", forms(to)])),
            Self::Region(number, image, extra) => {
                steps.push(json!([
                    "region",
                    number,
                    Vec::from_iter(image.iter().map(|index| index + 1)),
                    forms(extra)
                ]));
            }
        }
    }
}
