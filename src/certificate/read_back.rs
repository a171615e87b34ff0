//! The parts of a verified certificate, as the types that the rest of the program speaks of.
//!
//! Everything here relies on the verifier's rules, such as that each vertex and state is in range.

use std::collections::BTreeMap;

use itertools::{Itertools, izip};
use num_bigint::BigInt;
use num_rational::BigRational;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::certificate::Any;
use crate::certificate::types::{self, At, Automaton, Evidence, Exact, PSet, Set, Term};
use crate::formula::{Condition, Family, Formula};
use crate::game::{Game, Labels, Nim};
use crate::lattice::Ruleset;
use crate::simplicial::property_p::Combination;
use crate::simplicial::{Complex, Given, VertexSet};
use crate::size::Vector;

pub fn certificate(bytes: &[u8]) -> serde_json::Result<Any> {
    typed(bytes).map(Any::Game).or_else(|error| typed(bytes).map(Any::Family).map_err(|_| error))
}

/// An `about` may hold a number that no float can, such as 1e999. Then it is left out, since nothing rests on it.
fn typed<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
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
pub fn sorted<T: Ord + Clone>(vectors: &[Vec<T>]) -> Vec<Vec<T>> {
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

pub fn big(vector: &[i64]) -> Vec<BigInt> {
    vector.iter().map(|&entry| entry.into()).collect()
}

/// `None` if an entry is past a machine word.
pub fn small(vector: &[BigInt]) -> Option<Vector> {
    vector.iter().map(|entry| entry.try_into().ok()).collect()
}

pub fn formula(variables: &[String], condition: &Value, symmetries: Option<&[Vec<usize>]>) -> Formula {
    let from_zero = |permutation: &Vec<usize>| permutation.iter().map(|index| index - 1).collect_vec();
    Formula {
        variables: variables.to_vec(),
        condition: Condition::from_json(condition, variables).expect("the verifier has read the formula"),
        symmetries: symmetries.map(|all| all.iter().map(from_zero).sorted().collect()),
    }
}

/// The positions that a `formula` claim speaks of.
pub fn family(variables: &[String], at: Option<&At>) -> Family {
    let parameters = variables.to_vec();
    match at.cloned() {
        Some(At { start, steps }) => Family { parameters, origin: start, steps },
        None => Family { parameters, ..Family::whole_board(variables.len()) },
    }
}

impl types::Game {
    /// The order of a list is no part of a statement. This does not rely on the verifier.
    pub fn is(&self, game: &Game) -> bool {
        let mut games = [self.clone(), super::game(game)];
        for own in &mut games {
            match own {
                Self::Simplicial { facets, circuits, defeated, .. } => {
                    for sets in facets.iter_mut().chain(circuits) {
                        sets.iter_mut().for_each(|set| set.sort_unstable());
                        sets.sort();
                    }
                    defeated.sort();
                }
                Self::Lattice { moves, defeated, .. } => [moves, defeated].into_iter().for_each(|list| list.sort()),
            }
        }
        games[0] == games[1]
    }
}

impl Evidence {
    /// The automaton that it is, or rests on.
    pub fn automaton(&self) -> Option<&Automaton> {
        match self {
            Self::Automaton(automaton)
            | Self::Solution { proof: types::Proof::Automaton(automaton), .. }
            | Self::Pump { p_set: PSet::Automaton(automaton), .. } => Some(automaton),
            _ => None,
        }
    }
}

/// A state of a ray's automaton: a state of the certificate's, and a carry for each entry of the quotient.
pub type RayState = (u32, Vec<BigInt>);

impl Automaton {
    /// A complex counts as having the period 1.
    pub fn period(&self, axis: usize) -> i64 {
        self.period.as_ref().map_or(1, |period| period[axis])
    }

    pub fn starts(&self) -> impl Iterator<Item = u32> {
        self.classes.iter().flatten().map(|class| class.start).chain(self.classes.is_none().then_some(0))
    }

    /// For each state, whether it is on a way from a start to acceptance.
    pub fn live(&self) -> Vec<bool> {
        let reached = |edges: &[Vec<u32>], mut waiting: Vec<u32>| {
            let mut seen = vec![false; edges.len()];
            while let Some(state) = waiting.pop() {
                if !std::mem::replace(&mut seen[state as usize], true) {
                    waiting.extend(&edges[state as usize]);
                }
            }
            seen
        };
        let mut previous = vec![Vec::new(); self.next.len()];
        for (state, row) in (0..).zip(&self.next) {
            row.iter().for_each(|&to| previous[to as usize].push(state));
        }
        let both = izip!(reached(&self.next, self.starts().collect()), reached(&previous, self.accepting.clone()));
        both.map(|(forwards, backwards)| forwards && backwards).collect()
    }

    /// The residue and the quotient of a position.
    pub fn split(&self, position: &[BigInt]) -> (Vec<BigInt>, Vec<BigInt>) {
        let pairs = || position.iter().zip((0..).map(|axis| self.period(axis)));
        let residue = pairs().map(|(entry, period)| if period > 0 { entry % period } else { entry.clone() });
        let quotient = pairs().filter(|(_, period)| *period > 0).map(|(entry, period)| entry / period);
        (residue.collect(), quotient.collect())
    }

    /// Where the automaton of a ray from this position of the region begins.
    pub fn begin(&self, position: &[BigInt]) -> RayState {
        let (residue, quotient) = self.split(position);
        let residue = small(&residue).unwrap_or_default();
        (self.classes.iter().flatten().find(|class| class.residue == residue).map_or(0, |class| class.start), quotient)
    }

    /// Reads digits of t along a ray whose step has this quotient.
    pub fn run(&self, (mut state, mut carries): RayState, step: &[BigInt], word: &[usize]) -> RayState {
        for &digit in word {
            for (carry, step) in izip!(&mut carries, step) {
                let sum = &*carry + digit * step;
                let last = usize::try_from(&sum % self.base).unwrap_or_default();
                (state, *carry) = (self.next[state as usize][last], sum / self.base);
            }
        }
        (state, carries)
    }

    /// Whether the state accepts the vector of its carries.
    pub fn accepts(&self, mut own: RayState) -> bool {
        let still = vec![BigInt::ZERO; own.1.len()];
        while own.1 != still {
            own = self.run(own, &still, &[0]);
        }
        self.accepting.contains(&own.0)
    }

    /// Whether the region holds the position.
    pub fn covers(&self, position: &[BigInt]) -> bool {
        let residue = self.split(position).0;
        self.caps.iter().all(|cap| position[cap.vertex - 1] <= cap.most.into())
            && self.classes.as_ref().is_none_or(|all| all.iter().any(|class| big(&class.residue) == residue))
    }

    /// For a position of the region.
    pub fn is_p(&self, position: &[BigInt]) -> bool {
        self.accepts(self.begin(position))
    }
}
