//! From a finding to an answer: the certificate goes through the verifier, is saved, and is reported.

use std::path::Path;

use nimcert_verify::{Report, Verdict};
use serde_json::{Value, json};

use super::arguments::{Answer, Asking};
use super::batch::{self, Output, paragraph};
use super::save::Destination;
use super::status::Status;
use crate::certificate::laid_out;
use crate::game::{self, Entry, Game, InputError};
use crate::render::{self, printable};
use crate::search::{Deadline, Unknown};

/// What a search came to. It is not yet checked.
pub enum Finding {
    Answer { holds: bool, headline: String, reason: Vec<String>, certificate: Value },
    Unknown { why: Unknown, tried: Vec<String> },
}

impl From<Unknown> for Finding {
    fn from(why: Unknown) -> Self {
        Self::Unknown { why, tried: Vec::new() }
    }
}

pub fn run(asking: &Asking, search: impl Fn(&Game, Deadline) -> Result<Finding, InputError> + Sync) -> Status {
    let games = &asking.games;
    let entries = match game::read(&games.game, &games.options) {
        Ok(entries) => entries,
        Err(error) => return Reply::new(asking, &games.game.to_string_lossy()).refuse(error).finish(),
    };
    let destination = match Destination::new(asking.output.as_deref(), entries.len(), &games.game) {
        Ok(destination) => destination,
        Err(error) => return Output::error(Status::BadInput, printable(&error.to_string())).finish(),
    };
    batch::run(&entries, |entry| {
        let reply = Reply::new(asking, &entry.name);
        let found = entry.game(&games.options).and_then(|game| {
            let finding = search(&game, Deadline::after(games.timeout)).map_err(|error| error.within(&entry.name))?;
            Ok((game, finding))
        });
        match found {
            Err(error) => reply.refuse(error),
            Ok((_, Finding::Unknown { why, tried })) => reply.unknown(&why.to_string(), &tried),
            Ok((game, Finding::Answer { holds, headline, mut reason, mut certificate })) => {
                certificate["about"] = about(entry, &game);
                let text = if destination.is_kept() { laid_out(&certificate) } else { certificate.to_string() };
                let report = nimcert_verify::verify(text.as_bytes());
                if report.verdict() != Verdict::Verified {
                    return reply.unverified(&report);
                }
                if let Game::Simplicial(_, labels) = &game {
                    reason.extend(render::numbering(labels));
                }
                match destination.save(&entry.name, &text, &certificate) {
                    Ok(saved) => {
                        let output = reply.certified(holds, &headline, reason, &report, saved.file.as_deref());
                        Output { stdout: output.stdout + &saved.stdout, ..output }
                    }
                    Err(error) => Output::error(Status::BadInput, printable(&error.to_string())),
                }
            }
        }
    })
}

fn about(entry: &Entry, game: &Game) -> Value {
    // A certificate gets published, so it keeps the name of a file and not the folders above it.
    let path = Path::new(&entry.name);
    let name =
        path.file_name().filter(|_| path.is_file()).map_or(entry.name.as_str().into(), |name| name.to_string_lossy());
    let mut about = json!({ "generator": concat!("nimcert ", env!("CARGO_PKG_VERSION")), "game": name });
    if let Game::Simplicial(_, labels) = game
        && !labels.is_standard()
    {
        about["labels"] = labels.all().iter().map(|label| label.to_json()).collect();
    }
    about
}

/// The reply about one game, in the form that the options ask for.
struct Reply<'a> {
    asking: &'a Asking,
    name: &'a str,
}

impl<'a> Reply<'a> {
    fn new(asking: &'a Asking, name: &'a str) -> Self {
        Self { asking, name }
    }

    fn refuse(&self, error: InputError) -> Output {
        if error.is_past_limit() { self.unknown(&error.cause_within(self.name), &[]) } else { error.into() }
    }

    fn unknown(&self, why: &str, tried: &[String]) -> Output {
        let reason = [why.to_owned()].iter().chain(tried).map(|line| line.trim()).collect::<Vec<_>>().join("\n");
        let json =
            json!({ "name": self.name, "answer": "unknown", "statement": null, "digest": null, "reason": reason });
        let text = paragraph(&printable(&format!("Unknown: {}: {why}.", self.name)), tried);
        self.deliver(Answer::Unknown, text, &json)
    }

    fn unverified(&self, report: &Report) -> Output {
        let failure = format!("[{}] {}", report.rule().unwrap_or_default(), report.reason().unwrap_or_default());
        if report.verdict() == Verdict::Declined {
            return self
                .unknown(&format!("a certificate was found, but it is past the verifier's limits: {failure}"), &[]);
        }
        let message = format!("{}: the verifier refused nimcert's own certificate: {failure}", self.name);
        Output::error(
            Status::Fault,
            printable(&message) + "\nThis is a fault in nimcert, not in the input. Please report it.",
        )
    }

    fn certified(
        &self,
        holds: bool,
        headline: &str,
        mut reason: Vec<String>,
        report: &Report,
        file: Option<&Path>,
    ) -> Output {
        let (answer, word) = if holds { (Answer::Yes, "Yes") } else { (Answer::No, "No") };
        let json = json!({
            "name": self.name,
            "answer": answer.word(),
            "statement": report.statement(),
            "digest": report.digest(),
            "reason": reason.join("\n"),
            "file": file.map(Path::to_string_lossy),
        });
        reason.push(format!("Verified, with digest {}", report.digest().unwrap_or_default()));
        reason.extend(file.map(|file| printable(&format!("Saved as {}", file.display()))));
        self.deliver(answer, paragraph(&printable(&format!("{word}: {} {headline}.", self.name)), &reason), &json)
    }

    fn deliver(&self, answer: Answer, text: String, json: &Value) -> Output {
        let text = if self.asking.games.json { format!("{json}\n") } else { text };
        // With `-o -`, standard output is the certificate's alone.
        let mut output = match self.asking.output.as_deref() == Some(Path::new("-")) {
            true => Output { stderr: text, ..Output::default() },
            false => Output { stdout: text, ..Output::default() },
        };
        match self.asking.expect {
            Some(expected) if expected != answer => {
                let (name, expected, answer) = (printable(self.name), expected.word(), answer.word());
                output.stderr += &format!("error: {name}: expected {expected}, but the answer is {answer}\n");
                output.status = Status::Unexpected;
            }
            None if answer == Answer::Unknown => output.status = Status::Unknown,
            _ => {}
        }
        output
    }
}
