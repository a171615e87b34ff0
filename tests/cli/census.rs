//! `census`: counts and lists against brute force and known results, and proofs in parts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, command, nimcert, nimcert_on, small_complexes};

fn census(property: &str, family: &str, vertices: &str, more: &[&str]) -> Run {
    nimcert(
        &[
            &[
                "census",
                property,
                "--family",
                family,
                "--vertices",
                vertices,
            ],
            more,
        ]
        .concat(),
    )
}

type Shape = BTreeSet<BTreeSet<usize>>;

/// The faces on some of the vertices, in the least of all their numberings.
fn shape(game: &str, kept: &[char]) -> Shape {
    let numbered = |order: Vec<&char>| {
        let facets = game["facets:".len()..].split(',').map(|facet| {
            order
                .iter()
                .positions(|v| facet.contains(**v))
                .collect_vec()
        });
        facets
            .flat_map(|facet| facet.into_iter().powerset())
            .map(BTreeSet::from_iter)
            .collect()
    };
    kept.iter()
        .permutations(kept.len())
        .map(numbered)
        .min()
        .unwrap()
}

fn vertices(game: &str) -> Vec<char> {
    game.chars()
        .filter(char::is_ascii_digit)
        .sorted()
        .dedup()
        .collect()
}

#[test]
fn the_lists_up_to_five_vertices_are_those_of_brute_force() {
    let whole = |game: &str| shape(game, &vertices(game));
    for (property, column) in [("property-p", 0), ("nim-regular", 1)] {
        let (good, bad): (Vec<_>, Vec<_>) = small_complexes()
            .into_iter()
            .partition(|row| [row.1, row.2][column]);
        let members: BTreeSet<_> = good.iter().map(|row| whole(&row.0)).collect();
        let is_minimal = |game: &&String| {
            let all = vertices(game);
            all.iter()
                .copied()
                .combinations(all.len() - 1)
                .all(|kept| members.contains(&shape(game, &kept)))
        };
        let forbidden = bad
            .iter()
            .map(|row| &row.0)
            .filter(is_minimal)
            .map(|game| whole(game))
            .collect();
        for (list, expected) in [("members", &members), ("forbidden", &forbidden)] {
            let listed = census(property, "complexes", "5", &["--list", list]).stdout;
            assert!(
                listed
                    .lines()
                    .map(whole)
                    .sorted()
                    .eq(expected.iter().cloned()),
                "{property} {list}"
            );
        }
    }
}

#[test]
fn known_counts() {
    let rows = [
        (
            "property-p",
            "complexes",
            json!([1, 2, 4, 10, 25, 76]),
            json!([0, 0, 1, 6, 30, 137]),
        ),
        (
            "nim-regular",
            "complexes",
            json!([1, 2, 4, 10, 27, 151]),
            json!([0, 0, 1, 2, 10, 48]),
        ),
        (
            "property-p",
            "graphs",
            json!([1, 2, 3, 2, 0, 0]),
            json!([0, 0, 1, 5, 0, 0]),
        ),
        (
            "nim-regular",
            "graphs",
            json!([1, 2, 3, 5, 6, 8, 9, 11, 13]),
            json!([0, 0, 1, 0, 1, 0, 0, 0, 0]),
        ),
    ];
    for (property, family, counts, forbidden) in rows {
        let vertices = counts.as_array().unwrap().len().to_string();
        let [certified, uncertified] = [&["--json"][..], &["--json", "--uncertified"]]
            .map(|more| census(property, family, &vertices, more).json());
        assert_eq!(
            (&certified["counts"], &certified["forbidden_counts"]),
            (&counts, &forbidden)
        );
        assert_eq!(certified["all_sizes"], counts[5] == 0);
        assert_eq!(
            (&uncertified["members"], &uncertified["digest"]),
            (&certified["members"], &Value::Null)
        );
    }
}

/// The digest is that of the list which release 0.1.0 certified, by going through all extensions.
#[test]
fn a_proof_that_descends_has_the_statement_of_a_plain_one() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().to_str().unwrap();
    let found = census("property-p", "complexes", "7", &["-o", path, "--json"]).json();
    assert_eq!(
        found["digest"],
        "a83c872800d4f00ced055472f7e3dfd6f74ff92ffdc38717069228df50983fa5"
    );
    assert_eq!(found["forbidden_counts"], json!([0, 0, 1, 6, 30, 137, 600]));
}

