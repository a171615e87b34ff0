//! Cuts Macaulay2's text into statements, and tells which of them can change nothing.

use winnow::Parser;
use winnow::combinator::{alt, eof, not, opt, peek, preceded, repeat, repeat_till, terminated};
use winnow::token::{any, none_of, one_of, take_till, take_until, take_while};

use crate::read::InputError;
use crate::read::parse::{
    self, Input, Parsed, Stop, any_of, digits, gap, here, prefix, refuse, spaces,
};
use crate::read::text::{self, blanked};

/// The keywords, constants and functions that only compute or print. None of them sets a name, and
/// none makes a new complex. Words of one or two letters, such as `QQ` or a loop's `i`, pass too.
const HARMLESS: &str = "for from when list then else and not true false null print printerr \
    toString toExternalString toList net tex texMath netList describe peek class assert time \
    elapsedTime stdio endl apply scan select all any first last length max min sum sort flatten \
    entries tally needsPackage loadPackage installPackage viewHelp help facets faces vertices \
    fVector hVector dim codim degree degrees numgens gens generators mingens vars ring \
    coefficientRing ideal monomialIdeal isPure isWellDefined isProper isSquareFree isShellable \
    isVertexDecomposable isCM isConnected connectedComponents homology cohomology prune \
    chainComplex complex boundaryMap rank res resolution freeResolution betti minimalBetti \
    regularity pdim depth hilbertSeries hilbertFunction hilbertPolynomial reduceHilbert poincare \
    primaryDecomposition minimalPrimes decompose associatedPrimes radical support";
/// How far along a line to look for a statement after a `#`.
const LONGEST_REMARK: usize = 300;
/// After these, a statement goes on in the next line.
const OPEN_ENDED: [&str; 7] = ["do", "list", "then", "else", "and", "or", "when"];

/// The text with spaces for comments, the insides of strings, and a session's prompts and output.
pub fn code(text: &str) -> Result<String, InputError> {
    let text = &without_dialogue(text);
    let mut code = String::with_capacity(text.len());
    let hidden = alt((comment, string, |input: &mut Input| {
        foreign_comment(input, text)
    }));
    let piece = alt((hidden.value(false), any.value(true))).with_taken();
    let keep = piece.map(|(is_code, piece): (bool, &str)| match is_code {
        true => code.push_str(piece),
        false => code.extend(
            piece
                .bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
        ),
    });
    let ((), _) = parse::run(text, 0, repeat_till(0.., keep, eof))?;
    Ok(code)
}

fn comment(input: &mut Input) -> Parsed<()> {
    let start = here(input);
    let block = alt(("-*".value("*-"), "{*".value("*}")));
    match alt((("--", take_till(0.., '\n')).value(None), block.map(Some))).parse_next(input)? {
        Some(end) => closed_by(input, end, start, "comment"),
        None => Ok(()),
    }
}

/// The comments of other languages count too, unless a statement follows on their line: in
/// Macaulay2, `#`, `%` and `//` are operators.
fn foreign_comment(input: &mut Input, text: &str) -> Parsed<()> {
    let before = text[..here(input)].chars().next_back();
    let mark = any_of(&["#", "%", "//", "```"])
        .verify(|_: &str| before.is_none_or(|c| c.is_whitespace() || c == ';'));
    let is_remark = |rest: &str| match rest.trim_end().trim_end_matches(';').split_once(';') {
        Some((_, after)) => {
            rest.starts_with(' ') && !after.contains('=') && !super::recognises(after)
        }
        None => true,
    };
    let rest = take_till(0..=LONGEST_REMARK, '\n').verify(is_remark);
    (mark, rest, peek(alt(("\n", eof))))
        .void()
        .parse_next(input)
}

fn string(input: &mut Input) -> Parsed<()> {
    let start = here(input);
    if alt(("\"", "///")).parse_next(input)? == "///" {
        return closed_by(input, "///", start, "string");
    }
    let character = alt((('\\', any).void(), none_of('"').void()));
    repeat::<_, _, (), _, _>(0.., character).parse_next(input)?;
    closed_by(input, "\"", start, "string")
}

fn closed_by(input: &mut Input, end: &str, start: usize, what: &str) -> Parsed<()> {
    match opt((take_until(0.., end), end)).parse_next(input)? {
        Some(_) => Ok(()),
        None => refuse(
            start,
            InputError::new(format!("this {what} is never closed")),
        ),
    }
}

/// In a pasted session, `i3 :` is a prompt. Output is a line `o3 =` or `o3 :`, and those indented
/// under it. The program's greeting is output too.
fn without_dialogue(text: &str) -> String {
    let prompt = |line: &str| prefix(line, (gap, 'i', digits, " :", alt((" ", eof))).span());
    let is_session = text.lines().any(|line| prompt(line).is_some());
    let mut output_indent = None;
    blanked(text, |line| {
        let indent = line.len() - line.trim_start().len();
        let starts_output = prefix(line, (gap, 'o', digits, ' ', one_of(['=', ':']))).is_some();
        let is_greeting =
            line.starts_with("Macaulay2, version") || line.starts_with("with packages:");
        if is_session && (starts_output || is_greeting) {
            output_indent = Some(indent);
        } else if prompt(line).is_some() || indent < line.len() && Some(indent) <= output_indent {
            output_indent = None;
        }
        output_indent
            .map(|_| 0..line.len())
            .or_else(|| prompt(line))
    })
}

/// A statement ends at a semicolon or a line break outside brackets, unless it plainly goes on.
pub fn split(code: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut last) = (0_usize, ' ');
    let ends = move |c: char| {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        last = if c.is_whitespace() { last } else { c };
        depth == 0 && (c == ';' || c == '\n' && !"=,+-*/|>".contains(last))
    };
    code.split(ends)
        .map(str::trim)
        .filter(|statement| !statement.is_empty())
}

/// Where the code sets a name, as with `=`, `|=` or `<-`, or makes a ring.
pub fn effect(code: &str) -> Option<&str> {
    let comparisons = ["===", "=!=", "==", "!=", "<=", ">=", "=>"];
    let harmless = alt((any_of(&comparisons).void(), any.void()));
    let effect = preceded(not(any_of(&comparisons)), alt(("=", "<-", "[")));
    let ((), effect) = prefix(code, repeat_till(0.., harmless, effect))?;
    Some(effect)
}

/// The first word of the code that is not known to be harmless. `is_set` knows the script's names.
pub fn unknown_word(code: &str, is_set: impl Fn(&str) -> bool) -> Option<&str> {
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '\'');
    let mut words = words.filter(|word| word.starts_with(char::is_alphabetic));
    words.find(|word| {
        let after = code[text::offset(code, word) + word.len()..].trim_start();
        let is_known =
            word.len() <= 2 || is_set(word) || HARMLESS.split(' ').any(|known| known == *word);
        !is_known && !after.starts_with("=>") || after.is_empty() && OPEN_ENDED.contains(word)
    })
}

/// A name, and the space after it.
pub fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let others = take_while(0.., |c: char| c.is_alphanumeric() || c == '\'');
    token((one_of(char::is_alphabetic), others).take()).parse_next(input)
}

pub fn keyword<'a>(wanted: &str) -> impl Parser<Input<'a>, &'a str, Stop> {
    word.verify(move |found: &str| found == wanted)
}

/// The parser, and the space after what it reads.
pub fn token<'a, T>(parser: impl Parser<Input<'a>, T, Stop>) -> impl Parser<Input<'a>, T, Stop> {
    terminated(parser, spaces)
}
