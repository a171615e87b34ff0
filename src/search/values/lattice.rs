//! The values of a lattice game: from those of its single tokens if it is squarefree, and else line by line
//! or level by level. Where those would be too large, it is played out.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Numbers, Progress, lines, place};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::ruleset::Ruleset;
use crate::model::vector::{self, Vector};
use crate::search::lattice::Levels;

/// The memory for positions outside the box, and what each takes besides its coordinates.
const MOST_BYTES_OUTSIDE: usize = 1 << 30;
const BYTES_A_POSITION: usize = 96;
/// The clock is read after about this many options.
const OPTIONS_A_LOOK: usize = 1 << 16;

/// The values of the `count` positions under `top`, in lexicographic order. Play must end.
pub fn of_box(
    ruleset: &Ruleset,
    top: &[i64],
    count: usize,
    progress: Progress,
    deadline: Deadline,
) -> Search<Numbers> {
    if ruleset.squarefree_failure().is_none() {
        return of_sums(&of_single_heaps(ruleset), top, deadline);
    }
    if let Some(values) = lines::of_box(ruleset, top, progress, deadline) {
        return values.map(Numbers::Small);
    }
    if let Some(levels) = Levels::of_values(ruleset, top, deadline) {
        return levels.values(progress).map(Numbers::Small);
    }
    let mut play = Play {
        moves: ruleset.moves(),
        top,
        inside: vec![None; count],
        outside: FxHashMap::default(),
        options_seen: 0,
        deadline,
    };
    let mut position = vec![0; top.len()];
    for done in 0..count {
        if done % (1 << 16) == 0 {
            deadline.check()?;
            progress(done as f64 / count as f64);
        }
        play.settle(&position)?;
        vector::advance(&mut position, top);
    }
    Ok(play.inside.into_iter().flatten().map(Stored::get).collect())
}

/// The values of a squarefree game in a box, from those of its tokens. Each heap, from the last on, repeats
/// the table of the later ones, with its token's value added in every second copy.
fn of_sums(tokens: &[u32], top: &[i64], deadline: Deadline) -> Search<Numbers> {
    let mut values = Numbers::Small(vec![0]);
    for (&token, &most) in tokens.iter().zip(top).rev() {
        let later = values.iter().count();
        for heap in 1..=most {
            let added = if heap % 2 == 1 { token } else { 0 };
            for place in 0..later {
                if (heap as usize * later + place).is_multiple_of(OPTIONS_A_LOOK) {
                    deadline.check()?;
                }
                values.push(values.get(place) ^ added);
            }
        }
    }
    Ok(values)
}

/// For a squarefree game in which play ends: the value of one token on each coordinate.
pub fn of_single_heaps(ruleset: &Ruleset) -> Vec<u32> {
    let mut known = vec![None; ruleset.dimension()];
    (0..ruleset.dimension())
        .map(|axis| of_token(ruleset, axis, &mut known))
        .collect()
}

/// A move replaces the token by lighter ones, so the recursion is no deeper than the number of coordinates.
fn of_token(ruleset: &Ruleset, axis: usize, known: &mut [Option<u32>]) -> u32 {
    if let Some(value) = known[axis] {
        return value;
    }
    let steps = ruleset.moves().iter().filter(|step| step[axis] > 0);
    let mut options = steps
        .map(|step| {
            let left = step.iter().map(|&entry| (-entry).max(0)).collect_vec();
            of_sum(&left, |lighter| of_token(ruleset, lighter, known))
        })
        .collect_vec();
    *known[axis].insert(least_missing(&mut options))
}

/// A position of a squarefree game is the sum of its tokens, so its value is the xor of theirs.
fn of_sum(position: &[i64], of_token: impl FnMut(usize) -> u32) -> u32 {
    let odd = position.iter().positions(|count| count % 2 == 1);
    odd.map(of_token).fold(0, |sum, value| sum ^ value)
}

fn least_missing(values: &mut [u32]) -> u32 {
    values.sort_unstable();
    (values.iter()).fold(0, |least, &value| least + u32::from(value == least))
}

/// A value plus one, so that an `Option` of it takes four bytes.
#[derive(Clone, Copy)]
struct Stored(std::num::NonZeroU32);

impl Stored {
    fn get(self) -> u32 {
        self.0.get() - 1
    }
}

/// The values that are known. A move may raise a coordinate, and so leave the box.
struct Play<'a> {
    moves: &'a [Vector],
    top: &'a [i64],
    inside: Vec<Option<Stored>>,
    outside: FxHashMap<Vector, u32>,
    options_seen: usize,
    deadline: Deadline,
}

impl Play<'_> {
    fn known(&self, position: &[i64]) -> Option<u32> {
        match place(position, self.top) {
            Some(place) => self.inside[place].map(Stored::get),
            None => self.outside.get(position).copied(),
        }
    }

    fn keep(&mut self, position: &[i64], value: u32) {
        match place(position, self.top) {
            Some(place) => self.inside[place] = std::num::NonZeroU32::new(value + 1).map(Stored),
            None => drop(self.outside.insert(position.to_vec(), value)),
        }
    }

    /// Works out the value of a position, after those of all that it leads to.
    fn settle(&mut self, start: &[i64]) -> Search<()> {
        let most_held = MOST_BYTES_OUTSIDE / (8 * start.len() + BYTES_A_POSITION);
        let (mut pending, mut option) = (vec![start.to_vec()], start.to_vec());
        let mut values = Vec::with_capacity(self.moves.len());
        while let Some(position) = pending.pop() {
            if self.known(&position).is_some() {
                continue;
            }
            self.options_seen += self.moves.len();
            if self.options_seen > OPTIONS_A_LOOK {
                self.options_seen = 0;
                self.deadline.check()?;
            }
            if self.outside.len() + pending.len() > most_held {
                return Err(Unknown::Limit(format!(
                    "play leaves the box, and the positions there would need over {} GiB of memory, which is the limit for values",
                    MOST_BYTES_OUTSIDE >> 30
                )));
            }
            let waiting = pending.len();
            values.clear();
            for step in self.moves {
                for (entry, heap, taken) in itertools::izip!(&mut option, &position, step) {
                    *entry = heap - taken;
                }
                if option.iter().all(|&entry| entry >= 0) {
                    match self.known(&option) {
                        Some(value) => values.push(value),
                        None => pending.push(option.clone()),
                    }
                }
            }
            if pending.len() == waiting {
                self.keep(&position, least_missing(&mut values));
            } else {
                pending.insert(waiting, position);
            }
        }
        Ok(())
    }
}
