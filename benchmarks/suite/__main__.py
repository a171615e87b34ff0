"""Runs the benchmarks from the root of the project, and writes their tables into the manual."""

from __future__ import annotations

import argparse
import os
import re
import tempfile
from pathlib import Path

from . import checkers, formulas, property_p, tables
from .measure import Bench

PAGE = Path("docs/benchmarks.md")
HEAD = "| Work | Ours | Peer | The peer's | Ours is |\n|---|---|---|---|---|\n"
HEADINGS = {1: "The usual size", 10: "Ten times the size"}
GROUPS = {
    "stream": property_p.stream,
    "single": property_p.single,
    "tables": tables.tables,
    "formulas": formulas.proofs,
    "verify": checkers.small_certificates,
    "lean": checkers.lean,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description="Only a whole run rewrites the manual.")
    parser.add_argument("--plain-table", type=Path, metavar="PROGRAM", help="the peer for tables, run as PROGRAM N K H")
    parser.add_argument("--only", choices=GROUPS, action="append", help="run this group; may be repeated")
    parser.add_argument("--scale", type=int, choices=HEADINGS, help="run this size")
    parser.add_argument("--patience", type=float, default=30, metavar="SECONDS", help="when to stop a solver")
    options = parser.parse_args()

    built = Path(os.environ.get("CARGO_TARGET_DIR", "target"), "release").resolve()
    lean, written = Path("proofs/.lake/build/bin/nimcert-lean"), {}
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(
            built / "nimcert", built / "nimcert-verify", lean, options.plain_table, Path(work), options.patience
        )
        for scale in [options.scale] if options.scale else HEADINGS:
            written[scale] = HEAD
            for group in options.only or GROUPS:
                for row in GROUPS[group](bench, scale):
                    print(row, flush=True)
                    written[scale] += f"{row}\n"
    if options.plain_table and not options.only:
        page = PAGE.read_text()
        for scale, table in written.items():
            page = re.sub(rf"(## {HEADINGS[scale]}\n\n)(\|.*\n)+", rf"\g<1>{table}", page)
        PAGE.write_text(page)


if __name__ == "__main__":
    main()
