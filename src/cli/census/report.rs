//! What a census prints.

use std::path::Path;

use itertools::Itertools;
use nimcert_verify::Report;
use serde_json::json;

use super::{List, Options};
use crate::cli::batch::{Output, paragraph};
use crate::cli::status::Status;
use crate::model::census::Property;
use crate::model::text::{counted, printable};
use crate::search::census::{Census, Class};
use crate::show::words;

/// Longer lists are left to `--list`.
const SHOWN: usize = 12;

pub fn shard(options: &Options, own: usize, all: usize, reused: usize) -> Output {
    let (index, count) = options.shard.unwrap_or_default();
    let stdout = if options.json {
        format!(
            "{}\n",
            json!({ "shard": index, "shards": count, "parts": own, "all_parts": all, "reused": reused, "counts": null })
        )
    } else {
        let state = if options.uncertified {
            "not certified"
        } else {
            "verified"
        };
        format!(
            "Shard {index}/{count} is done: {own} of the {}, {state}; {reused} were there already.\n",
            counted(all, "part")
        )
    };
    Output {
        stdout,
        ..Output::default()
    }
}

/// With `--json`, an unknown is an object too.
pub fn stopped(options: &Options, mut stop: Output) -> Output {
    if options.json && stop.status == Status::Unknown {
        stop.stdout = format!(
            "{}\n",
            json!({ "counts": null, "reason": stop.stderr.trim_start_matches("error: ").trim() })
        );
    }
    stop
}

/// `proof` is the verifier's report, and the number of parts.
pub fn census(
    options: &Options,
    census: &Census,
    proof: Option<(&Report, usize)>,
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
            "statement": proof.and_then(|(report, _)| report.statement()),
            "digest": proof.and_then(|(report, _)| report.digest()),
            "file": file.map(Path::to_string_lossy),
            "members": names(members),
            "forbidden": names(forbidden),
            "not_duocs": is_regular.then(|| names(not_duocs)),
        });
        return Output {
            stdout: format!("{object}\n"),
            ..Output::default()
        };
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
            .filter(|(_, own)| !own.is_empty())
            .partition(|(_, own)| own.len() <= SHOWN);
        lines.extend(
            short
                .iter()
                .map(|(title, classes)| format!("{title}: {}", names(classes).join(" "))),
        );
        lines.extend((!long.is_empty()).then(|| "--list prints the longer lists.".into()));
    }
    lines.push(
        match proof.and_then(|(report, parts)| Some((report.digest()?, parts))) {
            Some((digest, _)) => format!("Verified, with digest {digest}"),
            None => "Not certified.".into(),
        },
    );
    let beside = proof
        .filter(|(_, parts)| *parts > 0)
        .map(|(_, parts)| format!(", beside {}", counted(parts, "part")));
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
        None => Output {
            stdout: text,
            ..Output::default()
        },
    }
}
