//! Plain lists: a face or a move on each line, with spaces, tabs, commas or semicolons between
//! its entries. Almost any text can pass for one, so its first and last lines are looked at closely.

mod first_line;
mod line;
mod table;

use itertools::Itertools;

use super::doubts::{self, Doubt};
use super::endings::Ending;
use super::{Format, layouts, meaning};
use crate::read::InputError;
use crate::read::game::item::Item;
use crate::read::game::lists::{Row, items};
use crate::read::game::{Options, Reading, validate};
use crate::read::text::{lines, offset};

const UNKNOWN: &str = "it was read as a plain list, a face or a move a line; \
    --header skips a first line, and --format names another format";

pub fn parse(text: &str, ending: Ending, options: &Options) -> Result<Reading, InputError> {
    let header = lines(text).next().filter(|_| options.header == Some(true));
    let body = header.map_or(text, |line| &text[offset(text, line) + line.len()..]);
    let has_heads = lines(body).all(line::has_head);
    let rows = rows(text, body, ending, has_heads).map_err(|error| error.or_hint(UNKNOWN))?;
    let rows = &*meaning::without_missing(&rows, options);
    let said = match (options.format, ending) {
        (Some(_), _) => None,
        (None, Ending::Of(format)) => Some(format),
        (None, Ending::Matrix) if layouts::is_adjacency_matrix(rows) => Some(Format::Adjacency),
        (None, _) if has_heads && layouts::is_symmetric(rows) => Some(Format::Adjacency),
        (None, _) => ending.refusal().map_or(Ok(None), Err)?,
    };
    let format = options.format.or(said);
    if let Some(first) = rows
        .first()
        .filter(|_| has_heads && format != Some(Format::Adjacency))
    {
        let error =
            InputError::new("each line starts with a label and a colon, so it is no face or move");
        return Err(error.at(text, first.offset).hint(
            "--format adjacency reads it as a vertex and its neighbours; if it only numbers the line, remove it",
        ));
    }

    let mut doubts = Vec::new();
    if let Some(header) = header {
        doubts.extend(first_line::of_skipped(text, header, rows, format)?);
    }
    if !matches!(
        format,
        Some(Format::Adjacency | Format::Hmetis | Format::FourTiTwo | Format::Short)
    ) {
        if options.header != Some(false) {
            doubts.extend(first_line::doubt(text, rows, format, header.is_some()));
        }
        if format.is_none() {
            doubts.extend(words_among_numbers(
                text,
                rows,
                options.header == Some(false),
            ));
            doubts.extend(cut_off(text, rows));
        }
    }
    let mut warnings = Doubt::weigh(doubts, options)?;
    let mut reading = meaning::game(text, rows, said, options)?;
    warnings.append(&mut reading.warnings);
    Ok(Reading {
        warnings,
        ..reading
    })
}

/// The rows of `body`, which is the end of the text.
fn rows(text: &str, body: &str, ending: Ending, has_heads: bool) -> Result<Vec<Row>, InputError> {
    let (mut rows, mut entries) = (Vec::new(), 0);
    let mut add = |row: Result<Row, InputError>| {
        let row = row?;
        entries += row.items.len();
        // A spreadsheet writes an empty row as bare separators.
        rows.extend(Some(row).filter(|row| !row.items.is_empty()));
        validate::item_count(entries).and(validate::set_count(rows.len()))
    };
    match table::delimiter(body).filter(|_| ending == Ending::Table && !has_heads) {
        Some(delimiter) => table::rows(text, body, delimiter).try_for_each(&mut add)?,
        None => lines(body).try_for_each(|line| add(line::row(text, line, has_heads)))?,
    }
    line::with_cells_opened(text, rows)
}

/// A word in a list of numbers is more likely a remark than a vertex.
fn words_among_numbers(text: &str, rows: &[Row], trusts_first: bool) -> Option<Doubt> {
    let rows = rows.get(usize::from(trusts_first)..)?;
    // These have their own messages.
    if layouts::has_edge_data(rows)
        || doubts::missing_value(text, rows).is_some_and(|doubt| doubt.is_strong)
        || items(rows).any(|item| item.check(text).is_err())
    {
        return None;
    }
    let word = items(rows).find(|item| !item.is_integer())?;
    let cause =
        "this line can be read in two ways: as a row of the list, or as words among numbers";
    let other = if rows
        .iter()
        .all(|row| row.items.len() == 3 && row.items[2].is_integer())
    {
        doubts::EDGES_HINT
    } else {
        "a # before it makes it a comment"
    };
    let hint = format!("--format facets reads it as a row; {other}");
    items(rows).any(Item::is_integer).then(|| Doubt {
        message: InputError::new(cause).at(text, word.offset).hint(hint),
        is_strong: true,
    })
}

/// A last row that is shorter than all the others, and has no line break after it.
fn cut_off(text: &str, rows: &[Row]) -> Option<Doubt> {
    let (last, rest) = rows.split_last()?;
    let cause = "this line can be read in two ways: as a row of the list, or as a longer row that was cut off";
    let hint = "--format facets or --format moves reads it as a row; so does a line break after it";
    (are_all_longer(rest, last) && !text[last.offset..].contains('\n')).then(|| Doubt {
        message: InputError::new(cause).at(text, last.offset).hint(hint),
        is_strong: true,
    })
}

/// Whether three or more rows share a length, which is more than that of the other row.
fn are_all_longer(rows: &[Row], other: &Row) -> bool {
    rows.len() >= 3
        && rows.iter().map(|row| row.items.len()).all_equal()
        && other.items.len() < rows[0].items.len()
}
