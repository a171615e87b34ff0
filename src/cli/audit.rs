//! `nimcert audit`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;

use super::batch::Output;
use super::save::{self, SaveError};
use super::status::Status;
use crate::audit::report::{Format, Section};
use crate::audit::{self, Mode, Paper, Row};
use crate::model::text::{counted, printable};

#[derive(clap::Args)]
#[command(after_help = "Exit code: 0 every result is as on record, 1 one is not, 2 bad input.")]
pub struct Options {
    /// A claims.toml, or a folder to search for them
    #[arg(value_name = "CLAIMS", required = true)]
    paths: Vec<PathBuf>,
    /// Never search: a claim whose stored certificate is missing or does not fit fails
    #[arg(long, conflicts_with_all = ["fresh", "save"])]
    frozen: bool,
    /// Search again, even where a stored certificate fits
    #[arg(long)]
    fresh: bool,
    /// Store the certificates that were searched for, beside their claims.toml
    #[arg(long)]
    save: bool,
    /// The form of the report on standard output
    #[arg(long, value_name = "FORM", default_value = "table")]
    report: Format,
    /// The same as --report json
    #[arg(long, conflicts_with = "report")]
    json: bool,
    /// Also write the report to this file: .html, .md, .xml for JUnit, .jsonl or .txt. May be repeated
    #[arg(short, long, value_name = "FILE", value_parser = report_file)]
    output: Vec<(PathBuf, Format)>,
    /// Give up on a claim after this many seconds
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = super::arguments::seconds)]
    timeout: Duration,
}

fn report_file(text: &str) -> Result<(PathBuf, Format), &'static str> {
    Ok((
        text.into(),
        Format::of_file(Path::new(text))
            .ok_or("the name must end in .html, .md, .xml, .jsonl or .txt")?,
    ))
}

pub fn run(options: &Options) -> Status {
    let mut status = Status::Answered;
    let mut papers = Vec::new();
    for found in options.paths.iter().map(|path| audit::find(path)) {
        for paper in found.map_or_else(
            |error| vec![Err(error)],
            |files| files.iter().map(|file| Paper::read(file)).collect(),
        ) {
            match paper {
                Ok(paper) => papers.push(paper),
                Err(error) => status = status.max(Output::from(error).finish()),
            }
        }
    }
    // A report on only some of the papers could pass for the whole.
    if status != Status::Answered {
        return status;
    }
    report(options, &papers)
        .unwrap_or_else(|output| output)
        .finish()
}

fn report(options: &Options, papers: &[Paper]) -> Result<Output, Output> {
    let mode = if options.frozen {
        Mode::Frozen
    } else if options.fresh {
        Mode::Fresh
    } else {
        Mode::Usual
    };
    let mut sections = Vec::new();
    for paper in papers {
        let rows = paper
            .entries
            .par_iter()
            .map(|entry| audit::judge(entry, paper.folder(), mode, options.timeout));
        sections.push(Section {
            paper,
            rows: rows.collect::<Result<_, _>>()?,
        });
    }
    let mut output = Output::default();
    let mut unsaved = 0;
    for row in sections.iter_mut().flat_map(|section| &mut section.rows) {
        if row.certified.is_some() && row.file.is_none() {
            match options.save.then(|| store(row)) {
                Some(Err(failure)) => {
                    (output.status, output.stderr) = (
                        output.status.max(failure.status),
                        output.stderr + &failure.stderr,
                    )
                }
                Some(Ok(())) => {}
                None => unsaved += 1,
            }
        }
        if !row.is_as_recorded() {
            output.status = output.status.max(if row.is_error() {
                Status::BadInput
            } else {
                Status::Unexpected
            });
        }
    }
    if unsaved > 0 && !options.fresh {
        output.stderr += &format!(
            "note: --save stores the {} that had to be searched for\n",
            counted(unsaved, "certificate")
        );
    }
    for (path, format) in &options.output {
        if let Err(error) = save::write(path, format.write(&sections).as_bytes()) {
            let failure = Output::from(error);
            (output.status, output.stderr) = (
                output.status.max(failure.status),
                output.stderr + &failure.stderr,
            );
        }
    }
    output.stdout = if options.json {
        Format::Json
    } else {
        options.report
    }
    .write(&sections);
    Ok(output)
}

fn store(row: &mut Row) -> Result<(), Output> {
    let Some((path, certified)) = row.vacancy.take().zip(row.certified.as_ref()) else {
        let message = format!(
            "{}: the file meant for its certificate holds something else, and is left alone",
            row.entry.place
        );
        return Err(Output::error(Status::BadInput, printable(&message)));
    };
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|cause| SaveError::Write {
            path: path.clone(),
            cause,
        })?;
    save::write(&path, certified.text.as_bytes())?;
    row.file = Some(path);
    Ok(())
}
