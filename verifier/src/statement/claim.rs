//! What a certificate claims of its game. Lists are kept sorted, and fit the game.

use std::fmt;

use num_bigint::BigInt;

use super::family::{Classification, Extensions};
use super::formula::exactly;
use super::recurrence::Recurrence;
use super::{
    Formula, Game, Transitions, VertexSet, bracketed, canonical_rows, distinct, listing, tuple,
};
use crate::json::{Value, unknown_kind};
use crate::limits::{Budget, INTEGER};
use crate::rules::Result;

type Position = Vec<BigInt>;

pub enum Claim {
    PropertyP {
        holds: bool,
    },
    NimRegular {
        holds: bool,
        basis_is_duocs: Option<bool>,
    },
    Circuits {
        holds: bool,
        lists: Vec<Vec<usize>>,
    },
    Stratified {
        holds: bool,
    },
    PPosition {
        holds: bool,
        position: Position,
        move_to: Option<Position>,
    },
    Outcomes {
        p: Vec<Position>,
        n: Vec<Position>,
    },
    PPositions {
        top: Vec<i64>,
        positions: Vec<Vec<i64>>,
    },
    Formula {
        formula: Formula,
        counterexample: Option<Vec<BigInt>>,
    },
    PAutomaton(Transitions),
    Recurrence(Recurrence),
    Classification(Classification),
    Extensions(Extensions),
}

impl Claim {
    pub fn read(value: &Value, game: &Game, budget: &mut Budget) -> Result<Self> {
        let holds = |keys: &[&str]| {
            value.only_keys(&[&["kind", "holds"], keys].concat())?;
            value.field("holds", Value::boolean)
        };
        let position = |value: &Value| undefeated(value.big_position()?, game);
        let positions = |key| value.field(key, |list| once_each(list.list(position)?));
        let claim = match value.kind()? {
            "property-p" => Self::PropertyP { holds: holds(&[])? },
            "nim-regular" => {
                let holds = holds(&["basis_is_duocs"])?;
                let basis_is_duocs = value.optional("basis_is_duocs", Value::boolean)?;
                require!(
                    holds || basis_is_duocs.is_none(),
                    ClaimDetail,
                    "basis_is_duocs needs \"holds\": true"
                );
                Self::NimRegular {
                    holds,
                    basis_is_duocs,
                }
            }
            "circuits" => Self::Circuits {
                holds: holds(&["circuits"])?,
                lists: value.field("circuits", |x| sets(x, game))?,
            },
            "stratified" => Self::Stratified { holds: holds(&[])? },
            "p-position" => {
                let holds = holds(&["position", "move_to"])?;
                let (position, move_to) = (
                    value.field("position", position)?,
                    value.optional("move_to", position)?,
                );
                require!(
                    !holds || move_to.is_none(),
                    ClaimDetail,
                    "move_to needs \"holds\": false"
                );
                Self::PPosition {
                    holds,
                    position,
                    move_to,
                }
            }
            "outcomes" => {
                value.only_keys(&["kind", "p", "n"])?;
                let (p, n) = (positions("p")?, positions("n")?);
                require!(
                    !p.is_empty() || !n.is_empty(),
                    ClaimPositions,
                    "it lists no position"
                );
                Self::Outcomes { p, n }
            }
            "p-positions" => {
                value.only_keys(&["kind", "top", "positions"])?;
                let top = value.field("top", |top| fitting(top.position()?, game))?;
                let positions = value.field("positions", |list| {
                    once_each(list.list(|x| undefeated(x.position()?, game))?)
                })?;
                Self::PPositions { top, positions }
            }
            "formula" => {
                let holds = holds(&["variables", "formula", "symmetries", "at", "counterexample"])?;
                let formula = Formula::read(value, game.dimension())?;
                let counterexample = value.optional("counterexample", |own| {
                    exactly(formula.names.len(), own.big_position()?)
                })?;
                require!(
                    holds == counterexample.is_none(),
                    ClaimDetail,
                    "counterexample goes with \"holds\": false"
                );
                Self::Formula {
                    formula,
                    counterexample,
                }
            }
            "p-automaton" => {
                value.only_keys(&["kind", "base", "next", "accepting"])?;
                Self::PAutomaton(Transitions::read(value)?)
            }
            "recurrence" => Self::Recurrence(Recurrence::read(value)?),
            "classification" => Self::Classification(Classification::read(value, budget)?),
            "extensions" => Self::Extensions(Extensions::read(value, budget)?),
            kind => return Err(unknown_kind(kind)),
        };
        let (fits, needed) = match claim {
            Self::PropertyP { .. } | Self::NimRegular { .. } | Self::Circuits { .. } => (
                game.complex().is_ok() && game.defeated().is_empty(),
                "a complex with no defeated position",
            ),
            Self::Recurrence(_) => (
                game.ruleset().is_ok() && game.dimension() == 3,
                "a lattice game on N^3",
            ),
            Self::Classification(_) | Self::Extensions(_) => {
                (matches!(game, Game::Family { .. }), "a family")
            }
            _ => (!matches!(game, Game::Family { .. }), "a single game"),
        };
        require!(fits, ClaimGame, "this kind of claim is for {needed}");
        Ok(claim)
    }

