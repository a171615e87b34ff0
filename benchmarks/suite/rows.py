"""A row of the manual: our cost beside a peer's, their ratio, and whether that meets a target."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from .measure import Cost, Ending, output_of

COLUMNS = ["Work", "Ours", "Peer", "The peer's", "Ours is"]


@dataclass(frozen=True)
class Row:
    work: str
    ours: Cost
    peer: str
    theirs: Cost
    # The ratio of the peer's wall time to ours that we aim for.
    target: float | None = None

    def ratio(self) -> float | None:
        """There is none unless we answered. A peer that was stopped gives a lower bound, and a crash gives none."""
        is_known = self.ours.has_answer and self.theirs.ending in (Ending.ANSWERED, Ending.STOPPED)
        return self.theirs.seconds / self.ours.seconds if is_known else None

    def __str__(self) -> str:
        ratio = self.ratio()
        cells = [self.work, _cost(self.ours), self.peer, _cost(self.theirs), _comparison(ratio, self.theirs)]
        if self.target is not None:
            cells += [_target(self.target), "met" if ratio is not None and ratio >= self.target else "**missed**"]
        return _line(cells)


def table(rows: list[Row]) -> str:
    """Either all the rows have a target, or none has."""
    columns = COLUMNS if rows[0].target is None else [*COLUMNS, "Target", "It is"]
    return "".join(f"{line}\n" for line in [_line(columns), "|" + "---|" * len(columns), *rows])


def evidence(*command: str | Path) -> str:
    """Names the kind of evidence with which a command answers, since some kinds are shortcuts."""
    return f", by `{json.loads(output_of(*command, '-o', '-'))['evidence']['kind']}`"


def _line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 9.95 else f"{number:.1f}"


def _duration(seconds: float) -> str:
    return f"{_figure(seconds * 1000)} ms" if seconds < 0.9995 else f"{_figure(seconds)} s"


def _cost(cost: Cost) -> str:
    times = f"{_duration(cost.seconds)} ({_duration(cost.processor_seconds)})"
    return f"{cost.ending.value}{times}, {cost.kilobytes / 1024:,.0f} MB"


def _comparison(ratio: float | None, theirs: Cost) -> str:
    if ratio is None:
        return "no ratio"
    if ratio < 1:
        return f"{'' if theirs.has_answer else 'at most '}{_figure(1 / ratio)}× slower"
    return f"{'' if theirs.has_answer else 'over '}{_figure(ratio)}× faster"


def _target(ratio: float) -> str:
    if ratio == 1:
        return "faster"
    return f"{ratio:g}×" if ratio > 1 else f"within {1 / ratio:g}×"
