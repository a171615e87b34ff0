"""The verifier against sha256sum, and the Lean checker against the verifier."""

from __future__ import annotations

from collections.abc import Iterator

from . import games
from .measure import Bench, Row, agree, output_of

SMALL = 10_000


def small_certificates(bench: Bench, scale: int) -> Iterator[Row]:
    path, folder = bench.work / "small.txt", bench.work / f"small-{scale}"
    path.write_text("\n".join(games.on_six_vertices(scale)[: SMALL * scale]) + "\n")
    folder.mkdir()
    # Short names, so that all of them fit on one command line.
    lines = output_of(bench.nimcert, "decide", "property-p", path, "-o", "-").splitlines()
    names = [str(number) for number in range(len(lines))]
    for name, line in zip(names, lines):
        (folder / name).write_text(line + "\n")
    ours, theirs = (bench.measure(program, *names, cwd=folder) for program in (str(bench.verifier), "sha256sum"))
    yield Row(f"verifying {len(names):,} small certificates", ours, "`sha256sum`", theirs)


def lean(bench: Bench, scale: int) -> Iterator[Row]:
    ours, theirs = (bench.measure(program, "--json", *["certs"] * scale) for program in (bench.lean, bench.verifier))
    agree("certs", ours.output, theirs.output)
    yield Row(f"`nimcert-lean` on `certs/`{'' if scale == 1 else f', {scale} times'}", ours, "`nimcert-verify`", theirs)