    pub(super) fn canonical(&self) -> String {
        let spelled = |x: &BigInt| {
            if *x > INTEGER.into() {
                format!("\"{x}\"")
            } else {
                x.to_string()
            }
        };
        let list = |position: &Position| bracketed('[', position.iter().map(spelled), ']');
        let lists = |positions: &[Position]| Some(bracketed('[', positions.iter().map(list), ']'));
        let (kind, holds, more) = match self {
            Self::PropertyP { holds } => ("property-p", Some(holds), vec![]),
            Self::NimRegular {
                holds,
                basis_is_duocs,
            } => (
                "nim-regular",
                Some(holds),
                vec![(
                    "basis_is_duocs",
                    basis_is_duocs.map(|same| same.to_string()),
                )],
            ),
            Self::Circuits { holds, lists } => (
                "circuits",
                Some(holds),
                vec![("circuits", Some(canonical_rows(lists)))],
            ),
            Self::Stratified { holds } => ("stratified", Some(holds), vec![]),
            Self::PPosition {
                holds,
                position,
                move_to,
            } => (
                "p-position",
                Some(holds),
                vec![
                    ("position", Some(list(position))),
                    ("move_to", move_to.as_ref().map(list)),
                ],
            ),
            Self::Outcomes { p, n } => ("outcomes", None, vec![("p", lists(p)), ("n", lists(n))]),
            Self::PPositions { top, positions } => (
                "p-positions",
                None,
                vec![
                    ("top", Some(bracketed('[', top, ']'))),
                    ("positions", Some(canonical_rows(positions))),
                ],
            ),
            Self::Formula {
                formula,
                counterexample,
            } => {
                let values = vec![("counterexample", counterexample.as_ref().map(list))];
                (
                    "formula",
                    Some(if counterexample.is_none() {
                        &true
                    } else {
                        &false
                    }),
                    [formula.canonical(), values].concat(),
                )
            }
            Self::PAutomaton(transitions) => ("p-automaton", None, transitions.canonical()),
            Self::Recurrence(claim) => ("recurrence", None, claim.canonical()),
            Self::Classification(claim) => ("classification", None, claim.canonical()),
            Self::Extensions(claim) => ("extensions", None, claim.canonical()),
        };
        let mut entries = [
            more,
            vec![
                ("kind", Some(format!("\"{kind}\""))),
                ("holds", holds.map(bool::to_string)),
            ],
        ]
        .concat();
        entries.sort_unstable();
        bracketed(
            '{',
            entries
                .into_iter()
                .filter_map(|(key, value)| Some(format!("\"{key}\":{}", value?))),
            '}',
        )
    }
}

