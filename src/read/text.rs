//! Gets the text of a file, however it was saved, and takes its comments out.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use itertools::Itertools;

use super::InputError;

const MOST_BYTES: u64 = 32 << 20;
/// How far along a line to look for the end of a name or a quote.
const REACH: usize = 256;

/// UTF-8, or UTF-16 as Windows saves it, perhaps gzipped. Every line of the result ends in `\n`, or ends the text.
pub fn of(path: &Path) -> Result<String, InputError> {
    if path == Path::new("-") {
        from(io::stdin())
    } else {
        from(File::open(path).map_err(unread)?)
    }
}

pub(super) fn from(source: impl Read) -> Result<String, InputError> {
    let mut bytes = capped(source)?;
    if bytes.starts_with(&[0x1f, 0x8b]) {
        bytes = capped(MultiGzDecoder::new(&bytes[..]))?;
    }
    // A byte-order mark overrides this.
    let encoding = match bytes[..] {
        [1..=255, 0, 1..=255, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => encoding_rs::UTF_16BE,
        _ => encoding_rs::UTF_8,
    };
    let (text, encoding, had_errors) = encoding.decode(&bytes);
    let text = normalised(&text);
    if had_errors {
        let error = InputError::new(format!("this is not {} text", encoding.name()))
            .hint("save the file as UTF-8");
        return Err(error.at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)));
    }
    Ok(text)
}

fn capped(source: impl Read) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    source
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unread)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(InputError::too_large(format!(
            "it is larger than {MOST_BYTES} bytes, which is the limit"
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

/// Without the differences that an editor does not show.
pub fn normalised(text: &str) -> String {
    let plain = |c| match c {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2009}' | '\u{202f}' => Some(' '),
        '\u{feff}' | '\u{200b}' => None,
        c => Some(c),
    };
    text.trim_end_matches('\u{1a}')
        .replace("\r\n", "\n")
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

/// Puts spaces for the end of each line from the byte that `comment` finds, so that all else keeps its place.
pub fn blanked(text: &str, comment: impl Fn(&str) -> Option<usize>) -> String {
    let mut blanked = String::with_capacity(text.len());
    for whole in text.split_inclusive('\n') {
        let line = whole.strip_suffix('\n').unwrap_or(whole);
        let start = comment(line).unwrap_or(line.len());
        blanked.extend([
            &line[..start],
            &" ".repeat(line.len() - start),
            &whole[line.len()..],
        ]);
    }
    blanked
}

/// Finds a comment that fills its line, or the fence of a block copied from Markdown.
pub fn whole_line_comment(line: &str) -> Option<usize> {
    ["#", "%", "//", "--", "```"]
        .iter()
        .any(|mark| line.trim_start().starts_with(mark))
        .then_some(0)
}

/// Finds any comment. A `#` inside quotes is none, nor is one inside a name, as in Lutz's `manifold_#1=`.
pub fn comment(line: &str) -> Option<usize> {
    let bytes = line.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let before = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
        let mut ahead = bytes[at + 1..].iter().take(REACH);
        match byte {
            b'"' | b'\'' if b" \t,;[({".contains(&before) => {
                at += ahead.position(|&b| b == byte).map_or(0, |end| end + 1)
            }
            b'#' if b" \t,;])}".contains(&before)
                || ahead.find(|b| b"=[({".contains(b)) != Some(&b'=') =>
            {
                return whole_line_comment(line).or(Some(at));
            }
            b'%' | b'/'
                if before.is_ascii_whitespace()
                    && (byte == b'%' || bytes[at..].starts_with(b"//")) =>
            {
                return whole_line_comment(line).or(Some(at));
            }
            _ => {}
        }
        at += 1;
    }
    whole_line_comment(line)
}
