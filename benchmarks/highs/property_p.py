"""Property P by one HiGHS linear program for each facet, in floating point and with no certificate.

Reads `facets:123,14` lines from the file that is its argument, and prints how many of them have the property.
"""

from __future__ import annotations

import sys

import numpy as np
from scipy.optimize import linprog


def circuits(vertices: int, facets: list[int]) -> list[int]:
    faces = {subset for subset in range(1 << vertices) if any(subset & ~facet == 0 for facet in facets)}
    others = (subset for subset in range(1 << vertices) if subset not in faces)
    return [other for other in others if all(other ^ 1 << v in faces for v in range(vertices) if other >> v & 1)]


def holds(vertices: int, facets: list[int]) -> bool:
    """Each facet needs weights that are positive on it and zero on every circuit. The first without any settles it."""
    rows = np.array([[circuit >> v & 1 for v in range(vertices)] for circuit in circuits(vertices, facets)])
    if not len(rows):
        return True
    for facet in facets:
        bounds = [(1 if facet >> v & 1 else None, None) for v in range(vertices)]
        if not linprog(np.zeros(vertices), A_eq=rows, b_eq=np.zeros(len(rows)), bounds=bounds, method="highs").success:
            return False
    return True


def main() -> None:
    count = 0
    with open(sys.argv[1]) as lines:
        for line in lines:
            facets = [sum(1 << int(v) - 1 for v in facet) for facet in line.strip().removeprefix("facets:").split(",")]
            count += holds(max(facets).bit_length(), facets)
    print(count)


if __name__ == "__main__":
    main()
