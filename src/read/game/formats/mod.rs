//! The formats of game files, and how each is recognised by its content.

mod dimacs;
mod doubts;
mod endings;
mod forms;
mod graph6;
mod json;
mod layouts;
mod macaulay2;
mod mantra;
mod matroid;
mod meaning;
mod nested;
mod plain;
mod polymake;
mod sparse6;

pub use forms::inline;

use std::path::Path;

use self::endings::Ending;
use super::records::{Part, Record};
use super::{Options, Reading, comments};
use crate::read::{InputError, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Plain or nested lists of faces
    Facets,
    /// Plain or nested lists of minimal non-faces
    Circuits,
    /// Faces with one character a vertex, such as 123, 14, 34
    Short,
    /// Plain or nested lists of a lattice game's moves
    Moves,
    /// A graph with an edge a row, perhaps with its weight
    Edges,
    /// A graph as lists of neighbours, or as its matrix
    Adjacency,
    /// hMETIS: a line of counts, and then a face a line
    Hmetis,
    /// 4ti2: a line of counts, and then a move a line
    #[serde(rename = "4ti2")]
    FourTiTwo,
    /// Expressions with simplicialComplex or monomialIdeal
    Macaulay2,
    /// polymake's JSON or text
    Polymake,
    /// A graph a line, in graph6 or sparse6
    #[serde(alias = "sparse6")]
    Graph6,
    /// A graph in DIMACS
    Dimacs,
    /// A matroid a line, as a string of * and 0
    Matroid,
    /// Game objects, certificates, or MANTRA's objects
    #[serde(alias = "mantra")]
    Json,
    /// Inline forms that each start a line
    Inline,
}

/// The games in a text. The name of its file, if any, may say what the text does not.
pub fn read(text: &str, file_name: &str, options: &Options) -> Result<Vec<Record>, InputError> {
    if let Some(name) = endings::foreign(text)
        .filter(|_| options.format.is_none() || text.trim_start().starts_with("<?xml"))
    {
        return Err(endings::not_read(name));
    }
    let bare = &text::blanked(text, comments::any);
    if bare.trim().is_empty() {
        return Err(InputError::new("it is empty"));
    }
    let one = |reading| Ok(vec![Part::whole(text).ready(None, reading)]);
    // JSON and inline forms have no comments beside them: there `#` and `%` can be part of a label.
    let with_labels = || text::blanked(text, comments::whole_line);
    let objects = || {
        let text = with_labels();
        json::read(&text, text.trim())
    };
    let has_header = options.header == Some(true);
    match options
        .format
        .or_else(|| recognised(bare).filter(|_| !has_header))
    {
        Some(Format::Json) => objects(),
        Some(Format::Polymake) if json::recognises(bare) => objects(),
        Some(Format::Polymake) => one(polymake::from_text(bare).map(Reading::from)),
        Some(Format::Inline) => forms::read(&with_labels(), options),
        Some(Format::Macaulay2) => macaulay2::read(text),
        Some(Format::Graph6) => graph6::read(bare),
        Some(Format::Dimacs) => one(dimacs::parse(bare).map(Reading::from)),
        Some(Format::Matroid) => matroid::read(bare, file_name, options.rank),
        Some(Format::Facets | Format::Circuits | Format::Short | Format::Moves)
        | Some(Format::Edges | Format::Adjacency | Format::Hmetis | Format::FourTiTwo)
        | None => {
            if !has_header && nested::recognises(bare) {
                nested::read(bare, options)
            } else if endings::is_networkx_adjacency(text) {
                one(plain::parse(bare, Ending::Of(Format::Adjacency), options))
            } else {
                one(plain::parse(bare, Ending::of(file_name), options))
            }
        }
    }
}

/// The error for a file whose bytes gave no text. Its ending may name a binary format.
pub fn unreadable(error: InputError, path: &Path, file_name: &str) -> InputError {
    let is_binary = !error.is_past_limit() && path.is_file() && std::fs::File::open(path).is_ok();
    Ending::of(file_name)
        .refusal()
        .filter(|_| is_binary)
        .unwrap_or(error)
}

/// `None` leaves lists, whose meaning is judged once they are read.
fn recognised(text: &str) -> Option<Format> {
    // Graphs come first, since those on 28 and on 60 vertices start with a bracket.
    type Test = fn(&str) -> bool;
    let tests: [(Test, _); 7] = [
        (graph6::recognises, Format::Graph6),
        (json::recognises, Format::Json),
        (forms::recognises, Format::Inline),
        (dimacs::recognises, Format::Dimacs),
        (polymake::recognises, Format::Polymake),
        (macaulay2::recognises, Format::Macaulay2),
        (matroid::recognises, Format::Matroid),
    ];
    let format = tests
        .into_iter()
        .find_map(|(recognises, format)| recognises(text).then_some(format));
    format.or_else(|| {
        (!nested::recognises(text) && graph6::resembles(text)).then_some(Format::Graph6)
    })
}

/// Whether an argument that names no file is itself the text of a game, and not a mistyped path.
pub fn is_typed(argument: &str, options: &Options) -> bool {
    let has_list = argument.contains(['[', '(', '{', '<', '⟨']) || argument.contains("\\l");
    let ending = argument
        .trim()
        .rsplit_once('.')
        .map_or("", |(_, ending)| ending);
    let is_file_name = !ending.is_empty() && ending.chars().all(char::is_alphanumeric);
    has_list && !is_file_name && (nested::recognises(argument) || macaulay2::recognises(argument))
        || options.format.is_some()
            && argument.trim().contains([' ', ',', '\n'])
            && !argument.contains(['/', '.'])
}
