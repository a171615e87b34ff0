//! What the fuzz targets run: each parser on any bytes. A panic is a find. Not a part of the library otherwise.

use std::fmt::Display;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use crate::audit::claims::{Asked, Paper};
use crate::model::census::{self, Property, Subject};
use crate::model::certificate::family::{FamilyCertificate, FamilyClaim};
use crate::model::certificate::{self, read_back};
use crate::model::deadline::Deadline;
use crate::model::formula::Family;
use crate::read::game::selection::Bounds;
use crate::read::game::{self, Options, arguments};
use crate::read::{conjecture, placement, recurrence, text};
use crate::search::census::{Class, proof};
use crate::search::compile::recurrence::{Heaps, Recurrence};
use crate::search::compile::scheme::Scheme;
use crate::search::compile::window::Extent;
use crate::show::export::{bibtex, dot, walnut};
use crate::show::plot;
use crate::{Certified, Conjecture, FormulaClaim, Game, Identity, Position};

/// Games read from one input. A range can name thousands.
const MOST_GAMES: usize = 4;
const TIME_FOR_A_PICTURE: Duration = Duration::from_millis(50);

/// The labels are in place, out of place, and numbers that do not count from 1. The last game counts heaps.
static GAMES: LazyLock<[Game; 4]> = LazyLock::new(|| {
    let names = [
        "cycle:5,2",
        "facets:[[c],[a,x1],[b,'and']]",
        "facets:[[0,1],[1,2],[2,3],[3,4]]",
        "octal:0.77,5",
    ];
    names.map(|name| Game::read(name).expect("it is a game"))
});

/// Writes an error out, since its excerpt and its caret are cut from the input.
fn shown<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

/// A first line such as `!path.csv format = "moves"; misere = true` has the file's name and the options.
fn heading(bytes: &[u8]) -> Option<(&str, Options, &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    let line = str::from_utf8(&bytes[..end]).ok()?.strip_prefix('!')?;
    let (name, options) = line.split_once(' ').unwrap_or((line, ""));
    let options = text::toml(&options.replace(';', "\n")).ok()?;
    Some((name, options, &bytes[end + 1..]))
}

/// Every format of game file, with any options. A game that is read must be one that the verifier can read too.
pub fn games(bytes: &[u8]) {
    let (name, options, bytes) = heading(bytes).unwrap_or(("", Options::default(), bytes));
    let entries = shown(game::read_bytes(bytes, name, &options)).unwrap_or_default();
    let first = entries.iter().take(MOST_GAMES);
    for reading in first.filter_map(|entry| shown(entry.read(&options))) {
        let mut warnings = reading.warnings.iter();
        assert!(warnings.all(|warning| !warning.to_string().is_empty()));
        let claim = serde_json::json!({ "kind": "stratified", "holds": true });
        let file = serde_json::json!({ "format": "nimcert/1", "game": certificate::game(&reading.game), "claim": claim });
        let report = nimcert_verify::verify(file.to_string().as_bytes());
        assert!(
            report.digest().is_some() || report.verdict() == nimcert_verify::Verdict::Declined,
            "{report:?}"
        );
    }
}

/// Formulas, conjectures, families, identities, positions, lists of sets and bounds. What follows
/// an `@` goes with the text before it: as its `--at`, its witness, or its bound on the total.
pub fn arguments(bytes: &[u8]) {
    let Ok(whole) = str::from_utf8(bytes) else {
        return;
    };
    let (text, more) = whole.split_once('@').unwrap_or((whole, ""));
    for game in &*GAMES {
        if let Some(claim) = shown(FormulaClaim::parse(text, game)) {
            require_read_back(&claim, game);
        }
        if let Some(asked) = shown(Conjecture::parse(text, game)) {
            shown(conjecture::witness(more, &asked));
            shown(asked.by_text(Some(more), true, game));
        }
        shown(FormulaClaim::parse_at(text, more, game));
        shown(Identity::parse(text, game));
        shown(Position::parse(text, game));
        shown(arguments::top(text, game));
        if let Some(labels) = game.labels() {
            shown(arguments::sets(text, labels));
        }
    }
    let bounds = Bounds {
        max_heap: Some(text),
        max_total: Some(more).filter(|more| !more.is_empty()),
        exactly: false,
        step: None,
    };
    shown(bounds.read(str::to_owned));
    shown(Family::claimable(text, 3));
    shown(Family::plane(text, 3));
    shown(recurrence::elementary(110, Some(text)));
    shown(text.parse::<Extent>());
}

