//! Matroids as basis strings, one a line: a character for each r-subset of 1..n in colexicographic order, `*` for a
//! basis and `0` for any other. The game is played on the independent sets, so the bases are its facets.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::labels::Labels;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;
use crate::read::game::records::{self, Record};
use crate::read::game::validate;
use crate::read::text::lines;

#[derive(Clone, Copy)]
struct Shape {
    elements: usize,
    rank: usize,
}

pub fn recognises(text: &str) -> bool {
    lines(text)
        .take(3)
        .any(|line| line.contains('*') && line.chars().all(|c| matches!(c, '*' | '0')))
}

pub fn read(text: &str, file_name: &str, rank: Option<usize>) -> Result<Vec<Record>, InputError> {
    let shape = match Shape::in_name(file_name)
        .filter(|shape| rank.is_none_or(|rank| rank == shape.rank))
    {
        Some(shape) => shape,
        None => Shape::from_length(text, rank)?,
    };
    validate::vertex_count(shape.elements)?;
    validate::set_count(shape.length())?;
    validate::item_count(shape.length().saturating_mul(shape.rank))?;
    Ok(records::locate(text, lines(text))?
        .iter()
        .map(|part| part.later(None, move |line| shape.game(line)))
        .collect())
}

impl Shape {
    /// The shape that a file's name gives, as `n06r03.txt` and `r3n6` do.
    fn in_name(name: &str) -> Option<Self> {
        let runs = name.chars().chunk_by(char::is_ascii_digit);
        let runs = runs
            .into_iter()
            .map(|(_, run)| run.collect::<String>())
            .collect_vec();
        let ends_word = |run: &str, letter| {
            run.strip_suffix(letter)
                .is_some_and(|lead: &str| !lead.ends_with(char::is_alphabetic))
        };
        let after = |letter: char| {
            runs.windows(2).find(|pair| ends_word(&pair[0], letter))?[1]
                .parse()
                .ok()
        };
        Some(Self {
            elements: after('n')?,
            rank: after('r')?,
        })
        .filter(|shape| shape.rank <= shape.elements)
    }

    /// The only shape that fits the commonest length of a line.
    fn from_length(text: &str, rank: Option<usize>) -> Result<Self, InputError> {
        let lengths = lines(text).map(str::len).counts();
        let length = lengths
            .into_iter()
            .max_by_key(|&(length, count)| (count, length))
            .map_or(0, |(length, _)| length);
        validate::set_count(length)?;
        let mut shapes = Vec::new();
        for elements in 1..=validate::MOST_VERTICES {
            let low = (0..=elements / 2)
                .map(|rank| Self { elements, rank })
                .take_while(|shape| shape.length() <= length);
            let ranks = low
                .filter(|shape| shape.length() == length)
                .flat_map(|shape| [shape.rank, elements - shape.rank]);
            shapes.extend(
                ranks
                    .dedup()
                    .filter(|&fitting| fitting > 0 && rank.is_none_or(|given| given == fitting))
                    .map(|rank| Self { elements, rank }),
            );
        }
        // Every string fits ranks 1 and n - 1, but a catalogue writes those matroids with all their zeros first.
        let is_extreme = |shape: &Self| shape.rank == 1 || shape.rank + 1 == shape.elements;
        if lines(text).any(|line| line.contains("*0")) && !shapes.iter().all(is_extreme) {
            shapes.retain(|shape| !is_extreme(shape));
        }
        match shapes[..] {
            [shape] => Ok(shape),
            [] => {
                let rank = rank.map_or(String::new(), |rank| format!(" of rank {rank}"));
                Err(InputError::new(format!(
                    "no matroid{rank} has a string of {length} characters"
                )))
            }
            _ => {
                let readings = shapes.iter().take(8).map(|Self { elements, rank }| {
                    format!("--rank {rank} for {elements} elements")
                });
                let error = InputError::new(format!(
                    "strings of {length} characters can be read in more than one way"
                ));
                Err(error.hint(format!("give {}", readings.format(", or "))))
            }
        }
    }

    /// The number of r-subsets, or else a number past every limit.
    fn length(self) -> usize {
        let mut steps = 0..self.rank.min(self.elements - self.rank);
        steps
            .try_fold(1, |count: usize, i| {
                Some(count.checked_mul(self.elements - i)? / (i + 1))
            })
            .unwrap_or(usize::MAX)
    }

    fn game(self, line: &str) -> Result<Game, InputError> {
        let (Self { elements, rank }, length) = (self, self.length());
        if let Some((at, c)) = line.char_indices().find(|(_, c)| !matches!(c, '*' | '0')) {
            return Err(InputError::new(format!("expected * or 0, found {c:?}")).at(line, at));
        }
        if line.len() != length {
            let cause = format!(
                "a matroid of rank {rank} on {elements} elements takes {length} characters, and this has {}",
                line.len()
            );
            return Err(InputError::new(cause).at(line, line.len().min(length)));
        }
        let subsets = std::iter::successors(Some((0..rank).collect_vec()), |subset| {
            next_in_colex(subset)
        });
        let bases = line
            .chars()
            .zip(subsets)
            .filter(|(mark, _)| *mark == '*')
            .map(|(_, basis)| basis)
            .collect_vec();
        if bases.is_empty() || !self.has_exchange(&bases)? {
            let cause = format!(
                "these are not the bases of a matroid of rank {rank} on {elements} elements"
            );
            return Err(InputError::new(cause)
                .at(line, 0)
                .hint("the subsets must be in colexicographic order"));
        }
        if let Some(element) = VertexSet::of(elements, bases.iter().flatten().copied())
            .complement()
            .iter()
            .next()
        {
            let cause = format!(
                "the element {} is a loop, so this matroid is no game: every vertex must be a face",
                element + 1
            );
            return Err(InputError::new(cause));
        }
        validate::complex(
            Given::Facets,
            Labels::standard(elements),
            &bases,
            &|_, error| error,
        )
    }

    /// The exchange axiom: the elements that complete a basis less one element meet every basis.
    fn has_exchange(self, bases: &[Vec<usize>]) -> Result<bool, InputError> {
        let sets = bases
            .iter()
            .map(|basis| VertexSet::of(self.elements, basis.iter().copied()))
            .collect_vec();
        let words = self.elements.div_ceil(64);
        let too_large =
            || InputError::too_large("it has too many bases to check that they are a matroid's");
        validate::item_count(bases.len() * self.rank * words).map_err(|_| too_large())?;
        let mut completions = FxHashMap::default();
        for (basis, element) in sets
            .iter()
            .flat_map(|basis| basis.iter().map(move |element| (basis, element)))
        {
            let mut rest = basis.clone();
            rest.remove(element);
            completions
                .entry(rest)
                .or_insert_with(|| VertexSet::empty(self.elements))
                .insert(element);
        }
        let cocircuits = completions.into_values().unique().collect_vec();
        if cocircuits.len().saturating_mul(sets.len() * words) > validate::MOST_COMPARISONS {
            return Err(too_large());
        }
        Ok(cocircuits
            .iter()
            .all(|cocircuit| sets.iter().all(|basis| basis.meets(cocircuit))))
    }
}

/// Raises the first element that has room, and resets those before it.
fn next_in_colex(subset: &[usize]) -> Option<Vec<usize>> {
    let first = (0..subset.len()).find(|&at| subset.get(at + 1) != Some(&(subset[at] + 1)))?;
    Some(
        (0..first)
            .chain([subset[first] + 1])
            .chain(subset[first + 1..].iter().copied())
            .collect(),
    )
}
