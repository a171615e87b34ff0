//! `nimcert explain` verifies a stored certificate, and writes it out as a proof, a citation or an automaton.

use std::path::{Path, PathBuf};

use nimcert_verify::Verdict;

use super::files::Files;
use super::output::Output;
use super::status::Status;
use crate::ask::certified::stored::{self, Refusal};
use crate::model::certificate::read_back;
use crate::model::text::printable;
use crate::read::InputError;
use crate::show::export::{bibtex, dot, walnut};

const SOLVE: &str =
    "`nimcert solve GAME --evidence automaton -o FILE` looks for one for the whole board";

#[derive(clap::Args)]
#[command(
    after_help = "Exit code: 0 explained, 1 rejected, 2 malformed, unreadable or with no such automaton, 3 declined or too large."
)]
pub struct Options {
    /// A certificate, gzipped or not, or - for standard input
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    /// Print a LaTeX document, whose proposition and proof can be pasted into a paper
    #[arg(long, group = "form")]
    latex: bool,
    /// Print a BibTeX entry that cites its statement and digest
    #[arg(long, group = "form")]
    bibtex: bool,
    /// Print its automaton for the P-positions, as a file for Walnut's Automata Library
    #[arg(long, group = "form")]
    walnut: bool,
    /// Print its automaton for Graphviz
    #[arg(long, group = "form")]
    dot: bool,
}

pub fn run(options: &Options) -> Status {
    let output = text(options).map(Output::results);
    output.unwrap_or_else(|refusal| refusal).finish()
}

fn text(options: &Options) -> Result<String, Output> {
    let path = &options.certificate;
    Files::reading(stored::parts_beside(path).iter().chain([path]))?;
    let certified = stored::load(path).map_err(|refusal| refused(path, refusal))?;
    if options.bibtex {
        return Ok(bibtex::render(&certified));
    }
    if !options.walnut && !options.dot {
        return Ok(if options.latex {
            certified.explain_in_latex()
        } else {
            certified.explain()
        });
    }
    let unfit = |why: String| InputError::new(why).hint(SOLVE).within(path.display());
    let game_and_automaton = certified
        .certificate
        .of_game()
        .and_then(|certificate| Some((&certificate.game, certificate.evidence.automaton()?)));
    let (game, automaton) = game_and_automaton
        .ok_or_else(|| unfit("its evidence has no automaton for the P-positions".into()))?;
    if options.dot {
        return Ok(dot::render(automaton, certified.digest()));
    }
    if let Some(gap) = walnut::gap(automaton) {
        return Err(unfit(format!(
            "--walnut needs an automaton for the whole board, and {gap}"
        ))
        .into());
    }
    walnut::render(automaton, read_back::game(game).dimension())
        .map_err(|why| Output::error(Status::Unknown, format!("--walnut: {why}")))
}

/// Says why a certificate is of no use, with the exit code that `nimcert verify` gives it.
pub fn refused(path: &Path, Refusal { verdict, why, .. }: Refusal) -> Output {
    let status = match verdict {
        Verdict::Rejected => Status::Unexpected,
        Verdict::Declined => Status::Unknown,
        Verdict::Malformed | Verdict::Verified => Status::BadInput,
    };
    let name = printable(&path.to_string_lossy());
    Output {
        stderr: format!("{verdict}: {name}\n  {}\n", printable(&why)),
        status,
        ..Output::default()
    }
}
