//! polymake's simplicial complexes, as JSON or in the older text with a section for each property.
//!
//! `FACETS` count from 0, and `VERTEX_LABELS` or else `VERTEX_INDICES` label them. Without `FACETS`,
//! the `INPUT_FACES` are read. Their numbers may have gaps, and take the labels in rising order.
//! Oscar saves a complex as such an object, under the key `data`.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use winnow::Parser;
use winnow::combinator::{alt, eof, preceded, repeat_till, terminated};
use winnow::token::{one_of, take_till};

use super::json;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::labels::{Label, Labels};
use crate::read::InputError;
use crate::read::game::inline;
use crate::read::game::item;
use crate::read::game::lists::{self, Style};
use crate::read::game::validate::{self, Locate};
use crate::read::parse::{self, expect, spaces};
use crate::read::text::{lines, offset};

const LABELS: [&str; 2] = ["VERTEX_LABELS", "VERTEX_INDICES"];
const COUNTS: [&str; 2] = ["N_VERTICES", "N_FACETS"];

pub fn recognises(text: &str) -> bool {
    lines(text)
        .any(|line| matches!(line, "FACETS" | "INPUT_FACES") || line.starts_with("_application "))
}

/// The properties that bear on the game. All others are derived from these, or describe them.
#[derive(Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Object {
    #[serde(rename = "_type")]
    kind: Option<Value>,
    #[serde(rename = "data")]
    data: Option<Value>,
    facets: Option<Value>,
    input_faces: Option<Value>,
    vertex_labels: Option<Value>,
    vertex_indices: Option<Value>,
    n_vertices: Option<Value>,
    n_facets: Option<Value>,
}

pub fn from_json(object: Object) -> Result<Game, InputError> {
    if let Some(kind) = &object.kind {
        let name = kind.get("name").unwrap_or(kind);
        check_type(name.as_str().unwrap_or("another object"))?;
    }
    let (key, faces) = match (object.facets, object.input_faces, object.data) {
        (Some(facets), ..) => ("FACETS", facets),
        (None, Some(faces), _) => ("INPUT_FACES", faces),
        (None, None, Some(data)) => {
            return from_json(serde_json::from_value(data).map_err(|_| no_faces())?);
        }
        (None, None, None) => return Err(no_faces()),
    };
    let list = |key: &str, value| match value {
        Value::Array(entries) => Ok(entries),
        _ => Err(InputError::new("expected a list").within(key)),
    };
    let face = |(index, row): (usize, Value)| {
        let error = |_| json::at(key)(index, InputError::new("expected a list of whole numbers"));
        serde_json::from_value(row).map_err(error)
    };
    // An incidence matrix ends in an object that gives its width.
    let rows = list(key, faces)?.into_iter().enumerate();
    let faces: Vec<_> = rows
        .filter(|(_, row)| row.get("cols").is_none())
        .map(face)
        .try_collect()?;
    let label = |value: Value| match value {
        Value::String(name) => Label::from(&*name),
        value => Label::from(&*value.to_string()),
    };
    let mut given = LABELS
        .into_iter()
        .zip([object.vertex_labels, object.vertex_indices]);
    let labels = given
        .find_map(|(key, value)| Some(list(key, value?)))
        .transpose()?;
    let labels = labels.map(|labels| labels.into_iter().map(label).collect());
    let counts =
        [object.n_vertices, object.n_facets].map(|count| count.as_ref().map(Value::to_string));
    check_counts(complex(key, &faces, labels, &json::at(key))?, counts)
}

