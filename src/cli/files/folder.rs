//! Many files in one folder, for which the folder is looked at once and the disk is waited for seldom.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::target::Target;
use super::{Files, Slot, WriteError, folder_of, whole};

/// The wait for a group of files is also for what other programs have written, so for fewer it may not pay.
const FEWEST_TOGETHER: usize = 8;

/// A folder in which the command chooses the names. It is made for its first file.
pub struct Folder {
    pub path: PathBuf,
    files: Files,
    /// The path with all links followed, once a file has been claimed there.
    resolved: OnceLock<PathBuf>,
}

/// A text that is still to be written to a regular file.
pub struct Unwritten {
    slot: Slot,
    file: PathBuf,
    text: String,
}

impl Folder {
    pub fn new(path: &Path, files: Files) -> Self {
        Self {
            path: path.into(),
            files,
            resolved: OnceLock::new(),
        }
    }

    /// Claims a name, and leaves the writing to the caller, unless the name leads to a stream.
    pub fn write_later(
        &self,
        name: &str,
        purpose: &str,
        text: &str,
    ) -> Result<Option<Unwritten>, WriteError> {
        let slot = self.claim(name, purpose)?;
        match &slot.target {
            Target::File(file) if !slot.is_gzipped() => Ok(Some(Unwritten {
                file: file.clone(),
                slot,
                text: text.into(),
            })),
            _ => slot.write(text.as_bytes()).map(|()| None),
        }
    }

    fn claim(&self, name: &str, purpose: &str) -> Result<Slot, WriteError> {
        let path = self.path.join(name);
        // A name that nothing has yet is no input, link or stream.
        let is_free = |file: &PathBuf| {
            file.symlink_metadata()
                .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        if let Some(file) = self
            .resolved
            .get()
            .map(|folder| folder.join(name))
            .filter(is_free)
        {
            return self.files.claim_target(&path, Target::File(file), purpose);
        }
        let slot = self.files.claim_chosen(&path, purpose)?;
        if let Ok(folder) = self.path.canonicalize() {
            self.resolved.get_or_init(|| folder);
        }
        Ok(slot)
    }
}

impl Unwritten {
    pub fn write(&self) -> Result<(), WriteError> {
        self.slot.write(self.text.as_bytes())
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    fn folder(&self) -> &Path {
        folder_of(&self.file)
    }
}

/// Writes each file whole or not at all, and tells of each whether it was written.
pub fn write_together(all: &[&Unwritten]) -> Vec<Result<(), WriteError>> {
    let runs = all.chunk_by(|a, b| a.folder() == b.folder());
    let written = runs
        .flat_map(|run| run.chunks(whole::MOST_TOGETHER))
        .flat_map(|group| {
            let are_done = if group.len() < FEWEST_TOGETHER {
                vec![false; group.len()]
            } else {
                let files = group
                    .iter()
                    .map(|one| (one.file.as_path(), one.text.as_bytes()));
                whole::replace_together(&Vec::from_iter(files))
            };
            // Any other is written by itself, which also gives the cause if it fails.
            let rest = group.iter().zip(are_done);
            rest.map(|(one, is_done)| if is_done { Ok(()) } else { one.write() })
        });
    written.collect()
}
