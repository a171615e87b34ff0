//! What rows of numbers or names stand for, and the game that they give.
//!
//! `--format` decides, and then the file's own word, such as a name `moves` or an ending `.hgr`.
//! Without either, rows are faces, unless a minus sign or round brackets speak for moves.

use std::borrow::Cow;

use itertools::Itertools;

use super::doubts::{self, Doubt, could_be_moves};
use super::{Format, layouts};
use crate::model::complex::Given;
use crate::read::game::item::{Item, Kind};
use crate::read::game::latex::Bracket;
use crate::read::game::lists::{Row, items};
use crate::read::game::{Options, Reading, inline, validate};
use crate::read::{InputError, Warning};

const MOVES_HINT: &str = "--format moves reads the rows as the moves of a lattice game";
const FACES_HINT: &str = "--format facets reads the rows as faces";

/// `said` is the format that the file itself names, if it does.
pub fn game(
    text: &str,
    rows: &[Row],
    said: Option<Format>,
    options: &Options,
) -> Result<Reading, InputError> {
    let rows = &*without_missing(rows, options);
    let named = options.format.or(said);
    let named = named.or(layouts::has_edge_data(rows).then_some(Format::Edges));
    let (named, rows) = match named {
        Some(Format::Edges) => (Some(Format::Facets), layouts::edges(text, rows)?.into()),
        Some(Format::Adjacency) => (Some(Format::Facets), layouts::adjacency(text, rows)?.into()),
        Some(Format::Hmetis) => (Some(Format::Facets), layouts::hmetis(text, rows)?.into()),
        Some(Format::FourTiTwo) => (
            Some(Format::Moves),
            layouts::four_ti_two(text, rows)?.into(),
        ),
        _ => (named, Cow::Borrowed(rows)),
    };
    let rows = &*rows;
    check_entries(text, rows, named)?;
    if options.format.is_none() && named != Some(Format::Moves) {
        doubts::short_faces(text, rows, named.is_some())?;
    }
    let format = match named {
        Some(format) => format,
        None => judge(text, rows)?,
    };

    let doubts = match (options.format, format) {
        (Some(Format::Facets | Format::Short | Format::Moves), _) => Vec::new(),
        (_, Format::Moves) if named.is_some() => Vec::new(),
        _ => doubts::of_rows(text, rows, format, named.is_some()),
    };
    let warnings = Doubt::weigh(doubts, options)?;
    let complex = |given, rows: &[Row]| inline::listed(given, text, rows, options.vertices);
    let game = match format {
        Format::Moves => inline::ruleset(text, rows),
        Format::Circuits => complex(Given::Circuits, rows),
        Format::Short if said == Some(Format::Circuits) => {
            complex(Given::Circuits, &spelled_out(text, rows)?)
        }
        Format::Short => complex(Given::Facets, &spelled_out(text, rows)?),
        _ => complex(Given::Facets, &without_empty_set(rows)),
    };
    let game = game.map_err(|error| match (named, format) {
        (None, Format::Moves) => error.or_hint(FACES_HINT),
        (None, _) if could_be_moves(rows) && rows[0].items.len() == 3 => {
            error.or_hint(&format!("{MOVES_HINT}, and {}", doubts::EDGES_HINT))
        }
        (None, _) if could_be_moves(rows) => error.or_hint(MOVES_HINT),
        _ => error,
    })?;
    Ok(Reading { game, warnings })
}

/// Each row holds the subscripts of a monomial, and is read as a non-face.
pub fn of_ideal(text: &str, rows: &[Row], options: &Options) -> Result<Reading, InputError> {
    let subscripts = items(rows).map(|item| item.count().unwrap_or(usize::MAX));
    let (least, last) = subscripts.minmax().into_option().unwrap_or_default();
    let first = least.min(1);
    let vertices = options.vertices.unwrap_or((last - first).saturating_add(1));
    let game = inline::listed(Given::Circuits, text, rows, Some(vertices))?;
    let mut reading = Reading::from(game);
    if options.format.is_none() {
        let remark = InputError::new(format!(
            "this is read as a Stanley–Reisner ideal: its monomials are the circuits of a complex on {vertices} vertices"
        ));
        let hint =
            "--format circuits confirms that, and --vertices N adds variables that it does not use";
        reading.warnings.push(Warning::from(remark.hint(hint)));
    }
    Ok(reading)
}

