//! The games of a file. Each is read from its own part of the text, so that an error costs no more than that part,
//! and most are built only when they are needed, so that a long file takes little memory.

use super::Reading;
use crate::read::InputError;
use crate::read::error::Place;
use crate::read::text::offset;

const MOST_GAMES: usize = 1_000_000;

pub type Build = Box<dyn Fn() -> Result<Reading, InputError> + Send + Sync>;

pub struct Record {
    /// The name that the file gives to the game.
    pub name: Option<String>,
    pub line: usize,
    pub build: Build,
}

/// The text of one record, and its place in the file.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub text: &'a str,
    pub start: Place,
}

impl<'a> Part<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self {
            text,
            start: Place::default(),
        }
    }

    /// The record that `read` makes of this part when its game is asked for.
    pub fn later<T: Into<Reading>>(
        &self,
        name: Option<String>,
        read: impl Fn(&str) -> Result<T, InputError> + Send + Sync + 'static,
    ) -> Record {
        let (text, start) = (Box::<str>::from(self.text), self.start);
        let build = move || {
            let placed = |error: InputError| error.in_record(start);
            let Reading { game, warnings } = read(&text).map_err(placed)?.into();
            let warnings = warnings
                .into_iter()
                .map(|warning| warning.map(placed))
                .collect();
            Ok(Reading { game, warnings })
        };
        Record {
            name,
            line: start.lines + 1,
            build: Box::new(build),
        }
    }

    /// The record of a game that has been read already.
    pub fn ready(&self, name: Option<String>, game: Result<Reading, InputError>) -> Record {
        Self { text: "", ..*self }.later(name, move |_| game.clone())
    }
}

pub fn count(games: usize) -> Result<(), InputError> {
    let error = || {
        InputError::too_large(format!(
            "it holds more than {MOST_GAMES} games, which is the limit"
        ))
    };
    if games <= MOST_GAMES {
        Ok(())
    } else {
        Err(error())
    }
}

/// Finds the places of slices of the text, which come in order.
pub fn locate<'a>(
    text: &'a str,
    slices: impl Iterator<Item = &'a str>,
) -> Result<Vec<Part<'a>>, InputError> {
    let mut start = Place {
        among_lines: text.trim_end().contains('\n'),
        ..Place::default()
    };
    let mut counted = 0;
    let part = |slice| {
        let passed = &text[counted..offset(text, slice)];
        let characters = passed
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .chars()
            .count();
        start = Place {
            lines: passed.matches('\n').count(),
            characters,
            among_lines: false,
        }
        .after(start);
        counted += passed.len();
        Part { text: slice, start }
    };
    let parts: Vec<_> = slices.take(MOST_GAMES + 1).map(part).collect();
    count(parts.len()).map(|()| parts)
}

/// Cuts the text before each line that starts a record. That is judged from the line, all the text before it, and
/// all from it on.
pub fn split(
    text: &str,
    starts: impl Fn(&str, &str, &str) -> bool,
) -> Result<Vec<Part<'_>>, InputError> {
    let lines = crate::read::text::lines(text).map(|line| (line, offset(text, line)));
    let cuts = lines
        .filter(|&(line, at)| starts(line, &text[..at], &text[at..]))
        .map(|(_, at)| at);
    let mut from = 0;
    let slices = cuts
        .chain([text.len()])
        .map(|to| text[std::mem::replace(&mut from, to)..to].trim());
    locate(text, slices.filter(|slice| !slice.is_empty()))
}
