"""The pre-commit hook, called as pre-commit calls it: with the names of the staged files."""

import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import GOOD, ROOT, VERIFIER, corpus_file

import nimcert

PROOF = Path("certs/my [proof] *")
MAIN, PART, OTHER_PART = (PROOF / f"{stem}.json.gz" for stem in ["classification", "part-3-00001", "part-3-00002"])


@pytest.fixture(autouse=True)
def a_repository_with_a_proof_in_parts(in_an_empty_folder):
    nimcert.census("property-p", "complexes", 4, output=PROOF)
    shutil.copy(GOOD, "certs/single.json")
    # The verifier is built already, so the script that builds it only has to name it.
    Path("action").mkdir()
    shutil.copy(ROOT / "action/pre-commit-hook", "action")
    Path("action/build-verifier").write_text(f"#!/bin/sh\necho '{VERIFIER}'\n")
    Path("action/build-verifier").chmod(0o755)


def hook(*staged):
    """The exit code, and how many files were verified."""
    run = subprocess.run(["action/pre-commit-hook", *staged], capture_output=True, text=True)
    return run.returncode, sum(line.startswith("verified: ") for line in run.stdout.split("\n"))


@pytest.mark.parametrize("staged", [[MAIN], [PART], [PART, OTHER_PART], [MAIN, PART]])
def test_any_file_of_a_proof_brings_the_rest_once(staged):
    assert hook(*staged) == (0, 5)


def test_other_files_and_folders_are_checked_as_they_are_named():
    assert hook("certs/single.json") == (0, 1)
    assert hook("certs") == (0, 6)


def test_a_shard_needs_no_main_file():
    MAIN.unlink()
    assert hook(PART) == (0, 4)


def test_a_renamed_main_file_finds_its_parts():
    assert hook(MAIN.rename(PROOF / "theorem.json.gz")) == (0, 5)


@pytest.mark.parametrize("staged", [MAIN, PART, OTHER_PART])
def test_a_bad_or_lost_part_fails(staged):
    PART.write_bytes(corpus_file("reject").read_bytes())
    assert hook(staged)[0] == 1
    # This file verifies, but it is not the part on which the main file rests.
    PART.write_bytes(OTHER_PART.read_bytes())
    assert hook(staged)[0] == 3
    PART.unlink()
    assert hook(staged)[0] != 0
