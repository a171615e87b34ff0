//! Where the parts of a census come from: a search, an earlier run, or a shard. Each file is whole or absent, so a run
//! that is killed loses only the parts that were under way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use nimcert_verify::{Report, Verdict};

use super::{Options, refusal};
use crate::ask::certified::{self, stored};
use crate::cli::batch::Output;
use crate::cli::save::{self, SaveError};
use crate::model::certificate::family::FamilyCertificate;
use crate::model::certificate::laid_out;
use crate::model::deadline::Deadline;
use crate::model::text::some_of;
use crate::search::census::{Class, Judge, Part, extend, proof};

/// The trees of members with this many vertices are too large to share a file.
const LARGE: usize = 6;

pub struct Workshop<'a> {
    options: &'a Options,
    pub judge: Judge,
    /// The files of the last level in the folders that are being merged, by their names.
    merged: BTreeMap<String, PathBuf>,
    verified: Mutex<Vec<Report>>,
    reused: AtomicUsize,
    bar: ProgressBar,
}

impl<'a> Workshop<'a> {
    pub fn new(options: &'a Options, deadline: Deadline) -> Result<Self, Output> {
        let (prefix, mut merged) = (format!("part-{}-", options.vertices - 1), BTreeMap::new());
        for folder in &options.merge {
            let entries =
                fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
            let mut entries = entries
                .map_err(|error| refusal(format!("cannot read {}: {error}", folder.display())))?;
            entries.sort_by_key(fs::DirEntry::file_name);
            for entry in entries {
                let name = entry.file_name().to_string_lossy().into_owned();
                if name.starts_with(&prefix)
                    && let Some(other) = merged.insert(name, entry.path())
                {
                    return Err(refusal(format!(
                        "a part is repeated: {} and {}",
                        other.display(),
                        entry.path().display()
                    )));
                }
            }
        }
        if let Some(folder) = options.folder() {
            fs::create_dir_all(folder).map_err(|cause| SaveError::Write {
                path: folder.into(),
                cause,
            })?;
        }
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
        let bar = ProgressBar::no_length()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let judge = Judge::new(options.property, deadline);
        Ok(Self {
            options,
            judge,
            merged,
            verified: Mutex::default(),
            reused: AtomicUsize::new(0),
            bar,
        })
    }

    pub fn begin(&self, vertices: usize, parts: usize) {
        self.bar.reset();
        self.bar.set_length(parts as u64);
        self.bar.set_message(format!("{vertices} vertices"));
    }

    /// The reports on the parts that are files of their own, and how many of these were there already.
    pub fn finish(&self) -> (Vec<Report>, usize) {
        self.bar.finish_and_clear();
        (
            std::mem::take(&mut self.verified.lock().expect("no thread has panicked")),
            self.reused.load(Ordering::Relaxed),
        )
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

    pub fn part(&self, index: usize, base: &Class) -> Result<Part, Output> {
        let Options {
            uncertified, shard, ..
        } = self.options;
        let subject = self.options.subject();
        let is_last = base.vertices() + 1 == subject.vertices;
        // A shard needs only the members of the lower levels. The merge proves those.
        let is_proved = !uncertified && (is_last || shard.is_none());
        let is_apart =
            self.options.file().is_none() && (is_last || is_proved && base.vertices() >= LARGE);
        let name = self.name(index, base);
        let path = self
            .options
            .folder()
            .filter(|_| is_apart)
            .map(|folder| folder.join(&name));
        let part = match self
            .merged
            .get(&name)
            .or(path.as_ref().filter(|path| path.exists()))
        {
            Some(source) => {
                self.reuse(source, base, path.as_deref().filter(|path| *path != source))?
            }
            None => {
                let mut part = extend(base, subject.family, &self.judge, is_proved)?;
                if is_apart && (is_proved || path.is_some()) {
                    self.keep(&proof::of_part(subject, &mut part), path.as_deref())?;
                }
                part
            }
        };
        self.bar.inc(1);
        Ok(part)
    }

    fn keep(&self, certificate: &FamilyCertificate, path: Option<&Path>) -> Result<(), Output> {
        let text = if self.options.uncertified {
            laid_out(&serde_json::json!(certificate))
        } else {
            let (text, report) = certified::family(certificate, &[])??;
            self.verified
                .lock()
                .expect("no thread has panicked")
                .push(report);
            text
        };
        Ok(path
            .iter()
            .try_for_each(|path| save::write(path, text.as_bytes()))?)
    }

    fn reuse(&self, source: &Path, base: &Class, copy: Option<&Path>) -> Result<Part, Output> {
        self.judge.deadline.check()?;
        let mismatch = |why: &str| {
            refusal(format!(
                "{} does not match this census: {why}",
                source.display()
            ))
        };
        let bytes = stored::bytes(source).map_err(|refusal| mismatch(&refusal.why))?;
        let certificate =
            serde_json::from_slice(&bytes).map_err(|error| mismatch(&error.to_string()))?;
        let part =
            proof::read_part(self.options.subject(), base, &certificate).map_err(mismatch)?;
        if !self.options.uncertified {
            let report = nimcert_verify::verify(&bytes);
            if report.verdict() != Verdict::Verified {
                return Err(mismatch(&certified::failure(&report)));
            }
            self.verified
                .lock()
                .expect("no thread has panicked")
                .push(report);
        }
        self.reused.fetch_add(1, Ordering::Relaxed);
        copy.iter().try_for_each(|path| save::write(path, &bytes))?;
        Ok(part)
    }
}
