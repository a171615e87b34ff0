"""Runs the benchmarks from the root of the project, and writes their tables into the manual."""

from __future__ import annotations

import argparse
import os
import platform
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from . import census, checkers, formulas, mosaics, property_p, tables
from .measure import Bench, output_of
from .rows import Row, table

PAGE = Path("docs/benchmarks.md")
Group = Callable[[Bench], Iterator[Row]]
GROUPS: dict[str, Group] = {
    "stream": property_p.stream,
    "large-stream": property_p.large_stream,
    "single": property_p.single,
    "large-single": property_p.large_single,
    "rings": tables.rings,
    "large-rings": tables.large_rings,
    "lattice": tables.lattice,
    "values": tables.values,
    "bit-formulas": formulas.bits,
    "linear-formulas": formulas.linear,
    "large-formulas": formulas.large,
    "mosaics": mosaics.whole_board,
    "census": census.property_p,
    "save": checkers.saving,
    "verify": checkers.small_certificates,
    "lean": checkers.lean,
}


def machine() -> str:
    described = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = described[1] if described else platform.machine()
    compiler = output_of("cc", "--version").splitlines()[0]
    return f"These figures are from {os.cpu_count()} cores of an {processor}, and `cc` is `{compiler}`."


def rewritten(page: str, rows: list[Row]) -> str:
    """Replaces the sentence on the machine, and the table under each of the two headings."""
    targets, others = [row for row in rows if row.target], [row for row in rows if not row.target]
    for before, old, new in [
        ("\n", "These figures are from .*", machine()),
        ("## Targets\n\n", r"(\|.*\n)+", table(targets)),
        ("## Other comparisons\n\n", r"(\|.*\n)+", table(others)),
    ]:
        found = re.search(f"(?<={before}){old}", page)
        if not found:
            raise SystemExit(f"error: {PAGE} has no place for\n{new}")
        page = page[: found.start()] + new + page[found.end() :]
    return page


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description="Only a whole run rewrites the manual.")
    parser.add_argument("--only", choices=GROUPS, action="append", help="run this group; may be repeated")
    parser.add_argument("--patience", type=float, default=15, metavar="SECONDS", help="when to stop a solver")
    options = parser.parse_args()

    target = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve()
    rows = []
    # The system's temporary folder may be in memory, where saving a file costs nothing.
    with tempfile.TemporaryDirectory(dir=target) as work:
        bench = Bench(target / "release/nimcert", target / "release/nimcert-verify", Path(work), options.patience)
        for group in options.only or GROUPS:
            for row in GROUPS[group](bench):
                print(row, flush=True)
                rows.append(row)
    if not options.only:
        PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8"), rows), encoding="utf-8")


if __name__ == "__main__":
    main()
