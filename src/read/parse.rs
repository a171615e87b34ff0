//! What all the `winnow` grammars share: their input, their error, and a few small parsers.
//!
//! A parser that does not match lets the next alternative be tried. Once the text can only be
//! meant one way, [`expect`] or [`refuse`] ends the reading with a message and its place.

use winnow::error::ParserError;
use winnow::stream::{Location, Stream};
use winnow::token::take_while;
use winnow::{LocatingSlice, Parser};

use super::InputError;

pub type Input<'a> = LocatingSlice<&'a str>;
pub type Parsed<T> = Result<T, Stop>;

/// Why a parser gave no value.
pub enum Stop {
    NoMatch,
    /// The text is wrong at this byte, and no other alternative is tried.
    Refused(usize, Box<InputError>),
}

impl<'a> ParserError<Input<'a>> for Stop {
    type Inner = Self;

    fn from_input(_: &Input<'a>) -> Self {
        Self::NoMatch
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Self::NoMatch)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// Runs a parser on the text from the byte `start` on.
pub fn run<'a, T>(
    text: &'a str,
    start: usize,
    parser: impl Parser<Input<'a>, T, Stop>,
) -> Result<T, InputError> {
    attempt(text, start, parser).map_err(|(offset, error)| error.at(text, offset))
}

/// The same, with the byte of an error kept apart from it.
pub fn attempt<'a, T>(
    text: &'a str,
    start: usize,
    mut parser: impl Parser<Input<'a>, T, Stop>,
) -> Result<T, (usize, InputError)> {
    let mut input = Input::new(text);
    input.next_slice(start);
    parser.parse_next(&mut input).map_err(|stop| match stop {
        Stop::NoMatch => (here(&input), InputError::new("this cannot be read")),
        Stop::Refused(offset, error) => (offset, *error),
    })
}

/// What a parser makes of the start of the text, if it matches there.
pub fn prefix<'a, T>(text: &'a str, mut parser: impl Parser<Input<'a>, T, Stop>) -> Option<T> {
    parser.parse_next(&mut Input::new(text)).ok()
}

/// The byte that the input has reached.
pub fn here(input: &Input) -> usize {
    input.current_token_start()
}

pub fn refuse<T>(offset: usize, error: InputError) -> Parsed<T> {
    Err(Stop::Refused(offset, Box::new(error)))
}

/// Says that something else was due where the input stands.
pub fn expected<T>(input: &Input, what: &str) -> Parsed<T> {
    let found = match input.chars().next() {
        Some(character) => format!("{character:?}"),
        None => "the end; is it cut off?".into(),
    };
    let cause = format!("expected {what}, found {found}");
    refuse(here(input), InputError::new(cause))
}

/// The parser must match here. `what` names it in the message.
pub fn expect<'a, T>(
    what: &str,
    mut parser: impl Parser<Input<'a>, T, Stop>,
) -> impl Parser<Input<'a>, T, Stop> {
    move |input: &mut Input<'a>| {
        let start = *input;
        match parser.parse_next(input) {
            Err(Stop::NoMatch) => expected(&start, what),
            result => result,
        }
    }
}

/// Ends the reading at this byte if a check, such as that of a limit, has failed.
pub fn check<T>(offset: usize, result: Result<T, InputError>) -> Parsed<T> {
    result.or_else(|error| refuse(offset, error))
}

/// The first of these spellings that the input starts with.
pub fn any_of<'a>(spellings: &[&str]) -> impl Parser<Input<'a>, &'a str, Stop> {
    move |input: &mut Input<'a>| {
        let found = spellings.iter().find(|text| input.starts_with(**text));
        Ok(input.next_slice(found.ok_or(Stop::NoMatch)?.len()))
    }
}

/// What the first matching spelling in the table stands for.
pub fn meaning_in<'a, T: Copy>(table: &[(&[&str], T)]) -> impl Parser<Input<'a>, T, Stop> {
    move |input: &mut Input<'a>| {
        let mut rows = table.iter();
        let found = rows.find(|(spellings, _)| any_of(spellings).parse_next(input).is_ok());
        found.map(|(_, meaning)| *meaning).ok_or(Stop::NoMatch)
    }
}

/// Any white space, line breaks too.
pub fn spaces<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(0.., char::is_whitespace).parse_next(input)
}

/// Any white space within the line.
pub fn gap<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(0.., |c: char| c.is_whitespace() && c != '\n').parse_next(input)
}

pub fn digits<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(1.., '0'..='9').parse_next(input)
}
