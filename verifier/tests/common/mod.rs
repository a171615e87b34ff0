//! Running `nimcert-verify` from the root of the project.
#![allow(dead_code, reason = "each test program uses a part")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output
            .status
            .code()
            .unwrap_or_else(|| panic!("it was stopped: {output:?}"));
        Self {
            code,
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn lines(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

pub fn at_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The core of the format and each page in its folder, by their paths from the root.
pub fn format_pages() -> BTreeMap<String, String> {
    let names = fs::read_dir(at_root("docs/format")).unwrap();
    names
        .map(|entry| format!("docs/format/{}", entry.unwrap().file_name().display()))
        .chain(["docs/format.md".into()])
        .map(|path| (path.clone(), fs::read_to_string(at_root(&path)).unwrap()))
        .collect()
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimcert-verify"));
    command.current_dir(at_root(""));
    command
}

pub fn verify(arguments: &[&str]) -> Run {
    Run::of(command().args(arguments))
}
