//! The last lines of the report on a terminal: the rows that a reader should not miss, and commands to try next.

use super::{Row, Section, Status, all_rows};
use crate::model::text::{printable, shell_word};

/// Gives a heading and the claim for each row that is refuted, or is not as on record.
pub fn notable_rows<'a>(sections: &'a [Section<'a>]) -> impl Iterator<Item = (String, &'a str)> {
    sections.iter().flat_map(|section| {
        let is_notable = |row: &&Row| row.is_false() || !row.is_as_recorded();
        section.rows.iter().filter(is_notable).map(|row| {
            let heading = format!(
                "{}: {} ({})",
                what_happened(row),
                row.entry.place,
                section.location(row)
            );
            (printable(&heading), row.claim())
        })
    })
}

fn what_happened(row: &Row) -> &'static str {
    match row.status {
        Status::Refuted if row.is_as_recorded() => "Refuted, as on record",
        Status::Refuted => "Refuted",
        Status::Confirmed if row.erratum().is_some() => "Confirmed, though on record as an erratum",
        Status::Confirmed => "Confirmed",
        Status::FalseInLean => "False on record, see Lean",
        Status::Unknown => "Unknown",
        Status::Error => "Error",
        Status::InLean | Status::NotCovered => "Not checked",
    }
}

/// Gives commands to paste, about a stored certificate: that of a refuted row if there is one, and else the first.
pub fn next_steps(sections: &[Section]) -> Vec<String> {
    let stored = all_rows(sections).filter_map(|row| {
        // A name that has to be escaped for the terminal would no longer name the file.
        let file = row
            .file
            .as_ref()?
            .to_str()
            .filter(|file| printable(file) == *file)?;
        Some((row, shell_word(file)))
    });
    let Some((row, file)) = stored.min_by_key(|(row, _)| row.status != Status::Refuted) else {
        return Vec::new();
    };
    // The main file of a proof in parts is verified only together with the rest of its folder.
    let stands_alone = row
        .certified
        .as_ref()
        .is_some_and(|certified| certified.certificate.of_game().is_some());
    let place = printable(&row.entry.place);
    let mut lines = vec![
        format!(
            "To read the certificate for \"{place}\" as a proof{}:",
            if stands_alone {
                ", and to check it again"
            } else {
                ""
            }
        ),
        format!("  nimcert explain {file}"),
    ];
    lines.extend(stands_alone.then(|| format!("  nimcert verify {file}")));
    lines
}
