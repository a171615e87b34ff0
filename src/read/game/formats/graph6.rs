//! McKay's graph6 and sparse6, a graph a line. A graph is read as the complex whose faces are its vertices and edges.

use super::sparse6;
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::records::{self, Record};
use crate::read::game::validate;
use crate::read::text::lines;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
/// This many lines are looked at to recognise a file.
const SAMPLE: usize = 10;

/// A graph's characters, each of which holds six bits.
pub struct Code {
    pub vertices: usize,
    /// These are the characters after the number of vertices, each as its six bits.
    pub body: Vec<u8>,
    /// The byte of the text after the last character.
    pub end: usize,
}

impl Code {
    /// `text` from the byte `start` on is the number of vertices and the body.
    pub fn read(format: &str, text: &str, start: usize) -> Result<Self, InputError> {
        let code = text[start..].trim_end();
        let end = start + code.len();
        if let Some((at, c)) = code.char_indices().find(|(_, c)| !is_sextet(*c)) {
            return Err(
                InputError::new(format!("{c:?} is not a {format} character, '?' to '~'"))
                    .at(text, start + at),
            );
        }
        let sextets: Vec<_> = code.bytes().map(|byte| byte - b'?').collect();
        let (size, body) = match &sextets[..] {
            [63, 63, rest @ ..] => rest.split_at_checked(6),
            [63, rest @ ..] => rest.split_at_checked(3),
            rest => rest.split_at_checked(1),
        }
        .ok_or_else(|| InputError::new("the number of vertices is cut off").at(text, end))?;
        let vertices = size.iter().fold(0, |size: usize, &sextet| {
            size.saturating_mul(64).saturating_add(sextet.into())
        });
        Ok(Self {
            vertices,
            body: body.into(),
            end,
        })
    }

    pub fn bit(&self, index: usize) -> bool {
        self.body[index / 6] >> (5 - index % 6) & 1 == 1
    }

    fn pairs(&self) -> usize {
        self.vertices
            .saturating_mul(self.vertices.saturating_sub(1))
            / 2
    }
}

fn is_sextet(c: char) -> bool {
    ('?'..='~').contains(&c)
}

/// The text after its header, if it has one.
pub fn without_header(text: &str) -> &str {
    let text = text.trim_start();
    HEADERS
        .iter()
        .find_map(|header| text.strip_prefix(header))
        .unwrap_or(text)
}

/// Whether the first lines are mostly in the alphabet, and one has a format's mark or just the length that it declares.
pub fn recognises(text: &str) -> bool {
    let sample: Vec<_> = graphs(text).take(SAMPLE).collect();
    let in_alphabet = |line: &str| {
        line.strip_prefix([':', '&', ';'])
            .unwrap_or(line)
            .chars()
            .all(is_sextet)
    };
    let is_graph = |line: &&str| {
        line.starts_with([':', '&']) && in_alphabet(line)
            || Code::read("graph6", line, 0)
                .is_ok_and(|code| code.body.len() == code.pairs().div_ceil(6))
    };
    HEADERS
        .iter()
        .any(|header| text.trim_start().starts_with(header))
        || sample.iter().any(is_graph)
            && 2 * sample.iter().filter(|line| in_alphabet(line)).count() >= sample.len()
}

/// Whether the first line is a broken graph rather than a name.
pub fn resembles(text: &str) -> bool {
    lines(text).next().is_some_and(|line| {
        line.starts_with(is_sextet)
            && line.contains(['?', '@', '~', '`', '^', '|'])
            && !line.contains([' ', ','])
    })
}

/// Nauty's programs report on their work in lines that start with `>A` and `>Z`.
fn graphs(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| {
        !line.starts_with(">A ") && !line.starts_with(">Z ") && !without_header(line).is_empty()
    })
}

pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let graph = |line: &str| match without_header(line).chars().next() {
        Some(':') => sparse6::parse(line, 0),
        Some('&') => Err(
            InputError::new("this is digraph6, and a game needs an undirected graph").at(line, 0),
        ),
        Some(';') => Err(InputError::new("incremental sparse6 is not read")
            .at(line, 0)
            .hint("convert it with nauty's copyg -s")),
        _ => parse(line, 0),
    };
    Ok(records::locate(text, graphs(text))?
        .iter()
        .map(|part| part.later(None, graph))
        .collect())
}

/// `text` from the byte `start` on is one graph in graph6.
pub fn parse(text: &str, start: usize) -> Result<Game, InputError> {
    let code = Code::read(
        "graph6",
        text,
        text.len() - without_header(&text[start..]).len(),
    )?;
    let (vertices, pairs, found) = (code.vertices, code.pairs(), code.body.len());
    let needed = pairs.div_ceil(6);
    if found != needed {
        let cause = format!(
            "a graph on {vertices} vertices takes {needed} characters after its size, and this has {found}"
        );
        return Err(InputError::new(cause).at(text, code.end - found.saturating_sub(needed)));
    }
    if (pairs..6 * found).any(|index| code.bit(index)) {
        return Err(
            InputError::new("the last character has bits set past the last edge")
                .at(text, code.end - 1),
        );
    }
    let all_pairs = (0..vertices).flat_map(|second| (0..second).map(move |first| (first, second)));
    validate::graph(
        vertices,
        all_pairs
            .enumerate()
            .filter(|(index, _)| code.bit(*index))
            .map(|(_, edge)| edge),
    )
}
