//! Pins the steps that each file of the corpus is charged. If they rose, a stored certificate might
//! come to be declined. If they fell, a small file might come to run for long. With
//! `UPDATE_VERDICTS` set, the test rewrites its record.

use std::path::Path;
use std::{env, fs};

use super::{Budget, WORK};
use crate::certificate::verify_within;

#[test]
fn each_file_is_charged_as_recorded() -> std::io::Result<()> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus");
    let mut lines = Vec::new();
    for folder in ["accept", "reject"] {
        for entry in fs::read_dir(corpus.join(folder))? {
            let (entry, mut budget) = (entry?, Budget::new());
            if entry
                .path()
                .extension()
                .is_some_and(|extension| extension == "json")
            {
                assert!(verify_within(&fs::read(entry.path())?, &mut budget).is_ok());
                lines.push(format!(
                    "{folder}/{} {}\n",
                    entry.file_name().display(),
                    WORK.most.abs_diff(budget.0)
                ));
            }
        }
    }
    lines.sort();
    if env::var_os("UPDATE_VERDICTS").is_some() {
        fs::write(corpus.join("steps.txt"), lines.concat())?;
    }
    let record = fs::read_to_string(corpus.join("steps.txt"))?;
    assert_eq!(record.lines().count(), lines.len());
    record
        .split_inclusive('\n')
        .zip(&lines)
        .for_each(|(recorded, charged)| assert_eq!(recorded, charged));
    Ok(())
}
