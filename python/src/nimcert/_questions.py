"""The questions. Each takes whatever `Game.of` does, a `timeout` in seconds, and the path of the `program`."""

from __future__ import annotations

import operator
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, SupportsFloat, SupportsIndex

from ._answers import (
    Answer,
    Circuits,
    ComplexInfo,
    Conjecture,
    Formula,
    LatticeInfo,
    NimRegular,
    PPosition,
    PropertyP,
    Refutation,
    Solution,
    Table,
)
from ._asking import ask
from ._errors import InputError
from ._game import Game, OctalHeaps, nested, vector
from ._labels import Heaps, Naming, Sets, listed, number
from ._program import PathLike


def property_p(
    game: Any,
    *,
    witness: str | Iterable[tuple[SupportsIndex, Iterable[Hashable]]] | None = None,
    timeout: SupportsFloat | None = None,
    program: PathLike | None = None,
) -> PropertyP:
    """Are the P-positions closed under addition?

    `witness` is an identity as a paper prints it, or its terms as (coefficient, circuit). A wrong one raises
    `WrongWitness`.
    """
    game = Game.of(game)
    if isinstance(witness, str):
        if game._naming and game._naming.is_renamed:
            raise InputError("this game's labels cannot be used in a printed identity; give (coefficient, circuit)s")
    elif witness is not None:
        naming = _naming(game, timeout, program)
        witness = " ".join(f"{operator.index(times):+}e{{{','.join(naming.write(part))}}}" for times, part in witness)
    options = [] if witness is None else [f"--witness={witness}"]
    reply = ask(game, ["decide", "property-p", *options], timeout=timeout, program=program)
    terms, combination = reply.evidence("terms"), None
    if terms and reply.naming:
        combination = tuple((int(term["coefficient"]), reply.naming.read_numbers(term["circuit"])) for term in terms)
    return reply.answer(PropertyP, combination=combination, witness_confirmed=reply.data.get("witness") == "confirmed")


def nim_regular(game: Any, *, timeout: SupportsFloat | None = None, program: PathLike | None = None) -> NimRegular:
    """Has the complex a Nim-basis?"""
    reply = ask(Game.of(game), ["decide", "nim-regular"], timeout=timeout, program=program)
    sets = reply.evidence("sets")
    return reply.answer(
        NimRegular,
        basis=tuple(map(reply.naming.read_numbers, sets)) if sets and reply.naming else None,
        basis_is_duocs=reply.data.get("basis_is_duocs"),
        position=_frozen(reply.data.get("position")),
    )


def p_position(
    game: Any,
    position: Heaps | OctalHeaps,
    *,
    move_to: Heaps | OctalHeaps | None = None,
    timeout: SupportsFloat | None = None,
    program: PathLike | None = None,
) -> PPosition:
    """Is this position P? With `move_to`, raises `WrongWitness` unless that is a winning move."""
    game = Game.of(game)
    options = [] if move_to is None else [f"--move-to={_heaps(move_to, game, timeout, program)}"]
    operands = [_heaps(position, game, timeout, program)]
    reply = ask(game, ["decide", "p-position", *options], operands, timeout=timeout, program=program)
    # A heap past 2^53 comes as a string.
    to, move = reply.data.get("move_to"), reply.data.get("heap_move")
    return reply.answer(
        PPosition,
        move_to=None if to is None else tuple(map(int, to)),
        witness_confirmed=reply.data.get("witness") == "confirmed",
        heap_move=move and (move["heap"], tuple(move["leaves"])),
    )


def formula(
    game: Any,
    text: str,
    *,
    symmetric: bool = False,
    at: str | None = None,
    evidence: str | None = None,
    timeout: SupportsFloat | None = None,
    program: PathLike | None = None,
) -> Formula:
    """Does this formula give the P-positions, for all heap sizes?

    A label stands for the heap on its vertex. Unless labels take those names, the heaps are also a, b, c, … in order.

    With `symmetric`, it is enough that a symmetric image of the position satisfies it. With `at`, such as
    "6i, 6j, 1", it speaks of those positions alone, and its variables are their parameters. `evidence` allows only
    one kind of proof, "linear", "mosaic" or "automaton".
    """
    options = (["--symmetric"] if symmetric else []) + ([] if at is None else [f"--at={at}"])
    command = ["decide", "formula", *options, *_only(evidence)]
    reply = ask(Game.of(game), command, [text], timeout=timeout, program=program)
    data, found = reply.data, reply.data.get("counterexample")
    values = None if found is None else dict(zip(data["variables"], map(int, found)))
    return reply.answer(Formula, formula=data.get("formula"), counterexample=values, tested=data.get("tested"))


def _only(evidence: str | None) -> list[str]:
    return [] if evidence is None else [f"--evidence={evidence}"]


def solve(
    game: Any, *, evidence: str | None = None, timeout: SupportsFloat | None = None, program: PathLike | None = None
) -> Solution:
    """Finds the P-positions for all heap sizes. The answer is solved or unknown."""
    reply = ask(Game.of(game), ["solve", *_only(evidence)], timeout=timeout, program=program)
    keys = ["formula", "symmetries", "states", "base", "quotient_order", "p_elements", "cones", "pieces"]
    values = reply.data.get("heap_values")
    heap_values = None if values is None else tuple(values)
    rows = reply.data.get("doubling_defect")
    defect = rows and tuple((row["max_heap"], row["only_one"], row["either"]) for row in rows)
    details = {key: reply.data.get(key) for key in keys}
    return reply.answer(Solution, heap_values=heap_values, doubling_defect=defect, **details)


