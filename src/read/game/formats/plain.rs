//! Plain lists: a face or a move on each line, with spaces, tabs, commas or semicolons between its entries.
//!
//! Almost any text can pass for such a list, so without `--format` what looks like a heading or a cut is refused.

use itertools::Itertools;

use super::meaning;
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::lists::{Item, Row};
use crate::read::game::{Options, validate};
use crate::read::text::{lines, offset};

const UNKNOWN: &str =
    "it was read as a plain list, a face or a move a line; --format names another format";

pub fn parse(text: &str, options: &Options) -> Result<Game, InputError> {
    let (mut rows, mut items) = (Vec::new(), 0);
    for line in lines(text) {
        let row = row(text, line, items).map_err(|error| error.or_hint(UNKNOWN))?;
        items += row.items.len();
        // A spreadsheet writes an empty row as bare separators.
        rows.extend(Some(row).filter(|row| !row.items.is_empty()));
        validate::set_count(rows.len())?;
    }
    if options.format.is_none() {
        refuse_doubtful(text, &rows)?;
    }
    meaning::game(text, &rows, options.format, options.vertices)
}

/// `earlier` items stand on the lines before.
fn row(text: &str, line: &str, earlier: usize) -> Result<Row, InputError> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let start = offset(text, line);
    let text_so_far = &text[..start + line.trim_end_matches(is_separator).len()];
    let (mut items, mut at, mut usual) = (Vec::new(), start, None);
    while at < text_so_far.len() {
        let (item, end) = Item::read(text_so_far, at, true).map_err(|error| error.at(text, at))?;
        items.push(item);
        validate::item_count(earlier + items.len())?;
        let rest = text_so_far[end..].trim_start();
        let separator = rest.chars().next().filter(|c| is_separator(*c));
        // `1,2;2,3` is more likely two faces than one.
        if !rest.is_empty() && *usual.get_or_insert(separator) != separator {
            let error = InputError::new("this line mixes its separators").at(text, end);
            return Err(
                error.hint("write one face or move a line, and put a name with a space in quotes")
            );
        }
        at = offset(text, rest[usize::from(separator.is_some())..].trim_start());
    }
    Ok(Row {
        items,
        offset: start,
    })
}

fn refuse_doubtful(text: &str, rows: &[Row]) -> Result<(), InputError> {
    let two_ways = |other: &str, fix: &str, offset| {
        let error = InputError::new(format!(
            "this line can be read in two ways: as a row of the list, or as {other}"
        ));
        Err(error.at(text, offset).hint(format!(
            "--format facets or --format moves reads it as a row; {fix}"
        )))
    };
    let items = || rows.iter().flat_map(|row| &row.items);
    if let Some(name) = items()
        .find(|item| !item.is_integer())
        .filter(|_| items().any(Item::is_integer))
    {
        return two_ways(
            "words among numbers",
            "a # before it makes it a comment",
            name.offset,
        );
    }
    // The length that these rows share, if it is more than that of the other row.
    let all_longer = |rows: &[Row], other: &Row| {
        rows.len() >= 3
            && rows.iter().map(|row| row.items.len()).all_equal()
            && other.items.len() < rows[0].items.len()
    };
    if let [first, rest @ ..] = rows
        && all_longer(rest, first)
        && first
            .items
            .iter()
            .any(|item| item.text.parse() == Ok(rest.len()))
    {
        return two_ways(
            "a count of the rows",
            "a # before it makes it a comment",
            first.offset,
        );
    }
    if let [rest @ .., last] = rows
        && all_longer(rest, last)
        && !text[last.offset..].contains('\n')
    {
        return two_ways(
            "a longer row that was cut off",
            "so does a line break after it",
            last.offset,
        );
    }
    Ok(())
}
