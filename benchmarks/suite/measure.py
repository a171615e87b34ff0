"""Time and peak memory of whole processes."""

from __future__ import annotations

import os
import resource
import signal
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

# A command is run again until it has had this many runs or seconds.
MOST_RUNS = 21
ENOUGH_SECONDS = 3.0
UNKNOWN = 3
# A wrapper reports that its program died of a signal by this number plus the signal's.
SIGNALLED = 128


class Ending(Enum):
    ANSWERED = ""
    GAVE_UP = "gave up at "
    STOPPED = "stopped at "
    CRASHED = "crashed at "


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float
    kilobytes: int
    output: str
    ending: Ending = Ending.ANSWERED

    @property
    def has_answer(self) -> bool:
        return self.ending is Ending.ANSWERED


@dataclass(frozen=True)
class Run:
    seconds: float
    processor_seconds: float
    code: int


@dataclass(frozen=True)
class Bench:
    """Where the programs are, a folder for inputs, and how long a peer that may never end is given."""

    nimcert: Path
    verifier: Path
    work: Path
    patience: float

    def plain(self, name: str) -> Path:
        """Builds one of the programs in `benchmarks/c`."""
        program = self.work / name
        if not program.exists():
            output_of("cc", "-std=c17", "-O3", "-march=native", f"benchmarks/c/{name}.c", "-o", program)
        return program

    def measure(
        self,
        *command: str | Path,
        cap: float | None = None,
        cwd: Path | None = None,
        stdin: Path = Path(os.devnull),
        prepare: Callable[[], None] = lambda: None,
    ) -> Cost:
        """The first run is under GNU time, for the memory. If it is short, the time is the median of further runs.

        Only a command with a cap may end with no answer. `prepare` is called before each run, and is not timed.
        """
        memory, output = self.work / "memory", self.work / "output"
        wrapper: list[str | Path] = ["time", "--quiet", "--format=%M", "--output", memory]
        if cap is not None:
            wrapper += ["timeout", "--foreground", "--signal=KILL", str(cap)]
        prepare()
        first = _run([*wrapper, *command], stdin, output, cwd)
        ending = _ending(first, cap)
        if ending is None:
            raise SystemExit(f"error: {str(command)[:200]} ended with the exit code {first.code}")
        runs: list[Run] = []
        is_short = ending is Ending.ANSWERED and first.seconds < ENOUGH_SECONDS
        start = time.perf_counter()
        while is_short and len(runs) < MOST_RUNS and time.perf_counter() - start < ENOUGH_SECONDS:
            prepare()
            runs.append(_run(list(command), stdin, Path(os.devnull), cwd))
            if runs[-1].code != 0:
                raise SystemExit(f"error: {str(command)[:200]} failed when it was run again")
        return Cost(
            statistics.median(run.seconds for run in runs or [first]),
            statistics.median(run.processor_seconds for run in runs or [first]),
            int(memory.read_text()),
            output.read_text(),
            ending,
        )


def _ending(run: Run, cap: float | None) -> Ending | None:
    if run.code == 0:
        return Ending.ANSWERED
    if cap is None:
        return None
    if run.code == SIGNALLED + signal.SIGKILL and run.seconds >= cap:
        return Ending.STOPPED
    if run.code > SIGNALLED:
        return Ending.CRASHED
    return Ending.GAVE_UP if run.code == UNKNOWN else None


def _run(command: list[str | Path], source: Path, output: Path, cwd: Path | None) -> Run:
    with source.open() as stdin, output.open("w") as stdout:
        start, used = time.perf_counter(), processor_seconds()
        code = subprocess.call(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL, cwd=cwd)
        return Run(time.perf_counter() - start, processor_seconds() - used, code)


def processor_seconds() -> float:
    """The time that the processor has spent on finished programs. Other work on the machine hardly changes it."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def agree(work: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"error: {work}: nimcert gives {str(ours)[:200]}, and its peer {str(theirs)[:200]}")
