//! The text of a file, and small tools that keep track of places in it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use flate2::read::MultiGzDecoder;
use itertools::Itertools;

use super::InputError;

const MOST_BYTES: u64 = 32 << 20;

/// Reads UTF-8, or UTF-16 after a byte-order mark, perhaps gzipped. All line ends become `\n`.
pub fn of(path: &Path) -> Result<String, InputError> {
    if path == Path::new("-") {
        from(io::stdin())
    } else {
        from(File::open(path).map_err(unread)?)
    }
}

pub(super) fn from(source: impl Read) -> Result<String, InputError> {
    let mut bytes = capped(source, MOST_BYTES)?;
    if bytes.starts_with(&[0x1f, 0x8b]) {
        bytes = capped(MultiGzDecoder::new(&bytes[..]), MOST_BYTES)?;
    }
    decoded(&bytes, normalised)
}

/// Reads a file whose prose is shown again, and so changes nothing in it but the line ends.
pub fn as_written(path: &Path, most_bytes: u64) -> Result<String, InputError> {
    let bytes = capped(File::open(path).map_err(unread)?, most_bytes)?;
    decoded(&bytes, |text| {
        text.replace("\r\n", "\n").replace('\r', "\n")
    })
}

fn decoded(bytes: &[u8], tidied: fn(&str) -> String) -> Result<String, InputError> {
    let (text, encoding, had_errors) = encoding_rs::UTF_8.decode(bytes);
    let text = tidied(&text);
    let flaw = if had_errors {
        text.find(['\0', char::REPLACEMENT_CHARACTER])
    } else {
        text.find('\0')
    };
    match flaw {
        None => Ok(text),
        Some(flaw) => Err(
            InputError::new(format!("this is not {} text", encoding.name()))
                .at(&text, flaw)
                .hint("save the file as UTF-8"),
        ),
    }
}

fn capped(source: impl Read, most_bytes: u64) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    source
        .take(most_bytes + 1)
        .read_to_end(&mut bytes)
        .map_err(unread)?;
    if bytes.len() as u64 > most_bytes {
        return Err(InputError::too_large(format!(
            "it is larger than {most_bytes} bytes, which is the limit"
        )));
    }
    Ok(bytes)
}

fn unread(error: io::Error) -> InputError {
    InputError::new(format!("cannot read it: {error}"))
}

/// Reads TOML, and points at what is wrong with it.
pub fn toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, InputError> {
    toml::from_str(text).map_err(|error| {
        InputError::new(error.message().split_whitespace().join(" ")).at(
            text,
            text.floor_char_boundary(error.span().map_or(0, |span| span.start)),
        )
    })
}

/// Removes the differences that an editor does not show, such as the kind of a line's end.
pub fn normalised(text: &str) -> String {
    let plain = |c| match c {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2009}' | '\u{202f}' => Some(' '),
        '\u{feff}' | '\u{200b}' => None,
        c => Some(c),
    };
    let text = text.trim_end_matches('\u{1a}');
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}

/// The byte of the text at which this slice of it starts.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines that are not blank, trimmed.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Puts spaces for the bytes that `find` gives in each line, so that all else keeps its place.
pub fn blanked(text: &str, mut find: impl FnMut(&str) -> Option<Range<usize>>) -> String {
    let mut blanked = String::with_capacity(text.len());
    for whole in text.split_inclusive('\n') {
        let part = find(whole.strip_suffix('\n').unwrap_or(whole)).unwrap_or_default();
        blanked.extend([
            &whole[..part.start],
            &" ".repeat(part.len()),
            &whole[part.end..],
        ]);
    }
    blanked
}
