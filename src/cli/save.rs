//! Where `-o` sends certificates.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::files::{Cause, Files, Folder, Slot, Unwritten, WriteError};
use crate::ask::certified::Layout;

/// At most this many characters of a game's name go into the name of its file.
const LONGEST_STEM: usize = 60;

pub enum Destination {
    Nowhere,
    /// The certificates are printed, with a line for each if there are several.
    Stdout {
        several: bool,
    },
    File(Slot),
    Folder {
        folder: Folder,
        /// What the answers call the folder.
        shown: PathBuf,
    },
}

#[derive(Default)]
pub struct Saved {
    pub file: Option<PathBuf>,
    /// The certificate for `-o -`. It is printed with its answer, so that a batch keeps its order.
    pub stdout: String,
}

impl Destination {
    /// Reads the value of `-o`. A file that may not be written is refused here, before any search.
    pub fn new(output: Option<&Path>, games: usize, input: &Path) -> Result<Self, WriteError> {
        let files = Files::reading([input])?;
        let Some(path) = output else {
            return Ok(Self::Nowhere);
        };
        let names_folder =
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        if path == Path::new("-") {
            Ok(Self::Stdout { several: games > 1 })
        } else if games == 1 && !names_folder {
            files.claim(path, "the certificate").map(Self::File)
        } else if path.exists() && !path.is_dir() {
            Err(WriteError::new(path, Cause::NotFolder))
        } else {
            Self::folder(path, path, input)
        }
    }

    pub fn folder(path: &Path, shown: &Path, input: &Path) -> Result<Self, WriteError> {
        Ok(Self::Folder {
            folder: Folder::new(path, Files::reading([input])?),
            shown: shown.into(),
        })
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

    /// Whether standard output is for the certificates alone, so that the answers must go to standard error.
    pub fn takes_stdout(&self) -> bool {
        match self {
            Self::Stdout { .. } => true,
            Self::File(slot) => slot.takes_stdout(),
            Self::Nowhere | Self::Folder { .. } => false,
        }
    }

    /// Saves the certificate about the game of this name.
    pub fn save(&self, name: &str, text: &str) -> Result<Saved, WriteError> {
        let (saved, unwritten) = self.save_later(name, text)?;
        unwritten.iter().try_for_each(Unwritten::write)?;
        Ok(saved)
    }

    /// As [`Self::save`], but a file in a folder is left to the caller, who can write many at once.
    pub fn save_later(
        &self,
        name: &str,
        text: &str,
    ) -> Result<(Saved, Option<Unwritten>), WriteError> {
        let (mut saved, mut unwritten) = (Saved::default(), None);
        match self {
            Self::Nowhere => {}
            Self::Stdout { .. } => saved.stdout = text.into(),
            Self::File(slot) => {
                slot.write(text.as_bytes())?;
                saved.file = slot.file().map(PathBuf::from);
            }
            Self::Folder { folder, shown } => {
                let (file, purpose) = (file_name(name, text), format!("the certificate of {name}"));
                unwritten = folder.write_later(&file, &purpose, text)?;
                saved.file = Some(shown.join(file));
            }
        }
        Ok((saved, unwritten))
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
    // The end of the name is kept, since that is where the games of one file differ.
    let stem = words[words.len().saturating_sub(LONGEST_STEM)..].trim_start_matches('-');
    format!(
        "{}-{:08x}.json",
        if stem.is_empty() { "game" } else { stem },
        checksum.sum()
    )
}
