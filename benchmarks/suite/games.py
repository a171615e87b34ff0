"""The inputs: all complexes on six vertices, and seeded random ones."""

from __future__ import annotations

import json
import random

from .measure import output_of

VERTICES = 6
MOST_FACETS = 20


def on_six_vertices(copies: int) -> list[str]:
    """Each class so many times: as nauty lists it, and then with its vertices shuffled."""
    graphs = [
        graph
        for facets in range(1, MOST_FACETS + 1)
        for graph in output_of("nauty-genbg", "-q", "-A", "-d1:1", str(VERTICES), str(facets)).split()
    ]
    rng, labels, games = random.Random(6), "123456", []
    for copy in range(copies):
        for graph in graphs:
            order = rng.sample(labels, VERTICES) if copy else labels
            games.append("facets:" + ",".join("".join(order[v] for v in facet) for facet in _facets(graph)))
    return games


def _facets(graph6: str) -> list[list[int]]:
    """The graph joins each facet to its vertices, which come first."""
    bits = "".join(f"{ord(letter) - 63:06b}" for letter in graph6[1:])
    facets = range(VERTICES, ord(graph6[0]) - 63)
    return [[v for v in range(VERTICES) if bits[facet * (facet - 1) // 2 + v] == "1"] for facet in facets]


def random_facets(vertices: int) -> str:
    """Half as many faces as vertices, each with half of them."""
    rng, labels = random.Random(vertices), range(1, vertices + 1)
    faces = [rng.sample(labels, vertices // 2) for _ in range(vertices // 2)]
    return "facets:" + json.dumps(faces + [[vertex] for vertex in labels])


def random_circuits(vertices: int) -> str:
    """Three quarters as many circuits as vertices, each with half of them. They span only a part of the space."""
    rng, labels = random.Random(vertices), range(1, vertices + 1)
    return "circuits:" + json.dumps([rng.sample(labels, vertices // 2) for _ in range(3 * vertices // 4)])
