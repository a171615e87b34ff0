"""Saving destroys no input and replaces no stream. A replaced file keeps its mode, and a link is followed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import GOOD, ROOT

import nimcert

CERTIFICATE = nimcert.Certificate.load(GOOD)


def in_a_shell(statement, redirection):
    """Runs the statement in a new Python, between two lines that it prints, with a log that has an earlier line."""
    Path("log.json").write_text("earlier\n")
    program = f"import nimcert; print('before'); {statement}; print('after')"
    command = ["sh", "-c", f'"$0" -c "$1" {redirection} log.json', sys.executable, program]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "python/src")}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["game.txt", "soft.json", "hard.json"])
def test_a_certificate_does_not_overwrite_its_game(name):
    Path("game.txt").write_text("nim:3")
    os.symlink("game.txt", "soft.json")
    os.link("game.txt", "hard.json")
    for answer in [nimcert.property_p("game.txt"), nimcert.table(Path("game.txt"), 1, certify=True)]:
        with pytest.raises(nimcert.InputError, match="would overwrite .*game.txt"):
            answer.certificate.save(name)
    assert Path(name).read_text() == "nim:3"


def test_nor_its_recurrence_or_placement():
    for kind in ["recurrences", "placements"]:
        shutil.copy(ROOT / "examples" / kind / "xor.toml", kind)
    certificate = nimcert.compile_recurrence("recurrences", placement="placements", window=4).certificate
    for name in ["recurrences", "placements"]:
        with pytest.raises(nimcert.InputError, match="would overwrite"):
            certificate.save(name)


@pytest.mark.parametrize(
    ("name", "redirection"),
    [
        ("/dev/stdout", ">>"),
        ("log.json", ">>"),
        ("/dev/stderr", "2>>"),
        ("/dev/fd/3", "3>>"),
        ("/proc/self/fd/3", "3>>"),
        ("link", "3>>"),
    ],
)
def test_a_stream_is_added_to(name, redirection):
    os.symlink("/dev/fd/3", "link")
    run = in_a_shell(f"nimcert.Certificate('saved\\n').save({name!r})", redirection)
    added = "before\nsaved\nafter\n" if redirection == ">>" else "saved\n"
    assert Path("log.json").read_text() == f"earlier\n{added}", run.stderr


def test_a_census_does_not_replace_a_stream():
    run = in_a_shell("nimcert.census('property-p', 'graphs', 2, output='log.json')", ">>")
    assert "it is a stream" in run.stderr and Path("log.json").read_text() == "earlier\nbefore\n"


def test_a_full_device_is_an_error_and_stays_a_device():
    os.symlink("/dev/full", "full.json")
    with pytest.raises(OSError, match="No space left"):
        CERTIFICATE.save("full.json")
    assert Path("full.json").is_char_device()


@pytest.mark.parametrize("mode", [0o600, 0o775])
def test_a_replaced_file_keeps_its_mode(mode):
    Path("old.json").touch()
    Path("old.json").chmod(mode)
    CERTIFICATE.save("old.json")
    assert Path("old.json").stat().st_mode & 0o7777 == mode and nimcert.Certificate.load("old.json") == CERTIFICATE


def test_a_read_only_file_is_kept():
    Path("old.json").write_text("old")
    Path("old.json").chmod(0o444)
    with pytest.raises(PermissionError):
        CERTIFICATE.save("old.json")
    assert Path("old.json").read_text() == "old"


def test_a_link_is_followed_even_if_it_dangles():
    os.mkdir("far")
    os.symlink("far/end.json", "link.json")
    for certificate in [nimcert.Certificate("first"), CERTIFICATE]:
        certificate.save("link.json")
        assert Path("link.json").is_symlink() and nimcert.Certificate.load("far/end.json") == certificate
    os.symlink("loop.json", "loop.json")
    with pytest.raises(OSError, match="symbolic links"):
        CERTIFICATE.save("loop.json")
