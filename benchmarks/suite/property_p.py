"""Property P: a stream of small complexes against HiGHS, and single large ones against Normaliz."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator

from . import games
from .measure import Bench, Row, agree, output_of


def stream(bench: Bench, scale: int) -> Iterator[Row]:
    listed, path = games.on_six_vertices(scale), bench.work / "stream.txt"
    path.write_text("\n".join(listed) + "\n")
    ours = bench.measure(bench.nimcert, "decide", "property-p", path)
    theirs = bench.measure(sys.executable, "benchmarks/highs/property_p.py", path)
    work = f"property P of {len(listed):,} complexes on 6 vertices"
    agree(work, (ours.output or "").count("Yes: "), int(theirs.output or ""))
    yield Row(work, ours, "HiGHS", theirs)


def single(bench: Bench, scale: int) -> Iterator[Row]:
    families = ["grid:4,5", "cycle:30,20"] if scale == 1 else ["grid:10,20", "cycle:60,40"]
    listed = {f"`{game}`": game for game in families}
    for vertices in [20, 30, 40] if scale == 1 else [200]:
        if scale == 1:
            listed[f"random facets on {vertices} vertices"] = games.random_facets(vertices)
        listed[f"random circuits on {vertices} vertices"] = games.random_circuits(vertices)
    for name, game in listed.items():
        path, cone = bench.work / "game.txt", bench.work / "cone.in"
        path.write_text(game)
        info = json.loads(output_of(bench.nimcert, "info", path, "--json"))
        cone.write_text(_cone(info["vertices"], info["circuits"]))
        ours = bench.measure(bench.nimcert, "decide", "property-p", path, cap=bench.patience)
        yield Row(f"property P of {name}", ours, "Normaliz", bench.measure("normaliz", cone, cap=bench.patience))


def _cone(vertices: int, circuits: list[list[int]]) -> str:
    """The nonnegative vectors in the span of the circuits. Property P fails if an extreme ray lies on a face."""
    rows = (" ".join(str(int(v in circuit)) for v in range(1, vertices + 1)) for circuit in map(set, circuits))
    return "\n".join([f"amb_space {vertices}", f"saturation {len(circuits)}", *rows, "nonnegative", "ExtremeRays", ""])
