//! Macaulay2's way to write a complex. A polynomial ring gives the vertices and their order, and a squarefree monomial
//! is a set of them. `simplicialComplex` takes a list of faces, or a `monomialIdeal` of non-faces.
//!
//! Other statements are passed over. A name that one of them sets is an error only if a complex depends on it.

mod ring;
mod scanner;

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::ring::Ring;
use self::scanner::Scanner;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;
use crate::read::game::records::{self, Record};
use crate::read::game::validate;

/// Of brackets and calls around one list.
const DEEPEST: usize = 20;

/// The monomials of a list are faces, and those of an ideal are non-faces.
#[derive(Clone)]
struct Monomials {
    ring: Arc<Ring>,
    sets: Arc<Vec<Vec<usize>>>,
    is_ideal: bool,
    /// The ideal of a complex is that of its non-faces, so it gives the same complex back.
    is_complex: bool,
}

#[derive(Default)]
struct Session<'a> {
    ring: Option<Result<Arc<Ring>, InputError>>,
    rings: FxHashMap<&'a str, Result<Arc<Ring>, InputError>>,
    values: FxHashMap<&'a str, Result<Monomials, InputError>>,
}

pub fn recognises(text: &str) -> bool {
    text.contains("simplicialComplex") || text.contains("monomialIdeal")
}

/// A game for each `simplicialComplex`, or for each `monomialIdeal` if there is none.
pub fn read(text: &str) -> Result<Vec<Record>, InputError> {
    let wanted = if text.contains("simplicialComplex") {
        "simplicialComplex"
    } else {
        "monomialIdeal"
    };
    let (mut session, mut records) = (Session::default(), Vec::new());
    for part in records::locate(text, scanner::statements(text))? {
        let mut scanner = Scanner::new(part.text);
        let name = scanner.assignment();
        let placed = |error: InputError| error.in_record(part.start);
        if scanner.eat_word("use") {
            session.ring = scanner
                .word()
                .and_then(|name| session.rings.get(name))
                .cloned();
        } else if scanner.eat_coefficients() {
            let ring = Ring::read(&mut scanner).map(Arc::new).map_err(placed);
            session.rings.extend(name.map(|name| (name, ring.clone())));
            session.ring = Some(ring);
        } else {
            let value = session
                .value(&mut scanner, 0)
                .and_then(|value| scanner.finish().map(|()| value))
                .map_err(placed);
            session
                .values
                .extend(name.map(|name| (name, value.clone())));
            if part.text.contains(wanted) {
                records.push(part.later(name.map(String::from), move |_| value.clone()?.game()));
            }
        }
    }
    Ok(records)
}

impl Session<'_> {
    fn value(&self, scanner: &mut Scanner, depth: usize) -> Result<Monomials, InputError> {
        if depth > DEEPEST {
            return Err(scanner.fault("this is nested too deeply"));
        }
        if scanner.eat_word("simplicialComplex") {
            return Ok(Monomials {
                is_complex: true,
                ..self.value(scanner, depth + 1)?
            });
        }
        if scanner.eat_word("monomialIdeal") || scanner.eat_word("ideal") {
            let value = self.value(scanner, depth + 1)?;
            return Ok(Monomials {
                is_ideal: value.is_ideal || !value.is_complex,
                ..value
            });
        }
        if let Some(close) = scanner.eat_opening() {
            let mut ahead = *scanner;
            let is_call = |word| {
                matches!(word, "monomialIdeal" | "ideal")
                    || self.values.contains_key(word) && !self.is_variable(word)
            };
            let is_wrapped = ahead.eat("{") || ahead.word().is_some_and(is_call);
            return match is_wrapped && close == ")" {
                true => self
                    .value(scanner, depth + 1)
                    .and_then(|value| scanner.expect(close).map(|()| value)),
                false => self.list(scanner, close),
            };
        }
        let unknown = *scanner;
        let known = scanner
            .word()
            .and_then(|name| self.values.get(name))
            .cloned();
        known.unwrap_or_else(|| {
            Err(unknown.expected("a list of monomials, a monomialIdeal, or the name of one"))
        })
    }

    fn is_variable(&self, word: &str) -> bool {
        matches!(&self.ring, Some(Ok(ring)) if ring.has(word))
    }

    fn list(&self, scanner: &mut Scanner, close: &str) -> Result<Monomials, InputError> {
        let no_ring = || {
            scanner
                .fault("no ring is declared before this")
                .hint("the ring gives the vertices, as in R = QQ[a..d];")
        };
        let ring = self.ring.clone().ok_or_else(no_ring)??;
        let mut sets = Vec::new();
        // The zero ideal is written `0_R`.
        if scanner.eat("0_") {
            scanner.word();
        } else {
            while sets.is_empty() || scanner.eat(",") {
                sets.push(ring.monomial(scanner)?);
                validate::set_count(sets.len())?;
            }
        }
        scanner.expect(close).map(|()| Monomials {
            ring,
            sets: Arc::new(sets),
            is_ideal: false,
            is_complex: false,
        })
    }
}

impl Monomials {
    fn game(&self) -> Result<Game, InputError> {
        let labels = self.ring.labels.clone();
        let vertices = labels.all().len();
        let ghost = match self.is_ideal {
            true => self
                .sets
                .iter()
                .find(|set| set.len() == 1)
                .map(|set| set[0]),
            false => VertexSet::of(vertices, self.sets.iter().flatten().copied())
                .complement()
                .iter()
                .next(),
        };
        if let Some(label) = ghost.map(|vertex| &labels.all()[vertex]) {
            let error = InputError::new(format!("the vertex {label} is in no face"));
            return Err(error.hint(format!(
                "every variable is a vertex, so leave {label} out of the ring or make it a face"
            )));
        }
        match self.is_ideal {
            true => validate::complex(
                Given::Circuits,
                labels,
                &minimal(vertices, &self.sets)?,
                &|_, error| error,
            ),
            false => validate::complex(Given::Facets, labels, &self.sets, &|_, error| error),
        }
    }
}

/// The minimal generators of an ideal.
fn minimal(vertices: usize, generators: &[Vec<usize>]) -> Result<Vec<Vec<usize>>, InputError> {
    let sets = generators
        .iter()
        .map(|set| VertexSet::of(vertices, set.iter().copied()));
    let sets = sets.sorted_by_cached_key(VertexSet::len).collect_vec();
    let (mut minimal, mut comparisons) = (Vec::<&VertexSet>::new(), 0);
    for same_size in sets.chunk_by(|a, b| a.len() == b.len()) {
        comparisons += minimal.len() * same_size.len() * vertices.div_ceil(64);
        if comparisons > validate::MOST_COMPARISONS {
            return Err(InputError::too_large(
                "the ideal has too many generators to find the minimal ones",
            ));
        }
        let new = same_size
            .iter()
            .filter(|set| !minimal.iter().any(|inner| inner.is_subset(set)))
            .collect_vec();
        minimal.extend(new);
    }
    Ok(minimal
        .into_iter()
        .map(|set| set.iter().collect())
        .collect())
}
