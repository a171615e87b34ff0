//! The parts of a verified certificate, as the types that the rest of the program speaks of.
//!
//! Everything here relies on the verifier's rules, such as that each vertex and state is in range.

use std::collections::BTreeMap;

use itertools::{Itertools, izip};
use num_bigint::BigInt;
use num_rational::BigRational;
use serde_json::value::RawValue;

use crate::certificate::types::{self, Automaton, Certificate, Exact, Set, Term};
use crate::game::{Game, Labels, Nim};
use crate::lattice::Ruleset;
use crate::simplicial::property_p::Combination;
use crate::simplicial::{Complex, Given, VertexSet};
use crate::size::Vector;

/// An `about` may hold a number that no float can, such as 1e999. Then it is left out, since nothing rests on it.
pub fn certificate(bytes: &[u8]) -> serde_json::Result<Certificate> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(text).or_else(|_| {
        let mut keys: BTreeMap<String, &RawValue> = serde_json::from_slice(text)?;
        keys.remove("about");
        serde_json::from_slice(&serde_json::to_vec(&keys)?)
    })
}

pub fn game(game: &types::Game) -> Game {
    match game {
        types::Game::Simplicial { vertices, facets, circuits, defeated } => {
            let given = if facets.is_some() { Given::Facets } else { Given::Circuits };
            let sets = facets.iter().chain(circuits).flatten().map(|own| set(*vertices, own)).collect();
            Game::Simplicial(Nim {
                complex: Complex::new(*vertices, given, sets),
                labels: Labels::standard(*vertices),
                defeated: sorted(defeated),
            })
        }
        types::Game::Lattice { dimension, moves, defeated } => {
            Game::Lattice(Ruleset::new(*dimension, sorted(moves), sorted(defeated)))
        }
    }
}

pub fn defeated(game: &Game) -> &[Vector] {
    match game {
        Game::Simplicial(nim) => &nim.defeated,
        Game::Lattice(ruleset) => ruleset.defeated(),
    }
}

pub fn set(vertices: usize, set: &[usize]) -> VertexSet {
    VertexSet::of(vertices, set.iter().map(|vertex| vertex - 1))
}

/// Sorted, and without repeats.
pub fn sets(vertices: usize, sets: &[Set]) -> Vec<VertexSet> {
    sets.iter().map(|own| set(vertices, own)).sorted().dedup().collect()
}

/// Without repeats.
pub fn sorted(vectors: &[Vector]) -> Vec<Vector> {
    vectors.iter().sorted().dedup().cloned().collect()
}

pub fn rational(number: &Exact) -> BigRational {
    match number {
        Exact::Small(number) => BigInt::from(*number).into(),
        Exact::Text(text) => text.parse().unwrap_or_default(),
    }
}

pub fn combination(vertices: usize, terms: &[Term]) -> Combination {
    let term = |term: &Term| (rational(&term.coefficient).to_integer(), set(vertices, &term.circuit));
    Combination::new(vertices, terms.iter().map(term).collect())
}

/// A state of a ray's automaton: a state of the certificate's, and a carry for each entry of the quotient.
pub type RayState = (u32, Vec<i128>);

impl Automaton {
    /// The residue and the quotient of a position.
    pub fn split(&self, position: &[i64]) -> (Vector, Vec<i128>) {
        let pairs = || izip!(position, &self.period);
        let residue = pairs().map(|(&entry, &period)| if period > 0 { entry % period } else { entry });
        let quotient = pairs().filter(|(_, period)| **period > 0).map(|(entry, period)| i128::from(entry / period));
        (residue.collect(), quotient.collect())
    }

    /// Where the automaton of a ray from this position of the region begins.
    pub fn begin(&self, position: &[i64]) -> RayState {
        let (residue, quotient) = self.split(position);
        (self.classes.iter().find(|class| class.residue == residue).map_or(0, |class| class.start), quotient)
    }

    /// Reads digits of t along a ray whose step has this quotient.
    pub fn run(&self, (mut state, mut carries): RayState, step: &[i128], word: &[usize]) -> RayState {
        let base = self.base as i128;
        for &digit in word {
            for (carry, step) in izip!(&mut carries, step) {
                let sum = *carry + digit as i128 * step;
                (state, *carry) = (self.next[state as usize][(sum % base) as usize], sum / base);
            }
        }
        (state, carries)
    }

    /// Whether the state accepts the vector of its carries.
    pub fn accepts(&self, mut own: RayState) -> bool {
        let still = vec![0; own.1.len()];
        while own.1 != still {
            own = self.run(own, &still, &[0]);
        }
        self.accepting.contains(&own.0)
    }
}
