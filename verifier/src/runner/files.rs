//! Finds certificates in folders, and reads them within the limit on size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::limits::FILE_BYTES;
use crate::rules::{Result, Rule, malformed};

const READ: Rule = malformed("file.read");
const GZIP: Rule = malformed("file.gzip");

/// Gives the path itself or, for a folder, the certificates anywhere below it, sorted.
pub fn under(path: &Path, problems: &mut Vec<String>) -> Vec<PathBuf> {
    if path == Path::new("-") || !path.is_dir() {
        return vec![path.into()];
    }
    let (mut found, mut folders) = (Vec::new(), vec![path.to_path_buf()]);
    while let Some(folder) = folders.pop() {
        let listed = fs::read_dir(&folder).and_then(|mut entries| {
            entries.try_for_each(|entry| {
                let entry = entry?;
                let name = entry.file_name().to_string_lossy().to_ascii_lowercase();
                // A link to a folder is not followed, so a walk always ends.
                if entry.file_type()?.is_dir() {
                    folders.push(entry.path());
                } else if name.ends_with(".json") || name.ends_with(".json.gz") {
                    found.push(entry.path());
                }
                Ok(())
            })
        });
        problems.extend(
            listed
                .err()
                .map(|error| format!("cannot list {}: {error}", folder.display())),
        );
    }
    if found.is_empty() {
        problems.push(format!(
            "{} holds no certificate (*.json or *.json.gz)",
            path.display()
        ));
    }
    found.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    found
}

/// Gives the JSON text of a file, or of standard input for `-`. Gzip is known by its first bytes.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = if path == Path::new("-") {
        capped(io::stdin())
    } else {
        File::open(path).and_then(capped)
    };
    let bytes = bytes.map_err(|error| fault!(READ, "cannot read it: {error}"))?;
    if bytes.len() > FILE_BYTES.most || !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes);
    }
    capped(flate2::read::MultiGzDecoder::new(bytes.as_slice()))
        .map_err(|error| fault!(GZIP, "bad gzip data: {error}"))
}

/// Stops one byte past the limit, which is enough for the file to be declined.
pub fn capped(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    source
        .take(
            u64::try_from(FILE_BYTES.most)
                .unwrap_or(u64::MAX)
                .saturating_add(1),
        )
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
