//! The oracle: games played out from their rules, move by move, with no theory.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;

pub type Position = Vec<i64>;

pub fn rows(value: &Value) -> Vec<Vec<i64>> {
    serde_json::from_value(value.clone()).unwrap()
}

/// All positions that are at most `top` in each coordinate.
pub fn under(top: &[i64]) -> impl Iterator<Item = Position> + use<> {
    top.iter().map(|&most| 0..=most).multi_cartesian_product()
}

pub struct Play {
    facets: Option<Vec<Vec<i64>>>,
    circuits: Option<Vec<Vec<i64>>>,
    moves: Option<Vec<Position>>,
    defeated: Vec<Position>,
    is_misere: bool,
    known: HashMap<Position, bool>,
}

impl Play {
    /// From the `game` of a certificate.
    pub fn new(game: &Value) -> Self {
        let [facets, circuits, moves, defeated] =
            ["facets", "circuits", "moves", "defeated"].map(|key| game.get(key).map(rows));
        Self {
            facets,
            circuits,
            moves,
            defeated: defeated.unwrap_or_default(),
            is_misere: game["kind"] == "misere-lattice",
            known: HashMap::new(),
        }
    }

    pub fn is_face(&self, set: &[i64]) -> bool {
        let inside =
            |small: &[i64], large: &[i64]| small.iter().all(|vertex| large.contains(vertex));
        match &self.facets {
            Some(facets) => facets.iter().any(|facet| inside(set, facet)),
            None => !self
                .circuits
                .iter()
                .flatten()
                .any(|circuit| inside(circuit, set)),
        }
    }

    /// The faces on which a move from this position can be made.
    pub fn faces_with_tokens(&self, position: &[i64]) -> Vec<Vec<i64>> {
        let with_tokens = (1..).zip(position).filter(|(_, heap)| **heap > 0);
        let sets = with_tokens.map(|(vertex, _)| vertex).powerset().skip(1);
        sets.filter(|set| self.is_face(set)).collect()
    }

    /// The options in a complex: each heap of some face is lowered. They are made only as they are asked for.
    fn lowered<'a>(&self, from: &'a [i64]) -> impl Iterator<Item = Position> + use<'a> {
        let faces = self.faces_with_tokens(from);
        faces.into_iter().flat_map(move |face| {
            let sizes = |(vertex, &heap)| {
                if face.contains(&vertex) {
                    0..heap
                } else {
                    heap..heap + 1
                }
            };
            (1..).zip(from).map(sizes).multi_cartesian_product()
        })
    }

    pub fn options(&self, from: &[i64]) -> Vec<Position> {
        let Some(moves) = &self.moves else {
            return self.lowered(from).sorted().collect();
        };
        let targets = moves
            .iter()
            .map(|step| from.iter().zip(step).map(|(a, b)| a - b).collect_vec());
        targets
            .filter(|to| to.iter().all(|&entry| entry >= 0) && !self.defeated.contains(to))
            .collect()
    }

    pub fn is_defeated(&self, position: &[i64]) -> bool {
        self.defeated.iter().any(|defeated| defeated == position)
    }

    pub fn is_p(&mut self, position: &[i64]) -> bool {
        if let Some(&outcome) = self.known.get(position) {
            return outcome;
        }
        let leaves = |step: &Position| position.iter().zip(step).any(|(heap, less)| heap < less);
        let has_won = self.is_misere && self.moves.iter().flatten().all(leaves);
        let outcome = !self.is_defeated(position)
            && !has_won
            && !match self.moves {
                Some(_) => self.options(position).iter().any(|to| self.is_p(to)),
                None => self.lowered(position).any(|to| self.is_p(&to)),
            };
        self.known.insert(position.to_vec(), outcome);
        outcome
    }

    /// Whether two P-positions whose sum is at most `top` always add up to a P-position.
    pub fn is_closed_under_addition(&mut self, top: &[i64]) -> bool {
        let p_positions = under(top)
            .filter(|position| self.is_p(position))
            .collect_vec();
        p_positions
            .iter()
            .cartesian_product(&p_positions)
            .all(|(a, b)| {
                let sum = a.iter().zip(b).map(|(a, b)| a + b).collect_vec();
                sum.iter().zip(top).any(|(entry, most)| entry > most) || self.is_p(&sum)
            })
    }
}
