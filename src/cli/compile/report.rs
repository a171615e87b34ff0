//! Saves a certified game, and says where in it the values are.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Options, Stop};
use crate::ask::certified::Certified;
use crate::ask::question::Finding;
use crate::cli::batch::{Output, paragraph};
use crate::cli::save;
use crate::model::certificate::types;
use crate::model::text::{counted, printable};
use crate::search::compile::recurrence::Recurrence;
use crate::search::compile::ruleset::Compiled;
use crate::show::game_file;

impl Options {
    pub(super) fn report(
        &self,
        name: &str,
        recurrence: &Recurrence,
        compiled: &Compiled,
        finding: Finding,
        certified: &Certified,
    ) -> Result<Output, Stop> {
        // A game gets published, so it keeps the name of a file and not the folders above it.
        let source = Path::new(name).file_name().map(|own| own.to_string_lossy());
        let game = game_file::text(recurrence, compiled, source.as_deref());
        let (mut printed, mut saved) = (String::new(), Vec::new());
        for (what, path, text) in [
            ("game", &self.output, &game),
            ("certificate", &self.certificate, &certified.text),
        ] {
            match path {
                Some(path) if path == Path::new("-") => printed.clone_from(text),
                Some(path) => {
                    save::write(path, text.as_bytes())?;
                    saved.push(format!("Saved the {what} as {}", path.display()));
                }
                None => {}
            }
        }

        let file = |path: &Option<PathBuf>| {
            Some(path.as_ref()?.display().to_string()).filter(|name| name != "-")
        };
        let claim = types::Recurrence::new(recurrence, compiled, 0);
        let at = claim.plane(0).heaps().join(", ");
        let game = file(&self.output).map_or("GAME".into(), |name| quoted(&name));
        let letter = if compiled.outputs.len() > 1 {
            "the first letter of "
        } else {
            ""
        };
        let mut reason = vec![
            game_file::in_words(recurrence, compiled),
            format!(
                "To see {letter}each cell {}: nimcert plot {game} --at '{at}' -o values.png",
                claim.cell_in_words()
            ),
        ];
        reason.extend(finding.reason);

        let (moves, defeated) = (
            compiled.ruleset.moves().len(),
            compiled.ruleset.defeated().len(),
        );
        let mut object = json!({
            "name": name, "answer": "compiled", "statement": certified.statement, "digest": certified.digest,
            "reason": reason.join("\n"), "file": file(&self.output), "certificate": file(&self.certificate),
            "moves": moves, "defeated": defeated, "at": at,
        });
        game_file::layout(recurrence, compiled)
            .into_iter()
            .chain(finding.details)
            .for_each(|(key, own)| object[key] = own);

        let size = if defeated == 0 {
            String::new()
        } else {
            format!(" and {}", counted(defeated, "defeated position"))
        };
        let (variant, moves) = (
            compiled.scheme.variant().letter().to_uppercase(),
            counted(moves, "move"),
        );
        let first = format!(
            "Compiled: {name} gives, in variant {variant}, a game on N^3 with {moves}{size}."
        );
        let lines = reason
            .into_iter()
            .chain([format!("Verified, with digest {}", certified.digest)])
            .chain(saved);
        Ok(self.answer(
            paragraph(
                &printable(&first),
                &lines.map(|line| printable(&line)).collect_vec(),
            ),
            &object,
            printed,
        ))
    }

    /// If a file goes to standard output, that is the file's alone.
    pub(super) fn answer(&self, text: String, object: &Value, printed: String) -> Output {
        let text = if self.json {
            format!("{object}\n")
        } else {
            text
        };
        match [&self.output, &self.certificate]
            .into_iter()
            .flatten()
            .any(|path| path == Path::new("-"))
        {
            true => Output {
                stdout: printed,
                stderr: text,
                ..Output::default()
            },
            false => Output {
                stdout: text,
                ..Output::default()
            },
        }
    }
}

/// A file's name as one word of a shell, and never an option.
fn quoted(name: &str) -> String {
    let name = if name.starts_with('-') {
        format!("./{name}")
    } else {
        name.into()
    };
    let is_plain = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c));
    if is_plain {
        name
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
