//! Where `-o` sends certificates.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::whole_file;
use crate::ask::certified::Layout;

/// The most of a game's name that goes into the name of its file.
const LONGEST_STEM: usize = 60;

pub enum Destination {
    Nowhere,
    /// Standard output, with a line for each certificate if there are several.
    Stdout {
        several: bool,
    },
    File(PathBuf),
    Folder(PathBuf),
}

#[derive(Default)]
pub struct Saved {
    pub file: Option<PathBuf>,
    pub stdout: String,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot write {}: {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: its folder does not exist", .0.display())]
    NoFolder(PathBuf),
    #[error("-o {} would overwrite the game itself", .0.display())]
    IsInput(PathBuf),
    #[error("with several games -o names a folder, and {} is a file", .0.display())]
    NotFolder(PathBuf),
}

impl Destination {
    /// Fails now, rather than after the search, where it can tell that writing would.
    pub fn new(output: Option<&Path>, games: usize, input: &Path) -> Result<Self, SaveError> {
        let Some(path) = output.map(Path::to_path_buf) else {
            return Ok(Self::Nowhere);
        };
        let is_input = path
            .canonicalize()
            .is_ok_and(|path| input.canonicalize().is_ok_and(|input| input == path));
        if path == Path::new("-") {
            Ok(Self::Stdout { several: games > 1 })
        } else if games > 1
            || path.is_dir()
            || path.to_string_lossy().ends_with(std::path::is_separator)
        {
            if path.is_file() {
                Err(SaveError::NotFolder(path))
            } else {
                Ok(Self::Folder(path))
            }
        } else if !folder_of(&path).is_dir() {
            Err(SaveError::NoFolder(path))
        } else if is_input && path.is_file() {
            Err(SaveError::IsInput(path))
        } else {
            Ok(Self::File(path))
        }
    }

    /// Whether anyone will see the certificate.
    pub fn is_kept(&self) -> bool {
        !matches!(self, Self::Nowhere)
    }

    pub fn layout(&self) -> Layout {
        match self {
            Self::Nowhere | Self::Stdout { several: true } => Layout::OneLine,
            _ => Layout::ForReading,
        }
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self, Self::Stdout { .. })
    }

    pub fn save(&self, name: &str, text: &str) -> Result<Saved, SaveError> {
        let path = match self {
            Self::Nowhere => return Ok(Saved::default()),
            Self::Stdout { .. } => {
                return Ok(Saved {
                    file: None,
                    stdout: text.into(),
                });
            }
            Self::File(path) => path.clone(),
            Self::Folder(folder) => {
                fs::create_dir_all(folder).map_err(|cause| SaveError::Write {
                    path: folder.clone(),
                    cause,
                })?;
                folder.join(file_name(name, text))
            }
        };
        write(&path, text.as_bytes()).map(|()| Saved {
            file: Some(path),
            stdout: String::new(),
        })
    }
}

/// `cycle:5,2` gives `cycle-5-2.json`, and `torus_7` gives `torus_7.json`. Any other name loses something that way, at
/// least where file names ignore case, and gets a checksum of itself and the text.
fn file_name(name: &str, text: &str) -> String {
    let words = name
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .join("-");
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'))
    };
    let is_parameter = |part: &str| {
        (1..=5).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let loses_nothing = match name.split_once(':') {
        Some((family, parameters)) => is_word(family) && parameters.split(',').all(is_parameter),
        None => is_word(name),
    };
    if loses_nothing && words.len() <= LONGEST_STEM {
        return format!("{words}.json");
    }
    let mut checksum = flate2::Crc::new();
    checksum.update(name.as_bytes());
    checksum.update(text.as_bytes());
    // The games of one file differ at the end of their names.
    let stem = words[words.len().saturating_sub(LONGEST_STEM)..].trim_start_matches('-');
    format!(
        "{}-{:08x}.json",
        if stem.is_empty() { "game" } else { stem },
        checksum.sum()
    )
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Whole or not at all, and gzipped if the name ends in `.gz`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    whole_file::write(path, bytes).map_err(|cause| SaveError::Write {
        path: path.into(),
        cause,
    })
}
