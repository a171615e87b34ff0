//! polymake's simplicial complexes, as JSON or in the older text with a section for each property.
//!
//! `FACETS` count from 0, and `VERTEX_LABELS` or else `VERTEX_INDICES` label them. Without `FACETS`, the
//! `INPUT_FACES` are read, whose numbers are their own labels.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{json, mantra};
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::labels::{Label, Labels};
use crate::read::InputError;
use crate::read::game::inline;
use crate::read::game::lists::{self, Item};
use crate::read::game::validate::{self, Locate};
use crate::read::text::{lines, offset};

const LABELS: [&str; 2] = ["VERTEX_LABELS", "VERTEX_INDICES"];
const COUNTS: [&str; 2] = ["N_VERTICES", "N_FACETS"];

pub fn recognises(text: &str) -> bool {
    lines(text)
        .any(|line| matches!(line, "FACETS" | "INPUT_FACES") || line.starts_with("_application "))
}

pub fn from_json(object: &Map<String, Value>) -> Result<Game, InputError> {
    if let Some(kind) = object.get("_type") {
        check_type(kind.as_str().unwrap_or("another object"))?;
    }
    let list = |key: &str| {
        object[key]
            .as_array()
            .ok_or_else(|| InputError::new("expected a list").within(key))
    };
    let faces = |key: &str| -> Result<Vec<Vec<i64>>, InputError> {
        // An incidence matrix ends in an object that gives its width.
        let rows = list(key)?
            .iter()
            .enumerate()
            .filter(|(_, row)| row.get("cols").is_none());
        let face = |(index, row): (usize, &Value)| {
            let numbers = row
                .as_array()
                .and_then(|row| row.iter().map(Value::as_i64).collect());
            numbers.ok_or_else(|| {
                json::at(key)(index, InputError::new("expected a list of whole numbers"))
            })
        };
        rows.map(face).collect()
    };
    let game = if object.contains_key("FACETS") {
        let label = |value: &Value| {
            Label::from(
                &*value
                    .as_str()
                    .map_or_else(|| value.to_string(), String::from),
            )
        };
        let labels = LABELS
            .into_iter()
            .find(|key| object.contains_key(*key))
            .map(list)
            .transpose()?;
        complex(
            &faces("FACETS")?,
            labels.map(|labels| labels.iter().map(label).collect()),
            &json::at("FACETS"),
        )?
    } else if object.contains_key("INPUT_FACES") {
        mantra::complex("INPUT_FACES", &faces("INPUT_FACES")?)?
    } else {
        return Err(no_faces());
    };
    check_counts(
        game,
        COUNTS.map(|key| object.get(key).map(Value::to_string)),
    )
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
    let rows = lists::parse_pasted(
        &text[..offset(text, last) + last.len()],
        offset(text, first),
    )?;
    let game = if key == "FACETS" {
        let faces: Vec<Vec<i64>> = rows
            .iter()
            .map(|row| {
                row.items
                    .iter()
                    .map(|item| inline::integer(item, text))
                    .collect()
            })
            .try_collect()?;
        let labels = LABELS
            .into_iter()
            .find_map(section)
            .map(|lines| labels(text, &lines))
            .transpose()?;
        complex(&faces, labels, &|row, error| {
            error.at(text, rows[row].offset)
        })?
    } else {
        inline::listed(Given::Facets, text, &rows, None)?
    };
    check_counts(
        game,
        COUNTS.map(|key| section(key).map(|lines| lines.join(" "))),
    )
}

fn labels(text: &str, lines: &[&str]) -> Result<Vec<Label>, InputError> {
    let words = lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .take(validate::MOST_VERTICES + 1);
    let label = |word: &str| match Item::read(text, offset(text, word), false) {
        Ok((item, end)) if end == offset(text, word) + word.len() => Ok(Label::from(&*item.text)),
        // Such as a subdivision's `{0 1}`, which is not cut up.
        _ => {
            Err(InputError::new("expected a label without spaces or brackets").at_part(text, word))
        }
    };
    words.map(label).collect()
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

fn complex(
    faces: &[Vec<i64>],
    labels: Option<Vec<Label>>,
    locate: Locate,
) -> Result<Game, InputError> {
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
