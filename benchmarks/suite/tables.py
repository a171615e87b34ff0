"""Tables of outcomes and of Sprague-Grundy values, against the plain dynamic programs in C."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from .measure import Bench, Cost, agree
from .rows import Row

# Heaps, consecutive heaps of a move, and the largest heap: as usual, and for about ten times the positions.
RINGS = [(6, 2, 31), (8, 2, 11), (7, 5, 15)]
LARGE_RINGS = [(6, 2, 46), (8, 2, 15), (7, 5, 21)]
# Each heap can be lowered alone, so no line along an axis is free of moves.
PLANE = [[1, 0], [0, 2], [3, 1], [2, 5], [4, 4]]
SPACE = [[1, 0, 0], [0, 2, 0], [0, 0, 3], [1, 2, 1], [3, 1, 2]]


def rings(bench: Bench) -> Iterator[Row]:
    for box in RINGS:
        yield from _ring(bench, *box, target=60)


def large_rings(bench: Bench) -> Iterator[Row]:
    for box in LARGE_RINGS:
        yield from _ring(bench, *box, target=None)


def lattice(bench: Bench) -> Iterator[Row]:
    for moves, most in [(PLANE, 20_000), (SPACE, 750)]:
        work = f"table of {len(moves)} moves on N^{len(moves[0])} to {most:,}"
        ours = _count(bench, f"moves:{moves}", most)
        theirs = _same_count(bench, work, ours, *_plain_lattice(bench, "count", moves, most))
        yield Row(work, ours, "plain C", theirs, target=20)


def values(bench: Bench) -> Iterator[Row]:
    for moves, most in [(PLANE, 8_000), (SPACE, 400)]:
        name = f"{len(moves)} moves on N^{len(moves[0])}"
        yield _values(bench, name, f"moves:{moves}", most, _plain_lattice(bench, "values", moves, most))
    yield _values(bench, "`cycle:5,2`", "cycle:5,2", 31, [bench.plain("ring_values"), "5", "2", "31"])


def _plain_lattice(bench: Bench, task: str, moves: list[list[int]], most: int) -> list[str | Path]:
    entries = [str(entry) for move in moves for entry in move]
    return [bench.plain("lattice_table"), task, str(len(moves[0])), str(most), *entries]


def _ring(bench: Bench, heaps: int, width: int, most: int, target: float | None) -> Iterator[Row]:
    """The plain peer is slow, so a large box has only the tuned one."""
    game, box = f"cycle:{heaps},{width}", [str(heaps), str(width), str(most)]
    work, program, ours = f"table of `{game}` to {most}", bench.plain("ring_table"), _count(bench, game, most)
    if target is not None:
        yield Row(work, ours, "plain C", _same_count(bench, work, ours, program, "positions", *box), target)
    yield Row(work, ours, "tuned C", _same_count(bench, work, ours, program, "lines", *box))


def _count(bench: Bench, game: str, most: int) -> Cost:
    return bench.measure(bench.nimcert, "table", game, f"--max-heap={most}", "--count", "--json")


def _same_count(bench: Bench, work: str, ours: Cost, *peer: str | Path) -> Cost:
    theirs = bench.measure(*peer)
    agree(work, json.loads(ours.output)["count"], int(theirs.output))
    return theirs


def _values(bench: Bench, name: str, game: str, most: int, peer: list[str | Path]) -> Row:
    work = f"Grundy values of {name} to {most:,}"
    ours = bench.measure(bench.nimcert, "table", game, f"--max-heap={most}", "--grundy", "--json")
    theirs = bench.measure(*peer)
    agree(work, ours.output.partition('"values":[')[2].partition("]")[0], theirs.output.removesuffix(","))
    return Row(work, ours, "plain C", theirs, target=5)