#[test]
fn a_large_census_goes_on_from_the_parts_of_a_small_one() {
    let folder = TempDir::new().unwrap();
    let more = ["-o", folder.path().to_str().unwrap(), "--json"];
    assert_eq!(census("nim-regular", "graphs", "7", &more).code, 0);
    let [resumed, fresh] =
        [&more[..], &["--json"]].map(|more| census("nim-regular", "graphs", "9", more).json());
    assert!(fresh["digest"].is_string() && resumed["digest"] == fresh["digest"]);
    let explained = Run::of(
        command()
            .current_dir(&folder)
            .args(["explain", "classification.json.gz"]),
    );
    assert!(
        explained
            .stdout
            .split_whitespace()
            .join(" ")
            .contains("is earlier in the list"),
        "{}",
        explained.stdout
    );
}

#[test]
fn the_lists_are_games_for_other_commands() {
    let odd = census("nim-regular", "complexes", "6", &["--list", "not-duocs"]).stdout;
    let answers = nimcert_on(odd, &["decide", "nim-regular", "-", "--json"]).lines();
    assert_eq!(
        answers
            .iter()
            .map(|answer| &answer["basis_is_duocs"])
            .collect_vec(),
        [false; 4]
    );
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            (
                path.file_name().unwrap().to_str().unwrap().into(),
                fs::read(&path).unwrap(),
            )
        })
        .collect()
}

/// The census of property P on five vertices, which has ten parts, run inside the folder.
fn run_in(folder: &TempDir, more: &[&str]) -> Run {
    let arguments = [
        "census",
        "property-p",
        "--family",
        "complexes",
        "--vertices",
        "5",
    ];
    Run::of(command().current_dir(folder).args(arguments).args(more))
}

#[test]
fn shards_and_a_resumed_run_give_the_bytes_of_one_run() {
    let folder = TempDir::new().unwrap();
    let digest = run_in(&folder, &["-o", "whole", "--json"]).json()["digest"].clone();
    let whole = contents(&folder.path().join("whole"));
    assert_eq!(whole.len(), 11);
    for shard in ["1", "2", "3"] {
        assert_eq!(
            run_in(&folder, &["--shard", &format!("{shard}/3"), "-o", shard]).code,
            0
        );
    }
    assert_eq!(
        run_in(&folder, &["--merge", "3", "1", "2", "-o", "merged"]).code,
        0
    );
    assert_eq!(
        run_in(&folder, &["--shard", "2/3", "-o", "2", "--json"]).json()["reused"],
        3
    );
    assert_eq!(run_in(&folder, &["-o", "2"]).code, 0);
    assert!(
        ["merged", "2"]
            .iter()
            .all(|name| contents(&folder.path().join(name)) == whole)
    );
    assert_eq!(
        run_in(&folder, &["-o", "one.json", "--json"]).json()["digest"],
        digest
    );
}

#[test]
fn a_merge_refuses_missing_repeated_and_mismatched_parts() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (shard, name) in [("1/2", "a"), ("2/2", "b"), ("2/3", "c")] {
        run_in(&folder, &["--shard", shard, "-o", name]);
    }
    run_in(&folder, &["--shard", "2/2", "-o", "plain", "--uncertified"]);
    census(
        "nim-regular",
        "complexes",
        "5",
        &["--shard", "2/2", "-o", path("other").to_str().unwrap()],
    );
    let refused = |folders: &[&str], why: &str| {
        let run = run_in(&folder, &[&["-o", "out", "--merge"], folders].concat());
        assert!(
            run.code == 2
                && run.stderr.contains(why)
                && !path("out/classification.json.gz").exists(),
            "{}",
            run.stderr
        );
    };
    refused(&["a"], "5 of the 10 parts are missing");
    refused(&["a", "b", "c"], "a part is repeated");
    refused(&["a", "other"], "it is for the other property");
    refused(&["a", "plain"], "is no part of this census");
    fs::copy(
        path("a/part-4-00001.json.gz"),
        path("b/part-4-00002.json.gz"),
    )
    .unwrap();
    refused(&["a", "b"], "it extends another complex");
    fs::write(
        path("b/part-4-00002.json.gz"),
        &fs::read(path("c/part-4-00002.json.gz")).unwrap()[..60],
    )
    .unwrap();
    refused(&["a", "b"], "bad gzip data");
}

