//! Where a comment starts in a line of a game file.

use std::ops::Range;

use super::item::is_spreadsheet_error;

/// How far along a line to look for the end of a name or a quote.
const REACH: usize = 256;
const COMMON_ERRORS: [&str; 14] = [
    "#N/", "#NA", "#NV", "#DIV/", "#VAL", "#REF!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!", "#WERT!", "#BEZUG!", "#¡",
];

/// A comment that fills its line, the fence of a block copied from Markdown, or the line with which
/// a CSV file tells Excel its separator.
pub fn whole_line(line: &str) -> Option<Range<usize>> {
    let words = line.trim();
    let is_comment = ["#", "%", "//", "--", "```"]
        .iter()
        .any(|mark| words.starts_with(mark));
    let names_separator = matches!(words, "sep=," | "sep=;") || line == "sep=\t";
    (is_comment && !starts_with_error_cell(words) || names_separator).then_some(0..line.len())
}

/// Any comment. A `#` starts none inside quotes, in a name such as `C#` or Lutz's `manifold_#1=`,
/// or in a cell such as `#N/A`.
pub fn any(line: &str) -> Option<Range<usize>> {
    let comment = whole_line(line).or_else(|| Some(start(line)?..line.len()))?;
    // Julia's `#= … =#` ends within its line.
    let inside = line[comment.start..].trim_start().strip_prefix("#= ");
    match inside.and_then(|inside| inside.split_once("=#")) {
        Some((_, after)) => Some(comment.start..line.len() - after.len()),
        None => Some(comment),
    }
}

fn start(line: &str) -> Option<usize> {
    let bytes = line.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let before = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
        let mut ahead = bytes[at + 1..].iter().take(REACH);
        match byte {
            b'"' | b'\'' if b" \t,;[({".contains(&before) => {
                at += ahead.position(|&b| b == byte).map_or(0, |end| end + 1)
            }
            b'#' if is_comment_sign(&line[..at], &line[at..]) => return Some(at),
            b'%' if before.is_ascii_whitespace() => return Some(at),
            b'/' if before.is_ascii_whitespace() && line[at..].starts_with("//") => {
                return Some(at);
            }
            _ => {}
        }
        at += 1;
    }
    None
}

/// `rest` starts with a `#`, and `before` is the line up to there.
fn is_comment_sign(before: &str, rest: &str) -> bool {
    let behind = || before.chars().rev().take(REACH);
    let mut last_word = behind().take_while(|c| c.is_alphanumeric() || "_#".contains(*c));
    let is_in_word = last_word.any(char::is_alphabetic);
    let is_in_record_name = !before.ends_with([' ', '\t', ',', ';', '[', ']', ')', '}'])
        && rest.bytes().take(REACH).find(|byte| b"=[({".contains(byte)) == Some(b'=');
    let starts_cell = before.ends_with([',', ';'])
        && behind().nth(1).is_some_and(char::is_alphanumeric)
        && rest[1..].starts_with(|c: char| !c.is_whitespace());
    !(is_in_word || is_in_record_name || starts_cell || starts_with_error_cell(rest))
}

/// A spreadsheet writes `#N/A` for an error, and `###` where a number does not fit its column.
fn starts_with_error_cell(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(REACH)];
    let (cell, rest) = text.split_at(text.find([',', ';', '\t', ' ']).unwrap_or(text.len()));
    let is_overfull = cell.len() > 2 && cell.bytes().all(|byte| byte == b'#');
    // A remark such as `#TODO!` has the shape of an error too, but no cell follows it.
    let is_common = COMMON_ERRORS.iter().any(|start| cell.starts_with(start));
    is_spreadsheet_error(cell) && (is_common || rest.starts_with([',', ';', '\t']))
        || is_overfull && rest.starts_with([',', ';'])
}
