//! Inline forms such as `facets:123,14` and `cycle:5,2`, as an argument or in a file where each starts a line.

use super::{doubts, graph6, sparse6};
use crate::model::complex::Given;
use crate::read::InputError;
use crate::read::game::families::{Family, Member};
use crate::read::game::records::{self, Part, Record};
use crate::read::game::{Options, Reading, inline as lists, octal, plain_digits};

const LONGEST_NAME: usize = 500;

const LISTS: [&str; 6] = ["facets", "circuits", "graph6", "sparse6", "moves", "octal"];

/// The form's name, and the byte after its colon. GAP's `facets:=` is an assignment, not a form.
fn form(text: &str) -> Option<(&'static str, usize)> {
    let (word, _) = text
        .split_once(':')
        .filter(|(_, rest)| !rest.starts_with('='))?;
    let mut forms = LISTS.into_iter().chain(Family::ALL.map(Family::name));
    Some((
        forms.find(|form| form.eq_ignore_ascii_case(word.trim()))?,
        word.len() + 1,
    ))
}

pub fn recognises(text: &str) -> bool {
    form(text).is_some()
}

/// `None` if the argument does not start like an inline form.
pub fn inline(argument: &str, options: &Options) -> Option<Result<Vec<Record>, InputError>> {
    recognises(argument).then(|| games(&Part::whole(argument), None, options))
}

pub fn read(text: &str, options: &Options) -> Result<Vec<Record>, InputError> {
    let mut all = Vec::new();
    for part in records::split(text, |line, _, _| recognises(line))? {
        // A line that can be typed as a GAME is its own best name.
        let name = Some(part.text.trim())
            .filter(|line| line.len() <= LONGEST_NAME && line.lines().count() == 1);
        all.extend(
            games(&part, name, options).unwrap_or_else(|error| vec![part.ready(None, Err(error))]),
        );
        records::count(all.len())?;
    }
    Ok(all)
}

fn games(part: &Part, name: Option<&str>, options: &Options) -> Result<Vec<Record>, InputError> {
    let unknown =
        || InputError::new("expected an inline form, such as facets:123,14,34").at(part.text, 0);
    let (form, start) = form(part.text).ok_or_else(unknown)?;
    if let Some(family) = Family::ALL.into_iter().find(|family| family.name() == form) {
        let record = |member: Member| {
            Part { text: "", ..*part }.later(Some(member.name()), move |_| member.game())
        };
        return Ok(family
            .members(part.text, start)?
            .into_iter()
            .map(record)
            .collect());
    }
    let vertices = options.vertices;
    Ok(vec![part.later(
        name.map(Into::into),
        move |text| match form {
            "facets" => complex(Given::Facets, text, start, vertices),
            "circuits" => complex(Given::Circuits, text, start, vertices),
            "graph6" => graph6::parse(text, start).map(Reading::from),
            "sparse6" => sparse6::parse(text, start).map(Reading::from),
            "octal" => octal::game(text, start).map(Reading::from),
            _ => lists::lattice(text, start).map(Reading::from),
        },
    )])
}

/// The labels of an inline form are taken at their word, with a warning for one such as `None`.
fn complex(
    given: Given,
    text: &str,
    start: usize,
    vertices: Option<usize>,
) -> Result<Reading, InputError> {
    if let Some(game) = plain_digits::complex(given, &text[start..]).filter(|_| vertices.is_none())
    {
        return Ok(game.into());
    }
    let (game, rows) = lists::complex(given, text, start, vertices)?;
    let doubt = doubts::missing_value(text, &rows).map(|doubt| doubt.message);
    let warnings = doubt.map(|doubt| {
        doubt
            .hint("put it in quotes if it is a vertex, and else leave it out")
            .into()
    });
    Ok(Reading {
        game,
        warnings: Vec::from_iter(warnings),
    })
}
