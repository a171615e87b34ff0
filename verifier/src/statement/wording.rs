//! Helps to put a statement in words. They say no more than it does, and may leave out long data.

use std::fmt::Display;

use crate::text::{tuple, vertex_lists};

/// Remembers whether the words so far leave out some of the statement's data.
#[derive(Default)]
pub struct Wording {
    pub is_abridged: bool,
}

impl Wording {
    /// Marks words that refer to data which they do not spell out.
    pub fn abridged(&mut self, words: String) -> String {
        self.is_abridged = true;
        words
    }

    /// Gives "moves (1,0), (0,1)", or only "90 moves" for a long list.
    pub fn vectors<T: Display>(&mut self, noun: &str, rows: &[Vec<T>]) -> String {
        self.listing(noun, rows, || {
            Vec::from_iter(rows.iter().map(tuple)).join(", ")
        })
    }

    /// Gives "facets {1,2}, {3}", or only "30 facets" for a long list.
    pub fn sets(&mut self, noun: &str, rows: &[Vec<usize>]) -> String {
        self.listing(noun, rows, || vertex_lists('{', rows, '}', ", "))
    }

    fn listing<T>(&mut self, noun: &str, rows: &[Vec<T>], write: impl Fn() -> String) -> String {
        if is_long(rows) {
            return self.abridged(counted(rows.len(), noun));
        }
        match rows {
            [] => format!("no {noun}"),
            [_] => [noun, " ", &write()].concat(),
            _ => [noun, "s ", &write()].concat(),
        }
    }
}

/// A list of more than 100 numbers is only counted.
pub fn is_long<T>(rows: &[Vec<T>]) -> bool {
    rows.iter().flatten().count() > 100
}

pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "vertex") => format!("{count} vertices"),
        _ => format!("{count} {noun}s"),
    }
}
