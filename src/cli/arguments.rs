//! The commands and their options.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::game;

const GAMES: &str = "\
GAME is a JSON file, - for standard input, or inline:
  facets:123,14,34   facets:[[1,2,10],[2,11]]   a complex by its faces
  circuits:24,134                               a complex by its minimal non-faces
  graph6:DhG                                    a graph, whose vertices and edges are the faces
  nim:3  moore:5,2  cycle:8,2  path:6,3  grid:3,3
  cycle:4..12,2..6                              every member of a family in these ranges
  moves:[[1,0],[0,1],[-1,1]]                    a lattice game; a move is subtracted

Exit code: 0 answered, 1 rejected or not as expected, 2 bad input, 3 unknown.";

/// Certified answers about Simplicial Nim and lattice games.
#[derive(Parser)]
#[command(name = "nimcert", version, after_help = GAMES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Answer a question about a game, with a certificate
    #[command(subcommand)]
    Decide(Question),
    /// Describe a game: its facets, circuits and matrix, or its ruleset's axioms
    #[command(after_help = GAMES)]
    Info(Games),
    /// Check certificates, as nimcert-verify does
    Verify(nimcert_verify::runner::Options),
}

#[derive(Subcommand)]
pub enum Question {
    /// Are the P-positions of a complex closed under addition?
    #[command(after_help = GAMES)]
    PropertyP(Asking),
    /// Do the P-positions of a lattice game have an affine stratification? Answers no or unknown
    #[command(after_help = GAMES)]
    Stratified(Asking),
}

#[derive(Args)]
pub struct Games {
    /// A file, - for standard input, or an inline form
    pub game: PathBuf,
    #[command(flatten)]
    pub options: game::Options,
    /// Print one JSON object for each game, each on a line
    #[arg(long)]
    pub json: bool,
    /// Give up on a game after this many seconds
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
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
    pub expect: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Answer {
    Yes,
    No,
    Unknown,
}

impl Answer {
    pub fn word(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Unknown => "unknown",
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
