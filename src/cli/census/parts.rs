//! Where the parts of a census come from: a search, an earlier run, or a shard. Each file is whole or absent, so a run
//! that is killed loses only the parts that were under way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use nimcert_verify::Report;

use super::stored_part::{StoredPart, Unusable};
use super::{Options, refusal};
use crate::ask::certified;
use crate::cli::files::{self, Files, Slot};
use crate::cli::output::Output;
use crate::model::certificate::family::FamilyCertificate;
use crate::model::certificate::laid_out;
use crate::model::deadline::Deadline;
use crate::model::text::{printable, some_of};
use crate::search::census::{Class, Judge, Part, extend, proof};

/// The part of a member with this many vertices or more is too large for the main file, on any level.
const LARGE: usize = 6;

/// Supplies each part of one run, from a file or by search, and keeps count of them.
pub struct Workshop<'a> {
    options: &'a Options,
    pub judge: Judge,
    pub files: Files,
    /// The files of the last level in the folders that are being merged, by their names.
    merged: BTreeMap<String, PathBuf>,
    gathered: Mutex<Gathered>,
    bar: ProgressBar,
}

/// What became of the parts that are kept apart from the main certificate.
#[derive(Default)]
pub struct Gathered {
    pub verified: Vec<Report>,
    /// How many parts were taken from files.
    pub reused: usize,
    /// The files that were damaged, and have been made again.
    pub remade: Vec<String>,
}

/// Lists the parts of the last level in the folders of `--merge`, by their names.
fn parts_to_merge(options: &Options) -> Result<BTreeMap<String, PathBuf>, Output> {
    let prefix = format!("part-{}-", options.vertices - 1);
    let mut parts = BTreeMap::new();
    for folder in &options.merge {
        let entries =
            fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
        let mut entries = entries
            .map_err(|error| refusal(format!("cannot read {}: {error}", folder.display())))?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) = (
                entry.file_name().to_string_lossy().into_owned(),
                entry.path(),
            );
            if name.starts_with(&prefix)
                && let Some(other) = parts.insert(name, path.clone())
            {
                return Err(refusal(format!(
                    "a part is repeated: {} and {}",
                    other.display(),
                    path.display()
                )));
            }
        }
    }
    Ok(parts)
}

impl<'a> Workshop<'a> {
    pub fn new(options: &'a Options, deadline: Deadline) -> Result<Self, Output> {
        let merged = parts_to_merge(options)?;
        let files = Files::reading(merged.values())?;
        options
            .folder()
            .into_iter()
            .try_for_each(files::make_folder)?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
        let bar = ProgressBar::no_length()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let judge = Judge::new(options.property, deadline);
        Ok(Self {
            options,
            judge,
            files,
            merged,
            gathered: Mutex::default(),
            bar,
        })
    }

    /// Starts on the parts that extend these numbered members to so many vertices.
    pub fn begin(&self, vertices: usize, bases: &[(usize, &Class)]) -> Result<(), Output> {
        // The first sound file tells whose folder this is, before anything is written to it.
        for &(index, base) in bases {
            let Some(path) = self.path(index, base) else {
                break;
            };
            match StoredPart::read(&path, self.options, base) {
                Ok(_) => break,
                Err(Unusable::Missing | Unusable::Damaged(_)) => {}
                Err(unusable) => return Err(unusable.refusal(&path)),
            }
        }
        self.bar.reset();
        self.bar.set_length(bases.len() as u64);
        self.bar.set_message(format!("{vertices} vertices"));
        Ok(())
    }

    pub fn finish(&self) -> Gathered {
        self.bar.finish_and_clear();
        let mut gathered = std::mem::take(&mut *self.gathered());
        gathered.remade.sort();
        gathered
    }

    fn gathered(&self) -> MutexGuard<'_, Gathered> {
        self.gathered.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn name(&self, index: usize, base: &Class) -> String {
        let ending = if self.options.uncertified {
            "uncertified"
        } else {
            "json.gz"
        };
        format!("part-{}-{:05}.{ending}", base.vertices(), index + 1)
    }

    /// A merge needs a file for each of these members, and no other.
    pub fn check_merged(&self, bases: &[Class]) -> Result<(), Output> {
        let names: Vec<_> = bases
            .iter()
            .enumerate()
            .map(|(index, base)| self.name(index, base))
            .collect();
        if let Some((_, path)) = self.merged.iter().find(|(name, _)| !names.contains(name)) {
            let hint = "were the shards run with the same options, --uncertified too?";
            return Err(refusal(format!(
                "{} is no part of this census; {hint}",
                path.display()
            )));
        }
        let missing: Vec<_> = names
            .into_iter()
            .filter(|name| !self.merged.contains_key(name))
            .collect();
        if self.options.merge.is_empty() || missing.is_empty() {
            return Ok(());
        }
        let (count, shown) = (missing.len(), some_of(missing.into_iter(), 4));
        let hint = "with N shards, part K belongs to the shard that is K modulo N";
        Err(refusal(format!(
            "{count} of the {} parts are missing: {shown}; {hint}",
            bases.len()
        )))
    }

