//! A table as text, CSV or JSON, row by row, with a progress bar once it takes long.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::cli::arguments::Tabulating;
use crate::cli::output::Remarks;
use crate::model::deadline::{Search, Unknown};
use crate::model::game::Game;
use crate::model::text::{counted, printable, tuple};
use crate::search::boxes::Visitor;
use crate::show::words;

/// A table that takes longer than this shows a progress bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

/// Prints one table. Nothing is printed until there is something to say, so a refused table leaves no trace.
pub struct Printer<'a> {
    pub options: &'a Tabulating,
    name: &'a str,
    out: BufWriter<Box<dyn Write>>,
    first_game: bool,
    pub top: Vec<i64>,
    columns: Vec<String>,
    numbering: Option<String>,
    pub started: bool,
    pub failure: Option<io::Error>,
    began: Instant,
    bar: Option<ProgressBar>,
}

impl<'a> Printer<'a> {
    pub fn new(
        options: &'a Tabulating,
        name: &'a str,
        out: Box<dyn Write>,
        first_game: bool,
    ) -> Self {
        let (out, top, columns) = (
            BufWriter::with_capacity(1 << 16, out),
            Vec::new(),
            Vec::new(),
        );
        Self {
            options,
            name,
            out,
            first_game,
            top,
            columns,
            numbering: None,
            started: false,
            failure: None,
            began: Instant::now(),
            bar: None,
        }
    }

    pub fn describe(&mut self, game: &Game, top: Vec<i64>) {
        self.columns = (1..=top.len()).map(|axis| format!("x{axis}")).collect();
        if let Game::Simplicial(nim) = game {
            self.columns = nim
                .labels
                .all()
                .iter()
                .map(|label| format!("x{label}"))
                .collect();
            self.numbering = words::numbering(&nim.labels);
        }
        self.top = top;
    }

    fn start(&mut self) -> io::Result<()> {
        self.started = true;
        let Tabulating {
            csv, count, games, ..
        } = self.options;
        if games.json {
            let list = if *count { "" } else { r#","p_positions":["# };
            write!(
                self.out,
                r#"{{"name":{},"top":{}{list}"#,
                json!(self.name),
                json!(self.top)
            )
        } else if *csv && !*count {
            writeln!(
                self.out,
                "{}",
                self.columns
                    .iter()
                    .map(|column| words::csv_field(column))
                    .collect::<Vec<_>>()
                    .join(",")
            )
        } else if *csv && self.first_game {
            writeln!(self.out, "game,count")
        } else {
            Ok(())
        }
    }

    fn write_position(&mut self, position: &[i64]) -> io::Result<()> {
        let [open, close] = match (self.options.games.json, self.options.csv) {
            (true, _) => [if self.started { ",[" } else { "[" }, "]"],
            (_, true) => ["", "\n"],
            _ => ["(", ")\n"],
        };
        if !self.started {
            self.start()?;
        }
        for (index, entry) in position.iter().enumerate() {
            self.out
                .write_all(if index == 0 { open } else { "," }.as_bytes())?;
            self.out
                .write_all(itoa::Buffer::new().format(*entry).as_bytes())?;
        }
        self.out.write_all(close.as_bytes())
    }

    /// Ends the table. The count is `None` if the table was cut short.
    pub fn end(&mut self, count: Option<u64>, proof: &Value) {
        self.bar
            .take()
            .iter()
            .for_each(ProgressBar::finish_and_clear);
        if self.failure.is_none() && (self.started || count.is_some()) {
            self.failure = self
                .write_end(count, proof)
                .and_then(|()| self.out.flush())
                .err();
        }
    }

    fn write_end(&mut self, count: Option<u64>, proof: &Value) -> io::Result<()> {
        if !self.started {
            self.start()?;
        }
        if self.options.games.json {
            let list = if self.options.count { "" } else { "]" };
            return writeln!(
                self.out,
                r#"{list},"count":{},{}"#,
                json!(count),
                &proof.to_string()[1..]
            );
        }
        let Some(count) = count else { return Ok(()) };
        let mut summary = format!(
            "{} has {} at or below {}.\n",
            printable(self.name),
            counted(count as usize, "P-position"),
            tuple(&self.top)
        );
        summary.extend(self.numbering.iter().map(|line| format!("  {line}\n")));
        summary.extend(
            proof["digest"]
                .as_str()
                .map(|digest| format!("  Verified, with digest {digest}\n")),
        );
        summary.extend(
            proof["file"]
                .as_str()
                .map(|file| format!("  Saved as {}\n", printable(file))),
        );
        match (self.options.csv, self.options.count) {
            (true, true) => writeln!(self.out, "{},{count}", words::csv_field(self.name)),
            (true, false) => {
                self.out.flush()?;
                Remarks.write_all(summary.as_bytes())
            }
            _ => self.out.write_all(summary.as_bytes()),
        }
    }
}

impl Visitor for Printer<'_> {
    fn wants_positions(&self) -> bool {
        !self.options.count
    }

    fn position(&mut self, position: &[i64]) -> Search<()> {
        self.failure = self.write_position(position).err();
        self.failure
            .as_ref()
            .map_or(Ok(()), |error| Err(Unknown::Limit(error.to_string())))
    }

    /// The bar appears only on a terminal, after a moment, and not among the rows of the table.
    fn progress(&mut self, share: f64) {
        let among_rows = !self.options.count && io::IsTerminal::is_terminal(&io::stdout());
        if self.bar.is_none() && self.began.elapsed() > BAR_DELAY && !among_rows {
            let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            self.bar = Some(ProgressBar::new(1000).with_style(style));
        }
        self.bar
            .iter()
            .for_each(|bar| bar.set_position((share * 1000.0) as u64));
    }
}
