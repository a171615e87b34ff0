"""The one way in which the package writes a file, so that no output destroys an input or replaces a stream."""

from __future__ import annotations

import errno
import os
import stat
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ._errors import InputError

# As many links in a row as Linux follows.
_MOST_LINKS = 40


def write_whole(target: Path, content: bytes, *, inputs: Iterable[Path] = ()) -> None:
    """Replaces a file whole or not at all, keeping its mode and following links. A stream is added to."""
    for source in inputs:
        if _is_same_file(target, source):
            raise InputError(f"cannot write {target}: that would overwrite {source}, from which this was made")
    descriptor = descriptor_named(target)
    if descriptor is not None:
        _write_to_descriptor(descriptor, content)
    elif target.exists() and not target.is_file():
        with target.open("ab") as stream:
            stream.write(content)
    else:
        _replace(Path(os.path.realpath(target)), content)


def descriptor_named(path: Path) -> int | None:
    """The descriptor that a name such as /dev/fd/3 stands for, or the standard stream that is redirected to it."""
    for standard in (1, 2):
        if _is_same_file(path, standard):
            return standard
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) == os.path.realpath("/dev/fd"):
            return int(path.name)
        if not path.is_symlink():
            return None
        path = path.parent / path.readlink()
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))


def _is_same_file(path: Path, other: Path | int) -> bool:
    try:
        return path.is_file() and os.path.samestat(path.stat(), os.stat(other))
    except OSError:
        return False


def _write_to_descriptor(descriptor: int, content: bytes) -> None:
    # What has been printed so far must come first.
    for printed in (sys.stdout, sys.stderr):
        if printed is not None:
            printed.flush()
    with open(descriptor, "wb", closefd=False) as stream:
        stream.write(content)


def _replace(target: Path, content: bytes) -> None:
    old = target.stat() if target.exists() else None
    # Replacing a file needs only the right to its folder, so the right to the file is tested here.
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(target))
    # A draft in a folder of its own gets the usual permissions, which a temporary file would not.
    with tempfile.TemporaryDirectory(prefix=".nimcert-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _inherit(draft, old)
        draft.replace(target)


def _inherit(draft: Path, old: os.stat_result) -> None:
    """Gives the draft the mode of the old file, and its group and owner as far as the system allows."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    # Some file systems have one mode for all files, and refuse to set even that one.
    if draft.stat().st_mode != old.st_mode:
        draft.chmod(stat.S_IMODE(old.st_mode))