    /// Gives the part that extends the member with this number in its level.
    pub fn part(&self, index: usize, base: &Class) -> Result<Part, Output> {
        self.judge.deadline.check()?;
        let part = match (
            self.merged.get(&self.name(index, base)),
            self.path(index, base),
        ) {
            (Some(source), copy) => self.merge(source, base, copy.as_deref())?,
            (None, Some(path)) => self.reuse_or_make(&path, base)?,
            (None, None) => self.make(base, None)?,
        };
        self.bar.inc(1);
        Ok(part)
    }

    fn is_last(&self, base: &Class) -> bool {
        base.vertices() + 1 == self.options.vertices
    }

    /// A shard needs only the members of the lower levels, and leaves their proofs to the merge.
    fn is_proved(&self, base: &Class) -> bool {
        !self.options.uncertified && (self.is_last(base) || self.options.shard.is_none())
    }

    /// Whether the member's part stands apart from the main certificate.
    fn is_apart(&self, base: &Class) -> bool {
        self.options.file().is_none()
            && (self.is_last(base) || self.is_proved(base) && base.vertices() >= LARGE)
    }

    /// Gives the file of the member's part in the output folder, if it is to have one.
    fn path(&self, index: usize, base: &Class) -> Option<PathBuf> {
        let folder = self.options.folder().filter(|_| self.is_apart(base))?;
        Some(folder.join(self.name(index, base)))
    }

    fn claim(&self, path: &Path) -> Result<Slot, Output> {
        Ok(self
            .files
            .claim_chosen(path, &format!("the part {}", path.display()))?)
    }

    fn reuse_or_make(&self, path: &Path, base: &Class) -> Result<Part, Output> {
        match StoredPart::read(path, self.options, base) {
            Ok(stored) => Ok(self.reuse(stored)),
            Err(Unusable::Missing) => self.make(base, Some(self.claim(path)?)),
            Err(Unusable::Damaged(why)) => {
                let part = self.make(base, Some(self.claim(path)?))?;
                let file = path.display().to_string();
                let note = Output::note(printable(&format!(
                    "{file} was damaged, and has been made again: {why}"
                )));
                self.bar.suspend(|| note.finish());
                self.gathered().remade.push(file);
                Ok(part)
            }
            Err(unusable) => Err(unusable.refusal(path)),
        }
    }

    /// Takes a shard's part, and copies it to the output folder unless it is there already.
    fn merge(&self, source: &Path, base: &Class, copy: Option<&Path>) -> Result<Part, Output> {
        let stored = StoredPart::read(source, self.options, base)
            .map_err(|unusable| unusable.refusal(source))?;
        if let Some(copy) = copy.filter(|copy| !files::is_same_file(copy, source)) {
            match StoredPart::read(copy, self.options, base) {
                Ok(present) if present.bytes == stored.bytes => {}
                Ok(_) | Err(Unusable::Missing | Unusable::Damaged(_)) => {
                    self.claim(copy)?.write(&stored.bytes)?
                }
                Err(unusable) => return Err(unusable.refusal(copy)),
            }
        }
        Ok(self.reuse(stored))
    }

    fn reuse(&self, stored: StoredPart) -> Part {
        let mut gathered = self.gathered();
        gathered.reused += 1;
        gathered.verified.extend(stored.report);
        stored.part
    }

    fn make(&self, base: &Class, slot: Option<Slot>) -> Result<Part, Output> {
        let subject = self.options.subject();
        let mut part = extend(base, subject, &self.judge, self.is_proved(base))?;
        if slot.is_some() || self.is_apart(base) && self.is_proved(base) {
            let text = self.text(&proof::of_part(subject, &mut part))?;
            slot.iter()
                .try_for_each(|slot| slot.write(text.as_bytes()))?;
        }
        Ok(part)
    }

    /// Gives the text of a new part, which is verified first unless the census is uncertified.
    fn text(&self, certificate: &FamilyCertificate) -> Result<String, Output> {
        if self.options.uncertified {
            return Ok(laid_out(&serde_json::json!(certificate)));
        }
        let (text, report) = certified::family(certificate, &[])??;
        self.gathered().verified.push(report);
        Ok(text)
    }
}
