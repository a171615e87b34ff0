//! An automaton for Graphviz, as the certificate has it: one digit an edge, and the states under
//! their own numbers.

use itertools::Itertools;

use crate::model::certificate::types::Automaton;
use crate::model::text::{some_of, tuple};

/// At most this many residues are named beside a start state.
const MOST_RESIDUES: usize = 64;

pub fn render(automaton: &Automaton, digest: &str) -> String {
    let Automaton {
        base,
        next,
        accepting,
        period,
        classes,
        caps,
        ..
    } = automaton;
    let mut lines = vec![
        format!("// From the nimcert certificate whose statement has the digest {digest}."),
        "digraph {".into(),
    ];
    let period = period
        .as_ref()
        .filter(|period| period.iter().any(|&entry| entry != 1));
    let subject = match period {
        Some(period) => format!(
            "The quotient of a position by {}, from the start of its residue",
            tuple(period)
        ),
        None if caps.is_empty() => "A position".into(),
        None => {
            format!(
                "A position with {}",
                caps.iter()
                    .map(|cap| format!("x{} <= {}", cap.vertex, cap.most))
                    .join(", ")
            )
        }
    };
    lines.push(format!(
        r#"  label="{subject}, in base {base}:\nthe last digit of each entry in turn, then the digit before that, and so on.\nIt is P exactly if these edges exist and lead to a double circle.""#
    ));
    lines.extend(["  rankdir=LR".into(), "  node [shape=circle]".into()]);

    let live = automaton.live();
    let starts = match classes {
        Some(classes) if period.is_some() => {
            let groups = classes
                .iter()
                .map(|class| (class.start, &class.residue))
                .sorted()
                .into_group_map();
            let named = |(start, residues): (u32, Vec<_>)| {
                let all = some_of(
                    residues
                        .into_iter()
                        .map(|residue: &Vec<i64>| tuple(residue)),
                    MOST_RESIDUES,
                );
                (
                    start,
                    all.split(", ")
                        .chunks(6)
                        .into_iter()
                        .map(|mut row| row.join(" "))
                        .join(r"\n"),
                )
            };
            groups.into_iter().map(named).sorted().collect()
        }
        _ => vec![(automaton.starts().next().unwrap_or(0), "start".into())],
    };
    for (start, label) in starts {
        lines.push(format!(
            r#"  start{start} [shape=plaintext, label="{label}"]"#
        ));
        lines.push(format!("  start{start} -> {start}"));
    }
    let accepting = accepting
        .iter()
        .sorted()
        .dedup()
        .filter(|&&state| live[state as usize]);
    lines.extend(accepting.map(|state| format!("  {state} [shape=doublecircle]")));
    for (state, row) in next.iter().enumerate().filter(|(state, _)| live[*state]) {
        let edges = row
            .iter()
            .zip(0..*base)
            .filter(|(to, _)| live[**to as usize])
            .into_group_map();
        let edge = |(to, digits): (_, Vec<_>)| {
            format!(r#"  {state} -> {to} [label="{}"]"#, digits.iter().join(","))
        };
        lines.extend(edges.into_iter().sorted().map(edge));
    }
    lines.join("\n") + "\n}\n"
}
