//! Arguments that speak of a game: positions, boxes and lists of sets, in the user's labels.

use itertools::Itertools;

use super::lists::Item;
use super::{Game, InputError, Labels, inline};
use crate::render::tuple;
use crate::simplicial::VertexSet;
use crate::size::Vector;

/// A position on the board.
pub fn position(text: &str, game: &Game) -> Result<Vector, InputError> {
    let position = vector(text, game)?;
    if game.is_defeated(&position) {
        return Err(InputError::new(format!("{} is defeated, so it is neither P nor N", tuple(&position))));
    }
    Ok(position)
}

/// `5,2,2,10`, perhaps in brackets, with an entry for each heap.
pub fn vector(text: &str, game: &Game) -> Result<Vector, InputError> {
    with_length(naturals(text)?, text, game.dimension())
}

/// One bound for all heaps, or one for each.
pub fn top(text: &str, game: &Game) -> Result<Vector, InputError> {
    let read = naturals(text).and_then(|entries| match entries[..] {
        [most] => Ok(vec![most; game.dimension()]),
        _ => with_length(entries, text, game.dimension()),
    });
    read.map_err(|error| error.within("--max-heap"))
}

fn with_length(entries: Vector, text: &str, dimension: usize) -> Result<Vector, InputError> {
    if entries.len() == dimension {
        return Ok(entries);
    }
    let error = InputError::new(format!("it has {} entries, but the game has {dimension} heaps", entries.len()));
    let run_together = entries.len() == 1 && text.trim().len() == dimension;
    Err(if run_together { error.hint(format!("write {}", text.trim().chars().join(","))) } else { error })
}

fn naturals(text: &str) -> Result<Vector, InputError> {
    let whole = text.trim();
    let brackets =
        [('(', ')'), ('[', ']')].into_iter().find_map(|(open, close)| whole.strip_prefix(open)?.strip_suffix(close));
    let inside = brackets.unwrap_or(whole);
    let entries = if inside.contains(',') {
        inside.split(',').map(str::trim).collect_vec()
    } else {
        inside.split_whitespace().collect()
    };
    let entry = |entry: &str| {
        let item = Item { text: entry.replace('−', "-"), offset: entry.as_ptr().addr() - text.as_ptr().addr() };
        match inline::integer(&item, text)? {
            ..0 => Err(InputError::new("a heap cannot be negative").at(text, item.offset)),
            heap => Ok(heap),
        }
    };
    entries.into_iter().map(entry).collect()
}

/// `24,134` or `[[2,4],[1,3,4]]`, sorted and without repeats.
pub fn sets(text: &str, labels: &Labels) -> Result<Vec<VertexSet>, InputError> {
    let rows = inline::rows("", text, 0)?;
    let sets: Vec<_> = rows.iter().map(|row| set(&row.items, text, labels)).try_collect()?;
    Ok(sets.into_iter().sorted().dedup().collect())
}

pub(super) fn set(items: &[Item], text: &str, labels: &Labels) -> Result<VertexSet, InputError> {
    let mut set = VertexSet::empty(labels.all().len());
    for item in items {
        let error = |what: &str| InputError::new(format!("{:?} {what}", item.text)).at(text, item.offset);
        let vertex = labels.find(&item.text).ok_or_else(|| error("is not a vertex of the game"))?;
        if set.contains(vertex) {
            return Err(error("is in this set twice"));
        }
        set.insert(vertex);
    }
    Ok(set)
}
