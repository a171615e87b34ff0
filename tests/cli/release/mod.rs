//! Holds this build to the release, whose record is in `tests/release/`.

mod commands;
mod files;
mod flags;
mod library;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::common::{Run, command, root};

/// The files that the release wrote or read. No test may write here.
fn released_files() -> PathBuf {
    root().join("tests/release/files")
}

fn scratch_copy() -> TempDir {
    let scratch = TempDir::new().unwrap();
    copy_folder(&released_files(), scratch.path());
    scratch
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.file_type().unwrap().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// Runs the arguments as a shell would split them.
fn run_in(folder: &Path, arguments: &str, stdin: &str) -> Run {
    let arguments = shlex::split(arguments).unwrap();
    Run::of(
        command()
            .current_dir(folder)
            .args(arguments)
            .write_stdin(stdin),
    )
}
