//! The one way in which a command writes a file, so that no output destroys an input or replaces a stream.
//!
//! A command lists what it reads in [`Files::reading`]. It then claims a [`Slot`] for each output, before the search
//! where it can, and only a slot can be written.

mod folder;
mod identity;
mod target;
mod whole;

use std::collections::HashMap;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use flate2::Compression;
use flate2::write::GzEncoder;

pub use self::folder::{Folder, Unwritten, write_together};
use self::identity::Identity;
use self::target::Target;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {name}: {cause}")]
pub struct WriteError {
    name: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    System(#[from] io::Error),
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is a folder, and a file is needed")]
    IsFolder,
    #[error("with several games -o names a folder, and this is not one")]
    NotFolder,
    #[error("it is read-only")]
    ReadOnly,
    #[error("that would overwrite {0}, which this command reads")]
    IsInput(String),
    #[error("it is redirected to {0}, which this command reads")]
    GoesToInput(String),
    #[error("it is also meant for {0}")]
    Claimed(String),
    #[error("this command's messages are redirected to it")]
    IsRedirected,
}

impl WriteError {
    pub fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        let name = if is_dash(path) {
            "standard output".into()
        } else {
            path.display().to_string()
        };
        Self {
            name,
            cause: cause.into(),
        }
    }

    pub fn of_stdout(cause: impl Into<Cause>) -> Self {
        Self::new(Path::new("-"), cause)
    }
}

/// The files that one run of a command reads and writes.
pub struct Files {
    /// Each input, with the name by which a message calls it.
    inputs: HashMap<Identity, String>,
    /// Each claimed file, by its path with all links followed, with what it is meant for.
    claims: Mutex<HashMap<PathBuf, String>>,
}

impl Files {
    /// Protects these files, and the file from which standard input is redirected. A path that names no file is
    /// passed over, since it may be an inline game. This fails if standard output is redirected to one of them.
    pub fn reading(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, WriteError> {
        let stdin = Identity::of_stream(io::stdin());
        let mut inputs =
            HashMap::from_iter(stdin.map(|file| (file, "the file on standard input".into())));
        for path in paths {
            let path = path.as_ref();
            if let Some(file) = Identity::of(path).filter(|_| !is_dash(path)) {
                inputs
                    .entry(file)
                    .or_insert_with(|| path.display().to_string());
            }
        }
        match Identity::of_stream(io::stdout()).and_then(|stdout| inputs.get(&stdout)) {
            Some(input) => Err(WriteError::of_stdout(Cause::GoesToInput(input.clone()))),
            None => Ok(Self {
                inputs,
                claims: Mutex::default(),
            }),
        }
    }

    /// Claims a name that the user gave, where `-` is standard output. The purpose completes "it is meant for …", and
    /// a file can be claimed twice only for the same one.
    pub fn claim(&self, path: &Path, purpose: &str) -> Result<Slot, WriteError> {
        let refusal = |cause| WriteError::new(path, cause);
        if let Some(input) = Identity::of(path)
            .filter(|_| !is_dash(path))
            .and_then(|file| self.inputs.get(&file))
        {
            return Err(refusal(Cause::IsInput(input.clone())));
        }
        let target = Target::of(path).map_err(refusal)?;
        self.claim_target(path, target, purpose)
    }

    fn claim_target(&self, path: &Path, target: Target, purpose: &str) -> Result<Slot, WriteError> {
        let place = match &target {
            Target::File(file) => Some(file.as_path()),
            Target::Stdout { alone: true } => Some(Path::new("-")),
            Target::Stdout { alone: false } | Target::Stderr | Target::Stream(_) => None,
        };
        if let Some(place) = place {
            let first_purpose = self.note_claim(place, purpose);
            if first_purpose != purpose {
                return Err(WriteError::new(path, Cause::Claimed(first_purpose)));
            }
        }
        Ok(Slot {
            path: path.into(),
            target,
        })
    }

    /// Claims a name that the command chose, and makes its folder. Unlike a name that the user gave, it may not be
    /// the file to which standard output or standard error is redirected.
    pub fn claim_chosen(&self, path: &Path, purpose: &str) -> Result<Slot, WriteError> {
        make_folder(folder_of(path))?;
        let slot = self.claim(path, purpose)?;
        match slot.target {
            Target::Stdout { .. } | Target::Stderr => {
                Err(WriteError::new(path, Cause::IsRedirected))
            }
            Target::File(_) | Target::Stream(_) => Ok(slot),
        }
    }

    /// Keeps every output away from this name, whether or not a file has it yet.
    pub fn reserve(&self, path: &Path, purpose: &str) {
        if let Ok(Target::File(file)) = Target::of(path) {
            self.note_claim(&file, purpose);
        }
    }

    /// Gives the purpose for which the place was first claimed.
    fn note_claim(&self, place: &Path, purpose: &str) -> String {
        let mut claims = self.claims.lock().unwrap_or_else(PoisonError::into_inner);
        claims
            .entry(place.into())
            .or_insert_with(|| purpose.into())
            .clone()
    }
}

/// The right to write one output.
pub struct Slot {
    path: PathBuf,
    target: Target,
}

impl Slot {
    /// The name under which the output is saved. There is none for `-`.
    pub fn file(&self) -> Option<&Path> {
        Some(self.path.as_path()).filter(|path| !is_dash(path))
    }

    /// Whether standard output is for this output alone, so that the command's answer must go to standard error.
    pub fn takes_stdout(&self) -> bool {
        matches!(self.target, Target::Stdout { alone: true })
    }

    /// Gzips the bytes if the name ends in `.gz`. A file is replaced whole or not at all, and a stream is added to.
    pub fn write(&self, bytes: &[u8]) -> Result<(), WriteError> {
        let written = if self.is_gzipped() {
            gzipped(bytes).and_then(|bytes| self.put(&bytes))
        } else {
            self.put(bytes)
        };
        written.map_err(|cause| WriteError::new(&self.path, cause))
    }

    fn is_gzipped(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending == "gz")
    }

    fn put(&self, bytes: &[u8]) -> io::Result<()> {
        match &self.target {
            Target::File(file) => whole::replace(file, bytes),
            Target::Stdout { .. } => io::stdout()
                .write_all(bytes)
                .and_then(|()| io::stdout().flush()),
            Target::Stderr => io::stderr().write_all(bytes),
            Target::Stream(path) => OpenOptions::new().append(true).open(path)?.write_all(bytes),
        }
    }
}

/// Makes the folder and those above it. For a link to a missing folder, that folder is made.
pub fn make_folder(path: &Path) -> Result<(), WriteError> {
    target::follow_links(path)
        .and_then(fs::create_dir_all)
        .map_err(|cause| WriteError::new(path, cause))
}

/// Whether two names lead to one existing file.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    Identity::of(first).is_some_and(|file| Identity::of(second) == Some(file))
}

/// Whether the name is that of a device, a pipe or an open descriptor, as `/dev/stdout` is.
pub fn is_stream(path: &Path) -> bool {
    target::follow_links(path).is_ok_and(|end| target::is_stream(&end))
}

fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn gzipped(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
