//! Lists in brackets, as papers and other programs print them. A record is a list of lists, perhaps inside a call
//! such as `SimplicialComplex(…)`, perhaps after a name: `name=`, `name:=`, `key=>`, or Macaulay2's `n,index,`.
//!
//! A record is known by how its first line starts, not by counting brackets, so a broken one swallows no other.

use itertools::Itertools;

use super::{Format, meaning};
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::Options;
use crate::read::game::lists::{self, Row, after_markup, starts_with_bracket};
use crate::read::game::records::{self, Part, Record};
use crate::read::text::{lines, offset};

const PROMPTS: [&str; 4] = ["sage:", "gap>", "julia>", ">>>"];
const CALLS: [&str; 4] = [
    "SimplicialComplex",
    "SCFromFacets",
    "SC",
    "simplicial_complex",
];
const SAGE_OUTPUT: &str = "Simplicial complex with";

pub fn recognises(text: &str) -> bool {
    lines(text).next().is_some_and(|line| {
        has_head(line) || starts_with_bracket(after_markup(line)) || after_markup(line).is_empty()
    })
}

pub fn read(text: &str, options: &Options) -> Result<Vec<Record>, InputError> {
    let starts = |line: &str, before: &str, rest: &str| {
        let is_awaited =
            || before.trim_end().ends_with(['=', '>', '(', '$']) || after_markup(before).is_empty();
        (has_head(line) || opens_twice(rest)) && !is_awaited()
    };
    let (format, vertices) = (options.format, options.vertices);
    let record = |part: &Part| {
        let name = head(part.text)
            .0
            .filter(|name| role(name).is_none())
            .map(String::from);
        // Rows without outer brackets show a cut only by the comma that they end in.
        let is_cut = offset(text, part.text) + part.text.len() == text.len() && text.ends_with(',');
        part.later(name, move |text| match is_cut {
            true => Err(
                InputError::new("expected more, found the end; is it cut off?")
                    .at(text, text.len()),
            ),
            false => game(text, format, vertices),
        })
    };
    Ok(records::split(text, starts)?.iter().map(record).collect())
}

fn opens_twice(text: &str) -> bool {
    let text = after_markup(text);
    starts_with_bracket(text) && starts_with_bracket(after_markup(&text[1..]))
}

fn has_head(line: &str) -> bool {
    let (name, body) = head(line);
    name.is_some() || call(body).is_some() || body.starts_with(SAGE_OUTPUT)
}

/// The record's name, and what follows it.
fn head(text: &str) -> (Option<&str>, &str) {
    let text = PROMPTS
        .iter()
        .find_map(|prompt| text.strip_prefix(prompt))
        .unwrap_or(text)
        .trim_start();
    let (lead, rest) = text.split_at(text.find(['[', '{', ']', '}', '\n']).unwrap_or(text.len()));
    let (name, body) = match (lead.split_once('='), lead.trim_end().strip_suffix(',')) {
        (Some((name, _)), _) => {
            let body = &text[name.len() + 1..];
            (
                name.trim_end_matches(':'),
                body.strip_prefix('>').unwrap_or(body),
            )
        }
        (None, Some(name)) if opens_twice(rest) => (name, rest),
        _ => return (None, text),
    };
    (
        Some(after_markup(name).trim_end().trim_matches('"')).filter(|name| !name.is_empty()),
        body.trim_start(),
    )
}

/// What follows the opening bracket of a call that makes a complex from its faces.
fn call(body: &str) -> Option<&str> {
    CALLS
        .iter()
        .find_map(|name| body.strip_prefix(name)?.trim_start().strip_prefix('('))
}

/// What a name such as `facets` says that its list holds.
fn role(name: &str) -> Option<Format> {
    match &*name.to_ascii_lowercase().replace(['_', '-', ' '], "") {
        "facets" | "faces" => Some(Format::Facets),
        "circuits" | "nonfaces" | "minimalnonfaces" => Some(Format::Circuits),
        "moves" | "ruleset" => Some(Format::Moves),
        _ => None,
    }
}

fn game(text: &str, format: Option<Format>, vertices: Option<usize>) -> Result<Game, InputError> {
    let (name, body) = head(text);
    let body = body.trim_end_matches(|c: char| c.is_whitespace() || ";.".contains(c));
    let end = offset(text, body) + body.len();
    let (rows, said) = if let Some(inside) = call(body) {
        if !inside.ends_with(')') {
            return Err(
                InputError::new("expected ')', found the end; is it cut off?").at(text, end),
            );
        }
        (
            lists::parse_pasted(&text[..end - 1], offset(text, inside))?,
            Some(Format::Facets),
        )
    } else if let Some(rest) = body.strip_prefix(SAGE_OUTPUT) {
        (sage_output(&text[..end], rest)?, Some(Format::Facets))
    } else if name.is_some() && !starts_with_bracket(after_markup(body)) {
        return Err(
            InputError::new("expected a list of lists, such as [[1,2],[2,3]]").at_part(text, body),
        );
    } else {
        (
            lists::parse_pasted(&text[..end], offset(text, body))?,
            name.and_then(role),
        )
    };
    meaning::game(text, &rows, format.or(said), vertices)
}

/// `vertex set (0, 1, 2) and facets {(0, 1), (2,)}`, where Sage puts a count for a list that is long.
fn sage_output(text: &str, rest: &str) -> Result<Vec<Row>, InputError> {
    let listed = rest
        .trim_start()
        .strip_prefix("vertex set")
        .map(|set| lists::one_row(text, offset(text, set)))
        .transpose()?;
    let rest = listed.as_ref().map_or(rest, |(_, end)| &text[*end..]);
    let Some((_, facets)) = rest
        .split_once("facets")
        .filter(|(_, facets)| starts_with_bracket(facets))
    else {
        let error = InputError::new("this does not list the facets").at(text, text.len());
        return Err(error.hint("in Sage, print them with list(K.facets())"));
    };
    let rows = lists::parse_pasted(text, offset(text, facets))?;
    if let Some((vertices, _)) = listed {
        let used = rows
            .iter()
            .flat_map(|row| &row.items)
            .map(|item| &item.text)
            .sorted()
            .dedup();
        if !used.eq(vertices.items.iter().map(|item| &item.text).sorted()) {
            return Err(InputError::new("these are not the vertices of the facets")
                .at(text, vertices.offset));
        }
    }
    Ok(rows)
}
