//! Sprague–Grundy values as text, CSV, JSON or a b-file.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;

use super::digits;
use super::progress::Progress;
use super::proof::Proof;
use super::{Job, Page};
use crate::ask::values::require_normal_play;
use crate::cli::output::Output;
use crate::model::game::Game;
use crate::model::text::tuple;
use crate::read::InputError;
use crate::search::values::{self, Numbers, Values};

pub fn of_box(job: &Job, top: &[i64], page: &mut Page) -> Result<Output, Output> {
    require_normal_play(&job.game).map_err(|error| job.refused(error))?;
    let mut progress = Progress::start();
    let values = Values::of(
        &job.game,
        top,
        &mut |share| progress.show(share),
        job.deadline,
    );
    progress.clear();
    let values = values.map_err(|why| job.unknown(&why))?;
    let proof = Proof::of_values(job, &values)?;
    page.print(|out| write_box(out, job, &values, &proof));
    Ok(proof.into_output())
}

fn write_box(out: &mut dyn Write, job: &Job, values: &Values, proof: &Proof) -> io::Result<()> {
    let top = values.top();
    if job.options.games.json {
        return write_json(
            out,
            job,
            &format!(r#""top":{}"#, json!(top)),
            values.all(),
            proof,
        );
    }
    let mut remarks = proof.lines();
    if job.options.b_file {
        remarks.splice(0..0, write_antidiagonals(out, values)?);
    } else if job.options.csv {
        writeln!(out, "{},value", job.columns())?;
        for (position, value) in values.entries() {
            writeln!(out, "{},{value}", position.iter().format(","))?;
        }
    } else {
        for (position, value) in values.entries() {
            writeln!(out, "G({}) = {value}", position.iter().format(","))?;
        }
    }
    let first = format!(
        "has Sprague–Grundy values up to {} at or below {}.",
        values.largest(),
        tuple(top)
    );
    job.sum_up(out, &first, remarks)
}

/// The OEIS reads an array by antidiagonals, so that a larger box only adds terms. A heap that is bound to 0 is no
/// axis of the array. Gives a remark on the order, unless there is only one axis.
fn write_antidiagonals(out: &mut dyn Write, values: &Values) -> io::Result<Option<String>> {
    let axes = values.top().iter().copied().filter(|&most| most > 0);
    if axes.clone().count() <= 1 {
        return write_b_file(out, values.all().iter()).map(|()| None);
    }
    let last = axes.min().unwrap_or(0);
    let mut by_total = vec![Vec::new(); last as usize + 1];
    for (position, value) in values.entries() {
        if let Some(antidiagonal) = by_total.get_mut(position.iter().sum::<i64>() as usize) {
            antidiagonal.push(value);
        }
    }
    write_b_file(out, by_total.into_iter().flatten())?;
    Ok(Some(format!(
        "The b-file has the whole antidiagonals of the box: the positions by their total, from 0 to {last}, and then in lexicographic order."
    )))
}

fn write_b_file(out: &mut dyn Write, terms: impl Iterator<Item = u32>) -> io::Result<()> {
    (terms.enumerate()).try_for_each(|(index, term)| writeln!(out, "{index} {term}"))
}

fn write_json(
    out: &mut dyn Write,
    job: &Job,
    extent: &str,
    values: &Numbers,
    proof: &Proof,
) -> io::Result<()> {
    write!(out, r#"{{"name":{},{extent},"values":["#, json!(job.name))?;
    digits::write_with_commas(out, values)?;
    writeln!(out, "],{}", proof.json_end())
}

/// The values of one heap of 0, 1, 2, … tokens, in an octal game.
pub fn of_single_heaps(job: &Job, page: &mut Page) -> Result<Output, Output> {
    require_normal_play(&job.game).map_err(|error| job.refused(error))?;
    let values = match &job.game {
        Game::Lattice(ruleset) if job.game.counts_heaps() => {
            [vec![0], values::of_single_heaps(ruleset)].concat()
        }
        _ => {
            let cause = "--single-heaps is for a game that is given as octal:CODE,MAXHEAP";
            return Err(job.refused(InputError::new(cause).hint("--max-heap N gives a box")));
        }
    };
    let proof = Proof::of_single_heaps(job, &values[1..])?;
    let (options, largest) = (job.options, job.game.dimension());
    page.print(|out| {
        if options.games.json {
            let extent = format!(r#""largest_heap":{largest}"#);
            return write_json(out, job, &extent, &values.iter().copied().collect(), &proof);
        } else if options.b_file {
            write_b_file(out, values.iter().copied())?;
        } else if options.csv {
            writeln!(out, "heap,value")?;
            for (heap, value) in values.iter().enumerate() {
                writeln!(out, "{heap},{value}")?;
            }
        } else {
            writeln!(out, "{}", values.iter().format(", "))?;
        }
        let first =
            format!("has these Sprague–Grundy values for one heap of 0 to {largest} tokens.");
        job.sum_up(out, &first, proof.lines())
    });
    Ok(proof.into_output())
}
