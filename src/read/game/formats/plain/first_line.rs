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
    id index key label type note notes remark remarks comment comments";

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

/// What the row may be instead, and whether that is likelier. A heading seldom shares an entry
/// with the rows under it.
fn heading(first: &Row, rest: &[Row], vertices: &FxHashSet<&str>) -> Option<(&'static str, bool)> {
    let cells = || first.items.iter();
    let is_word = |cell: &Item| cell.text.starts_with(char::is_alphabetic) && !cell.looks_missing();
    if !cells().any(is_word) {
        return None;
    }
    if items(rest).all(Item::is_integer) && !cells().any(Item::is_integer) {
        return Some(("a heading, since it has words among numbers", true));
    }
    let is_vertex = |cell: &Item| vertices.contains(&*cell.text);
    if cells().any(is_vertex) {
        let names_column = |cell| !is_vertex(cell) && has_word_of(OTHER_COLUMNS, &cell.text);
        return cells().any(names_column).then_some(("a heading", false));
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
    if are_all_longer(rest, first) && numbers.contains(&rest.len()) {
        return Some(true);
    }
    let body = Body {
        rows: rest,
        vertices,
        largest: vertices
            .iter()
            .filter_map(|vertex| vertex.parse().ok())
            .max(),
        width: rest
            .iter()
            .map(|row| row.items.len())
            .all_equal_value()
            .ok(),
    };
    match *numbers {
        [number] => body.is_counted_by_one(number),
        [one, other] => body.is_counted_by_two(one, other),
        // METIS and hMETIS may put a code for their weights after the two counts.
        [one, other, 0 | 1 | 10 | 11] if body.width != Some(3) => {
            body.is_counted_by_two(one, other).map(|_| false)
        }
        _ => None,
    }
}

/// The rows under the first, with the figures that a line of counts would give.
struct Body<'a> {
    rows: &'a [Row],
    vertices: &'a FxHashSet<&'a str>,
    /// The largest vertex that is a number.
    largest: Option<usize>,
    /// The length of the rows, if they share one.
    width: Option<usize>,
}

impl Body<'_> {
    fn has_vertex(&self, number: usize) -> bool {
        self.vertices.contains(&*number.to_string())
    }

    fn has_vertex_count(&self, number: usize) -> bool {
        number == self.vertices.len() || Some(number) == self.largest
    }

    fn is_counted_by_one(&self, number: usize) -> Option<bool> {
        // A vertex of another face changes nothing, and one beside other lone vertices is like them.
        if self.has_vertex(number) || self.width == Some(1) {
            return None;
        }
        let next = self.largest.map(|largest| largest.saturating_add(1));
        // After the vertices 1 to n - 1, the number n adds the same vertex however it is read.
        let is_next_vertex = Some(number) == next && !self.has_vertex(0);
        let is_past_all = next <= Some(number) && !is_next_vertex;
        let is_count =
            self.rows.len() > 1 && (number == self.rows.len() || self.has_vertex_count(number));
        // A second count may stand on the next line, but other lone vertices speak for a vertex here.
        let is_alone = self.rows[1..].iter().all(|row| row.items.len() > 1);
        let second = self.rows[0].items.first().and_then(|item| item.count());
        let has_second_count = second == Some(self.rows.len() - 1);
        let is_unlike_the_rest = is_alone && (self.rows[0].items.len() > 1 || has_second_count);
        (is_count || is_past_all).then_some(is_count && is_past_all && is_unlike_the_rest)
    }

    fn is_counted_by_two(&self, one: usize, other: usize) -> Option<bool> {
        let rows = self.rows.len();
        let second = match (one == rows, other == rows) {
            _ if rows < 2 => return None,
            (true, _) => other,
            (_, true) => one,
            _ => return None,
        };
        let is_exact = self.has_vertex_count(second);
        let has_isolated_vertices = rows > 2 && self.largest < Some(second);
        let is_matrix_shape = one == rows && Some(other) == self.width;
        let rises = |row: &Row| row.items.is_sorted_by_key(Item::count);
        let is_unlike_the_rest = one == other || one > other && self.rows.iter().all(rises);
        let are_moves = self.vertices.iter().any(|entry| entry.starts_with('-'));
        (is_exact || has_isolated_vertices || is_matrix_shape)
            .then_some(is_exact && is_unlike_the_rest && rows > 2 && !are_moves)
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
