"""Wall time and peak memory of whole processes, and the rows that compare two of them."""

from __future__ import annotations

import os
import signal
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

# A command is run again until it has had this many runs or seconds.
MOST_RUNS = 21
ENOUGH_SECONDS = 3.0
# Exit codes with no answer: nimcert's for unknown, the cap, and how Normaliz ends on some large cones.
ENDINGS = {3: "gave up at ", 128 + signal.SIGKILL: "stopped at ", 128 + signal.SIGFPE: "crashed at "}


@dataclass(frozen=True)
class Cost:
    seconds: float
    kilobytes: int | None = None
    # None if it was stopped, gave up or crashed.
    output: str | None = ""
    ending: str = ""

    def __str__(self) -> str:
        number, unit = (self.seconds * 1000, "ms") if self.seconds < 0.9995 else (self.seconds, "s")
        time_taken = f"{self.ending}{figure(number)} {unit}"
        return time_taken if self.kilobytes is None else f"{time_taken}, {self.kilobytes / 1024:,.0f} MB"


@dataclass(frozen=True)
class Row:
    work: str
    ours: Cost
    peer: str
    theirs: Cost

    def __str__(self) -> str:
        ratio = self.theirs.seconds / self.ours.seconds
        words = f"{figure(ratio)}× faster" if ratio >= 1 else f"{figure(1 / ratio)}× slower"
        if self.ours.output is None:
            words = "no answer"
        elif self.theirs.output is None:
            words = f"over {words}"
        return f"| {self.work} | {self.ours} | {self.peer} | {self.theirs} | {words} |"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 9.95 else f"{number:.1f}"


@dataclass(frozen=True)
class Bench:
    """Where the programs are, a folder for inputs, and how long a peer that may never end is given."""

    nimcert: Path
    verifier: Path
    lean: Path
    plain_table: Path | None
    work: Path
    patience: float

    def measure(self, *command: str | Path, cap: float | None = None, cwd: Path | None = None) -> Cost:
        """The first run is under GNU time, for the memory. If it is short, the time is the median of further runs."""
        memory, output = self.work / "memory", self.work / "output"
        wrapper: list[str | Path] = ["time", "--quiet", "--format=%M", "--output", memory]
        if cap is not None:
            wrapper += ["timeout", "--foreground", "--signal=KILL", str(cap)]
        seconds, code = _run([*wrapper, *command], output, cwd)
        kilobytes, text = int(memory.read_text()), output.read_text()
        if cap is not None and code in ENDINGS:
            return Cost(seconds, kilobytes, None, ENDINGS[code])
        if code != 0:
            raise SystemExit(f"error: {str(command)[:200]} ended with the exit code {code}")
        times: list[float] = []
        while seconds < ENOUGH_SECONDS and len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
            times.append(_run(list(command), Path(os.devnull), cwd)[0])
        return Cost(statistics.median(times or [seconds]), kilobytes, text)


def _run(command: list[str | Path], output: Path, cwd: Path | None) -> tuple[float, int]:
    with output.open("w") as stdout:
        start = time.perf_counter()
        code = subprocess.call(command, stdout=stdout, stderr=subprocess.DEVNULL, cwd=cwd)
        return time.perf_counter() - start, code


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def agree(work: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"error: {work}: nimcert gives {ours}, and its peer {theirs}")