/// A formula must read back as itself.
fn require_read_back(claim: &FormulaClaim, game: &Game) {
    let canonical = |claim: &FormulaClaim| claim.formula.condition.text(&claim.formula.variables);
    match FormulaClaim::parse(&claim.formula.condition.text(&claim.names), game) {
        Ok(again) => assert_eq!(canonical(&again), canonical(claim)),
        Err(error) => assert!(error.is_past_limit(), "{}: {error}", canonical(claim)),
    }
}

/// The TOML files: claims with their questions, recurrences and placements.
pub fn toml(bytes: &[u8]) {
    static XOR: LazyLock<Recurrence> = LazyLock::new(|| {
        let text = include_str!("../examples/recurrences/xor.toml");
        recurrence::recurrence(text, Heaps::Three).expect("it is a recurrence")
    });
    let Some((text, table)) = str::from_utf8(bytes)
        .ok()
        .and_then(|text| Some((text, shown(text::toml(text))?)))
    else {
        return;
    };
    for heaps in [Heaps::Two, Heaps::Three] {
        shown(recurrence::recurrence(text, heaps));
    }
    for scheme in [
        Scheme::Open,
        Scheme::Walls,
        Scheme::Blank,
        Scheme::B,
        Scheme::C,
        Scheme::Bare,
    ] {
        shown(placement::placement(text, &XOR, scheme));
    }
    if names_another_file(&table) {
        return;
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/recurrences/claims.toml");
    let entries = shown(Paper::parse(&path, text))
        .into_iter()
        .flat_map(|paper| paper.entries);
    for check in entries.filter_map(|entry| entry.check) {
        if let Asked::Game(question, _) = check.asked {
            GAMES
                .iter()
                .for_each(|game| drop(shown(question.about(game))));
        }
    }
}

/// The reader of claims opens the file of a recurrence, and a fuzzer must not choose which.
fn names_another_file(value: &toml::Value) -> bool {
    let is_other = |(key, entry): (&String, &toml::Value)| match key.as_str() {
        "recurrence" => entry.get("file").and_then(toml::Value::as_str) != Some("xor.toml"),
        _ => names_another_file(entry),
    };
    match value {
        toml::Value::Table(entries) => entries.iter().any(is_other),
        toml::Value::Array(items) => items.iter().any(names_another_file),
        _ => false,
    }
}

/// What lies in a folder beside certificates: a manifest, or a part of a census that no verifier has seen.
pub fn folders(bytes: &[u8]) {
    shown(nimcert_verify::stored::manifest::entries(bytes));
    if let Some(stored) = shown(serde_json::from_slice::<FamilyCertificate>(bytes))
        && let FamilyClaim::Extensions { base, .. } = &stored.claim
        && let Some(base) = Class::of_facets(base)
    {
        let subject = Subject {
            property: Property::NimRegular,
            family: census::Family::Complexes,
            vertices: base.vertices() + 1,
        };
        shown(proof::read_part(subject, &base, &stored));
    }
}

/// What the verifier accepts, the generator must be able to read back, explain, export and draw.
pub fn explanations(bytes: &[u8]) {
    let Ok(certified) = Certified::verify(bytes) else {
        return;
    };
    let texts = [
        certified.explain(),
        certified.explain_in_latex(),
        bibtex::render(&certified),
    ];
    assert!(!texts.iter().any(String::is_empty));
    let Some(certificate) = certified.certificate.of_game() else {
        return;
    };
    if let Some(automaton) = certificate.evidence.automaton() {
        dot::render(automaton, certified.digest());
        if walnut::gap(automaton).is_none() {
            shown(walnut::render(
                automaton,
                read_back::game(&certificate.game).dimension(),
            ));
        }
    }
    if let Ok(scene) = plot::certificate::draw(certificate, Deadline::after(TIME_FOR_A_PICTURE)) {
        plot::svg::render(&scene);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn no_find_comes_back() {
        type Target = fn(&[u8]);
        let targets: [(_, Target); 5] = [
            ("games", games),
            ("arguments", arguments),
            ("toml", toml),
            ("folders", folders),
            ("explanations", explanations),
        ];
        for (name, target) in targets {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("fuzz/seeds")
                .join(name);
            let seeds = fs::read_dir(folder)
                .unwrap()
                .map(|entry| fs::read(entry.unwrap().path()).unwrap());
            assert!(
                seeds.map(|seed| target(&seed)).count() > 0,
                "{name} has no seed"
            );
        }
    }
}
