//! What rows of numbers or names stand for when neither their file nor `--format` says.
//!
//! Rows are faces, unless a minus sign or round brackets speak for moves. Where something speaks for each of two
//! readings, the message gives both.

use itertools::Itertools;

use super::Format;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::lists::{Item, Row};
use crate::read::game::{inline, validate};

const MOVES_HINT: &str = "--format moves reads the rows as the moves of a lattice game";
const FACES_HINT: &str = "--format facets reads the rows as faces";

pub fn game(
    text: &str,
    rows: &[Row],
    format: Option<Format>,
    vertices: Option<usize>,
) -> Result<Game, InputError> {
    let read = |format| match format {
        Format::Moves => inline::ruleset(text, rows),
        Format::Circuits => inline::listed(Given::Circuits, text, rows, vertices),
        Format::Short => inline::listed(Given::Facets, text, &spelled_out(text, rows)?, vertices),
        _ => inline::listed(Given::Facets, text, rows, vertices),
    };
    match format {
        Some(format) => read(format),
        None => match judge(text, rows)? {
            Format::Moves => read(Format::Moves).map_err(|error| error.or_hint(FACES_HINT)),
            format if could_be_moves(rows) => {
                read(format).map_err(|error| error.or_hint(MOVES_HINT))
            }
            format => read(format),
        },
    }
}

fn items(rows: &[Row]) -> impl Iterator<Item = &Item> {
    rows.iter().flat_map(|row| &row.items)
}

fn could_be_moves(rows: &[Row]) -> bool {
    items(rows).next().is_some()
        && items(rows).all(Item::is_integer)
        && rows.iter().map(|row| row.items.len()).all_equal()
}

fn judge(text: &str, rows: &[Row]) -> Result<Format, InputError> {
    let Some(first) = rows.first() else {
        return Ok(Format::Facets);
    };
    let bracket = text[first.offset..]
        .chars()
        .next()
        .filter(|c| "[({".contains(*c));
    let two_ways =
        |what: String, hint: &str, offset| Err(InputError::new(what).at(text, offset).hint(hint));
    let (alone, integers) = (
        rows.iter().all(|row| row.items.len() == 1),
        items(rows).all(Item::is_integer),
    );

    let is_short_face = |item: &Item| {
        item.text.bytes().all(|byte| byte.is_ascii_digit()) && item.text.bytes().all_unique()
    };
    let is_long = |item: &&Item| item.text.chars().nth(1).is_some() && !item.text.starts_with('-');
    let could_be_short = match bracket {
        None if alone => true,
        None => {
            items(rows).all(is_short_face)
                && (rows.len() == 1 || items(rows).all(|item| is_long(&item)))
        }
        Some(_) => rows.len() == 1 && items(rows).all(is_short_face),
    };
    if let Some(item) = items(rows).find(is_long).filter(|_| could_be_short) {
        let (label, face) = (&item.text, item.text.chars().join(","));
        let moves = if integers {
            ", and --format moves as a number in a move"
        } else {
            ""
        };
        let hint =
            format!("--format facets reads it as one vertex, --format short as a face{moves}");
        return two_ways(
            format!("{label} can be read in two ways: as one vertex, or as the face {{{face}}}"),
            &hint,
            item.offset,
        );
    }
    if !integers || bracket == Some('{') {
        return Ok(Format::Facets);
    }

    let has = |test: fn(&str) -> bool| items(rows).any(|item| test(&item.text));
    let (has_minus, has_zero) = (has(|text| text.starts_with('-')), has(|text| text == "0"));
    let orders = rows
        .iter()
        .map(|row| row.items.iter().map(|item| &item.text).collect_vec())
        .unique()
        .collect_vec();
    let could_be_faces = orders.iter().all(|row| row.iter().all_unique());
    let is_doubtful = could_be_faces
        && could_be_moves(rows)
        && match (has_minus, bracket) {
            // A centrally symmetric complex has the vertices ±1, …, ±n, and no 0.
            (true, _) => !has_zero,
            (false, Some('(')) => true,
            (false, None) if alone => !has_zero,
            // Both `1 0` and `0 1` are moves of Nim, and as faces they would be one.
            (false, _) => {
                has_zero
                    && !orders
                        .iter()
                        .map(|row| row.iter().sorted().collect_vec())
                        .all_unique()
            }
        };
    if is_doubtful {
        let what = "these rows can be read in two ways: as the faces of a complex, or as the moves of a lattice game";
        return two_ways(
            what.into(),
            "--format facets reads them as faces, and --format moves as moves",
            first.offset,
        );
    }
    Ok(
        if has_minus || bracket == Some('(') && could_be_moves(rows) {
            Format::Moves
        } else {
            Format::Facets
        },
    )
}

/// Each item as a face, with a vertex for each of its characters.
fn spelled_out(text: &str, rows: &[Row]) -> Result<Vec<Row>, InputError> {
    validate::set_count(items(rows).count())?;
    let face = |item: &Item| match item.text.chars().find(|c| !c.is_alphanumeric()) {
        Some(c) => Err(
            InputError::new(format!("{c:?} is neither a digit nor a letter")).at(text, item.offset),
        ),
        None => {
            let items = item
                .text
                .chars()
                .map(|c| Item {
                    text: c.into(),
                    offset: item.offset,
                })
                .collect();
            Ok(Row {
                items,
                offset: item.offset,
            })
        }
    };
    items(rows).map(face).collect()
}
