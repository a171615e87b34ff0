"""Runs the given verifier on the GitHub Action's inputs, and reports in workflow commands.

The inputs come from the environment, as action.yml sets it. The exit code is the verifier's.
"""

from __future__ import annotations

import json
import os
import secrets
import subprocess
import sys


def escaped(message: str) -> str:
    return message.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def error(message: str, **properties: str) -> str:
    pairs = (f"{key}={escaped(value).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items())
    return f"::error {','.join(pairs)}::{escaped(message)}"


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def arguments() -> list[str]:
    paths = [line.strip() for line in os.environ.get("NIMCERT_PATHS", "").split("\n") if line.strip()]
    manifest = os.environ.get("NIMCERT_MANIFEST", "").strip()
    digest = os.environ.get("NIMCERT_EXPECT_DIGEST", "").strip()
    options = [f"--{name}={value}" for name, value in [("manifest", manifest), ("expect-digest", digest)] if value]
    return ["--json", *options, "--", *(paths if paths or manifest else ["certs"])]


def in_repository(file: str) -> str:
    """GitHub places an annotation only if its path is plain and starts from the repository's root."""
    root = os.path.join(os.getcwd(), "")
    return os.path.normpath(file).removeprefix(root).replace(os.sep, "/")


def failure(report: dict[str, str]) -> str:
    return f"[{report['rule']}] {report['reason']}"


def main(verifier: str) -> int:
    run = subprocess.run(
        [verifier, *arguments()], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    # Not splitlines(), which also splits at characters that a name may hold unescaped.
    reports = [json.loads(line) for line in run.stdout.split("\n") if line]
    failed = [report for report in reports if report["verdict"] != "verified"]

    # The runner finds commands even in the middle of a line, so it must not look while names are printed.
    token = secrets.token_hex(16)
    lines = [f"::stop-commands::{token}"]
    for report in reports:
        lines.append(f"{report['verdict']}: {printable(report['file'])}")
        if report["verdict"] == "verified":
            lines += [f"  {printable(report['statement'])}", f"  digest {report['digest']}"]
        else:
            # GitHub shows only the first ten annotations of a step, so the log has each failure in full.
            lines.append(f"  {printable(failure(report))}")
    lines += [printable(line) for line in run.stderr.split("\n") if line]
    lines += [f"{len(reports) - len(failed)} of {len(reports)} verified", f"::{token}::"]

    for report in failed:
        title = f"Certificate {report['verdict']}"
        lines.append(error(failure(report), file=in_repository(report["file"]), title=title))
    if run.returncode and (run.stderr or not failed):
        lines.append(error(run.stderr.strip() or f"the verifier exited with {run.returncode}", title="nimcert-verify"))
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
    return run.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
