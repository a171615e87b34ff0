//! Tells whether two names, or a name and a stream, are one file.

use std::path::Path;

/// A regular file, whichever of its names or links leads to it. Devices and pipes hold nothing that could be lost, so
/// they have no identity.
#[derive(PartialEq, Eq, Hash)]
pub struct Identity {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    #[cfg(not(unix))]
    canonical_path: std::path::PathBuf,
}

#[cfg(unix)]
impl Identity {
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_metadata(&path.metadata().ok()?)
    }

    /// The file to or from which the stream is redirected.
    pub fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::from_metadata(&file.metadata().ok()?)
    }

    fn from_metadata(metadata: &std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        let device_and_inode = (metadata.dev(), metadata.ino());
        metadata.is_file().then_some(Self { device_and_inode })
    }
}

#[cfg(not(unix))]
impl Identity {
    pub fn of(path: &Path) -> Option<Self> {
        let canonical_path = path.canonicalize().ok()?;
        canonical_path.is_file().then_some(Self { canonical_path })
    }

    /// Outside Unix, the standard library cannot tell which file a stream is.
    pub fn of_stream<Stream>(_: Stream) -> Option<Self> {
        None
    }
}
