//! `nimcert table`: the P-positions of a box, how many there are under each bound, or the values of all its positions.

mod counts;
mod digits;
mod list;
mod options;
mod progress;
mod proof;
mod values;

pub use options::Options;

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use super::files::WriteError;
use super::output::{Output, Remarks};
use super::save::Destination;
use super::status::Status;
use crate::ask::questions::require_end;
use crate::model::deadline::{Deadline, Unknown};
use crate::model::game::Game;
use crate::model::selection::Selection;
use crate::model::text::printable;
use crate::model::vector::Vector;
use crate::read::InputError;
use crate::read::game::{self, Entry, arguments};
use crate::show::words;

pub fn run(options: &Options) -> Status {
    tabulate_all(options).unwrap_or_else(|refusal| refusal.finish())
}

fn tabulate_all(options: &Options) -> Result<Status, Output> {
    let games = &options.games;
    let entries = games.entries()?;
    let selection = options.selection(entries.len())?;
    let destination =
        games
            .sharding
            .destination(options.output.as_deref(), entries.len(), &games.game)?;
    let work = |own: &[Entry]| {
        tabulate_each(own, options, selection, &destination)
            .unwrap_or_else(|refusal| refusal.finish())
    };
    Ok(games
        .sharding
        .run(&games.game, &entries, &destination, work))
}

fn tabulate_each(
    entries: &[Entry],
    options: &Options,
    selection: Selection,
    destination: &Destination,
) -> Result<Status, Output> {
    let out: Box<dyn Write> = if destination.takes_stdout() {
        Box::new(Remarks)
    } else {
        Box::new(io::stdout())
    };
    let mut page = Page {
        out: BufWriter::with_capacity(1 << 16, out),
        is_blank: true,
        failure: None,
    };
    let mut status = Status::Answered;
    for entry in entries {
        let output = Job::new(options, selection, entry, destination)
            .and_then(|job| job.run(&mut page))
            .unwrap_or_else(|output| output);
        if let Some(cause) = page.failure.take() {
            return Err(WriteError::of_stdout(cause).into());
        }
        status = status.max(output.print()?);
    }
    if !page.is_blank && !destination.is_kept() {
        Output::note("a table is not certified unless -o saves it as a certificate").finish();
    }
    Ok(status)
}

/// Where the tables are printed.
struct Page {
    out: BufWriter<Box<dyn Write>>,
    is_blank: bool,
    failure: Option<io::Error>,
}

impl Page {
    /// Prints a table, or the end of one, unless the page has failed.
    fn print(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.out).and_then(|()| self.out.flush()).err();
        }
        self.is_blank = false;
    }
}

/// The table of one game.
struct Job<'a> {
    options: &'a Options,
    selection: Selection,
    name: &'a str,
    game: Game,
    destination: &'a Destination,
    deadline: Deadline,
}

impl<'a> Job<'a> {
    fn new(
        options: &'a Options,
        selection: Selection,
        entry: &'a Entry,
        destination: &'a Destination,
    ) -> Result<Self, Output> {
        Ok(Self {
            options,
            selection,
            name: &entry.name,
            game: options.games.options.game(entry)?,
            destination,
            deadline: Deadline::after(options.games.timeout.unwrap_or(Duration::MAX)),
        })
    }

    fn run(&self, page: &mut Page) -> Result<Output, Output> {
        if self.options.single_heaps {
            return values::of_single_heaps(self, page);
        }
        let top = self.top().map_err(|error| self.refused(error))?;
        require_end(&self.game, self.deadline).map_err(|error| self.refused(error))?;
        match self.selection.series {
            Some(series) => counts::run(self, series, &top, page),
            None if self.options.grundy => values::of_box(self, &top, page),
            None => list::run(self, &top, page),
        }
    }

    fn top(&self) -> Result<Vector, InputError> {
        let heaps = self.options.max_heap.as_deref();
        let heaps = heaps.filter(|text| !game::selection::is_range(text));
        let heaps = heaps.map(|text| arguments::top(text, &self.game));
        Ok((self.selection).top(heaps.transpose()?, self.game.dimension()))
    }

    fn refused(&self, error: InputError) -> Output {
        error.within(self.name).into()
    }

    fn unknown(&self, why: &Unknown) -> Output {
        Output::error(Status::Unknown, printable(&format!("{}: {why}", self.name)))
    }

    /// The headings of the heaps in CSV.
    fn columns(&self) -> String {
        let names: Vec<_> = match self.game.labels() {
            Some(labels) => labels.all().iter().map(ToString::to_string).collect(),
            None => (1..=self.game.dimension()).map(|n| n.to_string()).collect(),
        };
        let fields = names
            .iter()
            .map(|name| words::csv_field(&format!("x{name}")));
        fields.collect::<Vec<_>>().join(",")
    }

    /// Writes the words under a table. They stay out of a file of data.
    fn sum_up(&self, out: &mut dyn Write, first: &str, mut rest: Vec<String>) -> io::Result<()> {
        rest.splice(0..0, self.game.labels().and_then(words::numbering));
        let name = self.options.games.options.called(self.name);
        let text = words::paragraph(&format!("{} {first}", printable(&name)), &rest);
        if self.options.csv || self.options.b_file {
            out.flush()?;
            Remarks.write_all(text.as_bytes())
        } else {
            out.write_all(text.as_bytes())
        }
    }
}
