//! The questions that can be asked of a game. Each runs a search, and puts what it found as a certificate and in words.

mod circuits;
pub mod formula;
mod nim_regular;
mod p_position;
mod property_p;
mod reading;
pub mod recurrence;
mod refute;
mod solve;
mod stratified;
mod table;

use serde_json::{Map, Value};

use crate::model::certificate::Certificate;
use crate::model::deadline::{Deadline, Unknown};
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::conjecture::Conjecture;
use crate::search::solve::Kind;
use crate::show::words;

/// Arguments that can only be read with a game at hand are kept as text.
pub enum Question {
    PropertyP {
        witness: Option<String>,
    },
    NimRegular,
    Circuits {
        list: String,
    },
    Stratified,
    PPosition {
        position: String,
        move_to: Option<String>,
    },
    Formula {
        formula: String,
        symmetric: bool,
        at: Option<String>,
        evidence: Option<Kind>,
    },
    Solve {
        evidence: Option<Kind>,
    },
    Refute {
        conjecture: Conjecture,
        max_heap: i64,
    },
    Table {
        max_heap: String,
    },
    Recurrence(Box<recurrence::Computation>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Solved,
    Refuted,
    Unknown,
}

impl Answer {
    pub fn word(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Solved => "solved",
            Self::Refuted => "refuted",
            Self::Unknown => "unknown",
        }
    }
}

/// What a search came to. The certificate is not yet checked.
pub struct Finding {
    pub answer: Answer,
    /// What follows the game's name in the first line.
    pub headline: String,
    pub reason: Vec<String>,
    /// There is one unless the answer is unknown.
    pub certificate: Option<Certificate>,
    /// More keys for `--json`.
    pub details: Map<String, Value>,
    /// Why a printed witness that was given is wrong. The answer is then about the claim alone.
    pub misprint: Option<String>,
}

impl Finding {
    fn certified(
        holds: bool,
        headline: impl Into<String>,
        reason: Vec<String>,
        certificate: Certificate,
    ) -> Self {
        let answer = if holds { Answer::Yes } else { Answer::No };
        Self {
            answer,
            headline: headline.into(),
            reason,
            certificate: Some(certificate),
            details: Map::new(),
            misprint: None,
        }
    }

    pub fn unknown(why: impl ToString, tried: Vec<String>) -> Self {
        let headline = why.to_string();
        Self {
            answer: Answer::Unknown,
            headline,
            reason: tried,
            certificate: None,
            details: Map::new(),
            misprint: None,
        }
    }

    fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.details.insert(key.into(), value.into());
        self
    }
}

/// Why a question got no answer.
enum Stop {
    Input(InputError),
    Unknown(Unknown),
}

impl From<InputError> for Stop {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<Unknown> for Stop {
    fn from(why: Unknown) -> Self {
        Self::Unknown(why)
    }
}

/// An unknown is a finding too.
fn settled(result: Result<Finding, Stop>) -> Result<Finding, InputError> {
    match result {
        Ok(finding) => Ok(finding),
        Err(Stop::Unknown(why)) => Ok(Finding::unknown(why, Vec::new())),
        Err(Stop::Input(error)) => Err(error),
    }
}

impl Question {
    pub fn ask(&self, game: &Game, deadline: Deadline) -> Result<Finding, InputError> {
        settled(match self {
            Self::PropertyP { witness } => property_p::ask(game, witness.as_deref(), deadline),
            Self::NimRegular => nim_regular::ask(game, deadline),
            Self::Circuits { list } => circuits::ask(game, list, deadline),
            Self::Stratified => stratified::ask(game, deadline),
            Self::PPosition { position, move_to } => {
                p_position::ask(game, position, move_to.as_deref(), deadline)
            }
            Self::Formula {
                formula,
                symmetric,
                at,
                evidence,
            } => formula::ask(
                game,
                formula,
                *symmetric,
                at.as_deref(),
                *evidence,
                deadline,
            ),
            Self::Solve { evidence } => solve::ask(game, *evidence, deadline),
            Self::Recurrence(own) => own.ask(game, deadline),
            Self::Refute {
                conjecture,
                max_heap,
            } => refute::ask(game, conjecture, *max_heap, deadline),
            Self::Table { max_heap } => table::ask(game, max_heap, deadline),
        })
    }
}

/// Outcomes are defined only where play ends. A search that runs out of time here will do so again, and say it.
pub fn require_end(game: &Game, deadline: Deadline) -> Result<(), InputError> {
    match game {
        Game::Lattice(ruleset) if let Ok(Err(why)) = ruleset.positivity(deadline) => {
            Err(InputError::new(format!(
                "the ruleset has no positivity weights: {}",
                words::endless(&why)
            )))
        }
        _ => Ok(()),
    }
}
