//! CSV and TSV files, where a cell is one entry even if it holds spaces.

use super::line;
use crate::read::InputError;
use crate::read::game::item::{Item, Kind};
use crate::read::game::lists::Row;
use crate::read::text::{lines, offset};

/// The first comma, semicolon or tab that is not in quotes. There is none in a table of one column,
/// or in a typed list whose quotes are not those of CSV.
pub fn delimiter(body: &str) -> Option<u8> {
    if [", \"", "; \"", ", '", ",'", "',"]
        .iter()
        .any(|typed| body.contains(typed))
    {
        return None;
    }
    let unquoted = lines(body).flat_map(|line| line.split('"').step_by(2));
    unquoted
        .flat_map(str::bytes)
        .find(|byte| b",;\t".contains(byte))
}

/// The rows of `body`, which is the end of the text.
pub fn rows(
    text: &str,
    body: &str,
    delimiter: u8,
) -> impl Iterator<Item = Result<Row, InputError>> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder
        .from_reader(body.as_bytes())
        .into_records()
        .map(move |record| {
            let record = record.map_err(|error| InputError::new(error.to_string()))?;
            let start = record
                .position()
                .map_or(0, |position| position.byte() as usize);
            row(text, &body[start..], &record, delimiter)
        })
}

/// `rest` is the text from the start of the record on.
fn row(
    text: &str,
    rest: &str,
    record: &csv::StringRecord,
    delimiter: u8,
) -> Result<Row, InputError> {
    let mut rest = rest.trim_start_matches('\n');
    let (start, mut items, mut empty_cell) = (offset(text, rest), Vec::new(), None);
    for cell in record {
        let at = offset(text, rest);
        // The reader has taken off a cell's quotes, and undoubled those inside.
        let is_quoted = rest.starts_with('"');
        let length = cell.len()
            + if is_quoted {
                2 + cell.matches('"').count()
            } else {
                0
            };
        let written = rest.get(..length).filter(|written| !written.contains('\n'));
        let written = written
            .ok_or_else(|| InputError::new("this quote is not closed on its line").at(text, at))?;
        rest = rest.get(length + 1..).unwrap_or(&rest[length..]);

        if cell.trim().is_empty() {
            empty_cell = empty_cell.or(Some(at).filter(|_| delimiter != b'\t'));
        } else if let Some(at) = empty_cell {
            let error = InputError::new("this cell is empty, and others follow it").at(text, at);
            return Err(error.hint("fill it in, or remove it; a column of row numbers must go too"));
        } else if is_quoted {
            let trailing = written.len() - written.trim_end().len();
            let name = &cell[..cell.len().saturating_sub(trailing)];
            items.push(Item::written(name, at, Kind::Quoted).map_err(|error| error.at(text, at))?);
        } else {
            items.extend(entries(text, written.trim(), record.len() == 1, delimiter)?);
        }
    }
    Ok(Row {
        items,
        offset: start,
        bracket: None,
    })
}

/// What a cell without quotes holds: one entry, the words of one name, or a line's entries.
fn entries(
    text: &str,
    cell: &str,
    is_whole_line: bool,
    delimiter: u8,
) -> Result<Vec<Item>, InputError> {
    let words = line::row(text, cell, false)?.items;
    let at = offset(text, cell);
    let are_short = words.iter().all(|word| line::is_short(&word.text));
    let is_spaced = !cell.contains([',', ';', '\t']);
    if words.len() == 1
        || are_short && delimiter == b'\t' && is_spaced
        || is_whole_line && (are_short || !is_spaced)
    {
        Ok(words)
    } else if is_whole_line || are_short || !is_spaced {
        Err(line::mixed_separators().at(text, at))
    } else {
        Ok(vec![
            Item::written(cell, at, Kind::Quoted).map_err(|error| error.at(text, at))?,
        ])
    }
}
