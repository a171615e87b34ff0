"""Property P: a stream of small complexes against HiGHS, and single large ones against Normaliz."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from . import games
from .measure import Bench, agree, output_of
from .rows import Row, evidence


def stream(bench: Bench, copies: int = 1) -> Iterator[Row]:
    listed, path = games.on_six_vertices(copies), bench.work / "stream.txt"
    path.write_text("\n".join(listed) + "\n")
    ours = bench.measure(bench.nimcert, "decide", "property-p", path)
    theirs = bench.measure(sys.executable, "benchmarks/highs/property_p.py", path)
    work = f"property P of {len(listed):,} complexes on 6 vertices"
    agree(work, ours.output.count("Yes: "), int(theirs.output))
    yield Row(work, ours, "HiGHS", theirs, target=150)


def large_stream(bench: Bench) -> Iterator[Row]:
    return stream(bench, copies=10)


def single(bench: Bench) -> Iterator[Row]:
    for game in ["grid:4,5", "cycle:30,20"]:
        yield _single(bench, f"`{game}`", game)
    for vertices in [20, 30, 40]:
        yield _single(bench, f"random facets on {vertices} vertices", games.random_facets(vertices))
        yield _single(bench, f"random circuits on {vertices} vertices", games.random_circuits(vertices))


def large_single(bench: Bench) -> Iterator[Row]:
    for game in ["grid:10,20", "cycle:60,40"]:
        yield _single(bench, f"`{game}`", game)
    yield _single(bench, "random circuits on 200 vertices", games.random_circuits(200))


def _single(bench: Bench, name: str, game: str) -> Row:
    path, cone = bench.work / "game.txt", bench.work / "cone.in"
    path.write_text(game)
    info = json.loads(output_of(bench.nimcert, "info", path, "--json"))
    cone.write_text(_cone(info["vertices"], info["circuits"]))
    question: list[str | Path] = [bench.nimcert, "decide", "property-p", path]
    ours, theirs = bench.measure(*question, cap=bench.patience), bench.measure("normaliz", cone, cap=bench.patience)
    if ours.has_answer and theirs.has_answer:
        supports = _supports_of_rays(cone.with_suffix(".out").read_text())
        holds = all(any(support.issuperset(circuit) for circuit in info["circuits"]) for support in supports)
        agree(name, ours.output.startswith("Yes: "), holds)
    return Row(f"property P of {name}{evidence(*question) if ours.has_answer else ''}", ours, "Normaliz", theirs)


def _supports_of_rays(report: str) -> Iterator[set[int]]:
    for ray in report.split(" extreme rays:\n")[1].split("\n\n")[0].splitlines():
        yield {vertex for vertex, entry in enumerate(ray.split(), 1) if entry != "0"}


def _cone(vertices: int, circuits: list[list[int]]) -> str:
    """The nonnegative vectors in the span of the circuits. Property P fails if an extreme ray lies on a face."""
    rows = (" ".join(str(int(v in circuit)) for v in range(1, vertices + 1)) for circuit in map(set, circuits))
    return "\n".join([f"amb_space {vertices}", f"saturation {len(circuits)}", *rows, "nonnegative", "ExtremeRays", ""])
