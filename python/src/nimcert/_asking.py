"""One run of the program on one game, and what it replies."""

from __future__ import annotations

import tempfile
import warnings
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsFloat, TypeVar

from . import _program
from ._answers import Answer
from ._certificate import Certificate
from ._errors import InputError, InputWarning, Undecided, WrongWitness
from ._game import Game
from ._labels import Naming
from ._program import PathLike

_A = TypeVar("_A", bound=Answer)


@dataclass(frozen=True)
class Reply:
    game: Game
    data: dict[str, Any]
    certificate: Certificate | None
    parsed: dict[str, Any]
    naming: Naming | None

    @property
    def labels(self) -> tuple[Hashable, ...] | None:
        return self.naming.labels if self.naming else None

    def evidence(self, key: str) -> Any:
        return self.parsed.get("evidence", {}).get(key)

    def answer(self, kind: type[_A], **details: Any) -> _A:
        data, naming = self.data, self.game._naming
        reason = f"{data['reason']}\n{naming.legend()}" if naming and naming.is_renamed else data["reason"]
        answer = kind(
            self.labels, data["answer"], data["statement"], data["digest"], reason, self.certificate, **details
        )
        if data.get("witness") == "wrong":
            raise WrongWitness(_with_legend(data["misprint"], self.game), answer)
        return answer


def ask(
    game: Game,
    command: Sequence[str],
    operands: Sequence[str] = (),
    *,
    certify: bool = True,
    timeout: SupportsFloat | None,
    program: PathLike | None,
) -> Reply:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "certificate.json")
        options = ["--json", *game._options()]
        options += [f"--output={file}"] if certify else []
        options += [] if timeout is None else [f"--timeout={float(timeout)}"]
        run = _program.run(program, [*command, *options, "--", game._path, *operands], game._text)
        certificate = Certificate.load(file, program=program) if file.is_file() else None
    if certificate and game._path != "-":
        certificate = certificate._made_from(game._path)

    if run.code == 2:
        raise InputError(_with_legend(run.message, game))
    if run.code not in (0, 1, 3):
        raise run.failure()
    for message in run.warnings:
        warnings.warn(message, InputWarning, stacklevel=3)
    objects = run.objects()
    if len(objects) > 1:
        raise InputError(f"this names {len(objects)} games; ask about one at a time")
    data = objects[0] if objects else {}
    # A table or a description has no way to say "unknown", and part of a table must not pass for the whole.
    if run.code == 3 and "answer" not in data:
        raise Undecided(run.message)
    if not data or (run.code == 1 and data.get("witness") != "wrong"):
        raise run.failure()
    parsed = certificate.data if certificate else {}
    return Reply(game, data, certificate, parsed, game._naming or _naming(data, parsed))


def _with_legend(message: str, game: Game) -> str:
    return f"{message}\n{game._naming.legend()}" if game._naming and game._naming.is_renamed else message


def _naming(data: dict[str, Any], certificate: dict[str, Any]) -> Naming | None:
    """The labels of a game that only the program has read."""
    labels = data.get("labels") or certificate.get("about", {}).get("labels")
    labels = labels or range(1, certificate.get("game", {}).get("vertices", 0) + 1)
    return Naming.of_program(labels) if labels else None