def circuits(
    game: Any, sets: Sets, *, timeout: SupportsFloat | None = None, program: PathLike | None = None
) -> Circuits:
    """Are these sets exactly the circuits?"""
    game = Game.of(game)
    naming = _naming(game, timeout, program)
    written = nested(map(_quoted, naming.write(members)) for members in listed(sets))
    reply = ask(game, ["decide", "circuits"], [written], timeout=timeout, program=program)
    wrong = reply.evidence("set")
    return reply.answer(Circuits, difference=None if wrong is None else naming.read_numbers(wrong))


def stratified(game: Any, *, timeout: SupportsFloat | None = None, program: PathLike | None = None) -> Answer:
    """Have the P-positions an affine stratification?"""
    return ask(Game.of(game), ["decide", "stratified"], timeout=timeout, program=program).answer(Answer)


def refute(
    game: Any,
    conjecture: str,
    *,
    max_heap: SupportsIndex | None = None,
    timeout: SupportsFloat | None = None,
    program: PathLike | None = None,
) -> Refutation:
    """Looks for the smallest counterexample with no value above `max_heap`. The answer is refuted or unknown."""
    options = [] if max_heap is None else [f"--max-heap={operator.index(max_heap)}"]
    reply = ask(Game.of(game), ["refute", *options], [conjecture], timeout=timeout, program=program)
    return reply.answer(Refutation, counterexample=_assignment(reply.data.get("counterexample")))


def conjecture(
    game: Any,
    sentence: str,
    *,
    formula: str | None = None,
    symmetric: bool = False,
    timeout: SupportsFloat | None = None,
    program: PathLike | None = None,
) -> Conjecture:
    """Is this sentence about outcomes `P(x)` and values `G(x)` true, for all values of its variables?

    `formula` gives the P-positions of a game that `solve` cannot guess, with `symmetric` up to its symmetries.
    It is proved before it is used.
    """
    options = ([] if formula is None else [f"--formula={formula}"]) + (["--symmetric"] if symmetric else [])
    reply = ask(Game.of(game), ["decide", "conjecture", *options], [sentence], timeout=timeout, program=program)
    values = _assignment(reply.data.get("counterexample"))
    return reply.answer(Conjecture, counterexample=values, searched=reply.data.get("searched"))


def _assignment(found: dict[str, Any] | None) -> dict[str, Any] | None:
    return None if found is None else {name: _frozen(value) for name, value in found.items()}


def table(
    game: Any,
    max_heap: SupportsIndex | Heaps | None,
    *,
    max_total: SupportsIndex | None = None,
    count_only: bool = False,
    certify: bool = False,
    timeout: SupportsFloat | None = None,
    program: PathLike | None = None,
) -> Table:
    """The P-positions up to one bound, or a bound for each heap. Raises `Undecided` if the table is cut short.

    `max_total` bounds the sum of the coordinates, and `max_heap` may then be None. A certificate is for all of `top`.
    """
    game = Game.of(game)
    if max_heap is None and max_total is None:
        raise InputError("a table needs max_heap or max_total")
    command = ["table", *(["--count"] if count_only else [])]
    command += [] if max_heap is None else [f"--max-heap={_top(max_heap, game, timeout, program)}"]
    command += [] if max_total is None else [f"--max-total={operator.index(max_total)}"]
    reply = ask(game, command, certify=certify, timeout=timeout, program=program)
    data = reply.data
    return Table(
        labels=reply.labels,
        top=_frozen(data["top"]),
        count=data["count"],
        p_positions=_frozen(data.get("p_positions")),
        statement=data.get("statement"),
        digest=data.get("digest"),
        certificate=reply.certificate,
    )


def info(
    game: Any, *, timeout: SupportsFloat | None = None, program: PathLike | None = None
) -> ComplexInfo | LatticeInfo:
    """Describes the game."""
    reply = ask(Game.of(game), ["info"], certify=False, timeout=timeout, program=program)
    data, naming = reply.data, reply.naming
    if naming is None:
        weights = data["positivity"]
        return LatticeInfo(
            dimension=data["dimension"],
            moves=_frozen(data["moves"]),
            defeated=_frozen(data["defeated"]),
            positivity=None if weights is None else tuple(map(int, weights)),
            tangent_cone_axiom=data["tangent_cone_axiom"],
            squarefree=data["squarefree"],
        )
    return ComplexInfo(
        labels=naming.labels,
        facets=None if data["facets"] is None else tuple(map(naming.read, data["facets"])),
        circuits=None if data["circuits"] is None else tuple(map(naming.read, data["circuits"])),
        defeated=_frozen(data["defeated"]),
        matrix=_frozen(data["matrix"]),
        rank=data["rank"],
        pointed=data["pointed"],
    )


def _naming(game: Game, timeout: SupportsFloat | None, program: PathLike | None) -> Naming:
    naming = game._naming or ask(game, ["info"], certify=False, timeout=timeout, program=program).naming
    if naming is None:
        raise InputError("a lattice game has no vertices")
    return naming


def _heaps(heaps: Heaps | OctalHeaps, game: Game, timeout: SupportsFloat | None, program: PathLike | None) -> str:
    if isinstance(heaps, OctalHeaps):
        return "heaps:" + ",".join(map(str, heaps.sizes))
    naming = _naming(game, timeout, program) if isinstance(heaps, Mapping) else None
    return ",".join(map(str, vector(heaps, naming)))


def _top(bounds: Any, game: Game, timeout: SupportsFloat | None, program: PathLike | None) -> str:
    """One bound for all heaps, or one for each."""
    return _heaps(bounds, game, timeout, program) if number(bounds) is None else str(number(bounds))


def _quoted(name: str) -> str:
    """A label from a file may hold a space or a bracket."""
    return f"'{name}'" if '"' in name else f'"{name}"'


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
