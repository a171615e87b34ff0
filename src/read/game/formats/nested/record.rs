//! One record in brackets: perhaps a name, and then a list of lists, a call such as
//! `SimplicialComplex(…)`, Sage's description of a complex, or an ideal of monomials.

use std::sync::Arc;

use itertools::Itertools;
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, preceded, repeat, separated, terminated};
use winnow::token::{none_of, one_of, take_while};

use crate::read::InputError;
use crate::read::game::formats::{Format, meaning};
use crate::read::game::item::Item;
use crate::read::game::latex::{self, blank};
use crate::read::game::lists::{self, Row, Style};
use crate::read::game::{Options, Reading};
use crate::read::parse::{
    Input, Parsed, Stop, any_of, digits, expect, expected, here, prefix, refuse, spaces,
};

const CALLS: [&str; 5] = [
    "SimplicialComplex",
    "new SimplicialComplex",
    "SCFromFacets",
    "SC",
    "simplicial_complex",
];
/// How Sage and polymake name the argument that lists the faces.
const ARGUMENTS: [&str; 3] = ["maximal_faces", "FACETS", "INPUT_FACES"];
/// Sage's switches that leave the faces as they are.
const SWITCHES: [&str; 5] = [
    "is_mutable",
    "is_immutable",
    "immutable",
    "maximality_check",
    "name_check",
];
const EDGE_VIEWS: [&str; 2] = ["EdgeView(", "EdgeDataView("];
const SAGE_OUTPUT: &str = "Simplicial complex with";

/// The rows of a record, and what its own text says that they are.
#[derive(Clone)]
pub struct Listing {
    pub rows: Arc<[Row]>,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    List,
    /// A call, or a program's description of a complex: the rows are faces.
    Complex,
    /// The rows are the edges of a graph, as networkx or Sage prints them.
    Graph,
    /// The rows are the subscripts of the monomials that generate an ideal.
    Ideal,
}

impl Listing {
    pub fn game(&self, text: &str, name: &str, options: &Options) -> Result<Reading, InputError> {
        match self.source {
            Source::Complex => meaning::game(text, &self.rows, Some(Format::Facets), options),
            Source::Graph => meaning::game(text, &self.rows, Some(Format::Edges), options),
            Source::Ideal => meaning::of_ideal(text, &self.rows, options),
            Source::List => {
                let said = role(name);
                if let (None, None, Some(other)) = (said, options.format, suggested_role(name)) {
                    let cause =
                        format!("the list {name} can be read in two ways: as faces, or as {other}");
                    return Err(InputError::new(cause).hint(format!(
                        "--format facets reads it as faces, and --format {other} as {other}"
                    )));
                }
                meaning::game(text, &self.rows, said, options)
            }
        }
    }
}

fn letters(name: &str) -> String {
    name.to_ascii_lowercase().replace(['_', '-', ' '], "")
}

/// What a name such as `facets` says that its list holds.
fn role(name: &str) -> Option<Format> {
    match &*letters(name) {
        "facets" | "faces" => Some(Format::Facets),
        "circuits" | "nonfaces" | "minimalnonfaces" => Some(Format::Circuits),
        "moves" | "ruleset" => Some(Format::Moves),
        _ => None,
    }
}

/// What a name such as `min_nonfaces` or `my_moves` suggests, though it does not say so.
fn suggested_role(name: &str) -> Option<&'static str> {
    let letters = letters(name);
    let has = |words: &[&str]| words.iter().any(|word| letters.contains(word));
    if has(&["nonface", "circuits", "missingface", "nonedges"]) {
        Some("circuits")
    } else {
        has(&["moves", "moveset", "ruleset"]).then_some("moves")
    }
}

/// The name for the answer to use. One such as `facets` is no name of the game.
pub fn title(name: &str) -> Option<String> {
    (!name.is_empty() && role(name).is_none()).then(|| name.into())
}

pub fn opens_twice(text: &str) -> bool {
    Style::Pasted.opens_twice(&Input::new(text))
}

/// Whether the line starts with a name, a call or Sage's description.
pub fn has_head(line: &str) -> bool {
    prefix(line, alt((name, call, any_of(&EDGE_VIEWS), SAGE_OUTPUT))).is_some()
}

/// Whether the text starts with a value that is written out.
pub fn is_literal(input: &Input) -> bool {
    let mut ahead = *input;
    (blank, opt(alt((call, any_of(&EDGE_VIEWS)))), blank)
        .parse_next(&mut ahead)
        .is_ok()
        && (Style::Pasted.starts_row(&ahead) || ahead.starts_with(SAGE_OUTPUT))
}

