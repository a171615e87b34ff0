//! Signs that rows of numbers or names mean something other than the game that they would give.
//!
//! Where the other reading is the likelier one, the rows are refused. Where the plain reading may
//! well be right, it stands, with a warning. Either way, the hint has the option that picks each.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Format, layouts};
use crate::read::game::Options;
use crate::read::game::item::{Item, Kind};
use crate::read::game::lists::{Row, items};
use crate::read::{InputError, Warning};

pub const EDGES_HINT: &str = "--format edges reads each row as an edge and its weight";
/// The longest word that is taken for vertices run together, such as `abd`.
const LONGEST_RUN: usize = 4;

pub struct Doubt {
    pub message: InputError,
    /// Whether the other reading is the likelier one.
    pub is_strong: bool,
}

impl Doubt {
    /// Refuses on a strong doubt, unless `--format` was given. All others become warnings.
    pub fn weigh(
        doubts: impl IntoIterator<Item = Self>,
        options: &Options,
    ) -> Result<Vec<Warning>, InputError> {
        let weigh = |doubt: Self| match options.format {
            None if doubt.is_strong => Err(doubt.message),
            _ => Ok(Warning::from(doubt.message)),
        };
        doubts.into_iter().map(weigh).collect()
    }
}

/// The doubts about rows that are to be read in this format. `is_named` if the file says so.
pub fn of_rows(text: &str, rows: &[Row], format: Format, is_named: bool) -> Vec<Doubt> {
    let mut doubts = Vec::from_iter(missing_value(text, rows));
    if format != Format::Moves {
        doubts.extend(products(text, rows));
        doubts.extend(list_in_quotes(text, rows));
    }
    if let Some(first) = rows.first().filter(|_| !is_named) {
        let (usual, option) = match format {
            Format::Moves => ("moves", "moves"),
            _ => ("faces", "facets"),
        };
        doubts.extend(
            other_layout(rows, format).map(|(other, advice, is_strong)| {
                let cause =
                    format!("these rows can be read in two ways: as {usual}, or as {other}");
                let hint = format!("--format {option} reads them as {usual}; {advice}");
                let message = InputError::new(cause).at(text, first.offset).hint(hint);
                Doubt { message, is_strong }
            }),
        );
    }
    doubts
}

/// Refuses `123, 14, 34` or `{123, 14, 34}`, where each number may be a face.
pub fn short_faces(text: &str, rows: &[Row], is_named: bool) -> Result<(), InputError> {
    let Some(first) = rows.first() else {
        return Ok(());
    };
    let could_be_short = match first.bracket {
        None if is_named => false,
        None if are_single(rows) => true,
        None => items(rows).all(is_digit_run) && (rows.len() == 1 || items(rows).all(is_long)),
        Some(_) => {
            rows.len() == 1 && items(rows).all(is_digit_run) && !(is_named && is_inner(text, first))
        }
    };
    let Some(item) = items(rows).find(|item| could_be_short && is_long(item)) else {
        return Ok(());
    };
    let label = &item.text;
    let face = match label.chars().all(char::is_alphanumeric) {
        true => format!("the face {{{}}}", label.chars().join(",")),
        false => "a face".into(),
    };
    let moves = match items(rows).all(Item::is_integer) {
        true => ", and --format moves as a number in a move",
        false => "",
    };
    let cause = format!("{label} can be read in two ways: as one vertex, or as {face}");
    let hint = format!("--format facets reads it as one vertex, --format short as a face{moves}");
    Err(InputError::new(cause).at(text, item.offset).hint(hint))
}

/// Whether the row opens a list of lists, so that it is plainly one set among others.
fn is_inner(text: &str, row: &Row) -> bool {
    text[..row.offset]
        .trim_end()
        .ends_with(['[', '{', '(', '<', '⟨'])
}

fn are_single(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.items.len() == 1)
}

fn is_long(item: &Item) -> bool {
    item.text.chars().nth(1).is_some() && !item.text.starts_with('-')
}

fn is_digit_run(item: &Item) -> bool {
    item.text.bytes().all(|byte| byte.is_ascii_digit()) && item.text.bytes().all_unique()
}

/// `NA` or `None`. Among numbers, or only at the ends of rows, it is hardly a vertex.
pub fn missing_value(text: &str, rows: &[Row]) -> Option<Doubt> {
    let marker = items(rows).find(|item| item.looks_missing())?;
    let is_among_numbers = items(rows).all(|item| item.looks_missing() || item.is_integer());
    let pads = |row: &Row| row.items.is_sorted_by_key(Item::looks_missing);
    let word = &marker.text;
    let cause = format!("{word} can be read in two ways: as a vertex, or as a missing value");
    let hint =
        format!("--format facets reads it as a vertex, and --missing {word} as an empty cell");
    Some(Doubt {
        message: InputError::new(cause).at(text, marker.offset).hint(hint),
        is_strong: is_among_numbers || rows.iter().all(pads),
    })
}

