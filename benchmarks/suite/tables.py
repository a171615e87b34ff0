"""Tables and the census, against the plain dynamic program in C."""

from __future__ import annotations

import json
from collections.abc import Iterator

from .measure import Bench, Cost, Row, agree

# Heaps, consecutive heaps of a move, and the largest heap: as usual, and for about ten times the positions.
BOXES = [("6", "2", "31", "46"), ("8", "2", "11", "15"), ("7", "5", "15", "21")]
# A plain census on one thread took this many times as long as the plain table of the first box.
PLAIN_CENSUS = {"property-p": 0.7, "nim-regular": 22.0}


def tables(bench: Bench, scale: int) -> Iterator[Row]:
    if bench.plain_table is None:
        return
    seconds = []
    for heaps, width, usual, large in BOXES:
        game, most = f"cycle:{heaps},{width}", usual if scale == 1 else large
        ours = bench.measure(bench.nimcert, "table", game, "--max-heap", most, "--count", "--json")
        theirs = bench.measure(bench.plain_table, heaps, width, most)
        agree(game, json.loads(ours.output or "")["count"], int(theirs.output or ""))
        seconds.append(theirs.seconds)
        yield Row(f"table of `{game}` to {most}", ours, "plain C", theirs)
    if scale == 1:
        for name, times in PLAIN_CENSUS.items():
            ours = bench.measure(bench.nimcert, "census", name, "--family=complexes", "--vertices=7", "--uncertified")
            yield Row(f"`census {name}` on 7 vertices", ours, "plain search, scaled", Cost(seconds[0] * times))
