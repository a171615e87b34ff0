"""Values, counts, and the heaps of an octal game."""

import itertools

import pytest

import nimcert
from nimcert import Game, InputError, OctalHeaps


def test_values_of_nim_are_the_xor():
    found = nimcert.values([["a"], ["b"], ["c"]], {"a": 2, "b": 5, "c": 3}, certify=True)
    box = list(itertools.product(range(3), range(6), range(4)))
    assert found.values == tuple(a ^ b ^ c for a, b, c in box) == tuple(found.at(*x) for x in box)
    assert found.labels == ("a", "b", "c")
    assert found.certificate.verify(expect_digest=found.digest) and "beside a Nim heap" in found.certifies
    assert nimcert.values("nim:2", 1, certify=True).labels == (1, 2)
    assert nimcert.values("nim:2", 1).certificate is None
    with pytest.raises(InputError, match="not a position"):
        found.at(0, 6, 0)
    with pytest.raises(InputError, match="normal play"):
        nimcert.values(Game.of("nim:2", misere=True), 1)


def test_counts():
    assert nimcert.counts("nim:3", max_heap=range(5)).counts == (1, 4, 7, 16, 19)
    found = nimcert.counts("nim:4", max_total=range(0, 9, 2), exactly=True)
    assert (found.bounds, found.counts) == ((0, 2, 4, 6, 8), (1, 6, 7, 36, 13))
    assert nimcert.counts("nim:2", max_heap=1, max_total=range(5)).counts == (1, 1, 2, 2, 2)
    assert nimcert.table("nim:2", None, max_total=3).p_positions == ((0, 0), (1, 1))
    for bounds in [3, range(0), range(1, 6, 2), range(4, 0, -1)]:
        with pytest.raises(InputError, match="range"):
            nimcert.counts("nim:2", max_heap=bounds)


def test_heaps_of_an_octal_game():
    assert nimcert.single_heap_values("octal:0.77,8") == (0, 1, 2, 3, 1, 4, 3, 2, 1)
    assert nimcert.p_position("octal:0.77,8", OctalHeaps([1, 2, 3]))
    answer = nimcert.p_position("octal:0.77,8", OctalHeaps([5]))
    assert (answer.heap_move, answer.move_to) == ((5, (2, 2)), (0, 2, 0, 0, 0, 0, 0, 0))
    assert nimcert.p_position("octal:0.77,8", OctalHeaps([5]), move_to=OctalHeaps([2, 2])).witness_confirmed
    with pytest.raises(InputError, match="octal"):
        nimcert.p_position("nim:2", OctalHeaps([1, 2]))


def test_an_unknown_has_its_doubling_defect():
    # A complex has no mosaic, so the search gives up at once. In Nim, x is P exactly when 2x is.
    assert nimcert.solve("nim:2", evidence="mosaic").doubling_defect == ((8, 0, 9), (16, 0, 17), (24, 0, 25))
    assert nimcert.solve("nim:2").doubling_defect is None


def test_a_solution_counts_its_cones_or_pieces():
    by_cones = nimcert.solve("path:4,2", evidence="cones")
    assert (by_cones.cones, by_cones.pieces) == (2, None)
    by_mosaic = nimcert.solve("moves:[[1,0],[0,1]]", evidence="mosaic")
    assert (by_mosaic.cones, by_mosaic.pieces) == (None, 1)
