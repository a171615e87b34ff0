//! Valid certificates of every kind, from which mutants are made.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::checker::{reports, rust};
use super::mutants::read;
use crate::common::{self, Run};

/// The other published certificates are of the corpus's kinds, and slow to check.
const PAPERS: [&str; 3] = ["certs/fink", "certs/horrocks-2010", "certs/reading-1999"];
/// A linear proof seldom survives a change to its game, so these give their copies by circuits.
const LINEAR: &str = "1,2 1,23 2,13 3,12 12,13 12,23 13,23 12,13,23 1,234 2,134 3,124 4,123 123,124 123,134 \
    123,234 124,134 124,234 134,234 12,34 13,24 14,23 12,134 13,124 14,123";
const CONES: &str = "1,2 1,23 12,13,23 12,134 12,345 123,145 12,23,34 12,23,34,45,15";
const REGULAR: &str = "1,2,3 12,134 12,13,14 14,24,34 123,145 145,245,345";
const HEAP_GAMES: &str =
    "octal:0.77,3 octal:0.07,4 octal:0.137,4 octal:0.33,3 octal:0.4,5 octal:0.31,3";
const PLANE_GAMES: &str =
    "moves:[[1,0],[0,2]] moves:[[1,2],[2,1]] moves:[[1,0],[-1,1]] subtraction:1,4 subtraction:2,3";

/// Names the way in which a certificate is checked, such as `stratified by solution with linear`.
pub fn kind(certificate: &Value) -> String {
    let name = |place| certificate.pointer(place).and_then(Value::as_str);
    let [claim, evidence] =
        ["/claim/kind", "/evidence/kind"].map(|place| name(place).unwrap_or("?"));
    match name("/evidence/lemma/kind").or(name("/evidence/proof/kind")) {
        Some(inner) => format!("{claim} by {evidence} with {inner}"),
        None => format!("{claim} by {evidence}"),
    }
}

/// The certificates that a command saves for these games.
pub fn made(command: &str, games: &str) -> Vec<Value> {
    let folder = TempDir::new().unwrap();
    let rest = [
        "-",
        "--timeout",
        "600",
        "-o",
        folder.path().to_str().unwrap(),
    ];
    let arguments = command.split(' ').chain(rest).collect_vec();
    let run = common::nimcert_on(games.replace(' ', "\n"), &arguments);
    assert_eq!(run.code, 0, "{command}: {}{}", run.stdout, run.stderr);
    let files = common::files(folder.path().to_str().unwrap());
    files.into_iter().filter_map(read).collect()
}

/// Makes a GAME of each list of facets.
fn complexes(lists: &str) -> String {
    lists
        .split(' ')
        .map(|facets| format!("facets:{facets}"))
        .join(" ")
}

fn censuses() -> impl Iterator<Item = Value> {
    let all = iproduct!(
        ["property-p", "nim-regular"],
        ["graphs", "complexes"],
        ["2", "3", "4"]
    );
    all.map(|(property, family, vertices)| {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("census.json");
        let options = [
            "--family",
            family,
            "--vertices",
            vertices,
            "-o",
            file.to_str().unwrap(),
        ];
        common::nimcert(&[&["census", property], &options[..]].concat());
        read(file).unwrap()
    })
}

/// Other claims that the same evidence may prove. Not all of these are valid.
fn restated(certificate: &Value) -> [Value; 4] {
    let mut stratified = certificate.clone();
    stratified["claim"] = json!({ "kind": "stratified", "holds": true });
    let mut solved = stratified.clone();
    solved["evidence"] = json!({ "kind": "solution", "proof": certificate["evidence"] });
    for key in ["variables", "formula", "symmetries"] {
        if let Some(value) = certificate["claim"].get(key) {
            solved["evidence"][key] = value.clone();
        }
    }
    let mut weighted = stratified.clone();
    weighted["evidence"] =
        json!({ "kind": "weights", "vectors": certificate["evidence"]["weights"] });
    let mut closed = weighted.clone();
    closed["claim"] = json!({ "kind": "property-p", "holds": true });
    [stratified, solved, weighted, closed]
}

/// The stored certificates, and some for more games, by their kinds.
pub fn by_kind() -> BTreeMap<String, Vec<Value>> {
    let stored = reports(&Run::of(
        rust().args(["--json", "tests/corpus/accept"]).args(PAPERS),
    ));
    let small = common::small_complexes().into_iter().map(|(game, ..)| game);
    let some = small.step_by(3).join(" ") + " cycle:6,3 cycle:6,2 path:6,3 facets:123,456";
    let mut seeds = [
        made("decide property-p", &some),
        made("decide nim-regular", &complexes(REGULAR)),
        made("solve --evidence cones", &complexes(CONES)),
        made("solve --evidence linear", &complexes(LINEAR)),
        made("solve --evidence mosaic", PLANE_GAMES),
        made("solve", HEAP_GAMES),
        made("solve --misere", HEAP_GAMES),
    ]
    .concat();
    let stored = stored
        .iter()
        .filter_map(|report| read(&report.file))
        .collect_vec();
    let on_property_p = stored
        .iter()
        .filter(|seed| seed["claim"]["kind"] == "property-p");
    let restated = seeds.iter().chain(on_property_p).flat_map(restated);
    let valid = restated
        .filter(|seed| common::rule(seed).is_none())
        .collect_vec();
    seeds.extend(stored.into_iter().chain(valid).chain(censuses()));
    BTreeMap::from_iter(seeds.into_iter().into_group_map_by(kind))
}
