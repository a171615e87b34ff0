"""The command line, for a batch job. It prints what `nimcert census --json` does, and has the same exit codes."""

from __future__ import annotations

import argparse
import dataclasses
import json
import sys
from typing import get_args

from .._census import Family, Property
from .._errors import NimcertError, Undecided
from ._driver import census


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m nimcert.cluster", description="Run the shards of a census on Dask, and merge them."
    )
    add = parser.add_argument
    add("property", choices=get_args(Property), help="the property that the members have")
    add("--family", required=True, choices=get_args(Family), help="all complexes, or only graphs")
    add("--vertices", required=True, type=int, metavar="N", help="the largest number of vertices")
    add("-o", "--output", required=True, metavar="FOLDER", help="where the parts go, and a later run goes on from")
    add("--scheduler", metavar="ADDRESS", help="a running Dask scheduler (default: a local cluster)")
    add("--shards", type=int, metavar="N", help="how many tasks to make (default: one for each part)")
    add("--workers", type=int, metavar="N", help="shards at once on the local cluster (default: cores / threads)")
    add("--threads", type=int, default=1, metavar="N", help="threads for the program of each shard (default: 1)")
    add("--uncertified", action="store_true", help="make and check no certificate")
    add("--program", metavar="PATH", help="the program here (default: NIMCERT, or nimcert on PATH)")
    add("--worker-program", metavar="PATH", help="the program on the workers (default: their NIMCERT or PATH)")
    return parser


def _progress(saved: int, total: int) -> None:
    print(f"{saved} of {total} shards are saved{'; merging' if saved == total else ''}", file=sys.stderr, flush=True)


def main() -> int:
    try:
        result = census(**vars(_parser().parse_args()), progress=_progress)
    except NimcertError as error:
        print(f"error: {error}", file=sys.stderr)
        return 3 if isinstance(error, Undecided) else 2
    except KeyboardInterrupt:
        print("interrupted; the same command goes on from the saved shards", file=sys.stderr)
        return 130
    print(json.dumps(dataclasses.asdict(result), default=str))
    return 0


if __name__ == "__main__":
    sys.exit(main())
