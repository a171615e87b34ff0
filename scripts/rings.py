#!/usr/bin/env python3
"""Writes docs/rings.md: for each ring on at most 12 heaps, whether it is solved and whether it is stratified.

Usage: scripts/rings.py NIMCERT SECONDS. A search for a formula gets so much of the processor's time, and others more.
"""

import sys
from pathlib import Path
from typing import Any

import tomllib
from limited import ask

ROOT = Path(__file__).resolve().parent.parent
SIZES = range(3, 13)
PUBLISHED = [(4, 2), (5, 2), (5, 3), (6, 3), (6, 4), (7, 3), (7, 4), (8, 6)]
SECONDS_FOR_CONES = 60
# A pump may need several subcomplexes to be solved.
TIMES_FOR_A_PUMP = 5

INTRODUCTION = """# Rings

In `cycle:N,K`, or *Circular Nim*, a move takes from K consecutive heaps on a ring of N. This page has each ring
on 3 to 12 heaps. A ring is *solved* if a certificate gives its P-positions for all heap sizes. It is
[*stratified*](formulas.md#nimcert-decide-stratified-game) if they are a finite union of rational polyhedra, each cut
with a coset of a lattice.

Each answer has its stored certificate, or the command that makes one when `-o FILE` is added. A formula with no bit
operation, or a union of [cones](cones.md), also shows that the ring is stratified. "Unknown" says only that a short
search found nothing, and a longer one may. `scripts/rings.py NIMCERT {seconds}` writes this page. It gives the search
for cones {cones} s of the processor's time, that for a formula {seconds} s, and `decide stratified` {pump} s.
"""
SECTIONS = {
    "published": """## Rings with a published formula

[Findings](findings.md#nim-on-a-ring) credits the formulas, which we only check. The last column is computed.""",
    "other": """## Rings for which we know of no published solution

These answers are computed. We have not searched the literature in full, and claim no priority.""",
    "classical": """## Nim, and moves on all heaps or all but one

With K = 1 the game is Nim. With K = N - 1 the P-positions have all heaps equal, and with K = N only the empty one is P.
None of this is ours.""",
}


def claims(folder: str) -> list[dict[str, Any]]:
    return list(tomllib.loads((ROOT / "certs" / folder / "claims.toml").read_text(encoding="utf-8"))["claim"])


def stored_pumps() -> dict[str, str]:
    """For each game with a certificate that it is not stratified, a link."""
    return {claim["game"]: f"[no](../certs/rings/{claim['certificate']})" for claim in claims("rings")}


def stored_formulas() -> dict[str, tuple[str, str]]:
    """For each game with a certificate of a formula on the whole board, that formula and a link."""
    found = {}
    for folder in ["formulas", "circular-nim"]:
        for claim in claims(folder):
            is_plain = not {"at", "misere", "defeated", "erratum"} & claim.keys()
            if claim.get("question") == "formula" and claim["says"] == "yes" and is_plain:
                found[claim["game"]] = claim["formula"], f"[a formula](../certs/{folder}/{claim['certificate']})"
    return found


def solution(nimcert: str, game: str, seconds: int) -> tuple[str, bool]:
    """How the game is solved, and whether that shows it to be stratified."""
    if stored := stored_formulas().get(game):
        return stored[1], is_linear(stored[0])
    arguments = f"solve {game} --evidence cones"
    if cones := ask(nimcert, arguments.split(), SECONDS_FOR_CONES).get("cones"):
        return f"{cones} {'cone' if cones == 1 else 'cones'}: `nimcert {arguments}`", True
    answer = ask(nimcert, ["solve", game], seconds)
    if answer["answer"] == "unknown":
        return "unknown", False
    formula = answer["formula"]
    return f"{'a formula' if formula else 'yes'}: `nimcert solve {game}`", bool(formula) and is_linear(formula)


def is_linear(formula: str) -> bool:
    return not any(operator in formula for operator in ["xor", "&", "columns"])


def row(nimcert: str, game: str, seconds: int) -> str:
    solved, is_stratified = solution(nimcert, game, seconds)
    stratified = "yes, by that solution"
    if not is_stratified and (stored := stored_pumps().get(game)):
        stratified = stored
    elif not is_stratified:
        answer = ask(nimcert, ["decide", "stratified", game], TIMES_FOR_A_PUMP * seconds)["answer"]
        stratified = answer if answer == "unknown" else f"{answer}: `nimcert decide stratified {game}`"
    return f"| `{game}` | {solved} | {stratified} |"


def main(nimcert: str, seconds: int) -> None:
    rows: dict[str, list[str]] = {section: [] for section in SECTIONS}
    for heaps in SIZES:
        for reach in range(1, heaps + 1):
            section = "published" if (heaps, reach) in PUBLISHED else "other" if 1 < reach < heaps - 1 else "classical"
            rows[section].append(row(nimcert, f"cycle:{heaps},{reach}", seconds))
            print(rows[section][-1], flush=True)
    lines = [INTRODUCTION.format(seconds=seconds, cones=SECONDS_FOR_CONES, pump=TIMES_FOR_A_PUMP * seconds)]
    for section, opening in SECTIONS.items():
        lines += [opening, "", "| Ring | Solved | Stratified |", "|---|---|---|", *rows[section], ""]
    (ROOT / "docs" / "rings.md").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2].isdecimal():
        sys.exit(__doc__)
    main(str(Path(sys.argv[1]).resolve()), int(sys.argv[2]))
