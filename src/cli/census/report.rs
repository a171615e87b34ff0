//! What a census prints.

use std::path::Path;

use itertools::Itertools;
use nimcert_verify::Report;
use serde_json::json;

use super::parts::Gathered;
use super::{List, Options};
use crate::cli::output::Output;
use crate::cli::status::Status;
use crate::model::census::Property;
use crate::model::text::{counted, printable};
use crate::search::census::{Census, Class};
use crate::show::words;
use crate::show::words::paragraph;

/// A list of more complexes than this is printed only by `--list`.
const SHOWN: usize = 12;

/// Reports on a shard that has `done` of the `all` parts of the last level.
pub fn shard(options: &Options, done: usize, all: usize, gathered: &Gathered) -> Output {
    let (index, count) = options.shard.unwrap_or_default();
    let reused = gathered.reused;
    if options.json {
        let object = json!({
            "shard": index,
            "shards": count,
            "parts": done,
            "all_parts": all,
            "reused": reused,
            "remade": gathered.remade,
            "counts": null,
        });
        return Output::results(format!("{object}\n"));
    }
    let state = if options.uncertified {
        "not certified"
    } else {
        "verified"
    };
    let all = counted(all, "part");
    let verb = if reused == 1 { "was" } else { "were" };
    Output::results(format!(
        "Shard {index}/{count} is done: {done} of the {all}, {state}; {reused} {verb} there already.\n"
    ))
}

/// Reports on a census that has stopped early. With `--json`, an unknown also prints an object.
pub fn stopped(options: &Options, mut stop: Output) -> Output {
    if options.json && stop.status == Status::Unknown {
        stop.stdout = format!(
            "{}\n",
            json!({ "counts": null, "reason": stop.stderr.trim_start_matches("error: ").trim() })
        );
    }
    stop
}

/// Reports on a whole census. `proof` is the verifier's report on the main certificate, which is saved as `file`.
pub fn census(
    options: &Options,
    census: &Census,
    gathered: &Gathered,
    proof: Option<&Report>,
    file: Option<&Path>,
) -> Output {
    let Census {
        subject,
        members,
        forbidden,
        not_duocs,
        ..
    } = census;
    let names = |classes: &[Class]| classes.iter().map(Class::name).collect_vec();
    let is_regular = subject.property == Property::NimRegular;
    if options.json {
        let object = json!({
            "property": subject.property,
            "family": subject.family,
            "counts": census.counts(members),
            "forbidden_counts": census.counts(forbidden),
            "all_sizes": census.is_for_all_sizes(),
            "certified": proof.is_some(),
            "statement": proof.and_then(Report::statement),
            "digest": proof.and_then(Report::digest),
            "file": file.map(Path::to_string_lossy),
            "remade": gathered.remade,
            "members": names(members),
            "forbidden": names(forbidden),
            "not_duocs": is_regular.then(|| names(not_duocs)),
        });
        return Output::results(format!("{object}\n"));
    }

    let mut rows = vec![("members", members), ("minimal forbidden", forbidden)];
    rows.extend(is_regular.then_some(("basis not the DUOCs", not_duocs)));
    let row = |title: &str, numbers: Vec<usize>| {
        format!(
            "{title:<20}{}",
            numbers.iter().map(|number| format!("{number:>6}")).join("")
        )
    };
    let mut lines = vec![row("vertices", (1..=subject.vertices).collect())];
    lines.extend(
        rows.iter()
            .map(|(title, classes)| row(title, census.counts(classes))),
    );
    lines.extend(
        census
            .is_for_all_sizes()
            .then(|| "A level is empty, so the list is complete for all sizes.".into()),
    );
    if options.list.is_none() {
        let (short, long): (Vec<&(_, _)>, Vec<_>) = rows
            .iter()
            .filter(|(_, classes)| !classes.is_empty())
            .partition(|(_, classes)| classes.len() <= SHOWN);
        lines.extend(
            short
                .iter()
                .map(|(title, classes)| format!("{title}: {}", names(classes).join(" "))),
        );
        lines.extend((!long.is_empty()).then(|| "--list prints the longer lists.".into()));
    }
    lines.push(match proof.and_then(Report::digest) {
        Some(digest) => format!("Verified, with digest {digest}"),
        None => "Not certified.".into(),
    });
    let parts = Some(gathered.verified.len()).filter(|&parts| parts > 0);
    let beside = parts.map(|parts| format!(", beside {}", counted(parts, "part")));
    lines.extend(file.map(|file| {
        printable(&format!(
            "Saved as {}{}",
            file.display(),
            beside.unwrap_or_default()
        ))
    }));
    let text = paragraph(
        &format!("{}, up to isomorphism:", words::census::title(subject)),
        &lines,
    );
    let listed = options.list.map(|list| match list {
        List::Members => members,
        List::Forbidden => forbidden,
        List::NotDuocs => not_duocs,
    });
    match listed {
        Some(classes) => Output {
            stdout: classes.iter().map(|class| class.name() + "\n").collect(),
            stderr: text,
            ..Output::default()
        },
        None => Output::results(text),
    }
}
