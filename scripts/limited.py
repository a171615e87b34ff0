"""Asks nimcert a question, with a limit on the processor's time. Other work on the machine hardly changes that."""

from __future__ import annotations

import json
import resource
import signal
import subprocess
import sys
from typing import Any

UNKNOWN = 3


def ask(nimcert: str, arguments: list[str], seconds: int) -> dict[str, Any]:
    """What the command prints with `--json`. If its time runs out, the answer is unknown."""
    run = subprocess.run(
        [nimcert, *arguments, "--json", "--timeout", "3600"],
        capture_output=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds)),
    )
    if run.returncode == -signal.SIGKILL:
        return {"answer": "unknown", "out_of_time": True}
    if run.returncode not in (0, UNKNOWN):
        sys.exit(run.stderr.decode())
    answer: dict[str, Any] = json.loads(run.stdout)
    return answer
