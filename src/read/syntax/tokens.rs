//! Splits an expression into numbers, names and symbols.

use super::{Mistake, mistake, past_limit};

const LONGEST: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Name(String),
    /// Punctuation, or a word such as `and`, in its one standard spelling.
    Symbol(&'static str),
    End,
}

const WORDS: [&str; 7] = ["and", "or", "not", "implies", "iff", "mod", "xor"];
/// Spellings with what they stand for. A longer one comes before any that it starts with.
const SYMBOLS: [(&[&str], &str); 21] = [
    (&["<=>", "<->", "⇔", "⟺", "↔"], "iff"),
    (&["=>", "->", "⇒", "⟹", "→"], "implies"),
    (&["<=", "≤"], "<="),
    (&[">=", "≥"], ">="),
    (&["!=", "≠"], "!="),
    (&["==", "="], "="),
    (&["<"], "<"),
    (&[">"], ">"),
    (&["&&", "∧"], "and"),
    (&["||", "∨"], "or"),
    (&["¬"], "not"),
    (&["⊕"], "xor"),
    (&["&"], "&"),
    (&["+"], "+"),
    (&["-", "−", "–"], "-"),
    (&["*", "·", "⋅", "×"], "*"),
    (&["("], "("),
    (&[")"], ")"),
    (&["["], "["),
    (&["]"], "]"),
    (&[","], ","),
];

/// Each token with the byte at which it starts. The last is `End`.
pub fn split(text: &str, largest: i64) -> Result<Vec<(usize, Token)>, Mistake> {
    if let Some((offset, _)) = text.char_indices().nth(LONGEST) {
        return Err(past_limit(
            offset,
            format!("it is longer than {LONGEST} characters"),
        ));
    }
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let offset = text.len() - rest.len();
        let run = |keep: fn(char) -> bool| &rest[..rest.find(|c| !keep(c)).unwrap_or(rest.len())];
        let (spelling, token) =
            if first.is_ascii_digit() {
                let digits = run(|c| c.is_ascii_digit());
                let number = digits.parse().ok().filter(|&number| number <= largest);
                (
                    digits,
                    Token::Number(number.ok_or_else(|| {
                        past_limit(offset, format!("this number is over {largest}"))
                    })?),
                )
            } else if first.is_ascii_alphabetic() {
                let name = run(|c| c.is_ascii_alphanumeric() || c == '_');
                let word = WORDS
                    .into_iter()
                    .find(|word| word.eq_ignore_ascii_case(name));
                (
                    name,
                    word.map_or_else(|| Token::Name(name.into()), Token::Symbol),
                )
            } else {
                let mut spellings = SYMBOLS
                    .iter()
                    .flat_map(|(all, symbol)| all.iter().map(|own| (*own, Token::Symbol(symbol))));
                spellings
                    .find(|(spelling, _)| rest.starts_with(spelling))
                    .ok_or_else(|| unknown(offset, first))?
            };
        tokens.push((offset, token));
        rest = rest[spelling.len()..].trim_start();
    }
    tokens.push((text.trim_end().len(), Token::End));
    Ok(tokens)
}

fn unknown(offset: usize, c: char) -> Mistake {
    let error = mistake(offset, format!("{c:?} has no meaning here"));
    match c {
        '^' => error.hint("it is a power in Sage and xor in Python; write `xor`, or a product"),
        '%' => error.hint("write `mod`"),
        '!' | '~' => error.hint("write `not`"),
        '/' | '.' => error.hint("there are only whole numbers; for a half, double the other side"),
        _ => error,
    }
}
