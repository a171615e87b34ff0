//! Running a checker on one file, with the memory and the time that the limits page promises.

use std::{env, fs};

use assert_cmd::Command;
use tempfile::NamedTempFile;

use crate::common::Run;

/// A minute of a processor's time, and 4 GiB. That counts what is only reserved, such as Lean's stack of 1 GiB.
const CAPS: &str = r#"ulimit -t 60; ulimit -d 4194304; exec "$@""#;

#[derive(Clone, Copy, PartialEq)]
pub enum Checker {
    Rust,
    Lean,
}

impl Checker {
    /// The rule that fires, or `verified`.
    pub fn outcome(self, bytes: &[u8]) -> String {
        let program = match self {
            Self::Rust => env!("CARGO_BIN_EXE_nimcert-verify").into(),
            Self::Lean => {
                env::var_os("NIMCERT_LEAN").expect("NIMCERT_LEAN must be the path of nimcert-lean")
            }
        };
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        let report = Run::of(
            Command::new("sh")
                .args(["-c", CAPS, "sh"])
                .arg(program)
                .arg("--json")
                .arg(file.path()),
        )
        .json();
        report["rule"]
            .as_str()
            .or(report["verdict"].as_str())
            .unwrap()
            .into()
    }
}

/// For each function of a checker, a test of each checker.
macro_rules! in_both {
    ($($name:ident),* $(,)?) => {
        mod rust {
            $(#[test] fn $name() { super::$name(super::Checker::Rust) })*
        }
        mod lean {
            $(#[test] #[ignore = "needs nimcert-lean; scripts/test runs it"]
            fn $name() { super::$name(super::Checker::Lean) })*
        }
    };
}

pub(crate) use in_both;