/// The rows without the cells that `--missing` names.
pub fn without_missing<'a>(rows: &'a [Row], options: &Options) -> Cow<'a, [Row]> {
    let Some(missing) = &options.missing else {
        return rows.into();
    };
    let kept = |row: &Row| {
        let mut row = row.clone();
        row.items.retain(|item| item.text != *missing);
        Some(row).filter(|row| !row.items.is_empty())
    };
    rows.iter().filter_map(kept).collect()
}

/// A list of all the faces of a complex may start with `∅`.
fn without_empty_set(rows: &[Row]) -> Cow<'_, [Row]> {
    let is_kept = |row: &&Row| row.bracket.is_some() || !row.items.is_empty();
    if rows.iter().all(|row| is_kept(&row)) {
        rows.into()
    } else {
        rows.iter().filter(is_kept).cloned().collect()
    }
}

fn check_entries(text: &str, rows: &[Row], named: Option<Format>) -> Result<(), InputError> {
    let may_be_edges = named.is_none() && rows.iter().all(|row| row.items.len() == 3);
    for (column, item) in rows.iter().flat_map(|row| row.items.iter().enumerate()) {
        item.check(text).map_err(|error| match column {
            2 if may_be_edges => error.or_hint(doubts::EDGES_HINT),
            _ => error,
        })?;
        if item.kind == Kind::Tuple && named.is_none() {
            let error = InputError::new("this entry is itself a list").at(text, item.offset);
            return Err(error.hint(
                "--format facets reads it as the label of one vertex; give several games a line each",
            ));
        }
    }
    Ok(())
}

/// Faces or moves. Where something speaks for each, the error gives both.
fn judge(text: &str, rows: &[Row]) -> Result<Format, InputError> {
    let Some(first) = rows.first().filter(|_| items(rows).all(Item::is_integer)) else {
        return Ok(Format::Facets);
    };
    let is_curly = first.bracket == Some(Bracket::Curly);
    let has_minus = items(rows).any(|item| item.text.starts_with('-'));
    if !could_be_moves(rows) {
        return Ok(if has_minus && !is_curly {
            Format::Moves
        } else {
            Format::Facets
        });
    }
    if first.bracket != Some(Bracket::Round) && rows.len() > 2 && layouts::is_adjacency_matrix(rows)
    {
        let error = InputError::new(
            "these rows are no faces, but they are the adjacency matrix of a graph",
        );
        return Err(error
            .at(text, first.offset)
            .hint("--format adjacency reads that graph"));
    }

    let has_zero = items(rows).any(|item| item.text == "0");
    let orders = rows
        .iter()
        .map(|row| row.items.iter().map(|item| &item.text).collect_vec())
        .unique()
        .collect_vec();
    let could_be_faces = orders.iter().all(|row| row.iter().all_unique());
    // Both `1 0` and `0 1` are moves of Nim, and as faces they would be one.
    let repeats_a_face = !orders
        .iter()
        .map(|row| row.iter().sorted().collect_vec())
        .all_unique();
    let is_doubtful = could_be_faces
        && match (has_minus, first.bracket) {
            (true, Some(Bracket::Curly)) if doubts::is_centrally_symmetric(rows) => {
                return Ok(Format::Facets);
            }
            (true, Some(Bracket::Curly)) => !repeats_a_face,
            // A centrally symmetric complex has the vertices ±1, …, ±n, and no 0.
            (true, _) => !has_zero,
            (false, Some(Bracket::Round)) => true,
            (false, None) if first.items.len() == 1 => !has_zero,
            (false, _) => has_zero && repeats_a_face,
        };
    if is_doubtful {
        let cause = "these rows can be read in two ways: as the faces of a complex, or as the moves of a lattice game";
        let hint = "--format facets reads them as faces, and --format moves as moves";
        return Err(InputError::new(cause).at(text, first.offset).hint(hint));
    }
    let is_round = first.bracket == Some(Bracket::Round);
    Ok(if has_minus || is_round {
        Format::Moves
    } else {
        Format::Facets
    })
}

/// Each item as a face, with a vertex for each of its characters.
fn spelled_out(text: &str, rows: &[Row]) -> Result<Vec<Row>, InputError> {
    validate::set_count(items(rows).count())?;
    let face = |item: &Item| match item.text.chars().find(|c| !c.is_alphanumeric()) {
        Some(c) => Err(
            InputError::new(format!("{c:?} is neither a digit nor a letter")).at(text, item.offset),
        ),
        None => Ok(Row {
            items: item
                .text
                .chars()
                .map(|c| Item::bare(c, item.offset))
                .collect(),
            offset: item.offset,
            bracket: None,
        }),
    };
    items(rows).map(face).collect()
}
