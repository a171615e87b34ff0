//! Writes verdicts as text and as JSON lines.

use std::io::{self, Write};

use crate::{Report, Verdict};

const ABRIDGED: &str = "Some data is only counted or named above; --statement prints all of it.";

/// Escapes control characters, so that a file's name cannot forge a line or steer a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|c| {
        if c.is_control() {
            safe.extend(c.escape_unicode())
        } else {
            safe.push(c)
        }
    });
    safe
}

pub fn text(out: &mut dyn Write, file: &str, report: &Report, in_full: bool) -> io::Result<()> {
    writeln!(out, "{}: {}", report.verdict(), printable(file))?;
    if let (Some(rule), Some(reason)) = (report.rule(), report.reason()) {
        writeln!(out, "  [{rule}] {}", printable(&reason))?;
    }
    if let Some(subject) = &report.subject {
        let doubt = if report.verdict() == Verdict::Verified {
            ""
        } else {
            "Not established: "
        };
        writeln!(
            out,
            "  {doubt}{}\n  digest {}",
            subject.words, subject.digest
        )?;
        if in_full {
            writeln!(out, "  statement {}", subject.canonical)?;
        } else if subject.is_abridged {
            writeln!(out, "  {ABRIDGED}")?;
        }
    }
    Ok(())
}

pub fn summary(out: &mut dyn Write, verdicts: &[Verdict]) -> io::Result<()> {
    let counts = [
        Verdict::Verified,
        Verdict::Rejected,
        Verdict::Malformed,
        Verdict::Declined,
    ]
    .map(|kind| {
        format!(
            "{} {kind}",
            verdicts.iter().filter(|&&verdict| verdict == kind).count()
        )
    });
    writeln!(out, "{}", counts.join(", "))
}

pub fn json(out: &mut dyn Write, file: &str, report: &Report, in_full: bool) -> io::Result<()> {
    let string = |text: Option<&str>| text.map_or("null".into(), json_string);
    write!(
        out,
        r#"{{"file":{},"verdict":"{}""#,
        json_string(file),
        report.verdict()
    )?;
    write!(
        out,
        r#","statement":{},"digest":{}"#,
        string(report.statement()),
        string(report.digest())
    )?;
    if in_full {
        write!(
            out,
            r#","canonical":{}"#,
            string(report.canonical_statement())
        )?;
    }
    if let (Some(rule), Some(reason)) = (report.rule(), report.reason()) {
        write!(out, r#","rule":"{rule}","reason":{}"#, json_string(&reason))?;
    }
    writeln!(out, "}}")
}

fn json_string(text: &str) -> String {
    let mut string = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => string.extend(['\\', c]),
            _ if c.is_control() => string.push_str(&format!("\\u{:04x}", u32::from(c))),
            _ => string.push(c),
        }
    }
    string.push('"');
    string
}
