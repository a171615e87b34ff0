//! The symmetries of a game: the permutations of its heaps that preserve its faces or moves, and its defeated set.
//!
//! Heaps are coloured by what they lie in, and the colours are refined until nothing splits. A symmetry keeps colours,
//! so once a few heaps are marked and all colours differ, the images of the marked heaps determine it.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::Permutation;
use crate::model::game::Game;

/// A mark that is needed all but always doubles the group, so no group that can be listed needs more.
const MOST_MARKS: usize = 64;

/// A set, a move or a defeated position, by its nonzero entries.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    defeated: bool,
    entries: Vec<(usize, i64)>,
}

type Colours = Vec<u64>;

struct Backtrack {
    rows: FxHashSet<Row>,
    /// The colours before each mark, and the heap that gets it.
    marks: Vec<(Colours, usize)>,
    /// The colours after all marks. No two are equal.
    last: Colours,
    most: usize,
    deadline: Deadline,
}

/// All symmetries, sorted, unless there are more than `most`.
pub fn group(game: &Game, most: usize, deadline: Deadline) -> Search<Vec<Permutation>> {
    let mut search = Backtrack {
        rows: rows(game),
        marks: Vec::new(),
        last: Vec::new(),
        most,
        deadline,
    };
    let first = search.refined(vec![0; game.dimension()])?;
    let mut colours = first.clone();
    while let Some(heap) = shared(&colours) {
        if search.marks.len() == MOST_MARKS {
            return Err(search.too_many());
        }
        let next = search.marked(&colours, heap)?;
        search
            .marks
            .push((std::mem::replace(&mut colours, next), heap));
    }
    search.last = colours;
    let mut found = Vec::new();
    search.extend(0, &first, &mut found)?;
    found.sort_unstable();
    Ok(found)
}

fn rows(game: &Game) -> FxHashSet<Row> {
    let row = |defeated, vector: &[i64]| Row {
        defeated,
        entries: vector
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, entry)| entry != 0)
            .collect(),
    };
    let (rules, defeated): (Vec<_>, &[_]) = match game {
        Game::Simplicial(nim) => {
            let sets = nim
                .complex
                .given()
                .1
                .iter()
                .map(|set| set.iter().map(|vertex| (vertex, 1)).collect());
            (
                sets.map(|entries| Row {
                    defeated: false,
                    entries,
                })
                .collect(),
                &nim.defeated,
            )
        }
        Game::Lattice(ruleset) => (
            ruleset
                .moves()
                .iter()
                .map(|step| row(false, step))
                .collect(),
            ruleset.defeated(),
        ),
    };
    rules
        .into_iter()
        .chain(defeated.iter().map(|position| row(true, position)))
        .collect()
}

/// The first heap whose colour another has too.
fn shared(colours: &[u64]) -> Option<usize> {
    let counts = colours.iter().counts();
    colours.iter().position(|colour| counts[colour] > 1)
}

/// A hash whose sums tell multisets apart, which those of the nearly linear Fx hash do not.
fn mixed(value: impl std::hash::Hash) -> u64 {
    fastrand::Rng::with_seed(FxBuildHasher.hash_one(value)).u64(..)
}

impl Backtrack {
    fn too_many(&self) -> Unknown {
        Unknown::Limit(format!(
            "the game has more than {} symmetries, which is the limit",
            self.most
        ))
    }

    fn refined(&self, mut colours: Colours) -> Search<Colours> {
        let classes = |colours: &Colours| colours.iter().collect::<FxHashSet<_>>().len();
        loop {
            self.deadline.check()?;
            let mut next = colours.iter().map(mixed).collect_vec();
            for Row { defeated, entries } in &self.rows {
                let seen = entries
                    .iter()
                    .map(|&(heap, entry)| mixed((colours[heap], entry)));
                let colour = seen.fold(u64::from(*defeated), u64::wrapping_add);
                for &(heap, entry) in entries {
                    next[heap] = next[heap].wrapping_add(mixed((colour, entry)));
                }
            }
            if classes(&next) <= classes(&colours) {
                return Ok(next);
            }
            colours = next;
        }
    }

    fn marked(&self, colours: &[u64], heap: usize) -> Search<Colours> {
        let mut colours = colours.to_vec();
        colours[heap] = !colours[heap];
        self.refined(colours)
    }

    /// `colours` comes from marking images of the first `depth` marked heaps.
    fn extend(&self, depth: usize, colours: &[u64], found: &mut Vec<Permutation>) -> Search<()> {
        let order = |colours: &[u64]| {
            colours
                .iter()
                .copied()
                .zip(0..)
                .sorted_unstable()
                .collect::<Vec<(_, usize)>>()
        };
        let own = self.marks.get(depth).map_or(&self.last, |(own, _)| own);
        let mut image = vec![0; colours.len()];
        for ((colour, heap), (other, target)) in order(own).into_iter().zip(order(colours)) {
            if colour != other {
                return Ok(());
            }
            image[heap] = target;
        }
        if let Some(&(_, heap)) = self.marks.get(depth) {
            for target in colours.iter().positions(|&colour| colour == own[heap]) {
                self.extend(depth + 1, &self.marked(colours, target)?, found)?;
            }
        } else if self.preserves(&image) {
            found.push(image);
        }
        if found.len() > self.most {
            Err(self.too_many())
        } else {
            Ok(())
        }
    }

    fn preserves(&self, image: &[usize]) -> bool {
        self.rows.iter().all(|row| {
            let entries = row
                .entries
                .iter()
                .map(|&(heap, entry)| (image[heap], entry))
                .sorted_unstable()
                .collect();
            self.rows.contains(&Row {
                defeated: row.defeated,
                entries,
            })
        })
    }
}

#[cfg(test)]
mod tests {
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
