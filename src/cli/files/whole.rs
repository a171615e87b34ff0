//! Writes a file whole or not at all, whenever the program is stopped and whether or not the disk fills.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use super::folder_of;

/// The path must not be a link. A file that is there already passes its mode on to the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    let fill = |mut file: &File| {
        old.iter().try_for_each(|old| inherit(file, old))?;
        file.write_all(bytes)?;
        file.sync_all()
    };
    #[cfg(target_os = "linux")]
    if through_nameless_file(path, fill).is_ok() {
        return Ok(());
    }
    through_hidden_file(path, |hidden| File::create_new(hidden), fill)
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

/// The file has no name until it is whole, so not even a kill leaves a part. Not every file system can do this.
#[cfg(target_os = "linux")]
fn through_nameless_file(
    path: &Path,
    fill: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    let flags = OFlags::WRONLY | OFlags::TMPFILE | OFlags::CLOEXEC;
    let file = File::from(open(folder_of(path), flags, 0o666.into())?);
    fill(&file)?;
    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |name: &Path| {
        linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW).map_err(io::Error::from)
    };
    // A link cannot take the place of an older file, but a rename can.
    link(path).or_else(|_| through_hidden_file(path, link, |()| Ok(())))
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
