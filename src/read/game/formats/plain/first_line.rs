//! Whether the first line of a plain list is a row like the others, a heading, or a line of counts.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::are_all_longer;
use crate::read::InputError;
use crate::read::game::formats::Format;
use crate::read::game::formats::doubts::Doubt;
use crate::read::game::item::Item;
use crate::read::game::lists::{Row, items};

/// Words that head a column of vertices.
const HEADINGS: &str = "source target src dst dest destination from to start end head tail node \
    nodes vertex vertices edge edges face faces facet facets simplex simplices col column name \
    first second third parent child heap heaps move moves unnamed";
/// Words that head a column of something else.
const OTHER_COLUMNS: &str = "weight cost distance length capacity value count size dim dimension \
    id index key label type";

/// `after_header` if a line before this one has been skipped already.
pub fn doubt(
    text: &str,
    rows: &[Row],
    format: Option<Format>,
    after_header: bool,
) -> Option<Doubt> {
    let (first, rest) = rows.split_first().filter(|(_, rest)| !rest.is_empty())?;
    // The weights of edges are no vertices.
    let width = if format == Some(Format::Edges) {
        2
    } else {
        usize::MAX
    };
    let entries = rest.iter().flat_map(|row| row.items.iter().take(width));
    let vertices: FxHashSet<_> = entries.map(|item| &*item.text).collect();
    let (other, is_strong) = match first
        .items
        .iter()
        .map(Item::count)
        .collect::<Option<Vec<_>>>()
    {
        // pandas numbers the columns that have no names.
        Some(numbers)
            if numbers.iter().copied().eq(0..numbers.len())
                && !items(rest).any(Item::is_integer) =>
        {
            ("a heading", true)
        }
        Some(numbers) => (
            "a line of counts",
            counts(&numbers, first, rest, &vertices)?,
        ),
        None => heading(first, rest, &vertices).filter(|_| !after_header)?,
    };
    let cause = format!("this line can be read in two ways: as a row of the list, or as {other}");
    let hint = match after_header {
        true => "--header has skipped the line before; a # before this one makes it a comment",
        false => "--no-header reads it as a row, and --header skips it",
    };
    Some(Doubt {
        message: InputError::new(cause).at(text, first.offset).hint(hint),
        is_strong,
    })
}

fn has_word_of(words: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let mut parts = cell.split(|c: char| !c.is_alphabetic());
    parts.any(|part| words.split(' ').any(|word| word == part))
}

/// What the row may be instead, and whether that is likelier. A heading shares no entry with the
/// rows under it.
fn heading(first: &Row, rest: &[Row], vertices: &FxHashSet<&str>) -> Option<(&'static str, bool)> {
    let cells = || first.items.iter();
    let is_word = |cell: &Item| cell.text.starts_with(char::is_alphabetic) && !cell.looks_missing();
    if !cells().any(is_word) {
        return None;
    }
    if items(rest).all(Item::is_integer) && !cells().any(Item::is_integer) {
        return Some(("a heading, since it has words among numbers", true));
    }
    if cells().any(|cell| vertices.contains(&*cell.text)) {
        return None;
    }
    let is_heading = |cell: &str| has_word_of(HEADINGS, cell) || has_word_of(OTHER_COLUMNS, cell);
    let names_columns = cells().any(|cell| is_heading(&cell.text))
        && !vertices.iter().any(|vertex| is_heading(vertex));
    // Rows that share no vertex at all, as in Nim, give no sign that the first differs.
    let longest = vertices.iter().map(|vertex| vertex.len()).max()?;
    let stands_out =
        vertices.len() < items(rest).count() || cells().all(|cell| cell.text.len() > longest);
    (names_columns || stands_out).then_some(("a heading", names_columns))
}

