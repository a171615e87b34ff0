"""Proofs of formulas, against MONA and z3 on the same sentences."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from .measure import Bench, Cost, agree, output_of
from .rows import Row, evidence

BITS = {
    "nim:5": "a xor b xor c xor d xor e = 0",
    "nim:10": "a xor b xor c xor d xor e xor f xor g xor h xor i xor j = 0",
    "moore:4,2": "columns((a + b + c + d) mod 3 = 0)",
    "moore:6,2": "columns((a + b + c + d + e + f) mod 3 = 0)",
}
LINEAR = {
    "cycle:5,2": "a = max(a, b, c, d, e) and b = e and a + b = c + d",
    "cycle:5,3": "a = 0 and b = e = c + d",
    "cycle:6,3": "a + b = d + e and b + c = e + f",
}
LARGE = {
    "path:8,4": "b = c = d = 0 and a = e + f + g + h or c = d = e = 0 and a + b = f + g + h",
    "cycle:8,6": "a = 0 and b = h = c + d = f + g and e = min(b, c + g)",
    "cycle:7,3": "a = min(a, b, c, d, e, f, g) and b + c + d = e + f + g and a + min(b, g) = min(c + d, d + e, e + f)",
    "cycle:7,4": "a = min(a, b, c, d, e, f, g) and (a = b = 0 and c = g > 0 and d + e + f = c"
    " or a = b = c = d = e = f = g or a = b and c = g and d = f and a + c = d + e and 0 < a < e"
    " or a = f and b + c = d + e = g + a and a < min(b, e) and a < max(c, d))",
}
# The formulas that are not their own images under the game's symmetries.
SYMMETRIC = {"cycle:5,2", "cycle:5,3", *LARGE}
# The command, the file, and what is printed if the sentence is true.
PEERS = {
    "MONA": (["mona", "-q"], "mona/{}.mona", "Formula is valid"),
    "z3": (["z3"], "z3/{}.smt2", "unsat"),
}


def bits(bench: Bench) -> Iterator[Row]:
    return (_proof(bench, game, formula, target=1) for game, formula in BITS.items())


def linear(bench: Bench) -> Iterator[Row]:
    return (_proof(bench, game, formula) for game, formula in LINEAR.items())


def large(bench: Bench) -> Iterator[Row]:
    certificate = bench.work / "formula.json"
    for game, formula in LARGE.items():
        row = _proof(bench, game, formula)
        yield row
        output_of(*_question(bench, game, formula), "-o", certificate)
        yield Row("its check alone", bench.measure(bench.verifier, certificate), "search and check", row.ours)


def _question(bench: Bench, game: str, formula: str) -> list[str | Path]:
    return [bench.nimcert, "decide", "formula", game, formula, "--expect=yes", *["--symmetric"] * (game in SYMMETRIC)]


def _proof(bench: Bench, game: str, formula: str, target: float | None = None) -> Row:
    question = _question(bench, game, formula)
    ours = bench.measure(*question)
    costs: dict[str, Cost] = {}
    for peer, (command, pattern, is_true) in PEERS.items():
        path = Path("benchmarks", pattern.format(game.replace(":", "-").replace(",", "-")))
        if path.exists():
            # A peer is stopped once the other one has beaten it.
            cap = min([bench.patience, *(1 + cost.seconds for cost in costs.values() if cost.has_answer)])
            costs[peer] = cost = bench.measure(*command, path, cap=cap)
            agree(game, True, not cost.has_answer or is_true in cost.output)
    peer = min(costs, key=lambda name: (not costs[name].has_answer, costs[name].seconds))
    return Row(f"formula of `{game}`{evidence(*question)}", ours, peer, costs[peer], target)
