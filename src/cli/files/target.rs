//! What the name of an output leads to: a file that may be replaced, or a stream that may only be added to.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use super::identity::Identity;
use super::{Cause, folder_of, is_dash};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Target {
    /// A regular file, or the place for a new one. The path is absolute, and has no link in it.
    File(PathBuf),
    /// It is `alone` for `-`, and for a redirection to a file, which any other text would spoil.
    Stdout {
        alone: bool,
    },
    Stderr,
    /// A device, a pipe, or another open descriptor.
    Stream(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> Result<Self, Cause> {
        if is_dash(path) {
            return Ok(Self::Stdout { alone: true });
        }
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Cause::IsFolder);
        }
        let file = Identity::of(path);
        if file.is_some() && file == Identity::of_stream(io::stdout()) {
            return Ok(Self::Stdout { alone: true });
        }
        if file.is_some() && file == Identity::of_stream(io::stderr()) {
            return Ok(Self::Stderr);
        }
        let end = follow_links(path)?;
        if is_stream(&end) {
            Self::stream(end)
        } else {
            Self::file(&end)
        }
    }

    fn stream(path: PathBuf) -> Result<Self, Cause> {
        // The link for a descriptor has the permissions with which the descriptor was opened.
        if path.symlink_metadata()?.permissions().readonly() {
            return Err(Cause::ReadOnly);
        }
        let descriptors = Path::new("/dev/fd").canonicalize().ok();
        let is_ours = descriptors.is_some() && folder_of(&path).canonicalize().ok() == descriptors;
        Ok(
            match path
                .file_name()
                .filter(|_| is_ours)
                .and_then(|number| number.to_str())
            {
                Some("1") => Self::Stdout { alone: false },
                Some("2") => Self::Stderr,
                _ => Self::Stream(path),
            },
        )
    }

    fn file(path: &Path) -> Result<Self, Cause> {
        let folder = folder_of(path)
            .canonicalize()
            .map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => Cause::NoFolder,
                _ => error.into(),
            })?;
        // Replacing a file needs only the right to its folder, so the right to the file is tested here.
        match path.metadata() {
            Ok(existing) if existing.permissions().readonly() => return Err(Cause::ReadOnly),
            Ok(_) => drop(OpenOptions::new().append(true).open(path)?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        Ok(Self::File(
            folder.join(path.file_name().ok_or(Cause::IsFolder)?),
        ))
    }
}

/// The end of a chain of links, which need not exist. The chain also ends at a descriptor, such as `/dev/fd/3`.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    // Collecting the components drops a final slash, which would hide that the path is a link.
    let mut path: PathBuf = path.components().collect();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            return Ok(path);
        }
        path = folder_of(&path)
            .join(fs::read_link(&path)?)
            .components()
            .collect();
    }
    Err(io::Error::other("its links form a loop"))
}

/// The path must be the end of its chain of links.
pub fn is_stream(path: &Path) -> bool {
    let kind = path.metadata().map(|metadata| metadata.file_type());
    match kind {
        Ok(kind) if kind.is_dir() => false,
        Ok(kind) if !kind.is_file() => true,
        _ => is_descriptor(path),
    }
}

fn is_descriptor(path: &Path) -> bool {
    folder_of(path).canonicalize().is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    })
}
