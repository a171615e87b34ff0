#!/usr/bin/env python3
"""Makes certs/atlas: for each complex on at most 5 vertices, a solution and whether it is stratified.

Usage: scripts/atlas.py NIMCERT SECONDS. It searches for so long wherever no certificate is stored, and writes the page.
"""

import gzip
import itertools
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
ATLAS = ROOT / "certs" / "atlas"
QUESTIONS = {"solved": ["solve"], "stratified": ["decide", "stratified"]}
LARGEST_PLAIN_FILE = 4000
LONGEST_FORMULA = 400

Json = dict[str, Any]
Shape = tuple[tuple[int, ...], ...]

INTRODUCTION = """# Atlas of small complexes

This is [Simplicial Nim](../../docs/games.md) on each complex with at most 5 vertices, up to isomorphism. A complex is
given by its *facets*, or largest faces, and a move lowers the heaps of one face. A *P-position* is one from which the
player to move loses.

A complex is *solved* if a [formula or an automaton](../../docs/formulas.md) gives its P-positions for all heap sizes.
It is *stratified* if they are a finite union of rational polyhedra, each cut with a coset of a lattice. The heaps are
a, b, c, … in the order of the vertices. So the row `1,23` says that if a move takes from heap 1, or from heaps 2 and 3,
the P-positions are those with a = b + c. With symmetries, a position is P if one of its images satisfies the formula.

Each answer links to its certificate. "Unknown" says only that none is stored: a longer search may find one. A solution
would also solve each induced subcomplex, so none is sought for a complex that has an unsolved one. The table names that
subcomplex after "has". `scripts/atlas.py` writes this page from the certificates beside it.
"""


def vertices(facets: str) -> list[str]:
    return sorted(set(facets) - {","})


def shape(facets: str, kept: tuple[str, ...]) -> Shape:
    """The subcomplex on some vertices, the same for all that are isomorphic."""
    traces = {frozenset(facet) & frozenset(kept) for facet in facets.split(",")}
    maximal = [trace for trace in traces if not any(trace < other for other in traces)]
    orders = itertools.permutations(kept)
    return min(tuple(sorted(tuple(sorted(map(order.index, trace))) for trace in maximal)) for order in orders)


def stored(facets: str, question: str) -> Path | None:
    return next(ATLAS.glob(f"{facets.replace(',', '-')}.{question}.json*"), None)


def search(nimcert: str, facets: str, question: str, seconds: int) -> None:
    command = [nimcert, *QUESTIONS[question], f"facets:{facets}", "--timeout", str(seconds), "-o", "-"]
    run = subprocess.run(command, capture_output=True, check=False)
    if run.returncode not in (0, 3):
        sys.exit(run.stderr.decode())
    print(run.stderr.decode().splitlines()[0], flush=True)
    path = ATLAS / f"{facets.replace(',', '-')}.{question}.json"
    if len(run.stdout) > LARGEST_PLAIN_FILE:
        path.with_suffix(".json.gz").write_bytes(gzip.compress(run.stdout, mtime=0))
    elif run.stdout:
        path.write_bytes(run.stdout)


def claim(path: Path) -> Json:
    data = path.read_bytes()
    found: Json = json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)["claim"]
    return found


def solution(path: Path, statement: str) -> tuple[str, str]:
    """The kind of a solution, and its words."""
    stated = claim(path)
    if stated["kind"] == "p-automaton":
        return "automaton", f"{len(stated['next'])} states in base {stated['base']}"
    if stated["kind"] != "formula":
        return stated["kind"], ""
    text = statement.split(" exactly when ")[1].removesuffix(".").split(" that ")[-1]
    words = f"`{text}`" if len(text) <= LONGEST_FORMULA else f"{len(text)} characters"
    return "formula", words + (f", with {len(stated['symmetries'])} symmetries" if "symmetries" in stated else "")


def page(nimcert: str, complexes: list[str], blocked: dict[str, str]) -> str:
    run = subprocess.run([nimcert, "verify", "--json", "."], cwd=ATLAS, capture_output=True, check=True)
    statements = {Path(line["file"]).name: line["statement"] for line in map(json.loads, run.stdout.splitlines())}
    columns = ["complexes", "solved", "by a formula", "stratified", "not stratified"]
    summary = ["| Vertices | " + " | ".join(map(str.capitalize, columns)) + " |", "|---" * 6 + "|"]
    sections = []
    for count, group in itertools.groupby(complexes, key=lambda facets: len(vertices(facets))):
        totals: Counter[str] = Counter()
        sections += ["", f"## {count} {'vertex' if count == 1 else 'vertices'}", ""]
        sections += ["| Facets | Stratified | Solved by | P-positions |", "|---|---|---|---|"]
        for facets in group:
            answer, kind, words = "unknown", "unknown", f"has {blocked[facets]}" if facets in blocked else ""
            totals["complexes"] += 1
            if path := stored(facets, "stratified"):
                holds = claim(path)["holds"]
                answer = f"[{'yes' if holds else 'no'}]({path.name})"
                totals["stratified" if holds else "not stratified"] += 1
            if path := stored(facets, "solved"):
                kind, words = solution(path, statements[path.name])
                totals.update(["solved", f"by a {kind}"])
                kind = f"[{kind}]({path.name})"
            sections.append(f"| {facets} | {answer} | {kind} | {words} |")
        summary.append(f"| {count} | " + " | ".join(str(totals[column]) for column in columns) + " |")
    return "\n".join([INTRODUCTION, *summary, *sections, ""])


def main(nimcert: str, seconds: int) -> None:
    rows = (ROOT / "tests" / "data" / "complexes-to-5.tsv").read_text().splitlines()[1:]
    complexes = [row.split("\t")[1] for row in rows]
    ATLAS.mkdir(exist_ok=True)
    unsolved: dict[Shape, str] = {}
    blocked: dict[str, str] = {}
    for facets in complexes:
        whole = vertices(facets)
        parts = (shape(facets, kept) for kept in itertools.combinations(whole, len(whole) - 1) if kept)
        if inner := next((unsolved[part] for part in parts if part in unsolved), None):
            blocked[facets] = inner
        if seconds and not stored(facets, "solved") and facets not in blocked:
            search(nimcert, facets, "solved", seconds)
        if seconds and not stored(facets, "stratified"):
            # In an unsolved complex only a small subcomplex can help, and those come first.
            search(nimcert, facets, "stratified", seconds if stored(facets, "solved") else 2)
        if not stored(facets, "solved"):
            unsolved[shape(facets, tuple(whole))] = facets
    (ATLAS / "README.md").write_text(page(nimcert, complexes, blocked), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2].isdecimal():
        sys.exit(__doc__)
    main(str(Path(sys.argv[1]).resolve()), int(sys.argv[2]))