fn fitting<T>(vector: Vec<T>, game: &Game) -> Result<Vec<T>> {
    require!(
        vector.len() == game.dimension(),
        ClaimPositions,
        "it has {} entries, not {}",
        vector.len(),
        game.dimension()
    );
    Ok(vector)
}

fn undefeated<T: Clone + Into<BigInt>>(position: Vec<T>, game: &Game) -> Result<Vec<T>> {
    let big: Position = position.iter().cloned().map(Into::into).collect();
    require!(
        !game.is_defeated(&big),
        ClaimPositions,
        "{} is defeated, so it is neither P nor N",
        tuple(&big)
    );
    fitting(position, game)
}

fn once_each<T: Ord>(positions: Vec<T>) -> Result<Vec<T>> {
    distinct(positions).ok_or_else(|| fault!(ClaimPositions, "it lists a position twice"))
}

fn sets(value: &Value, game: &Game) -> Result<Vec<Vec<usize>>> {
    let lists = value.list(|list| {
        let mut list = list.list(Value::index)?;
        require!(
            VertexSet::from_list(game.dimension(), &list).is_some(),
            ClaimSets,
            "it is not a set of vertices"
        );
        list.sort_unstable();
        Ok(list)
    })?;
    distinct(lists).ok_or_else(|| fault!(ClaimSets, "a set is listed twice"))
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |holds| if holds { "has" } else { "does not have" };
        let not = |holds| if holds { "" } else { "not " };
        match self {
            Self::PropertyP { holds } => write!(out, "{} property P", has(*holds)),
            Self::NimRegular {
                holds,
                basis_is_duocs: None,
            } => write!(out, "is {}Nim-regular", not(*holds)),
            Self::NimRegular {
                basis_is_duocs: Some(same),
                ..
            } => {
                write!(
                    out,
                    "is Nim-regular, and its Nim-basis is {}the disjoint unions of circuits",
                    not(*same)
                )
            }
            Self::Circuits { holds, lists } => {
                write!(
                    out,
                    "{} as its circuits exactly the list of {}",
                    has(*holds),
                    listing("set", lists, '{', '}')
                )
            }
            Self::Stratified { holds } => write!(
                out,
                "has {} affine stratification",
                if *holds { "an" } else { "no" }
            ),
            Self::PPosition {
                holds,
                position,
                move_to,
            } => {
                write!(
                    out,
                    "has {} as {}-position",
                    tuple(position),
                    if *holds { "a P" } else { "an N" }
                )?;
                move_to
                    .iter()
                    .try_for_each(|to| write!(out, ", with a winning move to {}", tuple(to)))
            }
            Self::Outcomes { p, n } => {
                let parts = [("P-position", p), ("N-position", n)]
                    .into_iter()
                    .filter(|(_, list)| !list.is_empty());
                let parts: Vec<_> = parts
                    .map(|(noun, list)| listing(noun, list, '(', ')'))
                    .collect();
                write!(out, "has, among others, {}", parts.join(" and "))
            }
            Self::PPositions { top, positions } => {
                write!(
                    out,
                    "has exactly the listed P-positions at or below {}, {} in all",
                    tuple(top),
                    positions.len()
                )
            }
            Self::Formula {
                formula,
                counterexample: None,
            } => write!(out, "has {formula}"),
            Self::Formula {
                formula,
                counterexample: Some(values),
            } => {
                write!(
                    out,
                    "has, at {} = {}, a counterexample to having {formula}",
                    tuple(&formula.names),
                    tuple(values)
                )
            }
            Self::Recurrence(claim) => claim.fmt(out),
            Self::Classification(claim) => claim.fmt(out),
            Self::Extensions(claim) => claim.fmt(out),
            Self::PAutomaton(Transitions { base, next, .. }) => {
                let accepted = "exactly the vectors that the listed automaton accepts";
                write!(
                    out,
                    "has as its P-positions {accepted}, with {} states in base {base}",
                    next.len()
                )
            }
        }
    }
}