/// `Some` if the numbers of the first row may count the others, and `true` if that is likelier.
fn counts(
    numbers: &[usize],
    first: &Row,
    rest: &[Row],
    vertices: &FxHashSet<&str>,
) -> Option<bool> {
    let is_vertex = |number: usize| vertices.contains(&*number.to_string());
    let faces = rest.iter().filter(|row| row.items.len() > 1).collect_vec();
    let in_faces = faces
        .iter()
        .flat_map(|row| &row.items)
        .map(|item| &item.text)
        .unique()
        .count();
    let largest = vertices
        .iter()
        .filter_map(|vertex| vertex.parse::<usize>().ok())
        .max();
    let width = rest
        .iter()
        .map(|row| row.items.len())
        .all_equal_value()
        .ok();
    let counts_rows = |number: usize| number == rest.len();
    let counts_vertices =
        |number: usize| number == vertices.len() || number == in_faces || Some(number) == largest;

    if are_all_longer(rest, first) && numbers.iter().copied().any(counts_rows) {
        return Some(true);
    }
    match *numbers {
        // As a face, a vertex of another face changes nothing, and one of Nim is like the rest.
        [number] if is_vertex(number) || faces.is_empty() => None,
        [number] => {
            let next = largest.map(|largest| largest.saturating_add(1));
            // After the vertices 1 to n - 1, the number n adds the same vertex however it is read.
            let is_next_vertex = Some(number) == next && !is_vertex(0);
            let is_past_all = next <= Some(number) && !is_next_vertex;
            let is_count = faces.len() > 1 && (counts_rows(number) || counts_vertices(number));
            (is_count || is_past_all).then_some(is_count && is_past_all)
        }
        [one, other] | [one, other, _] if rest.len() > 1 => {
            let fits = |rows, second| {
                counts_rows(rows) && (counts_vertices(second) || largest < Some(second))
            };
            let is_exact = |rows, second| counts_rows(rows) && counts_vertices(second);
            let is_shape = counts_rows(one) && Some(other) == width;
            let rises = |row: &Row| row.items.is_sorted_by_key(Item::count);
            let is_odd = !is_vertex(one)
                || !is_vertex(other)
                || one == other
                || !rises(first) && rest.iter().all(rises);
            let is_like_a_face = numbers.len() == 3 && !is_odd;
            let is_strong = is_odd
                && (is_exact(one, other) || is_exact(other, one))
                && rest.len() > 2
                && !items(rest).any(|item| item.text.starts_with('-'));
            (!is_like_a_face && (fits(one, other) || fits(other, one) || is_shape))
                .then_some(is_strong)
        }
        _ => None,
    }
}

/// Checks the line that `--header` skips against the rows under it.
pub fn of_skipped(
    text: &str,
    header: &str,
    rows: &[Row],
    format: Option<Format>,
) -> Result<Option<Doubt>, InputError> {
    let mut cells = header.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let other_column = cells.clone().find(|cell| {
        OTHER_COLUMNS
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case(cell.trim_matches('"')))
    });
    let has_row_numbers = header.starts_with([',', ';']) || header.starts_with("\"\"");
    if format.is_none() && (has_row_numbers || other_column.is_some()) {
        let column = other_column.map_or("a first column without a name".into(), |name| {
            format!("the column {name}")
        });
        let error = InputError::new(format!(
            "this heading has {column}, which may hold no vertices"
        ));
        return Err(error.at_part(text, header).hint(
            "remove that column; --format edges leaves out a third one, and --format facets reads them all",
        ));
    }
    let vertices = items(rows).map(|item| &item.text).unique().count();
    let width = rows.first().map_or(0, |row| row.items.len());
    let is_uncounted = |number: usize| number > width && number != rows.len() && number != vertices;
    let is_numeric = !header.contains(char::is_alphabetic);
    let odd = cells.find(|cell| is_numeric && cell.parse().is_ok_and(is_uncounted));
    Ok(odd.map(|number| Doubt {
        message: InputError::new(format!(
            "{number} counts neither the {} rows nor the {vertices} different entries that follow",
            rows.len()
        ))
        .at_part(text, number)
        .hint("a vertex that is in no other face needs a line of its own"),
        is_strong: false,
    }))
}
