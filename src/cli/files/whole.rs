//! Writes a file whole or not at all, whenever the program is stopped and whether or not the disk fills.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use super::folder_of;

/// So many files are open at once, which is a quarter of what Linux allows a process by default.
pub const MOST_TOGETHER: usize = 256;

/// The path must not be a link. A file that is there already passes its mode on to the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if nameless::filled(path, bytes)
        .and_then(|file| file.sync_all().and_then(|()| nameless::name(&file, path)))
        .is_ok()
    {
        return Ok(());
    }
    let fill = |file: &File| fill(file, path, bytes).and_then(|()| file.sync_all());
    through_hidden_file(path, |hidden| File::create_new(hidden), fill)
}

/// Replaces files of one folder, with one wait for the disk, and tells which of them were replaced. The others are as
/// they were. No file gets its name before its bytes are on the disk.
#[cfg(target_os = "linux")]
pub fn replace_together(files: &[(&Path, &[u8])]) -> Vec<bool> {
    let filled = files
        .iter()
        .map(|(path, bytes)| nameless::filled(path, bytes).ok());
    let filled = Vec::from_iter(filled);
    let first = filled.iter().flatten().next();
    let is_synced = first.is_some_and(|file| rustix::fs::syncfs(file).is_ok());
    let named = filled.into_iter().zip(files).map(|(file, (path, _))| {
        is_synced && file.is_some_and(|file| nameless::name(&file, path).is_ok())
    });
    named.collect()
}

#[cfg(not(target_os = "linux"))]
pub fn replace_together(files: &[(&Path, &[u8])]) -> Vec<bool> {
    vec![false; files.len()]
}

/// Writes the file that is to take the place of this path.
fn fill(mut file: &File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.metadata()
        .iter()
        .try_for_each(|old| inherit(file, old))?;
    file.write_all(bytes)
}

/// Gives the new file the mode of the old one, and its group and owner as far as the system allows.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    // Some file systems have one mode for all files, and refuse to set even that one.
    if file.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    file.set_permissions(old.permissions())
}

/// A file has no name until it is whole, so not even a kill leaves a part. Not every file system can do this.
#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    use super::{File, Path, fill, folder_of, io, through_hidden_file};

    pub fn filled(path: &Path, bytes: &[u8]) -> io::Result<File> {
        let flags = OFlags::WRONLY | OFlags::TMPFILE | OFlags::CLOEXEC;
        let file = File::from(open(folder_of(path), flags, 0o666.into())?);
        fill(&file, path, bytes).map(|()| file)
    }

    pub fn name(file: &File, path: &Path) -> io::Result<()> {
        let source = format!("/proc/self/fd/{}", file.as_raw_fd());
        let link = |name: &Path| {
            linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW).map_err(io::Error::from)
        };
        // A link cannot take the place of an older file, but a rename can.
        link(path).or_else(|_| through_hidden_file(path, link, |()| Ok(())))
    }
}

fn through_hidden_file<T>(
    path: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
    fill: impl FnOnce(&T) -> io::Result<()>,
) -> io::Result<()> {
    let hidden = tempfile::Builder::new()
        .prefix(".nimcert-")
        .make_in(folder_of(path), create)?;
    fill(hidden.as_file())?;
    hidden.persist(path).map(drop).map_err(|error| error.error)
}