/// `name =`, `name :=`, `key =>`, or the `n,index,` of Macaulay2's libraries.
pub fn name<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    // The braces of `\mathcal{F}` or `K_{1}` are no list.
    let group = (
        one_of(|c: char| c.is_alphabetic() || "_^".contains(c)),
        '{',
        take_while(1.., |c: char| c.is_alphanumeric() || c == '\\'),
        '}',
    );
    let piece = alt((
        group.void(),
        none_of(['[', ']', '{', '}', '=', ';', '\n']).void(),
    ));
    let lead = repeat::<_, _, (), _, _>(0.., piece).take();
    let lead: &str = preceded(blank, lead).parse_next(input)?;
    let name = match opt(('=', opt('>'))).parse_next(input)? {
        Some(_) => Some(lead.trim_end_matches([':', '&', '$', ' '])),
        None => (lead.trim_end().strip_suffix(','))
            .filter(|_| !lead.starts_with('(') && Style::Pasted.opens_twice(input)),
    };
    name.filter(|name| name.matches('(').count() == name.matches(')').count())
        .map(|name| name.trim_end().trim_matches('"'))
        .ok_or(Stop::NoMatch)
}

/// A call that makes a complex from its faces, up to its argument.
pub fn call<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let keyword = (any_of(&ARGUMENTS), spaces, '=', opt('>'), spaces);
    (any_of(&CALLS), spaces, '(', spaces, opt(keyword))
        .take()
        .parse_next(input)
}

/// The rest of such a call, after its argument.
pub fn end_of_call(input: &mut Input) -> Parsed<()> {
    let value = any_of(&["True", "False"]);
    let switch = (
        opt(','),
        spaces,
        any_of(&SWITCHES),
        spaces,
        '=',
        spaces,
        value,
        spaces,
    );
    (
        spaces,
        repeat::<_, _, (), _, _>(0.., switch),
        expect("')'", ')'),
    )
        .void()
        .parse_next(input)
}

/// What follows the name. Monomials are looked for only where an ideal is to be expected.
pub fn value(input: &mut Input, name: &str, options: &Options) -> Parsed<Listing> {
    let list = |input: &mut Input| {
        blank(input)?;
        if !Style::Pasted.starts_row(input) {
            return expected(input, "a list of lists, such as [[1,2],[2,3]]");
        }
        Style::Pasted.rows(input)
    };
    let format = options.format.or(role(name));
    let names_ideal = matches!(name.split(['_', '(', '^']).next(), Some("I" | "J"));
    let may_be_ideal = format.map_or(names_ideal, |format| format == Format::Circuits);
    let listing = |source| {
        move |rows: Vec<Row>| Listing {
            rows: rows.into(),
            source,
        }
    };
    blank(input)?;
    alt((
        delimited(call, list, end_of_call).map(listing(Source::Complex)),
        delimited(any_of(&EDGE_VIEWS), list, end_of_call).map(listing(Source::Graph)),
        preceded(SAGE_OUTPUT, sage_output).map(listing(Source::Complex)),
        monomials
            .verify(|_: &Vec<Row>| may_be_ideal)
            .map(listing(Source::Ideal)),
        list.map(listing(Source::List)),
    ))
    .parse_next(input)
}

/// `vertex set (0, 1, 2) and facets {(0, 1), (2,)}`, where Sage puts a count for a long list.
fn sage_output(input: &mut Input) -> Parsed<Vec<Row>> {
    let listed = preceded(("vertex set", spaces), |input: &mut Input| {
        Style::Pasted.row(input)
    });
    let vertices = alt((listed.map(Some), (digits, spaces, "vertices").value(None)));
    let facets = (
        spaces,
        "and",
        spaces,
        "facets",
        spaces,
        peek(latex::opening),
    );
    let Some(vertices) = opt(delimited(spaces, vertices, facets)).parse_next(input)? else {
        let error = InputError::new("this does not list the facets");
        return refuse(
            here(input),
            error.hint("in Sage, print them with list(K.facets())"),
        );
    };
    let rows = Style::Pasted.rows(input)?;
    if let Some(vertices) = vertices {
        let used = lists::items(&rows).map(|item| &item.text).sorted().dedup();
        if !used.eq(vertices.items.iter().map(|item| &item.text).sorted()) {
            let error = InputError::new("these are not the vertices of the facets");
            return refuse(vertices.offset, error);
        }
    }
    Ok(rows)
}

/// `(x1x3, x2x4)` or `\langle x_1 x_3, x_{2} \cdot x_{4} \rangle`, as rows of subscripts.
fn monomials(input: &mut Input) -> Parsed<Vec<Row>> {
    let bracket = terminated(latex::opening, blank).parse_next(input)?;
    let letter: char = peek(one_of(char::is_alphabetic)).parse_next(input)?;
    let lowered = take_while(1.., '₀'..='₉').map(|digits: &str| {
        digits
            .chars()
            .map(|digit| digit as u32 - '₀' as u32)
            .join("")
    });
    let subscript = alt((
        alt((digits, delimited('{', digits, '}'))).map(String::from),
        lowered,
    ));
    let variable = preceded((letter, opt('_')), subscript)
        .with_span()
        .map(|(subscript, span)| Item::bare(subscript, span.start));
    let times = (blank, opt(any_of(&["*", "·", "⋅", "\\cdot"])), blank);
    let monomial = repeat(1.., terminated(variable, times)).map(|items: Vec<Item>| Row {
        offset: items[0].offset,
        items,
        bracket: None,
    });
    let closing = latex::closing.verify(|found| *found == bracket);
    terminated(separated(1.., monomial, (',', blank)), closing)
        .verify(|rows: &Vec<Row>| rows.iter().any(|row| row.items.len() > 1))
        .parse_next(input)
}
