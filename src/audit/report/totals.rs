//! The totals of a report. To confirm one case of a general statement is not to confirm the statement, so instances
//! are counted apart.

use itertools::Itertools;

use super::{Row, Section, all_rows};

/// Gives a sentence for the whole statements and one for the instances, leaving out a kind that has no row.
pub fn totals<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> Vec<String> {
    let (instances, whole): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.is_instance());
    let sentence = |(kind, rows): (&str, Vec<&Row>)| {
        let counts = rows
            .iter()
            .map(|row| row.status)
            .counts()
            .into_iter()
            .sorted();
        let counts = counts
            .map(|(status, count)| format!("{count} {}", status.word()))
            .join(", ");
        (!rows.is_empty()).then(|| format!("{kind}: {counts}."))
    };
    [
        ("Whole statements", whole),
        ("Instances of general statements", instances),
    ]
    .into_iter()
    .filter_map(sentence)
    .collect()
}

/// Says whether the audit has passed.
pub fn outcome(sections: &[Section]) -> String {
    match all_rows(sections)
        .filter(|row| !row.is_as_recorded())
        .count()
    {
        0 => "Passed: every result is as on record.".into(),
        1 => "Failed: 1 result is not as on record.".into(),
        count => format!("Failed: {count} results are not as on record."),
    }
}

/// Gives the outcome and the totals of all papers, as one paragraph.
pub fn conclusion(sections: &[Section]) -> String {
    format!(
        "{} {}",
        outcome(sections),
        totals(all_rows(sections)).join(" ")
    )
}
