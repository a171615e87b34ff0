"""The rows of labels in a Python object: faces as they are, and edges without their data."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Mapping
from typing import Any

from ._errors import InputError, InputWarning
from ._labels import Sets, listed, number

_AS_EDGES = "if the rows are edges with weights, pass [row[:2] for row in rows]"


def is_edge_view(value: object) -> bool:
    """Whether this is what `edges` gives for a graph of networkx or Sage."""
    name = type(value).__name__
    return "Edge" in name and name.endswith("View")


def rows_of(sets: Sets) -> list[list[Hashable]]:
    kind = type(sets)
    if is_edge_view(sets):
        if kind.__name__.startswith(("In", "Out")):
            raise InputError("these are the edges of a directed graph; make it undirected first")
        # A key, a label or a weight may follow the two ends.
        return [listed(edge)[:2] for edge in sets]
    if kind.__module__.startswith("networkx"):
        raise InputError(f"networkx's {kind.__name__} does not list faces; pass the graph itself, or its edges")

    given = listed(sets)
    if any(isinstance(row, Mapping) for row in given):
        raise InputError("expected a list of labels, found a dictionary; write sets as in [[1, 2], [2, 3]]")
    rows = [listed(row) for row in given]
    # Sage puts None after an edge that has no label, and networkx a dictionary.
    if rows and all(len(row) == 3 and (row[2] is None or isinstance(row[2], Mapping)) for row in rows):
        rows = [row[:2] for row in rows]
    for row in rows:
        for label in row:
            _check_label(label)
    _check_padding(rows)
    _check_weights(rows)
    return rows


def _check_label(label: Any) -> None:
    try:
        hash(label)
    except TypeError:
        raise InputError(f"{label!r} cannot be a vertex, since it is not hashable") from None
    # NaN is unequal to itself, and pandas' NA does not say.
    if str(label == label) in ("False", "<NA>"):
        raise InputError(f"{label!r} is a missing value, and no vertex; leave it out of its row")


def _check_padding(rows: list[list[Any]]) -> None:
    """Refuses a None that stands among numbers or only at the ends of rows, where it is hardly a vertex."""
    gaps = [[label is None for label in row] for row in rows]
    among_numbers = all(label is None or number(label) is not None for row in rows for label in row)
    if any(map(any, gaps)) and (among_numbers or all(row == sorted(row) for row in gaps)):
        raise InputError("None can be read as a vertex or as a missing value; give it another label, or leave it out")


def _check_weights(rows: list[list[Any]]) -> None:
    """Looks for a third column of numbers that differs in kind from the first two."""
    if not rows or any(len(row) != 3 or not hasattr(row[2], "__float__") for row in rows):
        return
    ends = [label for row in rows for label in row[:2]]
    if any(number(row[2]) is None for row in rows) and not any(isinstance(end, float) for end in ends):
        raise InputError(f"the third entries are not all integers, so they are hardly vertices; {_AS_EDGES}")
    if len(rows) > 1 and not any(hasattr(end, "__float__") for end in ends):
        warnings.warn(f"the third entries are read as vertices; {_AS_EDGES}", InputWarning, stacklevel=2)
