//! Rows that are not simply the faces or the moves: edges with data, adjacency lists and matrices,
//! and the tables of hMETIS and 4ti2, which start with their counts. Each becomes plain rows.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::read::InputError;
use crate::read::game::item::{Item, Kind};
use crate::read::game::lists::{Row, items};
use crate::read::game::validate;

fn face(vertices: impl IntoIterator<Item = Item>, offset: usize) -> Row {
    Row {
        items: vertices.into_iter().collect(),
        offset,
        bracket: None,
    }
}

/// Sage puts `None` after an edge that has no label, and networkx a dictionary.
fn is_edge_data(item: &Item) -> bool {
    item.kind == Kind::Attributes || item.kind == Kind::Bare && item.text == "None"
}

pub fn has_edge_data(rows: &[Row]) -> bool {
    let has_data = |row: &Row| matches!(&row.items[..], [_, _, data] if is_edge_data(data));
    !rows.is_empty() && rows.iter().all(has_data)
}

/// Each row is an edge, perhaps with a weight or a label, or else a vertex alone.
pub fn edges(text: &str, rows: &[Row]) -> Result<Vec<Row>, InputError> {
    let is_data = |item: &Item| {
        is_edge_data(item) || item.kind == Kind::Quoted || item.text.parse::<f64>().is_ok()
    };
    let has_weights = rows.iter().all(|row| row.items.len() != 2);
    let edge = |row: &Row| match &row.items[..] {
        [_] | [_, _] => Ok(row.clone()),
        [one, other, data] if is_edge_data(data) || has_weights && is_data(data) => {
            Ok(face([one.clone(), other.clone()], row.offset))
        }
        _ => Err(InputError::new(
            "a row of an edge list has two vertices, and then a weight in every row or in none",
        )
        .at(text, row.offset)
        .hint("--format facets reads the rows as faces")),
    };
    rows.iter().map(edge).collect()
}

/// A matrix of 0 and 1, or else rows that each give a vertex and then its neighbours.
pub fn adjacency(text: &str, rows: &[Row]) -> Result<Vec<Row>, InputError> {
    let is_matrix = is_adjacency_matrix(rows);
    let number = |index: usize, offset| Item::bare((index + 1).to_string(), offset);
    let (mut heads, mut faces) = (FxHashSet::default(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let (vertex, neighbours) = match row.items.split_first() {
            _ if is_matrix => {
                let ones = row.items[..index]
                    .iter()
                    .positions(|entry| entry.text == "1");
                let neighbours = ones.map(|column| number(column, row.offset));
                (number(index, row.offset), neighbours.collect())
            }
            Some((vertex, neighbours)) => (vertex.clone(), neighbours.to_vec()),
            None => return Err(InputError::new("this list is empty").at(text, row.offset)),
        };
        if !heads.insert(vertex.text.clone()) {
            let cause = format!(
                "this is a second list of neighbours for {}, and a file holds one graph",
                vertex.text
            );
            return Err(InputError::new(cause).at(text, row.offset).hint(
                "graph6 holds many graphs; an adjacency matrix is symmetric, with 0 on its diagonal",
            ));
        }
        if neighbours.is_empty() {
            faces.push(face([vertex.clone()], row.offset));
        }
        let edge = |neighbour| face([vertex.clone(), neighbour], row.offset);
        faces.extend(neighbours.into_iter().map(edge));
        validate::set_count(faces.len())?;
    }
    Ok(faces)
}

pub fn is_adjacency_matrix(rows: &[Row]) -> bool {
    let entry = |row: usize, column: usize| &*rows[row].items[column].text;
    rows.iter().all(|row| row.items.len() == rows.len())
        && items(rows).all(|item| matches!(&*item.text, "0" | "1"))
        && (0..rows.len()).all(|row| {
            entry(row, row) == "0"
                && (0..row).all(|column| entry(row, column) == entry(column, row))
        })
}

/// Whether, as lists of neighbours, the rows give each edge from both of its ends.
pub fn is_symmetric(rows: &[Row]) -> bool {
    let lists = rows.iter().filter_map(|row| row.items.split_first());
    let arcs: FxHashSet<_> = lists
        .flat_map(|(vertex, others)| others.iter().map(move |other| (&vertex.text, &other.text)))
        .collect();
    arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)))
}

/// The first row counts the faces and the vertices, which are numbered from 1.
pub fn hmetis(text: &str, rows: &[Row]) -> Result<Vec<Row>, InputError> {
    let what = "an hMETIS file without weights starts with the counts of its faces and vertices";
    let (vertices, faces) = counted(text, rows, what)?;
    let is_outside = |item: &&Item| !item.count().is_some_and(|n| (1..=vertices).contains(&n));
    if let Some(item) = items(faces).find(is_outside) {
        let cause = format!("the vertex {} is out of the range 1..{vertices}", item.text);
        return Err(InputError::new(cause).at(text, item.offset));
    }
    let used: FxHashSet<_> = items(faces).filter_map(Item::count).collect();
    let isolated = (1..=validate::vertex_count(vertices)?).filter(|vertex| !used.contains(vertex));
    let offset = rows[0].offset;
    let isolated = isolated.map(|vertex| face([Item::bare(vertex.to_string(), offset)], offset));
    Ok(faces.iter().cloned().chain(isolated).collect())
}

/// The first row counts the rows and the columns.
pub fn four_ti_two(text: &str, rows: &[Row]) -> Result<Vec<Row>, InputError> {
    let what = "a 4ti2 file starts with the counts of its rows and columns";
    let (columns, moves) = counted(text, rows, what)?;
    match moves.iter().find(|row| row.items.len() != columns) {
        Some(row) => {
            let cause = format!(
                "this 4ti2 file declares {columns} columns, and this row has {}",
                row.items.len()
            );
            Err(InputError::new(cause).at(text, row.offset))
        }
        None => Ok(moves.to_vec()),
    }
}

/// The second number of a first row that starts with the count of the others, and those rows.
fn counted<'a>(text: &str, rows: &'a [Row], what: &str) -> Result<(usize, &'a [Row]), InputError> {
    let (first, rest) = rows.split_first().ok_or_else(|| InputError::new(what))?;
    let cause = match first.items.iter().map(Item::count).collect_vec()[..] {
        [Some(declared), Some(second)] if declared == rest.len() => return Ok((second, rest)),
        [Some(declared), Some(_)] => {
            format!(
                "{what}; this declares {declared} rows, and {} follow",
                rest.len()
            )
        }
        _ => what.into(),
    };
    let hint = "--format facets or --format moves reads every line as a row";
    Err(InputError::new(cause).at(text, first.offset).hint(hint))
}
