//! The two checkers, and dishonest stand-ins for them, behind one interface.

use std::path::{self, PathBuf};

use assert_cmd::Command;
use serde::Deserialize;

use crate::common::{self, Run};

pub const GOOD: &str = "certs/horrocks-2010/lemma-17-c5.json";
pub const GOOD_DIGEST: &str = "e243726b43dfcd748d88bc3d0458dd6a0db4353fbf0979c83f682d5d553c1736";
pub const OTHER: &str = "certs/horrocks-2010/example-23.json";
pub const REJECTED: &str = "tests/corpus/reject/combination.zero--cancels.json";
pub const MALFORMED: &str = "tests/corpus/malformed/json.syntax--cut-off.json";
pub const DECLINED: &str = "tests/corpus/decline/version.kind--claim.json";

/// A line of `--json`, without the reason, which each checker words in its own way.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Report {
    pub file: String,
    pub verdict: String,
    pub rule: Option<String>,
    pub statement: Option<String>,
    pub digest: Option<String>,
    pub canonical: Option<String>,
}

pub fn reports(run: &Run) -> Vec<Report> {
    run.stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn lean_program() -> PathBuf {
    path::absolute(
        std::env::var_os("NIMCERT_LEAN").expect("NIMCERT_LEAN must be the path of nimcert-lean"),
    )
    .unwrap()
}

pub fn lean() -> Command {
    let mut command = Command::new(lean_program());
    command.current_dir(common::root());
    command
}

pub fn rust() -> Command {
    let mut command = common::command();
    command.arg("verify");
    command
}

/// A stand-in that gives this verdict to every statement it can read, and is honest in all else.
pub fn always(verdict: &str, honest: &[Report]) -> Vec<Report> {
    let forge = |report: &Report| match report.digest {
        None => report.clone(),
        Some(_) => {
            let rule = (verdict != "verified")
                .then(|| report.rule.clone().unwrap_or("claim.evidence".into()));
            Report {
                verdict: verdict.into(),
                rule,
                ..report.clone()
            }
        }
    };
    honest.iter().map(forge).collect()
}

/// Runs both checkers in the same way, and gives Lean's run if they agree on the exit code and on each report.
pub fn both(arguments: &[&str], prepare: impl Fn(&mut Command) -> &mut Command) -> Run {
    let [rust, lean] =
        [rust(), lean()].map(|mut command| Run::of(prepare(command.args(arguments))));
    if arguments.contains(&"--json") {
        assert_eq!(rust.lines().len(), lean.lines().len(), "{arguments:?}");
        reports(&rust)
            .iter()
            .zip(&reports(&lean))
            .for_each(|(rust, lean)| assert_eq!(rust, lean));
    } else {
        assert_eq!(
            without_reasons(&rust.stdout),
            without_reasons(&lean.stdout),
            "{arguments:?}"
        );
    }
    assert_eq!(
        (rust.code, rust.stderr.is_empty()),
        (lean.code, lean.stderr.is_empty()),
        "{arguments:?}"
    );
    lean
}

fn without_reasons(text: &str) -> Vec<&str> {
    text.split('\n')
        .map(|line| {
            if line.starts_with("  [") {
                line.split(']').next().unwrap()
            } else {
                line
            }
        })
        .collect()
}

pub fn agreed(arguments: &[&str]) -> Run {
    both(arguments, |command| command)
}
