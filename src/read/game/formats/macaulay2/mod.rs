//! Macaulay2's way to write a complex. A polynomial ring gives the vertices and their order, and a
//! squarefree monomial is a set of them. `simplicialComplex` takes a list of faces, or a
//! `monomialIdeal` of non-faces.
//!
//! Rings, lists, ideals and complexes are followed through the statements. A statement that only
//! computes or prints, such as `fVector D`, changes nothing. Any other refuses the whole text.

mod expression;
mod monomials;
mod ring;
mod statements;

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use winnow::Parser;
use winnow::combinator::{alt, eof, not, preceded, terminated};

use self::monomials::Monomials;
use self::ring::Ring;
use self::statements::{keyword, token, word};
use crate::read::InputError;
use crate::read::game::records::{self, Part, Record};
use crate::read::parse::{self, Input, check, expect, prefix};

/// These make a new complex or ideal. That is harmless if it is only printed, and not kept.
const DERIVING: [&str; 6] = [
    "dual",
    "link",
    "star",
    "skeleton",
    "boundary",
    "barycentricSubdivision",
];

/// What the statements so far have set.
#[derive(Default)]
struct Session<'a> {
    /// The function whose results are the games.
    maker: &'a str,
    ring: Option<Arc<Ring>>,
    rings: FxHashMap<&'a str, Arc<Ring>>,
    /// The error of a name that holds something else is reported only if a game depends on it.
    values: FxHashMap<&'a str, Result<Monomials, InputError>>,
    /// The names that have been set since the ring came into use, and so hide its variables.
    hidden: FxHashSet<&'a str>,
    /// The names that have held a game.
    games: FxHashSet<&'a str>,
    /// How many monomials the joining of lists has copied, since `L | L` doubles a list.
    copied: Cell<usize>,
}

pub fn recognises(text: &str) -> bool {
    text.contains("simplicialComplex") || text.contains("monomialIdeal")
}

/// A game for each `simplicialComplex`, or for each `monomialIdeal` if there is none.
pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let code = statements::code(text)?;
    let maker = match code.contains("simplicialComplex") {
        true => "simplicialComplex",
        false => "monomialIdeal",
    };
    let fresh = || Session {
        maker,
        ..Session::default()
    };
    let (mut session, mut records) = (fresh(), Vec::new());
    for part in records::locate(&code, statements::split(&code))? {
        match part.text {
            // Macaulay2 loads a file up to `end`. What follows is for typing in afterwards.
            "end" | "end()" | "exit" | "exit 0" | "exit(0)" | "quit" if !records.is_empty() => {
                break;
            }
            "end" | "end()" => {}
            "restart" | "clearAll" => session = fresh(),
            _ => records.extend(
                session
                    .run(part)
                    .map_err(|error| error.in_record(part.start))?,
            ),
        }
    }
    Ok(records)
}

impl<'a> Session<'a> {
    /// Runs one statement, and gives the game that it makes, if any.
    fn run(&mut self, part: Part<'a>) -> Result<Option<Record>, InputError> {
        let text = part.text;
        let placed = |error: InputError| error.in_record(part.start);
        let sign = alt((":=", "|=", terminated("=", not(alt(('=', '>', '!'))))));
        let assignment = prefix(text, (word, token(sign)).with_span());
        let start = assignment.as_ref().map_or(0, |(_, span)| span.end);
        let (name, sign) = assignment.map(|(assignment, _)| assignment).unzip();
        let body = &text[start..];
        let end = || expect("nothing more", eof);

        if let Some(ring) = prefix(text, preceded(keyword("use"), terminated(word, eof))) {
            self.enter(self.rings.get(ring).cloned());
            return Ok(None);
        }
        if prefix(body, ring::coefficients).is_some() {
            let ring = preceded(ring::coefficients, terminated(Ring::read, end()));
            let ring = parse::run(text, start, ring).map(Arc::new)?;
            self.rings.extend(name.map(|name| (name, ring.clone())));
            self.enter(Some(ring));
            return Ok(None);
        }

        let expression = |input: &mut Input| match (sign, name) {
            (Some("|="), Some(name)) => {
                let list = self
                    .named(name)
                    .unwrap_or_else(|| Err(InputError::new(format!("{name} is not set"))));
                let (list, more) = (check(0, list)?, self.joined(input, 0)?);
                check(0, self.join(list, &more))
            }
            _ => self.joined(input, 0),
        };
        let value = parse::run(text, start, terminated(expression, end()));
        let was_game = name.is_some_and(|name| self.games.contains(name));
        let is_game = was_game || text.contains(self.maker);
        if let Err(error) = &value {
            self.check_harmless(text, body, name, is_game, error)?;
        }
        let value = value.map_err(placed);
        self.values.extend(name.map(|name| (name, value.clone())));
        self.hidden.extend(name);
        self.games.extend(name.filter(|_| is_game));
        Ok(is_game.then(|| part.later(name.map(String::from), move |_| value.clone()?.game())))
    }

    /// Refuses a statement that gave no list, ideal or complex, unless it can have changed nothing.
    fn check_harmless(
        &self,
        text: &str,
        body: &str,
        name: Option<&str>,
        is_game: bool,
        error: &InputError,
    ) -> Result<(), InputError> {
        if let Some(effect) = statements::effect(body) {
            return Err(not_known(
                text,
                effect,
                "this sets a name or a ring inside a statement, which is not followed",
            ));
        }
        if name.is_some_and(|name| matches!(self.values.get(name), Some(Ok(_)))) {
            return Err(error.clone());
        }
        if body.starts_with(['|', '+', '*', '/', ',', ')', '}']) {
            return Err(not_known(
                text,
                body,
                "a statement cannot start with this sign",
            ));
        }
        // A file that is loaded before anything is set has nothing to change.
        let is_fresh = self.ring.is_none() && self.values.is_empty();
        let is_set = |word: &str| {
            self.values.contains_key(word)
                || self.rings.contains_key(word)
                || self.is_variable(word)
                || name.is_none() && DERIVING.contains(&word)
                || is_fresh && matches!(word, "load" | "needs")
        };
        match statements::unknown_word(body, is_set) {
            Some(word) if !is_game => Err(not_known(
                text,
                word,
                &format!("{word} is not known here, and it may change the game"),
            )),
            _ => Ok(()),
        }
    }

    fn enter(&mut self, ring: Option<Arc<Ring>>) {
        self.ring = ring;
        self.hidden.clear();
    }

    fn named(&self, name: &str) -> Option<Result<Monomials, InputError>> {
        self.values.get(name).cloned()
    }

    fn is_variable(&self, word: &str) -> bool {
        self.ring.as_ref().is_some_and(|ring| ring.has(word))
    }
}

fn not_known(text: &str, part: &str, cause: &str) -> InputError {
    InputError::new(cause)
        .at_part(text, part)
        .hint("remove the statement, or paste the ring and the result of toString facets D into simplicialComplex")
}
