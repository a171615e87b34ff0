//! The words and prompts that the languages of scripts share.

use winnow::Parser;
use winnow::combinator::{alt, not};
use winnow::token::take_while;

use crate::read::parse::{Input, Parsed, Stop, any_of, digits, gap, prefix};
use crate::read::text::{self, lines};

const PROMPTS: [&str; 6] = ["sage:", "gap>", "julia>", ">>>", "polytope >", "topaz >"];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

pub fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(1.., |c: char| c.is_alphanumeric() || c == '_').parse_next(input)
}

/// One of these words, which have spaces between them.
pub fn word_of<'a>(words: &'static str) -> impl Parser<Input<'a>, &'a str, Stop> {
    word.verify(move |found: &str| words.split(' ').any(|word| word == found))
}

pub fn prompt<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    alt((any_of(&PROMPTS), ("In [", digits, "]:").take())).parse_next(input)
}

/// Puts spaces for the prompts that continue a statement or label its output.
pub fn without_continuations(text: &str) -> String {
    let has = |mark: &str| lines(text).any(|line| line.starts_with(mark));
    let marks = [
        ("....:", true),
        ("...:", true),
        ("... ", has(">>>")),
        (">", has("gap>")),
    ];
    let marks = Vec::from_iter(
        marks
            .iter()
            .filter(|(_, is_used)| *is_used)
            .map(|(mark, _)| *mark),
    );
    text::blanked(text, |line| {
        let mark = alt((any_of(&marks), ("Out[", digits, "]:").take()));
        prefix(line, (gap, not(prompt), mark).span())
    })
}
