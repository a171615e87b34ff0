//! Each command keeps its flags, their short forms and their values.

use itertools::Itertools;

use crate::common::nimcert;

/// The words of the help on one flag, from its name up to the next flag.
fn described<'a>(help: &'a str, flag: &'a str) -> Option<Vec<&'a str>> {
    let words = |line: &'a str| {
        line.split([' ', ',', '[', ']'])
            .filter(|word| !word.is_empty())
    };
    let starts_flag = |line: &'a str| line.starts_with("  -") || line.starts_with("      --");
    let mut lines = help
        .lines()
        .skip_while(|line| !(starts_flag(line) && words(line).take(2).contains(&flag)));
    let first = lines.next()?;
    let rest = lines.take_while(|line| line.starts_with(' ') && !starts_flag(line));
    Some([first].into_iter().chain(rest).flat_map(words).collect())
}

#[test]
fn each_command_keeps_its_flags_and_their_values() {
    let rows = include_str!("../../release/flags.tsv").lines().skip(1);
    // In the record, a dash stands for an empty cell.
    let rows = rows.map(|row| {
        row.split('\t')
            .map(|cell| if cell == "-" { "" } else { cell })
            .collect_array()
            .unwrap()
    });
    for (command, rows) in &rows.chunk_by(|[command, ..]: &[&str; 5]| *command) {
        let help = nimcert(&command.split_whitespace().chain(["-h"]).collect_vec()).stdout;
        for [_, flag, short, takes_value, values] in rows {
            let place = format!("nimcert {command} {flag}");
            let words = if flag.is_empty() {
                help.split([' ', ',', ']', '\n']).collect()
            } else {
                let words = described(&help, flag).unwrap_or_else(|| panic!("{place} is gone"));
                let after_flag = words
                    .iter()
                    .skip_while(|word| **word != flag)
                    .nth(1)
                    .unwrap();
                assert_eq!(after_flag.starts_with('<'), takes_value == "yes", "{place}");
                assert!(
                    short.is_empty() || words[0] == short,
                    "{place} has lost {short}"
                );
                words
            };
            for value in values.split_whitespace() {
                assert!(words.contains(&value), "{place} has lost the value {value}");
            }
        }
    }
}
