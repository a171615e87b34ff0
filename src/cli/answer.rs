//! `nimcert decide`, `solve` and `refute`: for each game, a finding is certified, saved and reported.

use serde_json::json;

use super::arguments::Asking;
use super::batch;
use super::output::{Output, paragraph};
use super::save::{Destination, Saved};
use super::status::Status;
use crate::ask::certified::{Certified, certify};
use crate::ask::question::{Answer, Finding, Question};
use crate::model::text::printable;
use crate::read::InputError;
use crate::read::game::{self, Entry};

pub fn run(asking: &Asking, question: &Question) -> Status {
    let games = &asking.games;
    let entries = game::read(&games.game, &games.options.get());
    let count = entries.as_ref().map_or(1, Vec::len);
    match (
        entries,
        Destination::new(asking.output.as_deref(), count, &games.game),
    ) {
        (Ok(entries), Ok(destination)) => batch::run(&entries, |entry| {
            answer(asking, question, entry, &destination).unwrap_or_else(|output| output)
        }),
        (Err(error), Ok(destination)) => {
            let refusal = refuse(asking, &games.game.to_string_lossy(), error);
            refusal.aside_if(destination.takes_stdout()).finish()
        }
        (_, Err(error)) => Output::from(error).finish(),
    }
}

fn answer(
    asking: &Asking,
    question: &Question,
    entry: &Entry,
    destination: &Destination,
) -> Result<Output, Output> {
    let name = &entry.name;
    let refused = |error| refuse(asking, name, error).aside_if(destination.takes_stdout());
    let game = asking.games.options.game(entry).map_err(refused)?;
    let finding = question
        .ask(&game, asking.games.deadline())
        .map_err(|error| refused(error.within(name)))?;
    let (finding, certified) = certify(finding, name, &game, destination.layout())?;
    // Nothing is saved for a wrong witness, since the file would be taken for a proof of that witness.
    let kept = certified.as_ref().filter(|_| finding.misprint.is_none());
    let saved = match kept {
        Some(certified) => destination.save(name, &certified.text)?,
        None => Saved::default(),
    };
    let mut output = report(asking, name, finding, certified.as_ref(), &saved)
        .aside_if(destination.takes_stdout());
    output.stdout += &saved.stdout;
    Ok(output)
}

/// Input past a limit is an unknown, and any other bad input an error.
fn refuse(asking: &Asking, name: &str, error: InputError) -> Output {
    if !error.is_past_limit() {
        return error.into();
    }
    report(
        asking,
        name,
        Finding::unknown(error.cause_within(name), Vec::new()),
        None,
        &Saved::default(),
    )
}

fn report(
    asking: &Asking,
    name: &str,
    finding: Finding,
    certified: Option<&Certified>,
    saved: &Saved,
) -> Output {
    let (answer, misprinted) = (finding.answer, finding.misprint.is_some());
    let text = if asking.games.json {
        as_json(name, finding, certified, saved)
    } else {
        as_text(name, finding, certified, saved)
    };
    let mut output = Output::results(text);
    match asking.expect {
        _ if misprinted => output.status = Status::Unexpected,
        Some(expected) if expected != answer => {
            let (name, expected, answer) = (printable(name), expected.word(), answer.word());
            output.stderr +=
                &format!("error: {name}: expected {expected}, but the answer is {answer}\n");
            output.status = Status::Unexpected;
        }
        None if answer == Answer::Unknown => output.status = Status::Unknown,
        _ => {}
    }
    output
}

fn as_text(name: &str, finding: Finding, certified: Option<&Certified>, saved: &Saved) -> String {
    let Finding {
        answer,
        headline,
        mut reason,
        misprint,
        ..
    } = finding;
    reason.extend(certified.map(|certified| format!("Verified, with digest {}", certified.digest)));
    reason.extend(
        saved
            .file
            .as_ref()
            .map(|file| printable(&format!("Saved as {}", file.display()))),
    );
    let (initial, rest) = answer.word().split_at(1);
    let colon = if answer == Answer::Unknown { ":" } else { "" };
    let text = paragraph(
        &printable(&format!(
            "{}{rest}: {name}{colon} {headline}.",
            initial.to_uppercase()
        )),
        &reason,
    );
    match misprint {
        Some(why) => format!("{why} Nothing is saved. The question alone gives:\n{text}"),
        None => text,
    }
}

fn as_json(name: &str, finding: Finding, certified: Option<&Certified>, saved: &Saved) -> String {
    let why = (finding.answer == Answer::Unknown).then_some(&finding.headline);
    let mut object = json!({
        "name": name,
        "answer": finding.answer.word(),
        "statement": certified.map(|certified| &certified.statement),
        "digest": certified.map(|certified| &certified.digest),
        "reason": why.into_iter().chain(&finding.reason).map(|line| line.trim()).collect::<Vec<_>>().join("\n"),
        "file": saved.file.as_ref().map(|file| file.to_string_lossy()),
    });
    finding
        .details
        .into_iter()
        .for_each(|(key, value)| object[key] = value);
    if let Some(why) = finding.misprint {
        (object["witness"], object["misprint"]) = (json!("wrong"), json!(why));
    }
    format!("{object}\n")
}
