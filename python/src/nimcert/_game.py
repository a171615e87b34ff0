"""Python's objects as games that the program can read."""

from __future__ import annotations

import itertools
import json
import operator
import os
import re
from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass, replace
from typing import Any, Literal, SupportsIndex

from ._errors import InputError
from ._labels import Heaps, Naming, Sets, listed, ordered, own_name

# Two letters or more before the colon, since one is a Windows drive.
_INLINE = re.compile(r"\s*([A-Za-z]\w+:|[\[{])")


def vector(heaps: Heaps, naming: Naming | None) -> tuple[int, ...]:
    if isinstance(heaps, Mapping):
        if naming is None:
            raise InputError("heaps can be given by label only for a game built from labelled sets or a graph")
        heaps = naming.in_order(heaps)
    if isinstance(heaps, (str, bytes, Set)):
        raise InputError(f"expected a list of integers, found {heaps!r}")
    return tuple(map(operator.index, heaps))


def nested(rows: Iterable[Iterable[object]]) -> str:
    return "[" + ",".join("[" + ",".join(map(str, row)) + "]" for row in rows) + "]"


@dataclass(frozen=True)
class Game:
    """A game, ready to be asked about. Make one with `of`, `facets`, `circuits`, `graph` or `moves`."""

    _text: str = ""
    _path: str = "-"
    _naming: Naming | None = None
    _defeated: tuple[tuple[int, ...], ...] = ()
    _misere: bool = False
    _format: str | None = None
    _as: str | None = None

    @property
    def labels(self) -> tuple[Hashable, ...] | None:
        """The vertices in the order of the heaps. None for a lattice game, or one that the program is yet to read."""
        return self._naming.labels if self._naming else None

    @classmethod
    def of(
        cls,
        game: Any,
        *,
        defeated: Iterable[Heaps] = (),
        misere: bool = False,
        format: str | None = None,
        as_: Literal["clique", "independence"] | None = None,
    ) -> Game:
        """Takes an inline form, a path, a `game` object as a dict, a list of facets, a Sage complex or a graph.

        No move may land on a position in `defeated`. With `misere`, nor on any that then has no move.
        `format` names the format of a file, and `as_` a complex to play on in place of a graph's edges.
        """
        own = cls._recognise(game)
        if own._naming and format is not None:
            raise InputError("format is for a file, and this game is made of Python objects")
        own = replace(own, _format=own._format if format is None else format, _as=own._as if as_ is None else as_)
        more = tuple(vector(position, own._naming) for position in defeated)
        return replace(own, _defeated=tuple(dict.fromkeys(own._defeated + more)), _misere=own._misere or misere)

    @classmethod
    def facets(cls, faces: Sets, *, vertices: Iterable[Hashable] = ()) -> Game:
        """The complex with these faces. A member of `vertices` that is in none is an isolated vertex."""
        return cls._complex("facets", faces, vertices)

    @classmethod
    def circuits(cls, circuits: Sets, *, vertices: Iterable[Hashable] = ()) -> Game:
        """The complex with these minimal non-faces. `vertices` may add some that are in none."""
        return cls._complex("circuits", circuits, vertices)

    @classmethod
    def graph(cls, graph: Any, faces: Literal["edges", "clique", "independence"] = "edges") -> Game:
        """A networkx or Sage graph. The faces are its vertices and edges, its cliques, or its independent sets."""
        if graph.is_directed():
            raise InputError("the graph is directed; make it undirected first")
        vertices = ordered(graph)
        # Both libraries put a key or a label after the two ends.
        edges = dict.fromkeys(frozenset(edge[:2]) for edge in graph.edges())
        for edge in edges:
            if len(edge) == 1:
                raise InputError(f"the graph has a loop at {next(iter(edge))!r}")
        if faces == "edges":
            return cls.facets(list(edges), vertices=vertices)
        if faces == "independence":
            return cls.circuits(list(edges), vertices=vertices)
        if faces == "clique":
            # There may be exponentially many cliques, but the circuits are only the missing edges.
            missing = [pair for pair in itertools.combinations(vertices, 2) if frozenset(pair) not in edges]
            return cls.circuits(missing, vertices=vertices)
        raise InputError(f"faces is 'edges', 'clique' or 'independence', not {faces!r}")

    @classmethod
    def moves(cls, moves: Iterable[Iterable[SupportsIndex]]) -> Game:
        """The lattice game in which a move subtracts one of these vectors."""
        return cls("moves:" + nested(vector(move, None) for move in listed(moves)))

    @classmethod
    def _recognise(cls, game: Any) -> Game:
        if isinstance(game, Game):
            return game
        if isinstance(game, str) and _INLINE.match(game):
            return cls(game)
        if isinstance(game, (str, os.PathLike)):
            return cls(_path=os.path.abspath(game))
        if isinstance(game, Mapping):
            return cls(json.dumps(dict(game), default=operator.index))
        if hasattr(game, "facets") and hasattr(game, "vertices"):
            return cls.facets(game.facets(), vertices=game.vertices())
        if hasattr(game, "edges") and hasattr(game, "is_directed"):
            return cls.graph(game)
        if isinstance(game, Iterable):
            return cls.facets(game)
        raise TypeError(f"cannot make a game of {type(game).__name__}")

    @classmethod
    def _complex(cls, form: str, sets: Sets, vertices: Iterable[Hashable]) -> Game:
        rows = [listed(row) for row in listed(sets)]
        labels = ordered(itertools.chain(listed(vertices), *rows))
        place = {label: index for index, label in enumerate(labels)}
        rows = sorted((sorted(row, key=place.__getitem__) for row in rows), key=lambda row: [place[v] for v in row])
        if form == "facets":
            # These keep isolated vertices and fix the order. The program drops those that are inside a facet.
            rows = [[label] for label in labels] + rows

        # The program's sentences use the labels if it can read them all, and will order them as we do.
        naming = Naming(labels, tuple(filter(None, map(own_name, labels))))
        if labels and len(set(naming.names)) == len(labels) and ordered(itertools.chain(*rows)) == labels:
            return cls(f"{form}:{nested(map(naming.write, rows))}", _naming=naming)

        numbered = [[place[label] + 1 for label in row] for row in rows]
        text = json.dumps({"kind": "simplicial", "vertices": len(labels), form: numbered})
        return cls(text, _naming=Naming(labels, tuple(str(index + 1) for index in place.values())))

    def _options(self) -> list[str]:
        defeated = [f"--defeated={nested(self._defeated)}"] if self._defeated else []
        reading = [f"--{name}={own}" for name, own in [("format", self._format), ("as", self._as)] if own is not None]
        return reading + defeated + (["--misere"] if self._misere else [])
