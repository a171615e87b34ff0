#!/usr/bin/env python3
"""Tries the mutants that cargo-mutants makes of the verifier, and lists those that no test catches.

Building each mutant takes far longer than testing it. So all are built at once, in a copy under `mutants.out/`: each
function begins with its mutated bodies, and the variable MUTANT picks one, by its line in `mutants.out/all.txt`.
cargo-mutants itself builds the few that cannot be switched so, such as those of a constant.

A run goes on from the last one. It tries again the missed mutants, and all those of a file that has changed.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
OUT = ROOT / "mutants.out"
PACKAGE = "--package=nimcert-verify"
TARGETS = ["--lib", "--test=corpus", "--test=runner"]
# A test program, its arguments, and the processor seconds after which it is taken to run for ever.
Test = tuple[str, list[str], int]
# By Cargo's profile, and the cheapest first. Optimising takes long, so it is only for what the quick tests miss.
TESTS: dict[str, list[Test]] = {
    "mutants": [
        ("nimcert_verify", ["budget"], 4),
        ("corpus", ["--skip", "slow"], 10),
        ("nimcert_verify", ["--skip", "budget"], 10),
        ("runner", ["--skip", "slow"], 20),
    ],
    "test": [("corpus", ["published"], 20), ("corpus", ["each_slow_file"], 90)],
}
# A mutant may also allocate without end.
MEMORY = f"--as={8 << 30}"
LIBRARY = "verifier/src/lib.rs"
SWITCH = """
/// The number of the chosen mutant.
pub fn mutant() -> usize {
    static CHOSEN: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *CHOSEN.get_or_init(|| std::env::var("MUTANT").map_or(0, |number| number.parse().unwrap()))
}
"""


@dataclass(frozen=True)
class Mutant:
    number: int
    name: str
    file: str
    # Where its function's body opens, and that body as mutated. It is None if the mutant cannot be switched on.
    opening: int
    body: str | None


def listed() -> list[Mutant]:
    command = ["cargo", "mutants", PACKAGE, "--list", "--json"]
    entries = json.loads(subprocess.check_output(command, cwd=ROOT))
    entries.sort(key=lambda entry: entry["file"])
    return [read_mutant(number, entry) for number, entry in enumerate(entries, 1)]


def read_mutant(number: int, entry: dict[str, Any]) -> Mutant:
    text = (ROOT / entry["file"]).read_text()
    lines = text.splitlines(keepends=True)

    def offsets(span: dict[str, dict[str, int]]) -> list[int]:
        return [sum(map(len, lines[: span[end]["line"] - 1])) + span[end]["column"] - 1 for end in ("start", "end")]

    fixed = Mutant(number, entry["name"], entry["file"], 0, None)
    if not entry["function"]:
        return fixed
    first, last = offsets(entry["function"]["span"])
    head = re.compile(r"^[\w() ]*\bfn [^{]*\{", re.MULTILINE).search(text, text.rfind("\n", 0, first))
    # A constant cannot look at the switch, and two bodies cannot return one opaque type.
    if not head or "const fn" in head[0] or "impl " in entry["function"]["return_type"]:
        return fixed
    start, end = offsets(entry["span"])
    body = "{" + text[head.end() : start] + entry["replacement"] + text[end:last]
    return Mutant(number, entry["name"], entry["file"], head.end(), body)


def copy_of_project(name: str, replaced: dict[str, str]) -> Path:
    """Copies the verifier, and links to the rest, so that the tests see the corpus as it is now."""
    copy = OUT / name
    originals = {str(path.relative_to(ROOT)): path.read_text() for path in ROOT.glob("verifier/**/*") if path.is_file()}
    for file, text in (originals | replaced).items():
        # Cargo builds again whatever is written.
        if not (copy / file).exists() or (copy / file).read_text() != text:
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            (copy / file).write_text(text)
    for path in copy.glob("verifier/**/*.rs"):
        if str(path.relative_to(copy)) not in originals:
            path.unlink()
    for path in ROOT.iterdir():
        if path.name not in ("target", OUT.name, ".git") and not (copy / path.name).exists():
            (copy / path.name).symlink_to(path)
    return copy


def with_switches(mutants: set[Mutant]) -> tuple[dict[str, str], dict[tuple[str, int], Mutant]]:
    """Gives the new text of each file, and the mutant that each added line belongs to."""
    texts: dict[str, str] = {}
    owners: dict[tuple[str, int], Mutant] = {}
    ordered = sorted(mutants, key=lambda mutant: (mutant.file, mutant.opening, mutant.number))
    for file, of_file in groupby(ordered, key=lambda mutant: mutant.file):
        original, text, done = (ROOT / file).read_text(), "", 0
        switch = "nimcert_verify::mutant" if file.endswith("/main.rs") else "crate::mutant"
        for mutant in of_file:
            text += original[done : mutant.opening] + "\n"
            first = text.count("\n") + 1
            text += f"if {switch}() == {mutant.number} {{ return {mutant.body}; }}"
            owners |= {(file, line): mutant for line in range(first, text.count("\n") + 2)}
            done = mutant.opening
        texts[file] = text + original[done:]
    return texts | {LIBRARY: (ROOT / LIBRARY).read_text() + SWITCH}, owners


def cargo(copy: Path, *arguments: str) -> list[dict[str, Any]]:
    command = ["cargo", *arguments, PACKAGE, "--message-format=json", "--quiet"]
    lines = subprocess.run(command, cwd=copy, capture_output=True, check=False).stdout.splitlines()
    return [json.loads(line) for line in lines]


def unviable_among(mutants: set[Mutant]) -> set[Mutant]:
    unviable: set[Mutant] = set()
    while True:
        texts, owners = with_switches(mutants - unviable)
        lines = cargo(copy_of_project("checked", texts), "check")
        messages = [line["message"] for line in lines if line["reason"] == "compiler-message"]
        errors = [message for message in messages if message["level"] == "error" and message["spans"]]
        if not errors:
            return unviable
        for error in errors:
            places = {(span["file_name"], span["line_start"]) for span in map(outside_macros, error["spans"])}
            blamed = {owners[place] for place in places if place in owners}
            if len(blamed) != 1:
                sys.exit(f"error: no one mutant is the cause of this:\n{error['rendered']}")
            unviable |= blamed


def outside_macros(span: dict[str, Any]) -> dict[str, Any]:
    return outside_macros(span["expansion"]["span"]) if span["expansion"] else span


def tried(mutants: list[Mutant], profile: str) -> Iterator[tuple[Mutant, str]]:
    copy = copy_of_project(profile, with_switches(set(mutants))[0])
    lines = cargo(copy, "test", "--no-run", f"--profile={profile}", *TARGETS)
    programs = {line["target"]["name"]: line["executable"] for line in lines if line.get("profile", {}).get("test")}
    # A test that fails with no mutant would seem to catch them all.
    if not lines[-1]["success"] or outcome(0, programs, TESTS[profile]) != "missed":
        sys.exit(f"error: the tests in {copy} fail with no mutant")
    for mutant in mutants:
        yield mutant, outcome(mutant.number, programs, TESTS[profile])


def outcome(number: int, programs: dict[str, str], tests: list[Test]) -> str:
    for program, arguments, seconds in tests:
        limited = ["prlimit", f"--cpu={seconds}", MEMORY, "--core=0", programs[program], *arguments]
        environment = os.environ | {"MUTANT": str(number), "RUST_TEST_THREADS": "1", "RUST_BACKTRACE": "0"}
        try:
            run = subprocess.run(limited, env=environment, capture_output=True, timeout=10 * seconds, check=False)
        except subprocess.TimeoutExpired:
            return "timeout"
        if run.returncode != 0:
            return "timeout" if run.returncode == -9 else "caught"
    return "missed"


def outcomes_by_cargo_mutants(mutants: list[Mutant], is_quick: bool) -> dict[str, str]:
    copy = copy_of_project("plain", {})
    names = ["--re=^" + re.sub(r"[][\\.+*?()|{}^$]", r"\\\g<0>", mutant.name) + "$" for mutant in mutants]
    options = [
        "--in-place",
        f"--profile={'mutants' if is_quick else 'test'}",
        *(f"--cargo-arg={target}" for target in TARGETS),
    ]
    tests = ["--", "--", "--skip", "slow"] if is_quick else []
    command = ["prlimit", MEMORY, "cargo", "mutants", PACKAGE, *options, *names, *tests]
    # It exits with 2 or 3 if a mutant is missed or timed out.
    if subprocess.run(command, cwd=copy, check=False).returncode not in (0, 2, 3):
        sys.exit("error: cargo-mutants failed")
    kinds = ("caught", "missed", "timeout", "unviable")
    return {name: kind for kind in kinds for name in (copy / f"mutants.out/{kind}.txt").read_text().splitlines()}


class Record:
    """The outcomes so far. Each holds for one text of its mutant's file."""

    def __init__(self) -> None:
        self.path = OUT / "outcomes.txt"
        self.path.touch()
        lines = (line.split(" ", 1) for line in self.path.read_text().splitlines())
        self.outcomes = {key: kind for kind, key in lines}

    @staticmethod
    def key(mutant: Mutant) -> str:
        return f"{hashlib.sha256((ROOT / mutant.file).read_bytes()).hexdigest()[:12]} {mutant.name}"

    def of(self, mutant: Mutant) -> str:
        return self.outcomes.get(self.key(mutant), "untried")

    def add(self, mutant: Mutant, kind: str) -> None:
        self.outcomes[self.key(mutant)] = kind
        with self.path.open("a") as file:
            print(kind, self.key(mutant), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", default="", metavar="REGEX", help="try only the mutants with such a name")
    parser.add_argument("--quick", action="store_true", help="leave out the slow files of the corpus")
    options = parser.parse_args()

    mutants = listed()
    OUT.mkdir(exist_ok=True)
    (OUT / "all.txt").write_text("".join(f"{mutant.name}\n" for mutant in mutants))
    record = Record()
    chosen = [mutant for mutant in mutants if re.search(options.only, mutant.name)]

    def left(is_switched: bool, *kinds: str) -> list[Mutant]:
        return [mutant for mutant in chosen if bool(mutant.body) == is_switched and record.of(mutant) in kinds]

    if untried := left(True, "untried"):
        for mutant in unviable_among(set(untried)):
            record.add(mutant, "unviable")
    for profile in ["mutants"] if options.quick else TESTS:
        if switched := left(True, "untried", "missed"):
            for mutant, kind in tried(switched, profile):
                record.add(mutant, kind)
    if fixed := left(False, "untried", "missed"):
        outcomes = outcomes_by_cargo_mutants(fixed, options.quick)
        for mutant in fixed:
            record.add(mutant, outcomes[mutant.name])

    for mutant in chosen:
        if record.of(mutant) == "missed":
            print(f"missed: {mutant.number} {mutant.name}")
    counts = Counter(map(record.of, chosen))
    print(f"{len(chosen)} mutants:", ", ".join(f"{count} {kind}" for kind, count in counts.most_common()))
    sys.exit(1 if counts["missed"] else 0)


if __name__ == "__main__":
    main()
