//! McKay's graph6. A graph is read as the complex whose faces are its vertices and edges.

use itertools::Itertools;

use super::{Game, InputError, Labels, validate};
use crate::simplicial::Given;

/// `text` from the byte `start` on is one graph.
pub fn parse(text: &str, start: usize) -> Result<Game, InputError> {
    let code = text[start..].trim_start();
    let code = code.strip_prefix(">>graph6<<").unwrap_or(code);
    let start = text.len() - code.len();
    let code = code.trim_end();
    if let Some((at, c)) = code.char_indices().find(|(_, c)| !('?'..='~').contains(c)) {
        return Err(InputError::new(format!("{c:?} is not a graph6 character, '?' to '~'")).at(text, start + at));
    }
    let sextets: Vec<_> = code.bytes().map(|byte| usize::from(byte - b'?')).collect();
    let (size, body) = match &sextets[..] {
        [63, 63, rest @ ..] => rest.split_at_checked(6),
        [63, rest @ ..] => rest.split_at_checked(3),
        rest => rest.split_at_checked(1),
    }
    .ok_or_else(|| InputError::new("the number of vertices is cut off").at(text, start + code.len()))?;
    let vertices = size.iter().fold(0, |size: usize, sextet| size.saturating_mul(64).saturating_add(*sextet));

    let pairs = vertices.saturating_mul(vertices.saturating_sub(1)) / 2;
    if body.len() != pairs.div_ceil(6) {
        let (needed, found) = (pairs.div_ceil(6), body.len());
        let cause =
            format!("a graph on {vertices} vertices takes {needed} characters after its size, and this has {found}");
        return Err(InputError::new(cause).at(text, start + code.len() - found.saturating_sub(needed)));
    }
    validate::vertex_count(vertices)?;
    let bit = |index: usize| body[index / 6] >> (5 - index % 6) & 1 == 1;
    if (pairs..6 * body.len()).any(bit) {
        return Err(
            InputError::new("the last character has bits set past the last edge").at(text, start + code.len() - 1)
        );
    }
    let all_pairs = (0..vertices).flat_map(|second| (0..second).map(move |first| vec![first, second]));
    let edges = all_pairs.enumerate().filter(|(index, _)| bit(*index)).map(|(_, edge)| edge);
    let mut faces = edges.take(validate::MOST_SETS + 1).collect_vec();
    let degrees = faces.iter().flatten().copied().counts();
    faces.extend((0..vertices).filter(|vertex| !degrees.contains_key(vertex)).map(|vertex| vec![vertex]));
    validate::complex(Given::Facets, Labels::standard(vertices), &faces, &|_, error| error)
}
