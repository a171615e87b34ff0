//! The report as a table for a terminal. Only a row that is not plainly confirmed gets its findings shown.

use itertools::Itertools;

use super::{LEGEND, Row, Section, Status, conclusion, tally};
use crate::model::text::printable;

const WIDTH: usize = 118;
const WIDEST_PLACE: usize = 30;
const DIGEST: usize = 8;

pub fn write(sections: &[Section]) -> String {
    let mut lines = Vec::new();
    for Section { paper, rows } in sections {
        lines.push(printable(&paper.title));
        lines.extend(
            paper
                .source
                .iter()
                .chain(&paper.note)
                .flat_map(|text| wrapped(text, WIDTH)),
        );
        let place = rows
            .iter()
            .map(|row| printable(&row.entry.place).chars().count())
            .fold(5, usize::max)
            .min(WIDEST_PLACE);
        let line = |cells: [&str; 4]| {
            format!(
                "  {:place$}  {:12}  {:DIGEST$}  {}",
                cells[0], cells[1], cells[2], cells[3]
            )
            .trim_end()
            .to_owned()
        };
        lines.extend([String::new(), line(["Where", "Result", "Digest", "Claim"])]);
        for row in rows {
            let status = format!(
                "{}{}",
                row.status.word(),
                if row.is_as_recorded() { "" } else { " !" }
            );
            let digest = row.digest().map(|digest| digest[..DIGEST].to_owned());
            let claim = claim(row)
                .iter()
                .flat_map(|text| wrapped(text, WIDTH - place - DIGEST - 20))
                .collect();
            let columns: [Vec<String>; 4] = [
                wrapped(&row.entry.place, place),
                vec![status],
                digest.into_iter().collect(),
                claim,
            ];
            let height = columns.iter().map(Vec::len).max().unwrap_or(0);
            lines.extend((0..height).map(|at| {
                line(
                    columns
                        .each_ref()
                        .map(|cells| cells.get(at).map_or("", String::as_str)),
                )
            }));
        }
        lines.extend([format!("  {}", tally(rows.iter())), String::new()]);
    }
    lines.extend(wrapped(LEGEND, WIDTH));
    lines.push(conclusion(sections));
    lines.join("\n") + "\n"
}

fn claim(row: &Row) -> Vec<String> {
    let marks = Some(row.marks())
        .filter(|marks| !marks.is_empty())
        .map(|marks| format!(" [{}]", marks.join(", ")));
    let mut paragraphs = vec![format!("{}{}", row.claim(), marks.unwrap_or_default())];
    let is_quiet = row.is_as_recorded()
        && row.finding.len() <= 1
        && row.status != Status::Refuted
        && !row.entry.text.is_empty();
    if !is_quiet {
        paragraphs.extend(
            row.findings()
                .into_iter()
                .map(|finding| format!("> {finding}")),
        );
    }
    paragraphs
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let text = printable(text);
    let words = text
        .split(' ')
        .filter(|word| !word.is_empty())
        .map(String::from);
    let fit = |line: String, word: String| match line.chars().count() + word.chars().count() < width
    {
        true => Ok(format!("{line} {word}")),
        false => Err((line, word)),
    };
    words.coalesce(fit).collect()
}
