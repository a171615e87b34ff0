//! Pins the steps that each file of the corpus is charged. If they rose, a stored certificate might
//! come to be declined. If they fell, a small file might come to run for long. With
//! `UPDATE_VERDICTS` set, the test rewrites its record.
//!
//! It also holds each file to the rule in its name, takes the smallest first, and stops at the first
//! that differs. So it is the quickest test for a mutant of the verifier to fail.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use super::{Budget, WORK};
use crate::Report;
use crate::certificate::verify_within;

#[test]
fn each_file_is_charged_as_recorded() -> std::io::Result<()> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus");
    let mut files = BTreeSet::new();
    for folder in ["malformed", "accept", "reject"] {
        for entry in fs::read_dir(corpus.join(folder))? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            if name.ends_with(".json") {
                files.insert((entry.metadata()?.len(), folder, name));
            }
        }
    }
    let record = fs::read_to_string(corpus.join("steps.txt"))?;
    let record = BTreeSet::from_iter(record.split_inclusive('\n'));
    let is_updating = env::var_os("UPDATE_VERDICTS").is_some();
    let mut lines = BTreeSet::new();
    for (_, folder, name) in files {
        let (bytes, mut budget) = (fs::read(corpus.join(folder).join(&name))?, Budget::new());
        let report = verify_within(&bytes, &mut budget).unwrap_or_else(Report::from);
        let named = name.split("--").next().filter(|_| folder != "accept");
        assert_eq!(report.rule(), named, "{folder}/{name}");
        if folder != "malformed" {
            let line = format!("{folder}/{name} {}\n", WORK.most.abs_diff(budget.0));
            assert!(
                is_updating || record.contains(&*line),
                "not recorded: {line}"
            );
            lines.insert(line);
        }
    }
    if is_updating {
        return fs::write(corpus.join("steps.txt"), String::from_iter(lines));
    }
    assert_eq!(record.len(), lines.len());
    Ok(())
}
