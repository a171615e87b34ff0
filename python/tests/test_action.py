"""The GitHub Action's script, run as action.yml runs it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import GOOD, GOOD_DIGEST, ROOT, VERIFIER, corpus_file


def run_action(**inputs):
    environment = {**os.environ, **{f"NIMCERT_{name.upper()}": value for name, value in inputs.items()}}
    command = [sys.executable, "-I", ROOT / "action/annotate.py", VERIFIER]
    run = subprocess.run(command, env=environment, capture_output=True)
    assert run.stderr == b""
    return run


def action(**inputs):
    """The exit code, and the lines that the runner would take as commands."""
    run = run_action(**inputs)
    heeded, count = re.subn(r"(?s)\A::stop-commands::(\w+)\n.*\n::\1::\n", "", run.stdout.decode())
    assert count == 1
    return run.returncode, re.findall(r"[^\r\n]+", heeded)


def put(source, name):
    Path(name).parent.mkdir(exist_ok=True)
    shutil.copy(source, name)


def test_the_default_is_the_folder_certs():
    put(GOOD, "certs/good.json")
    assert action() == (0, [])


@pytest.mark.parametrize(
    ("folder", "verdict", "code"),
    [("reject", "rejected", 1), ("malformed", "malformed", 2), ("decline", "declined", 3)],
)
def test_only_the_failing_file_is_annotated(folder, verdict, code):
    put(GOOD, "my certs/good.json")
    put(corpus_file(folder), "more/bad.json")
    got, [line] = action(paths="my certs\r\n\n./more/\n")
    assert got == code
    assert line.startswith(f"::error file=more/bad.json,title=Certificate {verdict}::[")


def test_the_log_has_every_failure_since_only_ten_annotations_are_shown():
    for number in range(12):
        put(corpus_file("reject"), f"certs/{number:02}.json")
    os.mkdir("empty")
    lines = run_action(paths="certs\nempty").stdout.decode().split("\n")
    log = "\n".join(line for line in lines if not line.startswith("::"))
    failed = re.findall(r"(?m)^rejected: certs/(\d+).json\n  \[[a-z.-]+\] \S", log)
    assert failed == [f"{number:02}" for number in range(12)]
    assert "empty holds no certificate" in log


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a,line=9::b", "a%2Cline=9%3A%3Ab"),
        ("100%0A", "100%250A"),
        ("x\r\n::warning::y", "x%0D%0A%3A%3Awarning%3A%3Ay"),
        ("é\u2028 $(true) *", "é\u2028 $(true) *"),
    ],
)
def test_odd_names_stay_inside_one_annotation(name, written):
    put(corpus_file("reject"), f"certs/{name}.json")
    put(GOOD, f"certs/{name} ##[error].json")
    code, [line] = action(paths=os.path.abspath("certs"))
    assert code == 1
    assert line.startswith(f"::error file=certs/{written}.json,title=")


@pytest.mark.parametrize("paths", ["empty", "certs\nempty", "missing", "--help", "-", "certs/*"])
def test_a_path_with_no_certificate_fails(paths):
    put(GOOD, "certs/good.json")
    os.mkdir("empty")
    code, [line] = action(paths=paths)
    assert code == 2
    assert line.startswith("::error ")


def test_a_manifest_needs_no_paths_and_notices_a_missing_file():
    put(GOOD, "proofs/a.json")
    Path("proofs/MANIFEST").write_text(f"{GOOD_DIGEST} a.json\n")
    assert action(manifest="proofs/MANIFEST") == (0, [])
    os.remove("proofs/a.json")
    code, [line] = action(manifest="proofs/MANIFEST")
    assert code == 1
    assert "file=proofs/a.json" in line and "[manifest.missing]" in line


def test_the_expected_digest():
    put(GOOD, "certs/a.json")
    assert action(expect_digest=GOOD_DIGEST) == (0, [])
    assert action(expect_digest="0" * 64)[0] == 1
    code, [line] = action(expect_digest="abc")
    assert code == 2
    assert "expect-digest" in line
