//! One entry of a list: a number, a name, or a name in quotes.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat};
use winnow::token::{none_of, take_till, take_while};

use crate::read::InputError;
use crate::read::parse::{Input, Parsed, Stop, here, meaning_in, refuse, spaces};

const LONGEST: usize = 200;
const QUOTES: [(&[&str], char); 4] = [(&["\""], '"'), (&["'"], '\''), (&["“"], '”'), (&["‘"], '’')];
/// How R, Python, Julia, GAP and databases write a missing value, in lower case.
const MISSING: [&str; 11] = [
    "na",
    "n/a",
    "<na>",
    "nan",
    "none",
    "null",
    "nil",
    "nothing",
    "missing",
    "undefined",
    "fail",
];

#[derive(Clone, Debug)]
pub struct Item {
    pub text: String,
    /// The byte at which it starts.
    pub offset: usize,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bare,
    Quoted,
    /// A label such as `(0,1)`, which Sage gives to the vertices of a product or a subdivision.
    Tuple,
    /// The dictionary that networkx writes after an edge.
    Attributes,
}

impl Item {
    pub fn bare(text: impl Into<String>, offset: usize) -> Self {
        Self {
            text: text.into(),
            offset,
            kind: Kind::Bare,
        }
    }

    /// An entry of a file, with a number in its plain spelling.
    pub fn written(text: &str, offset: usize, kind: Kind) -> Result<Self, InputError> {
        if text.len() > LONGEST {
            return Err(InputError::too_large(format!(
                "an entry has over {LONGEST} bytes"
            )));
        }
        // Text pasted from a paper has a minus sign or a dash where a keyboard has a hyphen.
        let text = match text.strip_prefix(['−', '–']) {
            Some(rest) => format!("-{rest}"),
            None => text.into(),
        };
        Ok(Self { text, offset, kind })
    }

    pub fn is_integer(&self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(&self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, if it could count something.
    pub fn count(&self) -> Option<usize> {
        self.text.parse().ok()
    }

    pub fn looks_missing(&self) -> bool {
        let is_marker = |marker: &&str| marker.eq_ignore_ascii_case(&self.text);
        self.kind == Kind::Bare && MISSING.iter().any(is_marker)
    }

    /// Refuses what can be no label, so that `...` or `2.5` does not become a vertex.
    pub fn check(&self, text: &str) -> Result<(), InputError> {
        let is_word = self.text.starts_with(char::is_alphabetic);
        let fits = |c: char| c.is_alphanumeric() || "_'′".contains(c) || is_word && c == '-';
        let is_name = self.text.chars().all(fits) && !self.text.chars().all(char::is_numeric);
        let spelling = &self.text;
        let error = match self.kind {
            Kind::Quoted | Kind::Tuple => return Ok(()),
            Kind::Bare if self.is_integer() || is_name => return Ok(()),
            Kind::Bare if is_spreadsheet_error(spelling) || self.looks_missing() => {
                InputError::new(format!("{spelling} stands where a value is missing")).hint(format!(
                    "fill it in, or give --missing '{spelling}' to read it as an empty cell"
                ))
            }
            Kind::Bare if spelling.contains('#') => InputError::new(format!(
                "the # of {spelling} can be read in two ways: as part of a name, or as the start of a comment"
            ))
            .hint("put the name in quotes, or a space before the comment"),
            Kind::Bare if is_word && spelling.contains(['*', '^']) => {
                InputError::new(format!("{spelling} is a monomial, and no vertex")).hint(
                    "write a squarefree ideal as circuits:[[a,c],[b,d]], or as R = QQ[a..d]; monomialIdeal(a*c, b*d)",
                )
            }
            Kind::Bare | Kind::Attributes => {
                InputError::new(format!("{spelling:?} is neither a whole number nor a name"))
            }
        };
        Err(error.at(text, self.offset))
    }
}

/// Whether this is a cell such as `#N/A`, `#DIV/0!` or `#NAME?`, in any language.
pub fn is_spreadsheet_error(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|code| {
        let is_code = !code.contains(|c: char| c.is_lowercase() || c.is_whitespace());
        is_code && code.len() > 2 && (code.ends_with(['!', '?']) || code.starts_with("N/"))
            || matches!(code, "NV" | "NA" | "GETTING_DATA")
    })
}

/// An entry of an inline form, where a label may hold any sign.
pub fn typed(input: &mut Input) -> Parsed<Item> {
    let bare = take_till(1.., ends_entry).map(String::from);
    entry(input, bare)
}

/// An entry of pasted text, which markup or a range may follow without a space.
pub fn pasted(input: &mut Input) -> Parsed<Item> {
    let ends = |c: char| ends_entry(c) || "\\$~&<>⟨⟩\u{2329}\u{232a}\u{3008}\u{3009}".contains(c);
    let word = repeat::<_, _, (), _, _>(1.., preceded(not(".."), none_of(ends))).take();
    let subscript = delimited('{', take_while(1.., char::is_alphanumeric), '}');
    let subscripted = (take_while(1.., char::is_alphabetic), '_', subscript);
    let bare = alt((
        subscripted.map(|(stem, _, subscript)| format!("{stem}_{subscript}")),
        word.map(|word: &str| whole_number(word).unwrap_or_else(|| word.into())),
    ));
    entry(input, bare)
}

fn ends_entry(c: char) -> bool {
    c.is_whitespace() || ",;[](){}".contains(c)
}

fn entry<'a>(input: &mut Input<'a>, bare: impl Parser<Input<'a>, String, Stop>) -> Parsed<Item> {
    let offset = here(input);
    let (text, kind) = alt((
        quoted.map(|text| (text.into(), Kind::Quoted)),
        bare.map(|text| (text, Kind::Bare)),
    ))
    .verify(|(text, _): &(String, _)| !text.is_empty())
    .parse_next(input)?;
    Item::written(&text, offset, kind).or_else(|error| refuse(offset, error))
}

fn quoted<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let offset = here(input);
    let close = meaning_in(&QUOTES).parse_next(input)?;
    match (take_till(0.., close), opt(close)).parse_next(input)? {
        (text, Some(_)) => Ok(text),
        (_, None) => refuse(offset, InputError::new("this quote is never closed")),
    }
}

/// The integer that pandas writes as `3.0`, or NumPy as `3.000000e+00`.
fn whole_number(word: &str) -> Option<String> {
    word.find(['.', '+'])?;
    let digits = match word.split_once("e+").or(word.split_once("E+")) {
        // A shorter mantissa may have been rounded.
        Some((mantissa, exponent)) => {
            let shown = mantissa.bytes().filter(u8::is_ascii_digit).count();
            exponent
                .parse::<usize>()
                .ok()
                .filter(|&power| power < shown)?
                + 1
        }
        None => word.strip_suffix(".0")?.len(),
    };
    let value: f64 = word.parse().ok()?;
    (digits <= f64::DIGITS as usize && value.fract() == 0.0).then(|| (value as i64).to_string())
}

/// `{}` or `{'weight': 2}`.
pub fn attributes(input: &mut Input) -> Parsed<Item> {
    let offset = here(input);
    let pairs = (quoted, spaces, ':', take_till(0.., ['{', '}', '\n']));
    let text = ('{', opt(pairs), '}').take().parse_next(input)?;
    Ok(Item {
        kind: Kind::Attributes,
        ..Item::bare(text, offset)
    })
}
