"""Counts the lattice games of some family that `decide stratified` settles, and lists the others."""

from __future__ import annotations

import argparse
import itertools
import json
import random
import resource
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from limited import ask

Moves = tuple[tuple[int, ...], ...]


def three_moves() -> Iterator[Moves]:
    """All games on N^2 with three moves and entries 0 to 6, less one of each two that differ by swapping the heaps."""
    steps = [step for step in itertools.product(range(7), repeat=2) if any(step)]
    for moves in itertools.combinations(steps, 3):
        if list(moves) <= sorted(step[::-1] for step in moves):
            yield moves


def seeded(count: int, dimension: int, entries: tuple[int, int], sizes: tuple[int, int]) -> Iterator[Moves]:
    """Random games with entries and numbers of moves in these ranges. Each move takes a token in all, so play ends."""
    source = random.Random(1)
    for _ in range(count):
        size = source.randint(*sizes)
        moves: set[tuple[int, ...]] = set()
        while len(moves) < size:
            step = tuple(source.randint(*entries) for _ in range(dimension))
            if sum(step) > 0:
                moves.add(step)
        yield tuple(sorted(moves))


FAMILIES: dict[str, Callable[[], Iterator[Moves]]] = {
    "three-moves": three_moves,
    "plane": lambda: itertools.chain(seeded(100, 2, (0, 7), (2, 6)), seeded(100, 2, (-3, 5), (2, 6))),
    "two-moves-plane": lambda: seeded(100, 2, (-4, 16), (2, 2)),
    "two-moves-space": lambda: seeded(50, 3, (0, 7), (2, 2)),
    "space": lambda: seeded(50, 3, (0, 3), (3, 5)),
}


def processor_seconds() -> float:
    """The time that the processor has spent on finished programs. Other work on the machine hardly changes it."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("--program", default="target/release/nimcert")
    parser.add_argument("--timeout", default=10, type=int, metavar="SECONDS", help="of the processor, for each game")
    parser.add_argument("--lean", metavar="PROGRAM", help="have this Lean checker verify each certificate too")
    options = parser.parse_args()

    answers: list[str] = []
    seconds: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "certificate.json")
        for moves in FAMILIES[options.family]():
            game = "moves:" + json.dumps(moves, separators=(",", ":"))
            start = processor_seconds()
            reply = ask(options.program, ["decide", "stratified", game, "-o", str(saved)], options.timeout)
            answer = "out of time" if reply.get("out_of_time") else reply["answer"]
            seconds.append(processor_seconds() - start)
            if options.lean and answer in ("yes", "no"):
                checked = subprocess.run([options.lean, saved], capture_output=True, check=False)
                answer += "" if checked.returncode == 0 else ", not verified by Lean"
            answers.append(answer)
            if answer != "yes":
                print(f"{answer}: {game}", flush=True)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    print(f"{answers.count('yes')} of {len(answers)} are stratified.")
    print(f"The median time is {statistics.median(seconds):.3f} s, and the longest {max(seconds):.2f} s.")
    print(f"The most memory is {megabytes} MB.")


if __name__ == "__main__":
    main()
