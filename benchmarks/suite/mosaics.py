"""Mosaics that are proved for the whole board, against plain C that only tabulates a corner of it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .measure import Bench, agree, output_of
from .rows import Row

GAMES = Path("benchmarks/mosaics.txt")
WEIGHT = 2048


def whole_board(bench: Bench) -> Iterator[Row]:
    question: list[str | Path] = [bench.nimcert, "solve", GAMES, "--evidence=mosaic"]
    ours = bench.measure(*question)
    theirs = bench.measure(bench.plain("triangles"), str(WEIGHT), stdin=GAMES)
    certificates = [json.loads(line) for line in output_of(*question, "-o", "-").splitlines()]
    corner = np.nonzero(np.add.outer(np.arange(WEIGHT + 1), np.arange(WEIGHT + 1)) <= WEIGHT)
    counts = [_p_positions(certificate["evidence"]["pieces"], *corner) for certificate in certificates]
    agree("the mosaics", counts, [int(count) for count in theirs.output.split()])
    work = f"{len(counts)} mosaics, proved for the whole board"
    yield Row(work, ours, f"plain C, to weight {WEIGHT:,}", theirs, target=1 / 10)


def _p_positions(pieces: list[Any], a: Any, b: Any) -> int:
    """How many of the positions, which are given as two arrays, the mosaic marks as P."""
    count = 0
    for piece in pieces:
        is_held = np.full(len(a), True)
        for form in piece["where"]:
            is_held &= _value(form, a, b) >= 0
        held, a, b = (a[is_held], b[is_held]), a[~is_held], b[~is_held]
        places = np.zeros_like(held[0])
        for residue in piece["residues"]:
            places = places * residue["modulus"] + _value(residue["form"], *held) % residue["modulus"]
        count += int((np.frombuffer(piece["outcomes"].encode(), np.uint8)[places] == ord("P")).sum())
    return count


def _value(form: list[int], a: Any, b: Any) -> Any:
    return form[0] + form[1] * a + form[2] * b
