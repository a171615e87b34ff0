//! What a census does with a stored part that is damaged, from another version, or from another census.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::PathBuf;

use flate2::read::GzDecoder;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, command};

/// This census has four parts.
const CENSUS: &str = "census property-p --family complexes --vertices 4";
const PART: &str = "part-3-00002.json.gz";

struct Scratch(TempDir);

impl Scratch {
    fn with(commands: &[&str]) -> Self {
        let scratch = Self(TempDir::new().unwrap());
        commands
            .iter()
            .for_each(|arguments| assert_eq!(scratch.run(arguments).code, 0, "{arguments}"));
        scratch
    }

    /// Arguments that start with an option are those of `CENSUS`.
    fn run(&self, arguments: &str) -> Run {
        let census = arguments.starts_with('-').then_some(CENSUS).into_iter();
        let words = census.chain([arguments]).flat_map(|text| text.split(' '));
        Run::of(command().current_dir(&self.0).args(words))
    }

    fn part(&self, folder: &str) -> PathBuf {
        self.0.path().join(folder).join(PART)
    }

    fn contents(&self, folder: &str) -> BTreeMap<std::ffi::OsString, Vec<u8>> {
        let entries = fs::read_dir(self.0.path().join(folder))
            .unwrap()
            .map(Result::unwrap);
        entries
            .map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap()))
            .collect()
    }
}

fn altered(gzipped: &[u8], section: &str, key: &str, value: &str) -> Vec<u8> {
    let mut part: Value = serde_json::from_reader(GzDecoder::new(gzipped)).unwrap();
    part[section][key] = json!(value);
    part.to_string().into()
}

/// Each way to damage a part, with a word of the reason that is then given.
fn damaged(sound: &[u8]) -> [(Vec<u8>, &'static str); 5] {
    let mut flipped = sound.to_vec();
    flipped[sound.len() - 6] ^= 1;
    let mut half_of_the_text = Vec::new();
    GzDecoder::new(sound)
        .take(100)
        .read_to_end(&mut half_of_the_text)
        .unwrap();
    [
        (Vec::new(), "empty"),
        (sound[..sound.len() / 2].to_vec(), "file.gzip"),
        (flipped, "file.gzip"),
        (half_of_the_text, "json.syntax"),
        (altered(sound, "evidence", "tree", "14"), "extensions."),
    ]
}

#[test]
fn a_damaged_part_is_made_again() {
    let scratch = Scratch::with(&["-o proof"]);
    let (whole, sound) = (
        scratch.contents("proof"),
        fs::read(scratch.part("proof")).unwrap(),
    );
    for (bytes, why) in damaged(&sound) {
        for options in ["-o proof --json", "--shard 2/2 -o proof --json"] {
            fs::write(scratch.part("proof"), &bytes).unwrap();
            let run = scratch.run(options);
            let note = format!("note: proof/{PART} was damaged, and has been made again: ");
            assert!(
                run.code == 0 && run.stderr.starts_with(&note) && run.stderr.contains(why),
                "{}",
                run.stderr
            );
            assert_eq!(run.json()["remade"], json!([format!("proof/{PART}")]));
            assert!(scratch.contents("proof") == whole);
        }
    }
    let run = scratch.run("-o proof --json");
    assert_eq!((&run.json()["remade"], &*run.stderr), (&json!([]), ""));
}

#[test]
fn so_is_an_uncertified_one() {
    let scratch = Scratch::with(&["--uncertified -o lists"]);
    let whole = scratch.contents("lists");
    fs::write(
        scratch.0.path().join("lists/part-3-00001.uncertified"),
        "{ \"format\": ",
    )
    .unwrap();
    assert!(
        scratch
            .run("--uncertified -o lists")
            .stderr
            .contains("part-3-00001.uncertified was damaged")
    );
    assert!(scratch.contents("lists") == whole);
}

#[test]
fn a_merge_names_a_damaged_part_and_leaves_it() {
    let scratch = Scratch::with(&["--shard 1/2 -o odd", "--shard 2/2 -o even"]);
    for (bytes, why) in damaged(&fs::read(scratch.part("even")).unwrap()) {
        fs::write(scratch.part("even"), &bytes).unwrap();
        let run = scratch.run("--merge odd even -o proof");
        let named = format!("error: even/{PART} is damaged: ");
        assert!(
            run.code == 2 && run.stderr.starts_with(&named) && run.stderr.contains(why),
            "{}",
            run.stderr
        );
        assert_eq!(fs::read(scratch.part("even")).unwrap(), bytes);
    }
    for arguments in [
        "--shard 2/2 -o even",
        "--merge odd even -o ./even",
        "verify even",
    ] {
        assert_eq!(scratch.run(arguments).code, 0, "{arguments}");
    }
}

#[test]
fn a_shard_from_another_version_merges_and_is_reused() {
    let scratch = Scratch::with(&["--shard 1/2 -o odd", "--shard 2/2 -o even"]);
    let other_version = altered(
        &fs::read(scratch.part("even")).unwrap(),
        "about",
        "generator",
        "nimcert 99.0.0",
    );
    fs::write(scratch.part("even"), &other_version).unwrap();
    let digest = scratch.run("--json").json()["digest"].clone();
    for options in ["--merge odd even -o proof --json", "-o even --json"] {
        assert_eq!(scratch.run(options).json()["digest"], digest);
    }
    assert_eq!(scratch.run("verify proof").code, 0);
    assert_eq!(fs::read(scratch.part("even")).unwrap(), other_version);
}

#[test]
fn nothing_is_written_among_the_parts_of_another_census() {
    let other = "census nim-regular --family complexes --vertices 4 --shard 2/2 -o other";
    let scratch = Scratch::with(&[other, "-o proof"]);
    let before = scratch.contents("other");
    for options in ["-o other", "--shard 2/2 -o other", "--merge proof -o other"] {
        let run = scratch.run(options);
        assert!(
            run.code == 2 && run.stderr.contains("it is for the other property"),
            "{}",
            run.stderr
        );
        assert!(scratch.contents("other") == before, "{options}");
    }
}

#[test]
fn a_file_that_may_be_of_value_is_never_replaced() {
    let other = "census nim-regular --family complexes --vertices 4 -o other";
    let scratch = Scratch::with(&[
        other,
        "-o proof",
        "-o sound",
        "decide property-p nim:3 -o nim.json",
    ]);
    let sound = fs::read(scratch.part("proof")).unwrap();
    for (bytes, why) in [
        (
            fs::read(scratch.part("other")).unwrap(),
            "it is for the other property",
        ),
        (
            fs::read(scratch.0.path().join("nim.json")).unwrap(),
            "it is no part of a census",
        ),
        (
            altered(&sound, "evidence", "kind", "of-a-later-version"),
            "version.kind",
        ),
    ] {
        fs::write(scratch.part("proof"), &bytes).unwrap();
        for options in ["-o proof", "--merge sound -o proof"] {
            let run = scratch.run(options);
            assert!(
                run.code == 2 && run.stderr.contains(PART) && run.stderr.contains(why),
                "{}",
                run.stderr
            );
            assert_eq!(fs::read(scratch.part("proof")).unwrap(), bytes);
        }
    }
}