/// One row such as `(x1x3, x2x4)` or `{ab, bc}`, which as a face would be the whole complex.
fn products(text: &str, rows: &[Row]) -> Option<Doubt> {
    let row = rows
        .first()
        .filter(|row| rows.len() == 1 && !is_inner(text, row))?;
    let is_letter_run = |item: &Item| {
        let letters = || item.text.chars();
        letters().all(char::is_lowercase)
            && letters().all_unique()
            && letters().count() <= LONGEST_RUN
    };
    let has_two_subscripts = |item: &Item| {
        let kinds = item.text.chars().map(char::is_numeric).dedup();
        kinds.filter(|is_subscript| *is_subscript).count() > 1
    };
    let are_runs = row.items.iter().all(is_letter_run);
    let product = row.items.iter().find(|item| {
        item.kind == Kind::Bare && (has_two_subscripts(item) || are_runs && is_long(item))
    })?;
    let cause = format!(
        "{} can be read in two ways: as one vertex, or as several that are written together",
        product.text
    );
    let other = if are_runs {
        "--format short as a face; non-faces are written as in circuits:[[a,c],[b,d]]"
    } else {
        "--format circuits reads (x1x3, x2x4) as an ideal of non-faces"
    };
    let hint = format!("--format facets reads it as one vertex, and {other}");
    Some(Doubt {
        message: InputError::new(cause).at(text, product.offset).hint(hint),
        is_strong: true,
    })
}

/// A cell such as `"1,2,3"` beside other cells.
fn list_in_quotes(text: &str, rows: &[Row]) -> Option<Doubt> {
    let cell = items(rows).find(|item| item.kind == Kind::Quoted && item.text.contains(','))?;
    let cause = format!(
        "{:?} can be read in two ways: as one vertex, or as a face",
        cell.text
    );
    let hint = "--format facets reads it as one vertex; a face in quotes must be alone on its line";
    Some(Doubt {
        message: InputError::new(cause).at(text, cell.offset).hint(hint),
        is_strong: false,
    })
}

/// What else the rows look like, how to have them read so, and whether that is likelier.
fn other_layout(rows: &[Row], format: Format) -> Option<(&'static str, &'static str, bool)> {
    if rows.len() < 2 {
        None
    } else if are_weighted_edges(rows, format) {
        let has_names = !items(rows).all(Item::is_integer);
        Some(("edges with weights", EDGES_HINT, has_names))
    } else if format == Format::Moves {
        None
    } else if are_neighbour_lists(rows) {
        let advice = "--format adjacency reads each as a vertex and its neighbours";
        Some(("the adjacency lists of a graph", advice, false))
    } else if rows.iter().all(starts_with_size) {
        Some((
            "faces that each follow their size",
            "if they do, remove the first column",
            false,
        ))
    } else if are_single(rows) && items(rows).all(is_digit_run) && items(rows).all(is_long) {
        let advice = "--format short reads each digit as a vertex";
        Some(("faces with a digit for each vertex", advice, false))
    } else if could_be_moves(rows) && items(rows).any(|item| item.text.starts_with('-')) {
        Some((
            "the moves of a lattice game",
            "--format moves reads them as moves",
            false,
        ))
    } else {
        None
    }
}

fn starts_with_size(row: &Row) -> bool {
    row.items.len() > 2 && row.items[0].count() == Some(row.items.len() - 1)
}

pub fn could_be_moves(rows: &[Row]) -> bool {
    items(rows).next().is_some()
        && items(rows).all(Item::is_integer)
        && rows.iter().map(|row| row.items.len()).all_equal()
}

/// Whether the first two columns list the edges of a graph, and the third has other numbers.
fn are_weighted_edges(rows: &[Row], format: Format) -> bool {
    let triple = |row: &'_ Row| row.items.len() == 3 && row.items[2].count().is_some();
    if !rows.iter().all(triple) {
        return false;
    }
    let column = |index: usize| rows.iter().map(move |row| &row.items[index]);
    let edges = || column(0).zip(column(1));
    let ends: FxHashSet<_> = column(0).chain(column(1)).map(|item| &item.text).collect();
    let rises = |(one, other): (&Item, &Item)| one.count().is_some() && one.count() < other.count();
    // Sorted triangles on 1 to n may well have their last vertices in the third column alone.
    let last = items(rows).filter_map(Item::count).max();
    let has_no_gap = last <= Some(items(rows).map(|item| &item.text).unique().count());
    let are_sorted_triangles = has_no_gap && edges().chain(column(1).zip(column(2))).all(rises);
    let stands_apart = format != Format::Moves
        && !are_sorted_triangles
        && column(2).all(|item| !ends.contains(&item.text));
    let breaks_the_order = edges().all(rises) && !column(1).zip(column(2)).all(rises);
    ends.len() < 2 * rows.len()
        && edges()
            .map(|(one, other)| (&one.text, &other.text))
            .all_unique()
        && (stands_apart || breaks_the_order)
}

/// Whether each vertex starts one row, and the rows list each edge from both ends or end bare.
fn are_neighbour_lists(rows: &[Row]) -> bool {
    let heads: FxHashSet<_> = rows
        .iter()
        .filter_map(|row| Some(&row.items.first()?.text))
        .collect();
    heads.len() == rows.len()
        && rows[0].bracket.is_none()
        && items(rows).all(|item| heads.contains(&item.text))
        && rows.iter().any(|row| row.items.len() > 2)
        && (rows[rows.len() - 1].items.len() == 1 || layouts::is_symmetric(rows))
}

/// Whether the vertices are ±1, …, ±n, or the like: none is 0, and each has its negative.
pub fn is_centrally_symmetric(rows: &[Row]) -> bool {
    let numbers: FxHashSet<i128> = items(rows)
        .filter_map(|item| item.text.parse::<i64>().ok().map(i128::from))
        .collect();
    numbers
        .iter()
        .all(|number| *number != 0 && numbers.contains(&-number))
}
