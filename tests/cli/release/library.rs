//! Small programs against the released Rust API.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use nimcert::compile::{Circuit, Error, Placement, Recurrence, Variant};
use nimcert_verify::{Report, Verdict, runner, verify};
use tempfile::TempDir;

use super::released_files;

const C5: &str = "certs/horrocks-2010/lemma-17-c5.json";
const C5_DIGEST: &str = "e243726b43dfcd748d88bc3d0458dd6a0db4353fbf0979c83f682d5d553c1736";

fn report_on(file: &str) -> Report {
    let mut bytes = fs::read(released_files().join(file)).unwrap();
    if file.ends_with(".gz") {
        bytes = std::io::read_to_string(flate2::read::GzDecoder::new(&bytes[..]))
            .unwrap()
            .into();
    }
    verify(&bytes)
}

/// Compiles only if the type can be cloned, printed for debugging, and shared between threads.
fn plain<T: Clone + std::fmt::Debug + Send + Sync>(value: T) -> T {
    value
}

#[test]
fn run_takes_the_arguments_of_the_command_line() {
    let folder = TempDir::new().unwrap();
    let picture = folder.path().join("ring.svg");
    let arguments = ["nimcert", "plot", "cycle:5,2", "-o"].map(OsString::from);
    let code: ExitCode = nimcert::run(arguments.into_iter().chain([picture.clone().into()]));
    assert_eq!(code, ExitCode::SUCCESS);
    assert!(fs::read_to_string(picture).unwrap().contains("<svg"));
}

#[test]
fn the_stages_of_compile() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let text = fs::read_to_string(released_files().join("examples/recurrences/xor.toml"))?;
    let recurrence: Recurrence = plain(Recurrence::from_toml(&text)?);
    let circuit: Circuit = plain(recurrence.circuit(Variant::C)?);
    let (code, gates): (Vec<String>, usize) = (circuit.code(), circuit.gate_count());
    assert!(code.len() == 2 && gates > 0);
    let placement: Placement = plain(circuit.place(Duration::from_secs(600))?);
    let (scale, game): (i64, String) = (placement.scale(), placement.game()?);
    assert!(scale > 0 && game.contains("\"moves\""));

    Recurrence::elementary(110, "1")?.circuit(Variant::B)?;
    let error: Error = Recurrence::elementary(110, "2").unwrap_err();
    assert!(!error.to_string().is_empty());
    let letters = [Variant::A, Variant::B, Variant::C].map(|variant| match plain(variant) {
        Variant::A => "a",
        Variant::B => "b",
        Variant::C => "c",
    });
    assert_eq!(Variant::from_str(letters[1], false), Ok(Variant::B));
    Ok(())
}

#[test]
fn verify_gives_a_report() {
    let report: Report = plain(report_on(C5));
    let words: (Option<&str>, Option<&str>, Option<String>) =
        (report.digest(), report.rule(), report.reason());
    assert_eq!(words, (Some(C5_DIGEST), None, None));
    assert!(
        report
            .statement()
            .is_some_and(|statement: &str| statement.contains("property P"))
    );

    let files = [
        C5,
        "refused/rejected.json",
        "refused/malformed.json",
        "refused/declined.json",
    ];
    let verdicts = files.map(|file| plain(report_on(file).verdict()));
    let exit_code = |verdict| match verdict {
        Verdict::Verified => 0,
        Verdict::Rejected => 1,
        Verdict::Malformed => 2,
        Verdict::Declined => 3,
    };
    assert_eq!(verdicts.map(exit_code), [0, 1, 2, 3]);
    assert_eq!(
        verdicts.map(|verdict| verdict.to_string()),
        ["verified", "rejected", "malformed", "declined"]
    );
    assert_eq!(HashSet::from(verdicts).len(), 4);
}

#[test]
fn a_report_takes_the_reports_on_its_parts() {
    let main = report_on("census/whole/classification.json.gz");
    let parts: Vec<_> = (1..=10)
        .map(|number| report_on(&format!("census/whole/part-4-{number:05}.json.gz")))
        .collect();
    assert_eq!(
        main.clone().with_parts(&parts[1..]).rule(),
        Some("classification.part")
    );
    assert_eq!(main.with_parts(&parts).verdict(), Verdict::Verified);
}

#[test]
fn the_runner_fits_into_another_program() {
    #[derive(Debug, Parser)]
    struct Program {
        #[command(flatten)]
        options: runner::Options,
    }
    let file = released_files().join(C5);
    let arguments = [
        "program",
        "--json",
        "--expect-digest",
        C5_DIGEST,
        file.to_str().unwrap(),
    ];
    let code: ExitCode = Program::parse_from(arguments).options.run();
    assert_eq!(code, ExitCode::SUCCESS);
}
