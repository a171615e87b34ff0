//! A manifest has a digest, white space and a path on each line. Blank lines and `#` comments are
//! skipped.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::files::capped;
use crate::limits::FILE_BYTES;
use crate::text::quoted;

/// Reads a digest as a person gives it, and puts it in lower case.
pub fn digest(text: &str) -> Result<String, String> {
    if text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        Ok(text.to_ascii_lowercase())
    } else {
        Err(format!(
            "{} is not a digest of 64 hexadecimal digits",
            quoted(text)
        ))
    }
}

/// Gives the paths, joined to the manifest's folder, with their digests.
pub fn read(manifest: &Path) -> Result<Vec<(PathBuf, String)>, String> {
    let problem = |cause: String| format!("the manifest {}: {cause}", manifest.display());
    let bytes = File::open(manifest)
        .and_then(capped)
        .map_err(|error| problem(error.to_string()))?;
    let size = FILE_BYTES.admit(bytes.len(), "bytes");
    size.map_err(|fault| problem(fault.message))?;
    let text = String::from_utf8(bytes)
        .map_err(|_| problem("it is not UTF-8 text; save it as UTF-8".into()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let folder = manifest
        .parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."));
    let mut entries = Vec::new();
    for (number, line) in (1_usize..).zip(text.split(['\r', '\n']).map(str::trim_ascii)) {
        if !line.is_empty() && !line.starts_with('#') {
            let fields = line
                .split_once([' ', '\t'])
                .ok_or_else(|| "expected a digest, a space and a path".to_owned());
            let entry =
                fields.and_then(|(hex, path)| Ok((folder.join(path.trim_ascii()), digest(hex)?)));
            entries.push(entry.map_err(|cause| problem(format!("line {number}: {cause}")))?);
        }
    }
    if entries.is_empty() {
        Err(problem("it lists no certificate".into()))
    } else {
        Ok(entries)
    }
}
