"""Vertex labels: their order, and the names under which the program knows them."""

from __future__ import annotations

import operator
import re
from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any, SupportsIndex, Union

from ._errors import InputError

Heaps = Union[Iterable[SupportsIndex], Mapping[Any, SupportsIndex]]
Sets = Iterable[Iterable[Hashable]]


def number(label: Any) -> int | None:
    """The value of an integer of any type, such as Sage's or NumPy's."""
    try:
        return operator.index(label)
    except TypeError:
        return None


def _spelling(value: object) -> str:
    if isinstance(value, Set):
        return repr(sorted(map(_spelling, value)))
    return repr([*map(_spelling, value)] if isinstance(value, tuple) else value)


def _is_iterable(values: object) -> bool:
    return isinstance(values, Iterable) or hasattr(values, "__getitem__")


def listed(values: Iterable[Any]) -> list[Any]:
    """The values as a list. A set is sorted, since its order changes from run to run, and the digest would too."""
    if isinstance(values, (str, bytes)) or number(values) is not None or not _is_iterable(values):
        raise InputError(f"expected a list of labels, found {values!r}; write sets as in [[1, 2], [2, 3]]")
    return sorted(values, key=_spelling) if isinstance(values, Set) else list(values)


def ordered(labels: Iterable[Hashable]) -> tuple[Hashable, ...]:
    """Orders labels as the program does: integers by value, then the rest by first appearance."""
    return tuple(sorted(dict.fromkeys(labels), key=lambda label: (number(label) is None, number(label) or 0)))


def plain_name(label: Hashable) -> str | None:
    """How to write the label so that the program reads it back unchanged, even in an identity."""
    if isinstance(label, str):
        return label if re.fullmatch(r"[^\W\d]\w{0,40}", label) else None
    value = number(label)
    return None if value is None else str(value)


@dataclass(frozen=True)
class Naming:
    """The labels in the order of the heaps, and the program's name for each."""

    labels: tuple[Hashable, ...]
    names: tuple[str, ...]

    @classmethod
    def of_program(cls, labels: Iterable[Hashable]) -> Naming:
        """The naming of a game that the program has read, where each label is its own name."""
        in_order = tuple(labels)
        return cls(in_order, tuple(map(str, in_order)))

    @cached_property
    def _name(self) -> dict[Hashable, str]:
        return dict(zip(self.labels, self.names))

    @cached_property
    def _label(self) -> dict[str, Hashable]:
        return dict(zip(self.names, self.labels))

    @property
    def is_renamed(self) -> bool:
        return self.names != tuple(map(plain_name, self.labels))

    def legend(self) -> str:
        return "Labels are numbered: " + ", ".join(f"{label!r} -> {name}" for label, name in self._name.items()) + "."

    def write(self, labels: Iterable[Hashable]) -> list[str]:
        return [self._name[self._known(label)] for label in listed(labels)]

    def read(self, names: Iterable[object]) -> tuple[Hashable, ...]:
        return tuple(self._label[str(name)] for name in names)

    def read_numbers(self, numbers: Iterable[int]) -> tuple[Hashable, ...]:
        """A set as a certificate has it, with vertices counted from 1."""
        return tuple(self.labels[vertex - 1] for vertex in numbers)

    def in_order(self, heaps: Mapping[Any, SupportsIndex]) -> list[SupportsIndex]:
        """A heap that is left out is empty."""
        known = {self._known(label): heap for label, heap in heaps.items()}
        return [known.get(label, 0) for label in self.labels]

    def _known(self, label: Hashable) -> Hashable:
        if label not in self._name:
            raise InputError(f"{label!r} is not a vertex of the game")
        return label
