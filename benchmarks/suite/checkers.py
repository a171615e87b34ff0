"""Saving certificates against cp, the verifier against sha256sum, and the Lean checker against the verifier."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from . import games
from .measure import Bench, agree, output_of
from .rows import Row

SMALL = 10_000
LEAN = Path("proofs/.lake/build/bin/nimcert-lean")


def saving(bench: Bench) -> Iterator[Row]:
    saved, copy = bench.work / "saved", bench.work / "copy"

    def remove(folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        os.sync()

    question: list[str | Path] = ["decide", "property-p", _small_games(bench, 1), "-o", saved]
    ours = bench.measure(bench.nimcert, *question, prepare=lambda: remove(saved))
    theirs = bench.measure("sh", "-c", 'cp -r "$0" "$1" && sync', saved, copy, prepare=lambda: remove(copy))
    agree("the saved files", len(list(saved.glob("*.json"))), SMALL)
    yield Row(f"saving {SMALL:,} certificates", ours, "`cp -r`, then `sync`", theirs, target=1 / 3)


def small_certificates(bench: Bench) -> Iterator[Row]:
    for scale in [1, 10]:
        folder = bench.work / f"small-{scale}"
        folder.mkdir()
        lines = output_of(bench.nimcert, "decide", "property-p", _small_games(bench, scale), "-o", "-").splitlines()
        # Short names, so that all of them fit on one command line.
        names = [str(number) for number in range(len(lines))]
        for name, line in zip(names, lines):
            (folder / name).write_text(line + "\n")
        ours, theirs = (bench.measure(program, *names, cwd=folder) for program in (str(bench.verifier), "sha256sum"))
        yield Row(f"verifying {len(names):,} small certificates", ours, "`sha256sum`", theirs)


def lean(bench: Bench) -> Iterator[Row]:
    ours, theirs = (bench.measure(program, "--json", "certs") for program in (LEAN, bench.verifier))
    agree("certs", ours.output, theirs.output)
    yield Row("`nimcert-lean` on `certs/`", ours, "`nimcert-verify`", theirs)


def _small_games(bench: Bench, scale: int) -> Path:
    path = bench.work / "small.txt"
    path.write_text("\n".join(games.on_six_vertices(scale)[: SMALL * scale]) + "\n")
    return path
