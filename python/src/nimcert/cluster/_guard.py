"""A script: `_guard.py FOLDER COMMAND…` runs the command for as long as its own standard input is open.

A worker that is killed cannot stop its children, but the system closes its end of the pipe. The guard then ends the
command and removes its folder. It must be started in a session of its own.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable

# As in a shell, the exit code for a signal is this plus its number.
SIGNALLED = 128


def main(folder: str, command: list[str]) -> int:
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    over = threading.Event()

    def watch(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (child.wait, lambda: os.read(0, 1)):
        threading.Thread(target=watch, args=[wait], daemon=True).start()
    over.wait()
    if child.returncode is None:
        child.kill()
        child.wait()
        shutil.rmtree(folder, ignore_errors=True)
        if sys.platform != "win32":
            # The command may be a wrapper, with the program as its child. This ends the guard too.
            os.killpg(os.getpid(), signal.SIGKILL)
    return child.returncode if child.returncode >= 0 else SIGNALLED - child.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
