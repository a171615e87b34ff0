//! The named families of complexes, and ranges of their members.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::validate;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::labels::Labels;
use crate::read::InputError;

const MOST_MEMBERS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Nim,
    Moore,
    Cycle,
    Path,
    Grid,
}

#[derive(Clone, Debug)]
pub struct Member {
    family: Family,
    parameters: Vec<usize>,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Nim, Self::Moore, Self::Cycle, Self::Path, Self::Grid];

    pub fn name(self) -> &'static str {
        match self {
            Self::Nim => "nim",
            Self::Moore => "moore",
            Self::Cycle => "cycle",
            Self::Path => "path",
            Self::Grid => "grid",
        }
    }

    fn usage(self) -> &'static str {
        match self {
            Self::Nim => "nim:N is N heaps, for N >= 1",
            Self::Moore => "moore:N,K is any K of N heaps, for 1 <= K <= N",
            Self::Cycle => "cycle:N,K is K consecutive heaps on a ring of N, for 1 <= K <= N",
            Self::Path => "path:N,K is K consecutive heaps on a line of N, for 1 <= K <= N",
            Self::Grid => {
                "grid:R,C is R rows and C columns, of which no move takes a whole one, for R, C >= 2"
            }
        }
    }

    fn has(self, parameters: &[usize]) -> bool {
        match (self, parameters) {
            (Self::Nim, &[n]) => n >= 1,
            (Self::Grid, &[rows, columns]) => rows >= 2 && columns >= 2,
            (_, &[n, k]) => (1..=n).contains(&k),
            _ => false,
        }
    }

    /// `text` from the byte `start` on gives a number or a range for each parameter. Values in the ranges
    /// that name no member are passed over.
    pub fn members(self, text: &str, start: usize) -> Result<Vec<Member>, InputError> {
        let mut ranges = Vec::new();
        let mut offset = start;
        for part in text[start..].split(',') {
            ranges.push(range(part).map_err(|error| error.at(text, offset).hint(self.usage()))?);
            offset += part.len() + 1;
        }
        let needed = if self == Self::Nim { 1 } else { 2 };
        if ranges.len() != needed {
            let numbers = if needed == 1 {
                "one number"
            } else {
                "two numbers"
            };
            return Err(
                InputError::new(format!("{} takes {numbers}", self.name())).hint(self.usage())
            );
        }
        let lengths = ranges
            .iter()
            .map(|range| (range.end() - range.start()).saturating_add(1));
        if lengths.fold(1, usize::saturating_mul) > MOST_MEMBERS {
            return Err(InputError::too_large(format!(
                "the ranges span over {MOST_MEMBERS} games, which is the limit"
            )));
        }
        let members = ranges
            .into_iter()
            .multi_cartesian_product()
            .filter(|parameters| self.has(parameters));
        let members: Vec<_> = members
            .map(|parameters| Member {
                family: self,
                parameters,
            })
            .collect();
        if members.is_empty() {
            Err(InputError::new("the family has no such game").hint(self.usage()))
        } else {
            Ok(members)
        }
    }
}

/// `4` or `4..12`, both ends included.
fn range(text: &str) -> Result<RangeInclusive<usize>, InputError> {
    let number = |text: &str| match text.trim() {
        // Any number too long to parse is past the limit on vertices.
        digits if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok(digits.parse().unwrap_or(usize::MAX))
        }
        _ => Err(InputError::new(
            "expected a whole number, or a range such as 4..12",
        )),
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = number(first)?..=number(last)?;
    if range.is_empty() {
        Err(InputError::new("this range runs backwards"))
    } else {
        Ok(range)
    }
}

impl Member {
    pub fn name(&self) -> String {
        format!(
            "{}:{}",
            self.family.name(),
            self.parameters.iter().join(",")
        )
    }

    pub fn game(&self) -> Result<Game, InputError> {
        let (n, k) = (
            self.parameters[0],
            self.parameters.get(1).copied().unwrap_or(1),
        );
        let vertices = validate::vertex_count(if self.family == Family::Grid {
            n.saturating_mul(k)
        } else {
            n
        })?;
        let arc = |first: usize| (first..first + k).map(|vertex| vertex % n).collect();
        let (given, sets): (_, Vec<_>) = match self.family {
            Family::Nim | Family::Cycle => (Given::Facets, (0..n).map(arc).collect()),
            Family::Path => (Given::Facets, (0..=n - k).map(arc).collect()),
            Family::Moore => {
                (0..k.min(n - k)).try_fold(1, |count, i| {
                    let count = count * (n - i) / (i + 1);
                    validate::set_count(count).map(|()| count)
                })?;
                (Given::Facets, (0..n).combinations(k).collect())
            }
            Family::Grid => {
                let rows = (0..n).map(|row| (row * k..(row + 1) * k).collect());
                (
                    Given::Circuits,
                    rows.chain((0..k).map(|column| (column..vertices).step_by(k).collect()))
                        .collect(),
                )
            }
        };
        validate::complex(given, Labels::standard(vertices), &sets, &|_, error| error)
    }
}
