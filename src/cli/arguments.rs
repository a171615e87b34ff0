//! The commands and their options.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::decide::Decide;
use crate::ask::{Conclusion, Limits};
use crate::read::InputError;
use crate::read::game::Entry;
use crate::search::solve::Kind;

pub const GAMES: &str = "\
GAME is a file, - for standard input, or inline:
  facets:123,14,34   facets:[[1,2,10],[2,11]]   a complex by its faces
  circuits:24,134                               a complex by its minimal non-faces
  graph6:DhG                                    a graph, whose vertices and edges are the faces
  nim:3  moore:5,2  cycle:8,2  path:6,3  grid:3,3  necklace:6,3  ecn:6,[1,2],3
  cycle:4..12,2..6                              every member of a family in these ranges
  moves:[[1,0],[0,1],[-1,1]]                    a lattice game; a move is subtracted
  subtraction:2,5,7  slow:4,[2]                 a subtraction game on one heap, and slow Nim
  octal:0.137,8                                 an octal game with heaps up to 8, as a lattice game

Exit code: 0 answered, 1 rejected or not as expected, 2 bad input, 3 unknown.";

const VERIFY: &str = "Check certificates, as nimcert-verify does";

/// Certified answers about Simplicial Nim and lattice games. A P-position is one that the player to move loses.
#[derive(Parser)]
#[command(name = "nimcert", version, after_help = GAMES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

// Only the options of the chosen command are built, which shortens every start. A doc comment on a struct of options
// would then replace the command's own description in its help.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Answer a question about a game, with a certificate
    #[command(subcommand)]
    Decide(Decide),
    /// Find the P-positions for all heap sizes, as a formula, cones, a mosaic, an automaton, or a heap game's values or quotient
    #[command(after_help = GAMES)]
    Solve {
        #[command(flatten)]
        asking: Asking,
        /// Use this kind of evidence only [default: whichever is found first]
        #[arg(long, value_name = "KIND")]
        evidence: Option<Kind>,
    },
    /// Search for the smallest counterexample to a conjecture, within a range
    #[command(after_help = GAMES)]
    Refute {
        #[command(flatten)]
        asking: Asking,
        /// Such as 'P(x) and P(1) implies P(x + 1)', 'P(1) implies P(n*1)' or 'min(x) > 0 implies (P(x) iff P(2*x))'
        #[arg(allow_hyphen_values = true)]
        conjecture: String,
        /// The largest value of a variable, or of a heap of one
        #[arg(long, value_name = "N", default_value = "3", value_parser = clap::value_parser!(u32).range(0..=1_000_000_000))]
        max_heap: u32,
    },
    /// List or count the P-positions with small heaps, or list Sprague–Grundy values
    #[command(after_help = GAMES)]
    Table(super::table::Options),
    /// List all small complexes or graphs with a property, with a proof that none is missing
    Census(super::census::Options),
    /// Build a lattice game that computes a recurrence or a cellular automaton
    Compile(super::compile::Options),
    /// Describe a game: its facets, circuits and matrix, or its ruleset's axioms
    #[command(after_help = GAMES)]
    Info(Games),
    #[command(about = VERIFY)]
    Verify(Verify),
    /// Check each claim of a paper, as a claims.toml lists them
    Audit(super::audit::Options),
    /// Write out a certificate as a proof, in words or in LaTeX
    Explain(super::explain::Options),
    /// Draw a complex, a ruleset, or the P-positions of a slice
    #[command(after_help = GAMES)]
    Plot(super::plot::Options),
    /// Print the JSON Schema of certificates
    Schema,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(about = VERIFY)]
pub struct Verify {
    #[command(flatten)]
    pub options: nimcert_verify::runner::Options,
}

#[derive(Args)]
pub struct Games {
    /// A file, - for standard input, or an inline form
    pub game: PathBuf,
    #[command(flatten)]
    pub options: super::game_options::GameOptions,
    /// Print one JSON object for each game, each on a line
    #[arg(long)]
    pub json: bool,
    /// Give up on a game after this many seconds [default: 60, and never for a table]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub sharding: super::shard::Sharding,
}

impl Games {
    pub fn entries(&self) -> Result<Vec<Entry>, InputError> {
        self.sharding.read(&self.game, &self.options.get())
    }

    pub fn limits(&self) -> Limits {
        self.timeout
            .into_iter()
            .fold(Limits::default(), Limits::timeout)
    }
}

#[derive(Args)]
pub struct Asking {
    #[command(flatten)]
    pub games: Games,
    /// Save the certificate here, or print it for -. With several games, this is a folder
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Exit with 0 if this is the answer, and with 1 if not
    #[arg(long, value_name = "ANSWER")]
    pub expect: Option<Conclusion>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .strip_suffix('s')
        .unwrap_or(text)
        .parse::<f64>()
        .ok()
        .filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
