//! `nimcert decide`, `solve` and `refute`: for each game, a question is asked, and the answer is saved and printed.

use itertools::Itertools;
use serde_json::{Value, json};

use super::arguments::Asking;
use super::batch::{self, Finished};
use super::output::Output;
use super::save::{Destination, Saved};
use super::status::Status;
use crate::ask::certified::{Certified, Imprint};
use crate::ask::{Answer, Cause, Conclusion, Error, Limits, Question, ask_as};
use crate::model::game::Game;
use crate::model::text::printable;
use crate::read::game::Entry;
use crate::search::solve::Kind;
use crate::show::answer::first_line;

/// `question` reads the command's arguments for one game.
pub fn run(
    asking: &Asking,
    evidence: Option<Kind>,
    question: impl Fn(&Game) -> Result<Question, Error> + Sync,
) -> Status {
    let games = &asking.games;
    let limits = Limits {
        evidence,
        ..games.limits()
    };
    let entries = games.entries();
    let count = entries.as_ref().map_or(1, Vec::len);
    let destination = match games
        .sharding
        .destination(asking.output.as_deref(), count, &games.game)
    {
        Ok(destination) => destination,
        Err(error) => return Output::from(error).finish(),
    };
    let refused =
        |name: &str, error| refuse(asking, name, error).aside_if(destination.takes_stdout());
    let ask = |entry: &Entry| {
        let game = games.options.game(entry)?;
        let imprint = Imprint {
            name: Some(games.sharding.name_to_imprint(&games.game, &entry.name)),
            layout: destination.layout(),
        };
        let answer =
            question(&game).and_then(|question| ask_as(&game, &question, &limits, &imprint));
        answer.map_err(|error| error.within(&entry.name))
    };
    let job = |entry: &Entry| match ask(entry) {
        Ok(answer) => {
            report(asking, &entry.name, &answer, &destination).unwrap_or_else(Finished::from)
        }
        Err(error) => refused(&entry.name, error).into(),
    };
    match entries {
        Ok(entries) => games
            .sharding
            .run(&games.game, &entries, &destination, |own| {
                batch::run(own, job)
            }),
        Err(error) => refused(&games.game.to_string_lossy(), error.into()).finish(),
    }
}

/// Input past a limit is an unknown, and any other bad input an error.
fn refuse(asking: &Asking, name: &str, error: Error) -> Output {
    let why = match &error.0 {
        Cause::Input(error) if error.is_past_limit() => error.cause_within(name),
        Cause::Input(_) | Cause::Fault(_) => return error.into(),
    };
    let text = if asking.games.json {
        object(name, Conclusion::Unknown, None, &why, &Saved::default()).to_string()
    } else {
        first_line(Conclusion::Unknown, name, &why)
    };
    judged(asking, name, Conclusion::Unknown, text + "\n")
}

fn report(
    asking: &Asking,
    name: &str,
    answer: &Answer,
    destination: &Destination,
) -> Result<Finished, Output> {
    // A file under the name that was meant for a printed witness would pass for that witness.
    let (saved, file) = match answer.certificate().filter(|_| answer.misprint.is_none()) {
        Some(certified) => destination.save_later(name, certified.json())?,
        None => (Saved::default(), None),
    };
    let text = if asking.games.json {
        as_json(name, answer, &saved)
    } else {
        as_text(&asking.games.options.called(name), answer, &saved)
    };
    let output = match answer.misprint {
        Some(_) => Output {
            status: Status::Unexpected,
            ..Output::results(text)
        },
        None => judged(asking, name, answer.conclusion(), text),
    };
    let mut output = output.aside_if(destination.takes_stdout());
    output.stdout += &saved.stdout;
    Ok(Finished { output, file })
}

/// Gives the text the exit status that `--expect` calls for.
fn judged(asking: &Asking, name: &str, conclusion: Conclusion, text: String) -> Output {
    let mut output = Output::results(text);
    match asking.expect {
        Some(expected) if expected != conclusion => {
            let (name, expected, actual) = (printable(name), expected.word(), conclusion.word());
            output.append(Output::error(
                Status::Unexpected,
                format!("{name}: expected {expected}, but the answer is {actual}"),
            ));
        }
        None if conclusion == Conclusion::Unknown => output.status = Status::Unknown,
        Some(_) | None => {}
    }
    output
}

fn as_text(name: &str, answer: &Answer, saved: &Saved) -> String {
    let mut text = answer.text(name);
    if let Some(why) = answer.misprint() {
        text = format!("{why} Nothing is saved. The question alone gives:\n{text}");
    }
    if let Some(file) = &saved.file {
        text += &format!("  Saved as {}\n", printable(&file.to_string_lossy()));
    }
    text
}

fn as_json(name: &str, answer: &Answer, saved: &Saved) -> String {
    let why = answer.certificate().is_none().then(|| answer.headline());
    let reason = why
        .iter()
        .chain(&answer.reason())
        .map(|line| line.trim())
        .join("\n");
    let mut object = object(
        name,
        answer.conclusion(),
        answer.certificate(),
        &reason,
        saved,
    );
    for (key, value) in answer.details() {
        object[key] = value;
    }
    format!("{object}\n")
}

/// The keys that every answer has.
fn object(
    name: &str,
    conclusion: Conclusion,
    certified: Option<&Certified>,
    reason: &str,
    saved: &Saved,
) -> Value {
    json!({
        "name": name,
        "answer": conclusion.word(),
        "statement": certified.map(Certified::statement),
        "digest": certified.map(Certified::digest),
        "reason": reason,
        "file": saved.file.as_ref().map(|file| file.to_string_lossy()),
    })
}
