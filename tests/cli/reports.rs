//! The totals of an audit's reports, the last lines of its table, and the shape of its JUnit XML.

use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use crate::common::{Run, command};

const TRUE: &str = "game = 'nim:3'; question = 'property-p'; says = 'no'";
const FALSE: &str = "game = 'nim:3'; question = 'property-p'; says = 'yes'";
const OPEN: &str =
    "game = 'nim:2'; question = 'refute'; conjecture = 'P(x) iff P(2*x)'; says = 'yes'";

/// Writes a `claims.toml` in a folder of this name. Entry k starts at line 10k - 9, and in it "; " ends a line.
fn write_paper(scratch: &TempDir, folder: &str, entries: &[&str]) {
    let claim = |(number, keys): (usize, &&str)| {
        let text = format!("[[claim]]; where = 'Claim {number}'; text = 'Text {number}.'; {keys}");
        text.split("; ")
            .pad_using(10, |_| "")
            .map(|line| format!("{line}\n"))
            .join("")
    };
    let folder = scratch.path().join(folder);
    fs::create_dir(&folder).unwrap();
    fs::write(
        folder.join("claims.toml"),
        (1..).zip(entries).map(claim).join(""),
    )
    .unwrap();
}

fn run(scratch: &TempDir, arguments: &[&str]) -> Run {
    Run::of(command().current_dir(scratch).args(arguments))
}

fn two_papers() -> TempDir {
    let scratch = TempDir::new().unwrap();
    let instance = format!("{TRUE}; instance = true");
    write_paper(
        &scratch,
        "a",
        &[TRUE, &instance, &instance, FALSE, "not_covered = 'general'"],
    );
    write_paper(
        &scratch,
        "b",
        &[&instance, &format!("{OPEN}; instance = true")],
    );
    scratch
}

/// The lines of the table's report from its outcome on.
fn last_lines(run: &Run) -> Vec<&str> {
    run.stdout
        .lines()
        .skip_while(|line| !line.starts_with("Passed: ") && !line.starts_with("Failed: "))
        .collect()
}

#[test]
fn totals_count_instances_apart_from_whole_statements() {
    let scratch = two_papers();
    let whole = "Whole statements: 1 confirmed, 1 refuted, 1 not covered.";
    for form in ["table", "markdown", "html"] {
        let report = run(&scratch, &["audit", "a", "b", "--report", form])
            .stdout
            .split_whitespace()
            .join(" ");
        for totals in [
            format!("{whole} Instances of general statements: 2 confirmed."),
            "Instances of general statements: 1 confirmed, 1 unknown.".into(),
            format!(
                "not as on record. {whole} Instances of general statements: 3 confirmed, 1 unknown."
            ),
        ] {
            assert!(report.contains(&totals), "{totals}\n{report}");
        }
        assert_eq!(report.matches("Whole statements").count(), 2, "{report}");
    }
    let rows = run(&scratch, &["audit", "a", "--json"]).lines();
    assert_eq!(
        rows.iter().map(|row| &row["instance"]).collect_vec(),
        [false, true, true, false, false]
    );
}

#[test]
fn junit_fits_the_schema_of_jenkins_and_has_a_suite_for_instances() {
    let report = run(&two_papers(), &["audit", "a", "b", "--report", "junit"]).stdout;
    let document = roxmltree::Document::parse(&report).unwrap();
    for element in document.descendants().filter(roxmltree::Node::is_element) {
        let (parent, attributes): (_, &[&str]) = match element.tag_name().name() {
            "testsuites" => ("", &["name"]),
            "testsuite" => (
                "testsuites",
                &["name", "tests", "failures", "errors", "skipped"],
            ),
            "testcase" => ("testsuite", &["classname", "name"]),
            "failure" | "error" | "skipped" => ("testcase", &["message"]),
            "system-out" => ("testcase", &[]),
            other => panic!("the schema has no element {other}"),
        };
        assert_eq!(element.parent().unwrap().tag_name().name(), parent);
        assert_eq!(
            element
                .attributes()
                .map(|attribute| attribute.name())
                .collect_vec(),
            attributes
        );
    }
    let values = |tag| {
        let elements = document.descendants().filter(|node| node.has_tag_name(tag));
        elements
            .map(|element| {
                element
                    .attributes()
                    .map(|attribute| attribute.value())
                    .join(" ")
            })
            .collect_vec()
    };
    let suites = [
        "a/claims.toml 3 1 0 1",
        "a/claims.toml (instances) 2 0 0 0",
        "b/claims.toml (instances) 2 1 0 0",
    ];
    assert_eq!(values("testsuite"), suites);
    assert!(
        values("failure")[0].starts_with("a/claims.toml:31: refuted: "),
        "{report}"
    );
}

#[test]
fn the_table_ends_with_what_to_notice_and_what_to_try() {
    let scratch = two_papers();
    write_paper(
        &scratch,
        "c",
        &[
            &format!("{FALSE}; erratum = 'known'"),
            &format!("{TRUE}; erratum = 'known'"),
            "lean = ['Some.theorem']; erratum = 'known'",
        ],
    );
    let notable = [
        "Refuted: Claim 4 (a/claims.toml:31)",
        "  Text 4.",
        "Unknown: Claim 2 (b/claims.toml:11)",
        "  Text 2.",
        "Refuted, as on record: Claim 1 (c/claims.toml:1)",
        "  Text 1.",
        "Confirmed, though on record as an erratum: Claim 2 (c/claims.toml:11)",
        "  Text 2.",
        "False on record, see Lean: Claim 3 (c/claims.toml:21)",
        "  Text 3.",
    ];
    let next_steps = [
        "To read the certificate for \"Claim 4\" as a proof, and to check it again:",
        "  nimcert explain a/claim-4.json",
        "  nimcert verify a/claim-4.json",
    ];
    // No command can name a certificate until one is stored.
    assert_eq!(
        last_lines(&run(&scratch, &["audit", "a", "b", "c"]))[3..],
        notable
    );
    assert_eq!(
        last_lines(&run(&scratch, &["audit", "a", "b", "c", "--save"]))[3..],
        [&notable[..], &next_steps].concat()
    );
}

#[test]
#[cfg(unix)]
fn the_suggested_commands_can_be_pasted() {
    for folder in ["plain", "-dash", "it's $(touch run) `touch run` \"*\"; ! é"] {
        let scratch = TempDir::new().unwrap();
        write_paper(&scratch, folder, &[TRUE]);
        let report = run(&scratch, &["audit", "--save", "--", folder]);
        let commands = last_lines(&report)
            .into_iter()
            .filter(|line| line.starts_with("  nimcert "))
            .collect_vec();
        assert_eq!(commands.len(), 2, "{}", report.stdout);
        let script = format!("nimcert() {{ \"$0\" \"$@\"; }}\n{}", commands.join("\n"));
        let arguments = ["-ec", &script, env!("CARGO_BIN_EXE_nimcert")];
        let pasted = Run::of(
            assert_cmd::Command::new("sh")
                .current_dir(&scratch)
                .args(arguments),
        );
        assert!(
            pasted.code == 0 && pasted.stdout.contains("verified: "),
            "{script}: {}",
            pasted.stderr
        );
        assert!(!scratch.path().join("run").exists());
    }
    let scratch = TempDir::new().unwrap();
    write_paper(&scratch, "two\nlines", &[FALSE]);
    let report = run(&scratch, &["audit", ".", "--save"]);
    assert_eq!(
        last_lines(&report)[2..],
        [
            r"Refuted: Claim 1 (./two\nlines/claims.toml:1)",
            "  Text 1."
        ]
    );
}
