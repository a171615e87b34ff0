//! One share of a batch, and what the driver of a cluster needs to run the shares on other machines.
//!
//! A shard is a run of consecutive games, so the shards' outputs, one after another, are the output of the whole batch.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::files::{self, WriteError};
use super::output::Output;
use super::save::Destination;
use super::status::Status;
use crate::read::InputError;
use crate::read::game::{self, Entry, Options};

#[derive(clap::Args)]
pub struct Sharding {
    /// Cut the games into N runs of about equal length, and do only run I, such as 3/16
    #[arg(long, value_name = "I/N", value_parser = parse)]
    shard: Option<(usize, usize)>,
    /// Do no game, and print how many there are, the file that has them, and the folder of -o
    #[arg(long, hide = true, conflicts_with_all = ["shard", "stage"])]
    plan: bool,
    /// Read GAME from its copy in FOLDER/input, and save to FOLDER/output, but print the names that were given.
    /// FOLDER/finished is made once every game has had its turn
    #[arg(long, hide = true, value_name = "FOLDER")]
    stage: Option<PathBuf>,
}

pub fn parse(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers
        .filter(|(index, count)| (1..=*count).contains(index))
        .ok_or("expected I/N with 1 <= I <= N, such as 3/16")
}

impl Sharding {
    /// All the games of the argument, since a game's name depends on the others.
    pub fn read(&self, argument: &Path, options: &Options) -> Result<Vec<Entry>, InputError> {
        if self.plan && (argument == Path::new("-") || files::is_stream(argument)) {
            return Err(InputError::new(
                "a cluster reads the games more than once, so they cannot come from a stream",
            )
            .hint("save them to a file"));
        }
        match self.copy_of(argument) {
            Some(copy) => game::read_copy(argument, &copy, options),
            None => game::read(argument, options),
        }
    }

    fn copy_of(&self, argument: &Path) -> Option<PathBuf> {
        let copy = self
            .stage
            .as_ref()?
            .join("input")
            .join(argument.file_name()?);
        copy.is_file().then_some(copy)
    }

    /// A certificate leaves out the folders above the file of its game. A worker may lack those folders, and so
    /// could not tell them from a part of the name.
    pub fn name_to_imprint<'a>(&self, argument: &Path, name: &'a str) -> &'a str {
        let path = Path::new(name);
        let is_in_folder = self.copy_of(argument).is_some() && path.parent() == argument.parent();
        let file = path.file_name().filter(|_| is_in_folder);
        file.and_then(OsStr::to_str).unwrap_or(name)
    }

    /// Reads the value of `-o`, for a batch that has so many games in all.
    pub fn destination(
        &self,
        output: Option<&Path>,
        games: usize,
        input: &Path,
    ) -> Result<Destination, WriteError> {
        match self.stage.as_ref().zip(output) {
            Some((stage, shown)) if shown != Path::new("-") => {
                Destination::folder(&stage.join("output"), shown, input)
            }
            _ => Destination::new(output, games, input),
        }
    }

    /// Does the work on this shard's games.
    pub fn run(
        &self,
        argument: &Path,
        entries: &[Entry],
        destination: &Destination,
        work: impl FnOnce(&[Entry]) -> Status,
    ) -> Status {
        if self.plan {
            return plan(argument, entries.len(), destination).finish();
        }
        let status = work(share(entries, self.shard.unwrap_or((1, 1))));
        let Some(mark) = self.stage.as_ref().map(|stage| stage.join("finished")) else {
            return status;
        };
        match fs::write(&mark, "") {
            Ok(()) => status,
            Err(cause) => Output::from(WriteError::new(&mark, cause)).finish(),
        }
    }
}

fn share<T>(items: &[T], (index, count): (usize, usize)) -> &[T] {
    let border = |shards: usize| (items.len() as u128 * shards as u128).div_ceil(count as u128);
    &items[border(index - 1) as usize..border(index) as usize]
}

fn plan(argument: &Path, games: usize, destination: &Destination) -> Output {
    let folder = match destination {
        Destination::Nowhere | Destination::Stdout { .. } => None,
        Destination::Folder { folder, .. } => Some(folder.path.to_string_lossy()),
        Destination::File(_) => {
            return InputError::new("on a cluster, -o names a folder")
                .hint("end the name with /")
                .into();
        }
    };
    let file = argument.is_file().then(|| argument.to_string_lossy());
    let plan = json!({ "games": games, "file": file, "folder": folder });
    Output::results(format!("{plan}\n"))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_shares_are_even_and_make_up_the_whole_in_order() {
        for (length, count) in (0..20).cartesian_product(1..25) {
            let items = (0..length).collect_vec();
            let shares = (1..=count)
                .map(|index| share(&items, (index, count)))
                .collect_vec();
            assert_eq!(shares.concat(), items);
            let even = length / count..=length.div_ceil(count);
            assert!(shares.iter().all(|own| even.contains(&own.len())));
        }
        assert!(share(&[1, 2, 3], (usize::MAX, usize::MAX)).is_empty());
    }
}
