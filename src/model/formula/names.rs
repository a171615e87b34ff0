//! What the heaps are called in a formula that a user types or is shown.
//!
//! A label always means its vertex. The letters a, b, c, … and the names x1, x2, … go by place, as
//! long as no label is one of them out of its place. `x[3]` is the third heap in every game.

use super::heap_names;
use crate::model::game::Game;
use crate::model::labels::Label;

/// Words of the language, which cannot stand for a heap.
const RESERVED: [&str; 9] = [
    "and", "or", "not", "implies", "iff", "mod", "xor", "true", "false",
];

pub struct HeapNames {
    /// For each heap, its label if a formula can spell that.
    labels: Vec<Option<String>>,
    has_letters: bool,
    has_numbered: bool,
}

/// The place of `a`, `b`, `c`, …, counted from 0.
fn letter_place(name: &str) -> Option<usize> {
    match name.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}

/// The number in `x3` or `x_3`.
pub fn subscript(name: &str) -> Option<usize> {
    name.strip_prefix('x')?.trim_start_matches('_').parse().ok()
}

fn is_spellable(label: &str) -> bool {
    label.starts_with(|first: char| first.is_ascii_alphabetic())
        && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(label))
}

impl HeapNames {
    pub fn of(game: &Game) -> Self {
        let heaps = game.dimension();
        let label = |heap: usize| match &game.labels()?.all()[heap] {
            Label::Name(name) if is_spellable(name) => Some(name.clone()),
            Label::Name(_) | Label::Number(_) => None,
        };
        let labels: Vec<_> = (0..heaps).map(label).collect();
        let is_free = |place_of: fn(&str) -> Option<usize>| {
            let places = labels
                .iter()
                .map(|label| label.as_deref().and_then(place_of));
            places
                .enumerate()
                .all(|(heap, place)| place.is_none_or(|place| place == heap || place >= heaps))
        };
        Self {
            has_letters: is_free(letter_place),
            has_numbered: is_free(|name| subscript(name)?.checked_sub(1)),
            labels,
        }
    }

    /// The heap that a name stands for, counted from 0.
    pub fn find(&self, name: &str) -> Option<usize> {
        let by_label = self
            .labels
            .iter()
            .position(|label| label.as_deref() == Some(name));
        let by_letter = letter_place(name).filter(|_| self.has_letters);
        let by_number = subscript(name)
            .and_then(|number| number.checked_sub(1))
            .filter(|_| self.has_numbered);
        by_label
            .or(by_letter)
            .or(by_number)
            .filter(|&heap| heap < self.labels.len())
    }

    /// Whether a, b, c, … all stand for their places.
    pub fn has_letters(&self) -> bool {
        self.has_letters && self.labels.len() <= 26
    }

    /// A name for each heap that [`Self::find`] reads back.
    pub fn printed(&self) -> Vec<String> {
        let name = |(heap, usual): (usize, String)| {
            let candidates = self.labels[heap]
                .clone()
                .into_iter()
                .chain([usual, format!("x{}", heap + 1)]);
            candidates
                .into_iter()
                .find(|name| self.find(name) == Some(heap))
                .unwrap_or_else(|| format!("x[{}]", heap + 1))
        };
        heap_names(self.labels.len())
            .into_iter()
            .enumerate()
            .map(name)
            .collect()
    }
}