pub fn from_text(text: &str) -> Result<Game, InputError> {
    if let Some(kind) = lines(text).find_map(|line| line.strip_prefix("_type ")) {
        check_type(kind.trim()).map_err(|error| error.at_part(text, kind))?;
    }
    let is_heading = |line: &str| {
        line.len() > 2
            && line.starts_with(|c: char| c.is_ascii_uppercase())
            && line
                .chars()
                .all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'))
    };
    // A section runs to the next heading and not to a blank line, so that a stray one loses no face.
    let section = |key: &str| {
        let mut after = lines(text).skip_while(|line| *line != key);
        after
            .next()
            .map(|_| after.take_while(|line| !is_heading(line)).collect_vec())
    };
    let key = ["FACETS", "INPUT_FACES"]
        .into_iter()
        .find(|key| lines(text).any(|line| line == *key));
    let key = key.ok_or_else(no_faces)?;
    if let Some(again) = lines(text).filter(|line| *line == key).nth(1) {
        return Err(InputError::new(format!(
            "this is a second {key}, and a file holds one complex"
        ))
        .at_part(text, again));
    }
    let body = section(key).unwrap_or_default();
    let (Some(first), Some(last)) = (body.first(), body.last()) else {
        return Err(InputError::new(format!(
            "{key} lists no face; is the file cut off?"
        )));
    };
    let end = offset(text, last) + last.len();
    let rows = lists::parse(&text[..end], offset(text, first), Style::Pasted)?;
    let numbers = |row: &lists::Row| {
        row.items
            .iter()
            .map(|item| inline::integer(item, text))
            .collect()
    };
    let faces: Vec<Vec<i64>> = rows.iter().map(numbers).try_collect()?;
    let labels = LABELS
        .into_iter()
        .find_map(section)
        .map(|lines| labels(text, &lines))
        .transpose()?;
    let game = complex(key, &faces, labels, &|row, error| {
        error.at(text, rows[row].offset)
    })?;
    check_counts(
        game,
        COUNTS.map(|key| section(key).map(|lines| lines.join(" "))),
    )
}

/// Labels have spaces between them. One in brackets, such as `[1,2]` or `{0 1}`, is kept whole.
fn labels(text: &str, lines: &[&str]) -> Result<Vec<Label>, InputError> {
    let mut labels = Vec::new();
    for line in lines {
        let bracketed = (
            one_of(['[', '{', '(']),
            take_till(0..=100, [']', '}', ')']),
            one_of([']', '}', ')']),
        );
        let label = alt((
            bracketed.take().map(Label::from),
            item::typed.map(|item| Label::from(&*item.text)),
        ));
        let after = alt((one_of(char::is_whitespace).take(), eof));
        let label = expect("a label, and a space after it", terminated(label, after));
        let start = offset(text, line);
        let all = repeat_till(0.., preceded(spaces, label), eof);
        let (more, _): (Vec<_>, _) = parse::run(&text[..start + line.len()], start, all)?;
        labels.extend(more);
        validate::vertex_count(labels.len())?;
    }
    Ok(labels)
}

fn no_faces() -> InputError {
    InputError::new("this polymake object has neither FACETS nor INPUT_FACES")
}

/// A polytope has `FACETS` too, but they are inequalities.
fn check_type(kind: &str) -> Result<(), InputError> {
    let error = || {
        InputError::new(format!(
            "this is polymake's {kind}, and a game needs a SimplicialComplex"
        ))
    };
    if kind.contains("SimplicialComplex") {
        Ok(())
    } else {
        Err(error())
    }
}

/// `key` is the property that lists the faces.
fn complex(
    key: &str,
    faces: &[Vec<i64>],
    labels: Option<Vec<Label>>,
    locate: Locate,
) -> Result<Game, InputError> {
    if key == "INPUT_FACES" {
        return validate::numbered(faces, labels, locate);
    }
    let last = faces
        .iter()
        .flatten()
        .max()
        .and_then(|&last| usize::try_from(last).ok());
    let labels = match labels {
        Some(labels) => Labels::declared(labels)?,
        None => Labels::counting(
            0,
            validate::vertex_count(last.map_or(0, |last| last.saturating_add(1)))?,
        ),
    };
    let vertices = labels.all().len();
    let mut sets = Vec::new();
    for (index, face) in faces.iter().enumerate() {
        let vertex = |&number: &i64| {
            let outside = || {
                InputError::new(format!(
                    "the vertex {number} is out of the range 0..{}",
                    vertices - 1
                ))
            };
            usize::try_from(number)
                .ok()
                .filter(|&vertex| vertex < vertices)
                .ok_or_else(|| locate(index, outside()))
        };
        sets.push(face.iter().map(vertex).try_collect()?);
    }
    validate::complex(Given::Facets, labels, &sets, locate)
}

/// Compares the game with the `COUNTS` that the file declares.
fn check_counts(game: Game, declared: [Option<String>; 2]) -> Result<Game, InputError> {
    let Game::Simplicial(nim) = &game else {
        return Ok(game);
    };
    for ((key, declared), found) in COUNTS
        .iter()
        .zip(declared)
        .zip([nim.complex.vertices(), nim.complex.given().1.len()])
    {
        if let Some(declared) = declared.filter(|declared| declared.parse() != Ok(found)) {
            return Err(InputError::new(format!(
                "{key} is {declared:?}, but the complex has {found}"
            )));
        }
    }
    Ok(game)
}
