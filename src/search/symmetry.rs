//! The symmetries of a game: the permutations of its heaps that preserve its faces or moves, and its defeated set.

use crate::engine::symmetry::{self, SparseRow};
use crate::model::deadline::{Deadline, Search};
use crate::model::formula::Permutation;
use crate::model::game::Game;

/// The tints that keep a symmetry from taking a move to a defeated position.
const RULE: u64 = 0;
const DEFEATED: u64 = 0x5bd1_e995;

/// All symmetries, sorted, unless there are more than `most`.
pub fn group(game: &Game, most: usize, deadline: Deadline) -> Search<Vec<Permutation>> {
    let row = |tint, vector: &[i64]| SparseRow {
        tint,
        entries: vector
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, entry)| entry != 0)
            .collect(),
    };
    let mut rows: Vec<_> = match game {
        Game::Simplicial(nim) => {
            let (_, sets) = nim.complex.given();
            let entries = sets
                .iter()
                .map(|set| set.iter().map(|vertex| (vertex, 1)).collect());
            entries
                .map(|entries| SparseRow {
                    tint: RULE,
                    entries,
                })
                .collect()
        }
        Game::Lattice(ruleset) => ruleset.moves().iter().map(|step| row(RULE, step)).collect(),
    };
    rows.extend(
        game.defeated()
            .iter()
            .map(|position| row(DEFEATED, position)),
    );
    symmetry::group(game.dimension(), &rows, most, deadline)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::model::ruleset::Ruleset;
    use crate::read::game::{Options, read_one};

    fn order(text: &str, most: usize) -> Search<usize> {
        let game = read_one(text, "".as_ref(), &Options::default()).unwrap();
        group(&game, most, Deadline::NEVER).map(|group| group.len())
    }

    #[test]
    fn known_groups_have_their_orders() {
        for (game, expected) in [
            ("nim:1", 1),
            ("nim:5", 120),
            ("cycle:30,4", 60),
            ("path:8,4", 2),
            ("grid:3,3", 72),
            ("graph6:IheA@GUAo", 120),
        ] {
            assert_eq!(order(game, expected), Ok(expected), "{game}");
        }
        for (game, most) in [("nim:5", 119), ("nim:12", 5040), ("nim:4096", 5040)] {
            assert!(
                order(game, most)
                    .unwrap_err()
                    .to_string()
                    .contains(&format!("more than {most} symmetries"))
            );
        }
    }

    #[test]
    fn agrees_with_trying_every_permutation() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..300 {
            let heaps = random.usize(1..6);
            let mut vectors = |count, least| {
                (0..count)
                    .map(|_| (0..heaps).map(|_| random.i64(least..2)).collect_vec())
                    .collect_vec()
            };
            let ruleset = Ruleset::new(
                heaps,
                vectors(1 + round % 4, -(round % 2)),
                vectors(round % 3, 0),
            );
            let expected = (0..heaps).permutations(heaps).filter(|image| {
                let moved =
                    |vector: &Vec<i64>| image.iter().map(|&heap| vector[heap]).collect_vec();
                [ruleset.moves(), ruleset.defeated()]
                    .iter()
                    .all(|list| list.iter().all(|v| list.contains(&moved(v))))
            });
            assert_eq!(
                group(&Game::Lattice(ruleset.clone()), 120, Deadline::NEVER),
                Ok(expected.collect())
            );
        }
    }
}
