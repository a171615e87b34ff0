//! The inline forms that list a game's sets or moves: `facets:`, `circuits:` and `moves:`.

use std::num::IntErrorKind;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::item::Item;
use super::lists::{self, Row, Style};
use super::validate;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::labels::{Label, Labels};
use crate::model::ruleset::Ruleset;
use crate::model::vector::Vector;
use crate::read::InputError;

/// The complex whose sets `text` lists from the byte `start` on, and those sets as written.
pub fn complex(
    given: Given,
    text: &str,
    start: usize,
    vertices: Option<usize>,
) -> Result<(Game, Vec<Row>), InputError> {
    let short = Some(text[start..].trim()).filter(|sets| !lists::starts_with_bracket(sets));
    let rows = rows(prefix(given), text, start)?;
    Ok((labelled(given, text, &rows, vertices, short)?, rows))
}

/// The complex on the labels that the rows use.
pub fn listed(
    given: Given,
    text: &str,
    rows: &[Row],
    vertices: Option<usize>,
) -> Result<Game, InputError> {
    labelled(given, text, rows, vertices, None)
}

/// `short` is the text of the rows, if they are in the short form.
fn labelled(
    given: Given,
    text: &str,
    rows: &[Row],
    vertices: Option<usize>,
    short: Option<&str>,
) -> Result<Game, InputError> {
    validate::set_count(rows.len())?;
    let written: Vec<Vec<_>> = rows
        .iter()
        .map(|row| {
            row.items
                .iter()
                .map(|item| Label::from(&*item.text))
                .collect()
        })
        .collect();
    let used = Labels::sorted(written.iter().flatten());
    let numbers: Option<Vec<usize>> = (used.all().iter())
        .map(|label| {
            if let Label::Number(number) = label {
                number.try_into().ok()
            } else {
                None
            }
        })
        .collect();

    let labels = match (vertices.map(validate::vertex_count).transpose()?, numbers) {
        (Some(count), Some(numbers)) => {
            Labels::counting(usize::from(numbers.first() != Some(&0)), count)
        }
        (Some(count), None) if given == Given::Circuits => used.padded(count),
        (None, _) if rows.is_empty() && given == Given::Circuits => {
            return Err(InputError::new("it lists no circuit")
                .hint("--vertices N makes that the simplex on N vertices"));
        }
        (None, Some(numbers)) if let Some(short) = short => {
            let last = numbers.last().copied().unwrap_or(0);
            if let Some(skipped) =
                (1..last).find(|vertex| given == Given::Facets && !numbers.contains(vertex))
            {
                let (with, list) = (
                    format!("facets:{short},{skipped}"),
                    list_form(prefix(given), rows),
                );
                let hint =
                    format!("write {with} if it is isolated, or {list} if there is no such vertex");
                return Err(
                    InputError::new(format!("the vertex {skipped} is in no face")).hint(hint),
                );
            }
            Labels::standard(last)
        }
        _ => used,
    };

    let index: FxHashMap<_, _> = labels.all().iter().zip(0..).collect();
    let mut sets = Vec::new();
    for (row, written) in rows.iter().zip(&written) {
        let members = row.items.iter().zip(written).map(|(item, label)| {
            let outside = || {
                InputError::new(format!(
                    "the vertex {label} is out of range for --vertices {}",
                    index.len()
                ))
            };
            index
                .get(label)
                .copied()
                .ok_or_else(|| outside().at(text, item.offset))
        });
        sets.push(members.collect::<Result<_, _>>()?);
    }
    // A lone empty set has no vertex either, but its emptiness is the fault to name.
    if let Some(row) = rows
        .iter()
        .find(|row| row.items.is_empty())
        .filter(|_| index.is_empty())
    {
        return Err(InputError::new("this set is empty").at(text, row.offset));
    }
    validate::complex(given, labels, &sets, &|row, error| {
        error.at(text, rows[row].offset)
    })
}

