//! A doubt about a file reaches standard error in every command, and leaves the results alone.

use std::fs;

use crate::common::{Run, command};

#[test]
fn every_command_shows_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("square.txt"), "3 4\n1 2\n2 3\n1 4\n").unwrap();
    let claim = "[[claim]]\nwhere = \"Example 1\"\ngame = \"square.txt\"\nquestion = \"property-p\"\nsays = \"yes\"\n";
    fs::write(folder.path().join("claims.toml"), claim).unwrap();
    let run = |arguments: &str| Run::of(command().current_dir(&folder).args(arguments.split(' ')));
    for arguments in [
        "info square.txt",
        "decide property-p square.txt",
        "refute square.txt P(x)",
        "solve square.txt",
        "table square.txt --max-heap 1",
        "plot square.txt -o square.svg",
        "audit .",
    ] {
        let run = run(arguments);
        let warnings = run
            .stderr
            .matches("warning: square.txt: line 1, column 1")
            .count();
        assert!(
            run.code == 0 && warnings == 1,
            "{arguments}: {}",
            run.stderr
        );
        assert!(
            !run.stdout.contains("two ways"),
            "{arguments}: {}",
            run.stdout
        );
    }
    let settled = format!("{claim}options = {{ header = false }}\n");
    fs::write(folder.path().join("claims.toml"), settled).unwrap();
    let audit = run("audit .");
    assert!(
        audit.code == 0 && !audit.stderr.contains("warning"),
        "{}",
        audit.stderr
    );
}
