//! `nimcert table`: the P-positions of a box, printed as they are found.

mod printer;

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;

use self::printer::Printer;
use super::arguments::Tabulating;
use super::files::WriteError;
use super::output::{Output, Remarks};
use super::save::Destination;
use super::status::Status;
use crate::ask::certified::{Certified, Imprint};
use crate::ask::questions::require_end;
use crate::ask::{Limits, Position, Question, ask_as};
use crate::model::deadline::Deadline;
use crate::model::text::printable;
use crate::model::vector::big;
use crate::read::game::{self, Entry, arguments};
use crate::search::outcomes;

pub fn run(options: &Tabulating) -> Status {
    let games = &options.games;
    let entries = match game::read(&games.game, &games.options.get()) {
        Ok(entries) => entries,
        Err(error) => return Output::from(error).finish(),
    };
    let destination = match Destination::new(options.output.as_deref(), entries.len(), &games.game)
    {
        Ok(destination) => destination,
        Err(error) => return Output::from(error).finish(),
    };
    if options.csv && !options.count && entries.len() > 1 {
        return Output::error(
            Status::BadInput,
            "CSV holds the table of one game; for several, add --count or use --json",
        )
        .finish();
    }
    let (mut status, mut printed) = (Status::Answered, false);
    for entry in &entries {
        let out: Box<dyn Write> = if destination.takes_stdout() {
            Box::new(Remarks)
        } else {
            Box::new(io::stdout())
        };
        let mut printer = Printer::new(options, &entry.name, out, !printed);
        let output = tabulate(entry, &destination, &mut printer).unwrap_or_else(|output| output);
        printed |= printer.started;
        let written = match printer.failure {
            Some(cause) => Err(WriteError::of_stdout(cause)),
            None => output.print(),
        };
        match written {
            Ok(table_status) => status = status.max(table_status),
            Err(error) => return Output::from(error).finish(),
        }
    }
    if printed && !destination.is_kept() {
        Output::note("a table is not certified unless -o saves it as a certificate").finish();
    }
    status
}

fn tabulate(
    entry: &Entry,
    destination: &Destination,
    printer: &mut Printer,
) -> Result<Output, Output> {
    let options = printer.options;
    let unknown = |why: &dyn ToString| {
        Output::error(
            Status::Unknown,
            printable(&format!("{}: {}", entry.name, why.to_string())),
        )
    };
    let within = |error: crate::read::InputError| error.within(&entry.name);
    let game = options.games.options.game(entry)?;
    let deadline = Deadline::after(options.games.timeout.unwrap_or(Duration::MAX));
    printer.describe(
        &game,
        arguments::top(&options.max_heap, &game).map_err(within)?,
    );
    require_end(&game, deadline).map_err(within)?;

    let (mut proof, mut stdout) = (json!({ "certified": false }), String::new());
    if destination.is_kept() {
        let question = Question::Table(Position(big(&printer.top)));
        let imprint = Imprint {
            name: Some(&entry.name),
            layout: destination.layout(),
        };
        let answer = ask_as(
            &game,
            &question,
            &Limits::default().timeout(deadline.left()),
            &imprint,
        );
        let certified = answer.map_err(|error| error.within(&entry.name))?.certified;
        let Certified {
            text,
            statement,
            digest,
            ..
        } = certified.map_err(|why| unknown(&why))?;
        let saved = destination.save(&entry.name, &text)?;
        proof = json!({ "certified": true, "statement": statement, "digest": digest, "file": saved.file.map(|file| file.to_string_lossy().into_owned()) });
        stdout = saved.stdout;
    }
    let count = outcomes::scan(
        &game,
        &printer.top.clone(),
        !options.count,
        printer,
        deadline,
    );
    printer.end(count.as_ref().ok().copied(), &proof);
    count
        .map(|_| Output::results(stdout))
        .map_err(|why| unknown(&why))
}
