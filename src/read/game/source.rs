//! Tells an inline form and a typed one from a file, and gives each of its games a name of its own.

use std::path::Path;

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::records::{Build, Record};
use super::{Options, Reading, formats, signs};
#[cfg(test)]
use crate::model::game::Game;
use crate::read::{InputError, text};

const FORMS: &str = "a GAME is a file, - for standard input, or inline: \
    facets:123,14,34  circuits:24,134  graph6:DhG  nim:3  moore:5,2  cycle:8,2  path:6,3  grid:3,3  \
    necklace:6,3  ecn:6,[1,2],3  moves:[[1,0],[0,1]]  subtraction:2,5,7  slow:4,[2]  octal:0.137,8";

/// One game of an argument. It may prove unreadable, which does not stop the others.
pub struct Entry {
    /// No other game of the argument has this name.
    pub name: String,
    build: Build,
}

impl Entry {
    /// The game with the options applied, and the warnings to show beside any answer about it.
    pub fn read(&self, options: &Options) -> Result<Reading, InputError> {
        let named = |error: InputError| error.within(&self.name);
        let Reading { game, mut warnings } = (self.build)().map_err(named)?;
        warnings.extend(signs::doubt(&game));
        Ok(Reading {
            game: options.apply(game).map_err(named)?,
            warnings: warnings
                .into_iter()
                .map(|warning| warning.map(named))
                .collect(),
        })
    }
}

/// The games that an argument names: at least one.
pub fn read(argument: &Path, options: &Options) -> Result<Vec<Entry>, InputError> {
    read_keeping(argument, options, &mut String::new())
}

/// Also keeps the text of a file, since standard input cannot be read twice.
pub fn read_keeping(
    argument: &Path,
    options: &Options,
    kept: &mut String,
) -> Result<Vec<Entry>, InputError> {
    let text = argument.to_string_lossy();
    let name = if text == "-" {
        "standard input".into()
    } else {
        shortened(&text)
    };
    entries(&text, argument, &name, options, kept)
}

/// The games that an argument names, with the text of its file taken from a copy that has the same file name.
pub fn read_copy(
    argument: &Path,
    copy: &Path,
    options: &Options,
) -> Result<Vec<Entry>, InputError> {
    let text = argument.to_string_lossy();
    entries(&text, copy, &shortened(&text), options, &mut String::new())
}

/// The one game that an argument names. A file is looked for from the folder.
#[cfg(test)]
pub fn read_one(argument: &str, folder: &Path, options: &Options) -> Result<Game, InputError> {
    Ok(only_entry(argument, folder, options)?.read(options)?.game)
}

/// The entry of that game, for a caller that shows its warnings.
pub fn only_entry(argument: &str, folder: &Path, options: &Options) -> Result<Entry, InputError> {
    let (name, path) = (shortened(argument), folder.join(argument));
    let entries = entries(argument, &path, &name, options, &mut String::new())?;
    let count = entries.len();
    entries.into_iter().exactly_one().map_err(|_| {
        InputError::new(format!("it names {count} games, and a claim is about one")).within(name)
    })
}

#[cfg(any(test, fuzzing))]
pub fn read_bytes(
    bytes: &[u8],
    file_name: &str,
    options: &Options,
) -> Result<Vec<Entry>, InputError> {
    Ok(named(
        formats::read(&text::from(bytes)?, file_name, options)?,
        "bytes",
    ))
}

fn shortened(text: &str) -> String {
    if text.chars().count() <= 200 {
        text.into()
    } else {
        text.chars().take(60).chain(['…']).collect()
    }
}

fn entries(
    argument: &str,
    path: &Path,
    name: &str,
    options: &Options,
    kept: &mut String,
) -> Result<Vec<Entry>, InputError> {
    match records(argument, path, options, kept) {
        Ok(records) if records.is_empty() => Err(InputError::new("it holds no game").within(name)),
        Ok(records) => Ok(named(records, name)),
        Err(error) => Err(error.within(name)),
    }
}

fn records(
    argument: &str,
    path: &Path,
    options: &Options,
    kept: &mut String,
) -> Result<Vec<Record>, InputError> {
    if let Some(records) = formats::inline(argument, options) {
        return records;
    }
    if path == Path::new("-") || path.exists() {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        *kept = text::of(path).map_err(|error| formats::unreadable(error, path, &file_name))?;
        return formats::read(kept, &file_name, options);
    }
    let typed = text::normalised(argument) + "\n";
    if formats::is_typed(&typed, options) {
        return formats::read(&typed, "", options);
    }
    // A file may exist and yet be hidden, as in a folder that cannot be searched.
    Err(match path.try_exists() {
        Ok(_) => InputError::new("there is no such file, and no such inline form").hint(FORMS),
        Err(error) => InputError::new(format!("cannot read it: {error}")),
    })
}

/// A game goes by its record's name, or else by its line. Names that would be shared get the line, and then a count.
fn named(records: Vec<Record>, file: &str) -> Vec<Entry> {
    let mut uses = FxHashMap::<&str, usize>::with_capacity_and_hasher(records.len(), FxBuildHasher);
    let given = || records.iter().map(|record| record.name.as_deref());
    given()
        .flatten()
        .for_each(|name| *uses.entry(name).or_default() += 1);
    if uses.len() == records.len() {
        let entry = |Record { name, build, .. }| Some(Entry { name: name?, build });
        return records.into_iter().filter_map(entry).collect();
    }
    let are_shared = given()
        .map(|name| name.is_some_and(|name| uses[name] > 1))
        .collect_vec();
    let alone = records.len() == 1;
    let (mut taken, mut repeats) = (FxHashSet::default(), FxHashMap::<String, usize>::default());
    let entry = |(Record { name, line, build }, is_shared)| {
        let wanted = match name {
            Some(given) if is_shared => format!("{given} ({file}:{line})"),
            Some(given) => given,
            None if alone => file.into(),
            None => format!("{file}:{line}"),
        };
        let mut name = wanted.clone();
        while !taken.insert(name.clone()) {
            let count = repeats.entry(wanted.clone()).or_insert(1);
            *count += 1;
            name = format!("{wanted} ({count})");
        }
        Entry { name, build }
    };
    records.into_iter().zip(are_shared).map(entry).collect()
}
