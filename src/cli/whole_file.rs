//! Writing a file whole or not at all, whenever the program is stopped and whether or not the disk fills.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::save::folder_of;

/// Gzipped if the name ends in `.gz`.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.extension().is_none_or(|extension| extension != "gz") {
        return replace(path, bytes);
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    replace(path, &encoder.finish()?)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe is written to, and a link is followed: neither is replaced.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    #[cfg(target_os = "linux")]
    if name_last(&path, bytes).is_ok() {
        return Ok(());
    }
    through_hidden_file(
        &path,
        |hidden| File::create_new(hidden),
        |file| fill(file, bytes),
    )
}

/// The file has no name until it is whole, so not even a kill leaves a part. Not every file system can do this.
#[cfg(target_os = "linux")]
fn name_last(path: &Path, bytes: &[u8]) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    let file = File::from(open(
        folder_of(path),
        OFlags::WRONLY | OFlags::TMPFILE | OFlags::CLOEXEC,
        0o666.into(),
    )?);
    fill(&file, bytes)?;
    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |name: &Path| {
        linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW).map_err(io::Error::from)
    };
    // A link cannot take the place of an older file.
    link(path).or_else(|_| through_hidden_file(path, link, |()| Ok(())))
}

fn through_hidden_file<T>(
    path: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
    finish: impl FnOnce(&T) -> io::Result<()>,
) -> io::Result<()> {
    let hidden = tempfile::Builder::new()
        .prefix(".nimcert-")
        .make_in(folder_of(path), create)?;
    finish(hidden.as_file())?;
    hidden.persist(path).map(drop).map_err(|error| error.error)
}

fn fill(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}
