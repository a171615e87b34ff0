"""The census, against a plain search in C."""

from __future__ import annotations

import json
from collections.abc import Iterator

from .measure import Bench, agree
from .rows import Row

VERTICES = "7"


def property_p(bench: Bench) -> Iterator[Row]:
    question = ["census", "property-p", "--family=complexes", f"--vertices={VERTICES}", "--uncertified", "--json"]
    ours, theirs = bench.measure(bench.nimcert, *question), bench.measure(bench.plain("census"), VERTICES)
    work, answer = f"census of property P on {VERTICES} vertices", json.loads(ours.output)
    levels = [f"{members} {forbidden}" for members, forbidden in zip(answer["counts"], answer["forbidden_counts"])]
    agree(work, levels, theirs.output.splitlines())
    yield Row(work, ours, "plain C", theirs, target=50)
