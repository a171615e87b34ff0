//! The parts of LaTeX that only lay a formula out, and the spellings of its brackets.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, preceded, repeat};
use winnow::token::take_while;

use crate::read::parse::{Input, Parsed, any_of, meaning_in, spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Square,
    Round,
    Curly,
    Angle,
}

const OPENING: [(&[&str], Bracket); 4] = [
    (&["[", "\\lbrack"], Bracket::Square),
    (&["("], Bracket::Round),
    (&["{", "\\{", "\\lbrace"], Bracket::Curly),
    (
        &["<", "⟨", "\u{2329}", "\u{3008}", "\\langle"],
        Bracket::Angle,
    ),
];
const CLOSING: [(&[&str], Bracket); 4] = [
    (&["]", "\\rbrack"], Bracket::Square),
    (&[")"], Bracket::Round),
    (&["}", "\\}", "\\rbrace"], Bracket::Curly),
    (
        &[">", "⟩", "\u{232a}", "\u{3009}", "\\rangle"],
        Bracket::Angle,
    ),
];

const SIGNS: [&str; 13] = [
    "$", "~", "&", "\\\\", "\\,", "\\;", "\\:", "\\!", "\\ ", "\\(", "\\)", "\\[", "\\]",
];
const SIZES: &str = "left right big bigl bigr Big Bigl Bigr bigg biggl biggr Bigg Biggl Biggr";
const LAYOUT: &str = "quad qquad enspace thinspace displaystyle textstyle allowbreak linebreak \
    newline nonumber notag";
const DISPLAYS: &str = "equation align aligned gather gathered multline split eqnarray math \
    displaymath";

impl Bracket {
    /// How a keyboard closes it.
    pub fn closer(self) -> char {
        match self {
            Self::Square => ']',
            Self::Round => ')',
            Self::Curly => '}',
            Self::Angle => '>',
        }
    }
}

pub fn opening(input: &mut Input) -> Parsed<Bracket> {
    meaning_in(&OPENING).parse_next(input)
}

pub fn closing(input: &mut Input) -> Parsed<Bracket> {
    meaning_in(&CLOSING).parse_next(input)
}

/// Any white space and markup.
pub fn blank(input: &mut Input) -> Parsed<()> {
    spaces(input)?;
    // Most text has no markup, and a large file would pay for looking at each kind.
    if input.starts_with(['$', '~', '&', '\\']) {
        repeat::<_, _, (), _, _>(0.., (markup, spaces)).parse_next(input)?;
    }
    Ok(())
}

fn markup(input: &mut Input) -> Parsed<()> {
    let word_of = |words: &'static str| {
        take_while(1.., |c: char| c.is_ascii_alphabetic())
            .verify(move |found: &str| words.split(' ').any(|word| word == found))
    };
    let display = delimited(
        any_of(&["\\begin{", "\\end{"]),
        (word_of(DISPLAYS), opt('*')),
        '}',
    );
    alt((
        any_of(&SIGNS).void(),
        // A full stop after a size is a bracket that is not drawn.
        preceded('\\', (word_of(SIZES), opt('.'))).void(),
        preceded('\\', word_of(LAYOUT)).void(),
        display.void(),
    ))
    .parse_next(input)
}
