//! The formats of game files, and how each is recognised by its content.

mod dimacs;
mod forms;
mod graph6;
mod json;
mod macaulay2;
mod mantra;
mod matroid;
mod meaning;
mod nested;
mod plain;
mod polymake;
mod sparse6;

pub use forms::inline;

use super::Options;
use super::records::{Part, Record};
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
    let bare = &text::blanked(text, text::comment);
    if bare.trim().is_empty() {
        return Err(InputError::new("it is empty"));
    }
    let one = |game| Ok(vec![Part::whole(text).ready(None, game)]);
    // JSON and inline forms have no comments beside them: there `#` and `%` can be part of a label.
    let with_labels = || text::blanked(text, text::whole_line_comment);
    let objects = || {
        let text = with_labels();
        json::read(&text, text.trim())
    };
    match options.format.or_else(|| recognised(bare)) {
        Some(Format::Json) => objects(),
        Some(Format::Polymake) if json::recognises(bare) => objects(),
        Some(Format::Polymake) => one(polymake::from_text(bare)),
        Some(Format::Inline) => forms::read(&with_labels(), options),
        Some(Format::Macaulay2) => macaulay2::read(&without_m2_comments(bare)),
        Some(Format::Graph6) => graph6::read(bare),
        Some(Format::Dimacs) => one(dimacs::parse(bare)),
        Some(Format::Matroid) => matroid::read(bare, file_name, options.rank),
        Some(Format::Facets | Format::Circuits | Format::Short | Format::Moves) | None => {
            if nested::recognises(bare) {
                nested::read(bare, options)
            } else {
                one(plain::parse(bare, options))
            }
        }
    }
}

fn without_m2_comments(text: &str) -> String {
    text::blanked(text, |line| line.find("--"))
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
    let has_list = argument.contains(['[', '(', '{']);
    has_list && (nested::recognises(argument) || macaulay2::recognises(argument))
        || options.format.is_some()
            && argument.trim().contains([' ', ',', '\n'])
            && !argument.contains(['/', '.'])
}