/// Reads sets in brackets or in the short form. The prefix is what a hint puts before its example.
pub fn rows(prefix: &str, text: &str, start: usize) -> Result<Vec<Row>, InputError> {
    if lists::starts_with_bracket(&text[start..]) {
        lists::parse(text, start, Style::Typed)
    } else {
        short_form(prefix, text, start)
    }
}

/// Reads sets as the papers write them, with one digit for each vertex: `123,14,34`.
fn short_form(prefix: &str, text: &str, start: usize) -> Result<Vec<Row>, InputError> {
    let mut rows = Vec::new();
    let mut offset = start;
    for part in text[start..]
        .split(',')
        .filter(|_| !text[start..].trim().is_empty())
    {
        let first = offset + part.len() - part.trim_start().len();
        let digits = part
            .trim()
            .char_indices()
            .map(|(at, c)| Item::bare(c, first + at));
        rows.push(Row {
            items: digits.collect(),
            offset: first,
            bracket: None,
        });
        offset += part.len() + 1;
    }
    let is_vertex = |item: &&Item| matches!(item.text.as_bytes(), [b'1'..=b'9']);
    match rows
        .iter()
        .flat_map(|row| &row.items)
        .find(|item| !is_vertex(item))
    {
        None => Ok(rows),
        Some(item) => {
            let cause = format!(
                "{:?} is not a vertex: in the short form each vertex is one digit, 1 to 9",
                item.text
            );
            let all_digits = rows
                .iter()
                .flat_map(|row| &row.items)
                .all(|item| item.text.parse::<u8>().is_ok());
            let with_zero = if all_digits {
                format!("{} if 0 is a vertex, or like ", list_form(prefix, &rows))
            } else {
                "".into()
            };
            let hint = format!("use the list form: {with_zero}{prefix}[[1,2,10],[2,11]]");
            Err(InputError::new(cause).at(text, item.offset).hint(hint))
        }
    }
}

fn prefix(given: Given) -> &'static str {
    if given == Given::Facets {
        "facets:"
    } else {
        "circuits:"
    }
}

fn list_form(prefix: &str, rows: &[Row]) -> String {
    let rows = rows
        .iter()
        .map(|row| format!("[{}]", row.items.iter().map(|item| &item.text).join(",")));
    format!("{prefix}[{}]", rows.format(","))
}

pub fn lattice(text: &str, start: usize) -> Result<Game, InputError> {
    ruleset(text, &lists::parse(text, start, Style::Typed)?)
}

/// The lattice game with a move for each row.
pub fn ruleset(text: &str, rows: &[Row]) -> Result<Game, InputError> {
    let moves = vectors(text, rows)?;
    let dimension = moves
        .first()
        .ok_or_else(|| InputError::new("it lists no move"))?
        .len();
    validate::moves(&moves, dimension, &|row, error| {
        error.at(text, rows[row].offset)
    })?;
    Ok(Game::Lattice(Ruleset::new(dimension, moves, Vec::new())))
}

pub fn defeated(text: &str, dimension: usize) -> Result<Vec<Vector>, InputError> {
    let rows = lists::parse(text, 0, Style::Typed)?;
    let positions = vectors(text, &rows)?;
    validate::defeated(&positions, dimension, &|row, error| {
        error.at(text, rows[row].offset)
    })?;
    Ok(positions)
}

fn vectors(text: &str, rows: &[Row]) -> Result<Vec<Vector>, InputError> {
    rows.iter()
        .map(|row| row.items.iter().map(|item| integer(item, text)).collect())
        .collect()
}

pub fn integer(item: &Item, text: &str) -> Result<i64, InputError> {
    let error = match item.text.parse::<i64>() {
        Ok(value) if value.unsigned_abs() <= validate::LARGEST_ENTRY => return Ok(value),
        Err(error)
            if !matches!(
                error.kind(),
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow
            ) =>
        {
            InputError::new(format!("{:?} is not an integer", item.text))
        }
        _ => validate::entry_too_large(),
    };
    Err(error.at(text, item.offset))
}
