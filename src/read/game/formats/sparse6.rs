//! McKay's sparse6. After the size come pairs of a bit and a vertex: the bit moves a current vertex on by one, and
//! the vertex either becomes the current one, if it is later, or is joined to it.

use super::graph6::{Code, without_header};
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::validate;

/// `text` from the byte `start` on is one graph, with or without its colon.
pub fn parse(text: &str, start: usize) -> Result<Game, InputError> {
    let rest = without_header(&text[start..]);
    let code = Code::read(
        "sparse6",
        text,
        text.len() - rest.strip_prefix(':').unwrap_or(rest).len(),
    )?;
    let vertices = validate::vertex_count(code.vertices)?;
    let (width, length) = (
        vertices.next_power_of_two().ilog2() as usize,
        6 * code.body.len(),
    );
    let at = |error: InputError, bit: usize| error.at(text, code.end - code.body.len() + bit / 6);

    let (mut edges, mut current, mut next) = (Vec::new(), 0, 0);
    while next + width < length {
        let other = (next + 1..=next + width)
            .fold(0, |number, bit| 2 * number + usize::from(code.bit(bit)));
        current += usize::from(code.bit(next));
        if current.max(other) >= vertices {
            break;
        } else if other > current {
            current = other;
        } else if other == current {
            let cause = format!(
                "the vertex {} has a loop, which no complex has",
                current + 1
            );
            return Err(at(InputError::new(cause), next));
        } else {
            edges.push((other, current));
            validate::set_count(edges.len())?;
        }
        next += width + 1;
    }
    // The line states no length, so its padding is the only sign that it is whole: all ones, but for the first bit.
    if let Some(bit) = (next + 1..length).find(|&bit| !code.bit(bit)) {
        return Err(at(
            InputError::new(
                "this is neither an edge of the graph nor padding; is the line cut off?",
            ),
            bit,
        ));
    }
    validate::graph(vertices, edges.into_iter())
}
