//! What a certificate claims of its game. Lists are kept sorted, and fit the game.

use num_bigint::BigInt;

use super::family::{Classification, Extensions};
use super::formula::exactly;
use super::recurrence::Recurrence;
use super::wording::{Wording, counted};
use super::{Formula, Game, Transitions, VertexSet, bracketed, canonical_rows, distinct, tuple};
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

impl Claim {
    /// Gives the words that follow those for the game.
    pub(super) fn words(&self, game: &Game, wording: &mut Wording) -> String {
        let has = |holds| if holds { "has" } else { "does not have" };
        let not = |holds| if holds { "" } else { "not " };
        match self {
            Self::PropertyP { holds } => format!("{} property P", has(*holds)),
            Self::NimRegular {
                holds,
                basis_is_duocs: None,
            } => format!("is {}Nim-regular", not(*holds)),
            Self::NimRegular {
                basis_is_duocs: Some(same),
                ..
            } => format!(
                "is Nim-regular, and its Nim-basis is {}the disjoint unions of circuits",
                not(*same)
            ),
            Self::Circuits { holds, lists } => format!(
                "{} as its circuits exactly the list of {}",
                has(*holds),
                wording.sets("set", lists)
            ),
            Self::Stratified { holds } => format!(
                "has {} affine stratification",
                if *holds { "an" } else { "no" }
            ),
            Self::PPosition {
                holds,
                position,
                move_to,
            } => {
                let outcome = if *holds { "a P" } else { "an N" };
                let winning = |to: &Position| format!(", with a winning move to {}", tuple(to));
                let winning = move_to.as_ref().map(winning).unwrap_or_default();
                format!("has {} as {outcome}-position{winning}", tuple(position))
            }
            Self::Outcomes { p, n } => {
                let parts: Vec<_> = [("P-position", p), ("N-position", n)]
                    .into_iter()
                    .filter(|(_, list)| !list.is_empty())
                    .map(|(noun, list)| wording.vectors(noun, list))
                    .collect();
                format!("has, perhaps among others, {}", parts.join(" and "))
            }
            Self::PPositions { top, positions } => wording.abridged(format!(
                "has exactly the listed P-positions at or below {} in each entry, {} in all",
                tuple(top),
                positions.len()
            )),
            Self::Formula {
                formula,
                counterexample: None,
            } => {
                let (mut scope, mut silence) = (String::new(), "");
                if formula.has_at {
                    scope = format!(", for all natural {}", formula.names.join(", "));
                }
                if !game.defeated().is_empty() {
                    scope.push_str(", unless it is defeated");
                    silence = ". The claim is silent on defeated positions";
                }
                let comma = if scope.is_empty() { "" } else { "," };
                let (position, equivalence) =
                    (formula.position_text(), formula.equivalence(wording));
                format!("has {position}{scope}{comma} {equivalence}{silence}")
            }
            Self::Formula {
                formula,
                counterexample: Some(values),
            } => format!(
                "has, at {} = {}, a counterexample to having {} {}",
                tuple(&formula.names),
                tuple(values),
                formula.position_text(),
                formula.equivalence(wording)
            ),
            Self::Recurrence(claim) => claim.words(game, wording),
            Self::Classification(claim) => claim.words(wording),
            Self::Extensions(claim) => claim.words(wording),
            Self::PAutomaton(Transitions { base, next, .. }) => wording.abridged(format!(
                "has as its P-positions exactly the vectors that the listed automaton accepts, \
                 with {} in base {base}",
                counted(next.len(), "state")
            )),
        }
    }
}
