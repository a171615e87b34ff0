//! The entries of one line of a plain list.

use winnow::Parser;
use winnow::combinator::{alt, cond, opt, terminated};
use winnow::token::{one_of, take_while};

use crate::read::InputError;
use crate::read::game::item::{self, Item, Kind};
use crate::read::game::lists::{Row, items};
use crate::read::game::validate;
use crate::read::parse::{self, Input, Parsed, check, expect, gap, here, prefix, refuse};
use crate::read::text::offset;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Sign(char),
    Tab,
    Space,
}

pub fn mixed_separators() -> InputError {
    InputError::new("this line mixes its separators")
        .hint("write one face or move a line, and put a name with a space in quotes")
}

/// Whether the line starts like `3: 1 2`, as an adjacency list may.
pub fn has_head(line: &str) -> bool {
    prefix(line, head).is_some()
}

fn head(input: &mut Input) -> Parsed<Item> {
    let label = take_while(1..=100, char::is_alphanumeric).with_span();
    let (label, span): (&str, _) = terminated(label, (gap, ':', gap)).parse_next(input)?;
    Ok(Item::bare(label, span.start))
}

/// `line` is a slice of the text. With `has_head`, a colon follows its first entry.
pub fn row(text: &str, line: &str, has_head: bool) -> Result<Row, InputError> {
    let start = offset(text, line);
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let (head, rest) = parse::run(
        &text[..start + line.len()],
        start,
        (cond(has_head, head), entries),
    )
    .map_err(|error| error.among_lines_of(text))?;
    Ok(Row {
        items: head.into_iter().chain(rest).collect(),
        offset: start,
        bracket: None,
    })
}

fn entries(input: &mut Input) -> Parsed<Vec<Item>> {
    let (mut items, mut usual) = (Vec::new(), None);
    while !input.is_empty() {
        let entry = alt((item::pasted, item::attributes));
        items.push(expect("a number or a name", entry).parse_next(input)?);
        let end = here(input);
        check(end, validate::item_count(items.len()))?;
        let separator = match (gap, opt(one_of([',', ';'])), gap).parse_next(input)? {
            (_, Some(sign), _) => Separator::Sign(sign),
            (blank, None, _) if blank.contains('\t') => Separator::Tab,
            _ => Separator::Space,
        };
        // `1,2;2,3` is more likely two faces than one, and `New York` before a tab is one name.
        let agrees = match (*usual.get_or_insert(separator), separator) {
            (Separator::Tab, Separator::Space) | (Separator::Space, Separator::Tab) => items
                .iter()
                .rev()
                .take(3)
                .all(|item| item.kind != Kind::Bare || is_short(&item.text)),
            (usual, separator) => usual == separator,
        };
        if !agrees && !input.is_empty() {
            return refuse(end, mixed_separators());
        }
    }
    Ok(items)
}

/// Whether this is a number or a single letter, and so hardly one word of a longer name.
pub fn is_short(word: &str) -> bool {
    word.chars().nth(1).is_none() || word.parse::<f64>().is_ok()
}

/// A spreadsheet with a whole face in each cell saves lines such as `"1,2,3"`. Reads those faces.
pub fn with_cells_opened(text: &str, rows: Vec<Row>) -> Result<Vec<Row>, InputError> {
    let holds_face = |cell: &Item| {
        let is_spaced = cell.text.contains(' ') && cell.text.split(' ').all(is_short);
        cell.kind == Kind::Quoted && (cell.text.contains([',', ';']) || is_spaced)
    };
    if rows.iter().any(|row| row.items.len() > 1) || !items(&rows).any(holds_face) {
        return Ok(rows);
    }
    let mut entries = 0;
    let open = |cell: &Item| {
        let line = text[cell.offset..].lines().next().unwrap_or_default();
        let inside = line.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let inside = inside
            .trim_matches(['"', '“', '”'])
            .trim_matches(['[', ']', '{', '}', '(', ')', ' ']);
        let face = row(text, inside, false)?;
        entries += face.items.len();
        validate::item_count(entries).map(|()| face)
    };
    items(&rows).map(open).collect()
}
