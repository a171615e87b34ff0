//! The report as JUnit XML, with only the attributes that Jenkins' schema allows.
//!
//! A claim that the audit does not check is skipped, never passed. A paper's instances form a suite apart from its
//! whole statements, so that no total mixes the two.

use itertools::Itertools;
use maud::{Markup, html};

use super::{Row, Section};
use crate::model::text::printable;

pub fn write(sections: &[Section]) -> String {
    let suites = html! {
        testsuites name="nimcert audit" {
            @for section in sections {
                @let title = printable(&section.paper.title);
                @let (instances, whole): (Vec<_>, Vec<_>) = section.rows.iter().partition(|row| row.is_instance());
                (suite(section, &title, &whole))
                (suite(section, &format!("{title} (instances)"), &instances))
            }
        }
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n",
        suites.into_string()
    )
}

fn is_failure(row: &Row) -> bool {
    !row.is_as_recorded() && !row.is_error()
}

fn is_skipped(row: &Row) -> bool {
    row.entry.check.is_none()
}

/// A suite with no rows is left out.
fn suite(section: &Section, name: &str, rows: &[&Row]) -> Markup {
    let count = |is_counted: fn(&Row) -> bool| rows.iter().filter(|row| is_counted(row)).count();
    html! {
        @if !rows.is_empty() {
            testsuite name=(name) tests=(rows.len()) failures=(count(is_failure))
                errors=(count(|row| row.is_error())) skipped=(count(is_skipped)) {
                @for row in rows { (case(section, name, row)) }
            }
        }
    }
}

fn case(section: &Section, suite_name: &str, row: &Row) -> Markup {
    let name = printable(&format!("{}: {}", row.entry.place, row.claim()));
    let (location, status, findings) = (
        section.location(row),
        row.status.word(),
        row.findings().join(" "),
    );
    let message = printable(&format!("{location}: {status}: {findings}"));
    let details = row
        .remarks()
        .into_iter()
        .chain(row.file())
        .chain(row.digest().map(String::from));
    html! {
        testcase classname=(suite_name) name=(name) {
            @if row.is_error() { error message=(message) {} }
            @else if is_failure(row) { failure message=(message) {} }
            @else if is_skipped(row) { skipped message=(message) {} }
            system-out { (message) "\n" (details.map(|text| printable(&text)).join("\n")) }
        }
    }
}
