//! A document as text for a terminal.

use itertools::Itertools;

use super::document::{Block, Document, Prose};

const COLUMNS: usize = 100;

pub fn render(document: &Document) -> String {
    let part = |title: &str, prose: &Prose| {
        let block = |(index, block): (usize, &Block)| match block {
            Block::Display(_) | Block::Digest(_) => wrapped(&text(block), "    "),
            _ => wrapped(
                &format!("{}{}", if index == 0 { title } else { "" }, text(block)),
                "",
            ),
        };
        prose.0.iter().enumerate().map(block).join("\n\n")
    };
    let Document {
        statement,
        proof,
        notes,
    } = document;
    format!(
        "{}\n\n{} ∎\n\n{}\n",
        part("Proposition. ", statement),
        part("Proof. ", proof),
        part("", notes)
    )
}

/// The text of a block, on one line.
pub(super) fn text(block: &Block) -> String {
    match block {
        Block::Words(text) | Block::Display(text) | Block::Digest(text) => {
            text.replace(['$', '"'], "")
        }
        Block::Quote { lead, text } => format!("{lead} {text}"),
    }
}

/// Breaks lines at spaces only.
pub(super) fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = Vec::<String>::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < COLUMNS => {
                line.extend([" ", word])
            }
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}
