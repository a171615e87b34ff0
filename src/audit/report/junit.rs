//! The report as JUnit XML. A claim that the audit does not check is skipped, never passed.

use itertools::Itertools;
use maud::html;

use super::{Row, Section};
use crate::model::text::printable;

pub fn write(sections: &[Section]) -> String {
    let is_failure = |row: &Row| !row.is_as_recorded() && !row.is_error();
    let is_skipped = |row: &Row| row.entry.check.is_none();
    let suites = html! {
        testsuites name="nimcert audit" {
            @for Section { paper, rows } in sections {
                @let count = |wanted: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| wanted(row)).count();
                testsuite name=(printable(&paper.title)) tests=(rows.len()) failures=(count(&is_failure))
                    errors=(count(&|row| row.is_error())) skipped=(count(&is_skipped)) {
                    @for row in rows {
                        @let message = printable(&format!("{}: {}", row.status.word(), row.findings().join(" ")));
                        testcase classname=(printable(&paper.title)) name=(printable(&format!("{}: {}", row.entry.place, row.claim())))
                            file=(printable(&paper.path.to_string_lossy())) line=(row.entry.line) {
                            @if row.is_error() { error message=(message) {} }
                            @else if is_failure(row) { failure message=(message) {} }
                            @else if is_skipped(row) { skipped message=(message) {} }
                            system-out {
                                (message) "\n"
                                (row.remarks().iter().chain(&row.file()).map(|text| printable(text)).chain(row.digest().map(String::from)).join("\n"))
                            }
                        }
                    }
                }
            }
        }
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n",
        suites.into_string()
    )
}
