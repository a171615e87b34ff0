"""What the questions return. A set is a tuple of the user's labels, and a position has a heap for each of `labels`."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from . import _notebook
from ._certificate import Certificate
from ._errors import InputError, Undecided

Position = tuple[int, ...]
Vertices = tuple[Hashable, ...]


@dataclass(frozen=True)
class _Labelled:
    labels: Vertices | None

    def by_label(self, position: Position) -> dict[Hashable, int]:
        """A position as a heap for each label."""
        if self.labels is None or len(self.labels) != len(position):
            raise InputError(f"the labels {self.labels} do not fit the position {position}")
        return dict(zip(self.labels, position))


@dataclass(frozen=True)
class Answer(_Labelled):
    """True for yes, solved and refuted, and false for no. Unknown is neither: testing it raises `Undecided`."""

    answer: Literal["yes", "no", "solved", "refuted", "unknown"]
    statement: str | None
    digest: str | None
    reason: str
    certificate: Certificate | None

    @property
    def known(self) -> bool:
        return self.answer != "unknown"

    def __bool__(self) -> bool:
        if not self.known:
            raise Undecided(f"the answer is unknown, so it is neither true nor false: {self.reason}")
        return self.answer != "no"

    def __str__(self) -> str:
        return "\n".join(filter(None, [f"{self.answer.capitalize()}. {self.statement or ''}".strip(), self.reason]))

    def _repr_html_(self) -> str:
        colour = _notebook.GOOD if self.known else _notebook.NEUTRAL
        parts = [_notebook.paragraph(self.statement), _notebook.paragraph(self.reason), _notebook.digest(self.digest)]
        return _notebook.card(self.answer.capitalize(), *parts, colour=colour)


@dataclass(frozen=True)
class PropertyP(Answer):
    """For no, `combination` has the terms (coefficient, circuit) of a sum that lies on a face."""

    combination: tuple[tuple[int, Vertices], ...] | None
    witness_confirmed: bool


@dataclass(frozen=True)
class NimRegular(Answer):
    """For yes, the Nim-basis. For no, a `position` whose outcome is not what its binary layers would make it."""

    basis: tuple[Vertices, ...] | None
    basis_is_duocs: bool | None
    position: Position | None


@dataclass(frozen=True)
class PPosition(Answer):
    """For no, a winning move leads to `move_to`. In an octal game, `heap_move` is its heap and what that becomes."""

    move_to: Position | None
    witness_confirmed: bool
    heap_move: tuple[int, tuple[int, ...]] | None = None


@dataclass(frozen=True)
class Formula(Answer):
    """`formula` is as it was understood. For no, `counterexample` has the value of each variable.

    For unknown, the formula is right wherever no variable is over `tested`.
    """

    formula: str | None
    counterexample: Mapping[str, int] | None = field(hash=False)
    tested: int | None


@dataclass(frozen=True)
class Solution(Answer):
    """The P-positions for all heap sizes: a `formula` where one was found, and the size of the automaton behind it.

    With a number of `symmetries`, a position is P if its image under one of them satisfies the formula.
    A heap game has a `quotient_order` and a number of `p_elements`, and in normal play the `heap_values`.
    A union of cones has their number in `cones`, and a mosaic has a number of `pieces`.
    An unknown may have a `doubling_defect`: each row has a largest heap, and for how many x under it only one of x and
    2x is P, and either is.
    """

    formula: str | None
    symmetries: int | None
    states: int | None
    base: int | None
    quotient_order: int | None = None
    p_elements: int | None = None
    heap_values: tuple[int, ...] | None = None
    doubling_defect: tuple[tuple[int, int, int], ...] | None = None
    cones: int | None = None
    pieces: int | None = None


@dataclass(frozen=True)
class Circuits(Answer):
    """For no, `difference` is a circuit that was left out, or a listed set that is no circuit."""

    difference: Vertices | None


@dataclass(frozen=True)
class Conjecture(Answer):
    """For no, `counterexample` has the value of each variable. For unknown, none has all values at most `searched`."""

    counterexample: Mapping[str, int | Position] | None = field(hash=False)
    searched: int | None


@dataclass(frozen=True)
class Refutation(Answer):
    """`counterexample` has the value of each variable. The certificate's claim is the outcomes that it gives."""

    counterexample: Mapping[str, int | Position] | None = field(hash=False)


@dataclass(frozen=True)
class Table(_Labelled):
    """The P-positions at or below `top`, and within any total. Without a certificate, no verifier has checked them."""

    top: Position
    count: int
    p_positions: tuple[Position, ...] | None = field(repr=False)
    statement: str | None
    digest: str | None
    certificate: Certificate | None

    def _repr_html_(self) -> str:
        heading = f"{self.count:,} P-position{'' if self.count == 1 else 's'} at or below {self.top}"
        heaps = self.labels or [f"x{index + 1}" for index in range(len(self.top))]
        rows = _notebook.table(heaps, self.p_positions) if self.p_positions else ""
        proof = _notebook.digest(self.digest) or _notebook.paragraph("This table is not certified.")
        return _notebook.card(heading, rows, proof, colour=_notebook.GOOD if self.digest else _notebook.NEUTRAL)


@dataclass(frozen=True)
class ComplexInfo(_Labelled):
    """Facts about a complex, with no certificate. What is too large to work out is None."""

    facets: tuple[Vertices, ...] | None
    circuits: tuple[Vertices, ...] | None
    defeated: tuple[Position, ...]
    matrix: tuple[tuple[int, ...], ...] | None
    rank: int | None
    pointed: bool


@dataclass(frozen=True)
class LatticeInfo:
    """Facts about a lattice game, with no certificate."""

    dimension: int
    moves: tuple[tuple[int, ...], ...]
    defeated: tuple[Position, ...]
    positivity: tuple[int, ...] | None
    tangent_cone_axiom: bool
    squarefree: bool