#[test]
fn a_proof_in_parts_is_verified_only_with_all_of_them() {
    let folder = TempDir::new().unwrap();
    run_in(&folder, &["-o", "."]);
    let run = |arguments: &[&str]| Run::of(command().current_dir(&folder).args(arguments));
    let main = || run(&["verify", ".", "--json"]).lines().pop().unwrap();
    assert_eq!(
        (&main()["file"], &main()["verdict"]),
        (&json!("./classification.json.gz"), &json!("verified"))
    );
    assert!(
        run(&["explain", "classification.json.gz"])
            .stdout
            .contains("10 files")
    );
    assert_eq!(
        run(&["verify", "classification.json.gz", "--json"]).json()["rule"],
        "classification.part"
    );
    assert_eq!(
        run(&["verify", ".", "--expect-digest", &"0".repeat(64), "--json"]).lines()[0]["rule"],
        "digest.expected"
    );

    // A file with the right statement and a broken proof is no better than none.
    let part = folder.path().join("part-4-00007.json.gz");
    let mut broken: Value =
        serde_json::from_reader(flate2::read::GzDecoder::new(fs::File::open(&part).unwrap()))
            .unwrap();
    broken["evidence"]["tree"] = json!("15");
    fs::write(&part, broken.to_string()).unwrap();
    assert_eq!(main()["rule"], "classification.part");
    fs::remove_file(part).unwrap();
    assert_eq!(
        (
            run(&["verify", "."]).code,
            run(&["explain", "classification.json.gz"]).code
        ),
        (3, 3)
    );
}

#[test]
fn no_step_of_a_tree_can_be_left_out_or_changed_unseen() {
    let whole = census("property-p", "graphs", "5", &["-o", "-"]).json();
    for (index, entry) in whole["evidence"]["extensions"]
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
    {
        let steps = entry["tree"].as_str().unwrap().split(' ').collect_vec();
        for at in 0..steps.len() {
            // Any step may be left out, and a branch may give way to a closing step.
            let other = steps[at + 1..]
                .iter()
                .chain(&steps[..at])
                .find(|step| step.contains(':') && **step != steps[at])
                .unwrap();
            let other = [*other];
            let changes = [&[][..], &other]
                .into_iter()
                .take(if steps[at].contains(':') { 1 } else { 2 });
            for change in changes {
                let mut altered = whole.clone();
                altered["evidence"]["extensions"][index]["tree"] =
                    json!([&steps[..at], change, &steps[at + 1..]].concat().join(" "));
                assert!(
                    crate::common::rule(&altered)
                        .is_some_and(|rule| rule.starts_with("extensions.")),
                    "{index} {at}"
                );
            }
        }
    }
}

#[test]
fn an_audit_compares_the_printed_list() {
    let folder = TempDir::new().unwrap();
    let audit = |keys: &str| {
        let entry = format!(
            "[[claim]]\nwhere = 'T'\ngame = 'graphs'\nquestion = 'census'\nproperty = 'property-p'\n{keys}"
        );
        fs::write(folder.path().join("claims.toml"), entry).unwrap();
        let row = Run::of(
            command()
                .current_dir(&folder)
                .args(["audit", ".", "--json"]),
        )
        .json();
        (row["status"].as_str().unwrap().to_owned(), row.to_string())
    };
    let rows = [
        ("vertices = 3\ncounts = [1, 2, 3]", "confirmed", "1, 2, 3"),
        (
            "vertices = 3\ncounts = [1, 2, 4]",
            "refuted",
            "not the printed ones",
        ),
        (
            "vertices = 3\ncounts = [1, 2, 3]\nall_sizes = true",
            "unknown",
            "not ruled out",
        ),
        (
            "vertices = 2\nmembers = ['nim:1', 'nim:2']",
            "refuted",
            "facets:12 is left out",
        ),
        (
            "vertices = 2\nmembers = ['nim:1', 'nim:2', 'facets:12', 'nim:3']",
            "refuted",
            "nim:3 is printed, but",
        ),
        (
            "vertices = 2\nmembers = ['nim:1', 'nim:2', 'facets:12', 'circuits:12']",
            "refuted",
            "printed twice",
        ),
    ];
    for (keys, status, finding) in rows {
        let (found, row) = audit(keys);
        assert!(found == status && row.contains(finding), "{row}");
    }
}

#[test]
fn wrong_usage_and_no_time() {
    for more in [
        &["--shard", "0/2", "-o", "x"][..],
        &["--shard", "3/2", "-o", "x"],
        &["--shard", "1/2"],
        &["--uncertified", "-o", "x.json"],
        &["--list", "not-duocs"],
    ] {
        assert_eq!(
            census("property-p", "graphs", "3", more).code,
            2,
            "{more:?}"
        );
    }
    assert_eq!(census("property-p", "graphs", "10", &[]).code, 2);
    let run = census(
        "property-p",
        "complexes",
        "7",
        &["--timeout", "0", "--json"],
    );
    assert_eq!((run.code, &run.json()["counts"]), (3, &Value::Null));
}
