//! Tells a script from a collection of records that stand alone.

use rustc_hash::FxHashSet;
use winnow::Parser;
use winnow::combinator::{alt, opt};
use winnow::token::{one_of, take_while};

use super::record;
use super::words::{prompt, word_of, words};
use crate::read::parse::{Input, Parsed, any_of, gap, prefix};
use crate::read::text::{self, lines};

const KEYWORDS: &str = "import from using use for while if else def function del load";
/// How comments and strings that span lines start or end, in Python, C, Mathematica and Julia.
const BLOCKS: [&str; 5] = ["\"\"\"", "'''", "/*", "(*", "=#"];

/// Whether the text has a prompt, or code other than records that stand alone.
pub fn recognises(text: &str) -> bool {
    // The `#` of Julia's `=#` has been taken for a comment by now.
    let is_marked =
        |line: &str| line == "=" || prefix(line, alt((prompt, any_of(&BLOCKS)))).is_some();
    let mut names = FxHashSet::default();
    let mut has_code = |line: &'_ str| {
        let mut pieces = line.split(';').map(str::trim).enumerate();
        pieces.any(|(index, piece)| {
            piece.starts_with(char::is_alphabetic) && is_code(text, piece, index > 0, &mut names)
        })
    };
    let has_list = text.contains(['[', '{', '(']);
    lines(text).any(|line| is_marked(line) || has_list && has_code(line))
}

/// Judges a slice of the text that may be a statement. `names` gathers the names of records.
fn is_code<'a>(
    text: &'a str,
    piece: &str,
    shares_line: bool,
    names: &mut FxHashSet<&'a str>,
) -> bool {
    let mut input = Input::new(&text[text::offset(text, piece)..]);
    let name = opt(record::name).parse_next(&mut input).ok().flatten();
    let is_record = record::is_literal(&input);
    let is_code = match name {
        // `L += […]` changes a list, though `K* = […]` names one.
        Some(name) if is_record => {
            let stem = name.trim_end_matches(['+', '-', '*', '/', '|', '^', '!', '<', '>']);
            let updates = stem != name && (stem.ends_with(' ') || names.contains(stem));
            shares_line || updates || starts_with_keyword(name)
        }
        None if is_record => false,
        _ => {
            (gap, path, '(').parse_peek(input).is_ok()
                || words(piece).any(|word| names.contains(word))
                || starts_with_keyword(piece)
        }
    };
    names.extend(name.filter(|name| !name.is_empty()));
    is_code
}

fn starts_with_keyword(text: &str) -> bool {
    prefix(text, (word_of(KEYWORDS), one_of([' ', ':']))).is_some()
}

/// A name such as `K` or `sage.all`.
fn path<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(1.., |c: char| c.is_alphanumeric() || "_.!".contains(c)).parse_next(input)
}
