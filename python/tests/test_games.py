"""The objects that are taken as games, and their labels on the way back."""

import os
import subprocess
import sys
import warnings
from pathlib import Path

import networkx as nx
import pytest
from conftest import GOOD, GOOD_DIGEST, ROOT

import nimcert
from nimcert import Game, InputError, InputWarning


class Integer:
    """As Sage's: equal to an int, but not one, and unknown to `json`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value

    def __hash__(self):
        return hash(self.value)

    def __eq__(self, other):
        return self.value == other


class SimplicialComplex:
    """As Sage's: the facets are a set, and the vertices a tuple."""

    def __init__(self, facets):
        self._facets = [tuple(map(Integer, facet)) for facet in facets]

    def facets(self):
        return frozenset(self._facets)

    def vertices(self):
        return tuple({vertex for facet in self._facets for vertex in facet})


class EdgesView(list):
    """As Sage's: each edge has a label after its ends."""


def sets(rows):
    return {frozenset(row) for row in rows}


@pytest.mark.parametrize(
    "game",
    [
        "path:4,2",
        GOOD,
        str(GOOD),
        {"kind": "simplicial", "vertices": Integer(4), "facets": [[1, 2], [2, 3], [3, 4]]},
        [[3, 4], [2, 1], [2, 3], [2]],
        ((n, n + 1) for n in range(3)),
        [["z", "y"], ["y", "x"], ["x", "a"]],
        SimplicialComplex([[0, 1], [1, 2], [2, 3]]),
        nx.path_graph(4),
        nx.MultiGraph([(0, 1), (0, 1), (1, 2), (2, 3)]),
        nx.path_graph(4).edges,
        nx.path_graph(4).edges(),
        nx.path_graph(4).edges(data=True),
        nx.path_graph(4).edges(data="weight", default=7),
        list(nx.path_graph(4).edges(data=True)),
        nx.MultiGraph([(0, 1), (0, 1), (1, 2), (2, 3)]).edges,
        [(0, 1, None), (1, 2, None), (2, 3, None)],
        EdgesView([(0, 1, 9), (1, 2, "x"), (2, 3, None)]),
    ],
)
def test_each_way_to_give_a_game_has_the_same_digest(game):
    assert nimcert.property_p(game).digest == GOOD_DIGEST


@pytest.mark.parametrize(
    "labels",
    [
        (-5, 0, 10, 10**30),
        ("d", "γ", "b_1", "a"),
        (1, "1", "01", "a b"),
        ((0, 0), frozenset({1, 2}), None, 2.5),
        ("'\"", "]]", "\n#", ""),
    ],
)
def test_answers_use_the_labels(labels):
    a, b, c, d = labels
    game = [[a, b], [b, c], [c, d]]
    answer = nimcert.property_p(game)
    assert (answer.digest, answer.labels) == (GOOD_DIGEST, labels)
    assert set(answer.combination) == {(1, (a, c)), (1, (b, d)), (-1, (a, d))}
    assert nimcert.property_p(game, witness=answer.combination).witness_confirmed
    assert nimcert.info(game).circuits == ((a, c), (a, d), (b, d))
    assert nimcert.circuits(game, [[c, a], [b, d]]).difference == (a, d)
    assert sets(nimcert.nim_regular([[a], [b]]).basis) == sets([[], [a, b]])
    move = nimcert.p_position(game, {d: 5, a: 2})
    assert move.by_label(move.move_to) == {a: 2, b: 0, c: 0, d: 2}


def test_the_reason_uses_the_labels_or_says_how_they_are_numbered():
    assert "e{a,c}" in nimcert.property_p([["a", "b"], ["b", "c"], ["c", "d"]]).reason
    assert "(0, 1) -> 2" in nimcert.property_p(nx.grid_2d_graph(2, 2)).reason


def test_labels_that_only_the_program_has_read():
    game = 'facets:[[x,"y z"],["y z",w]]'
    assert nimcert.circuits(game, [["x", "y z"]]).difference in [("x", "y z"), ("x", "w")]
    assert nimcert.p_position(game, {"w": 1}).labels == ("x", "y z", "w")


def test_the_digest_does_not_depend_on_how_strings_hash():
    code = "import nimcert; print(nimcert.property_p({frozenset(s) for s in ['abc', 'cd', 'de', 'bf']}).digest)"
    environments = ({**os.environ, "PYTHONPATH": str(ROOT / "python/src"), "PYTHONHASHSEED": seed} for seed in "1234")
    assert (
        len({subprocess.check_output([sys.executable, "-c", code], env=variables) for variables in environments}) == 1
    )


def test_a_graph_three_ways_keeps_its_isolated_vertex():
    graph = nx.cycle_graph(3)
    graph.add_node("alone")
    assert sets(nimcert.info(graph).facets) == sets([[0, 1], [1, 2], [0, 2], ["alone"]])
    assert sets(nimcert.info(Game.graph(graph, "clique")).facets) == sets([[0, 1, 2], ["alone"]])
    assert sets(nimcert.info(Game.graph(graph, "independence")).facets) == sets([v, "alone"] for v in range(3))


def test_clique_complexes_agree_with_networkx():
    for graph in nx.graph_atlas_g()[1:53]:
        assert sets(nimcert.info(Game.graph(graph, "clique")).facets) == sets(nx.find_cliques(graph))


def test_vertices_fixes_the_order_of_names():
    game = Game.circuits([["a", "b"], ["b", "c"]], vertices=["c", "b", "a"])
    assert nimcert.info(game).labels == ("c", "b", "a")
    assert nimcert.p_position(game, [1, 1, 0])


def test_sage_integers_as_arguments():
    game = SimplicialComplex([[1], [2]])
    assert nimcert.p_position(game, [Integer(3), Integer(2)], timeout=Integer(9)).move_to == (2, 2)
    assert nimcert.table(game, Integer(2)).count == 3
    assert nimcert.refute(game, "P(x)", max_heap=Integer(1))
    assert all(isinstance(label, Integer) for label in nimcert.info(game).labels)


def test_misere_and_defeated():
    expected = ((0, 1), (1, 0), (2, 2))
    assert nimcert.table(Game.of("nim:2", misere=True), 2).p_positions == expected
    assert nimcert.table(Game.of([["a"], ["b"]], defeated=[{}]), 2).p_positions == expected
    assert nimcert.table(Game.of(Game.moves([[1], [2]]), defeated=[[0]]), 5).p_positions == ((1,), (4,))


def test_a_game_too_long_for_a_command_line():
    assert nimcert.p_position("facets:[" + "[1,2]," * 40_000 + "]", [0, 0])


def test_a_file_may_be_named_like_an_option_or_a_form():
    for name in ["--help", "-", "nim:2"]:
        Path(name).write_text("path:4,2")
        assert nimcert.property_p(Path(name)).digest == GOOD_DIGEST


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("facets:13", "the vertex 2 is in no face"),
        ("missing.json", "no such file"),
        ("nim:2..3", "2 games"),
        ([1, 2, 3], "list of labels"),
        (["12", "23"], "list of labels"),
        ([["a", "a"]], "vertex a twice"),
        ([], "vert"),
        (nx.DiGraph([(1, 2)]), "directed"),
        (nx.Graph([(1, 1)]), "loop at 1"),
        (nx.DiGraph([(1, 2)]).edges, "directed"),
        (nx.path_graph(3).degree, "DegreeView does not list faces"),
        (nx.path_graph(3).adj, "pass the graph itself"),
        ({0: [1], 1: [0]}, "pass the graph itself"),
        ({"kind": "lattice", "moves": {(1,)}}, "expected a game object"),
        ([(0, 1, 2.5), (1, 2, 1.0)], "edges with weights"),
        ([[1, 2, 3], [1, 4, None]], "missing value"),
        ([["a", "b", "c"], ["a", "d", None]], "missing value"),
        ([[1, 2, 3], [1, 4, float("nan")]], "missing value"),
        ([([0, 1], 0.0)], "not hashable"),
        ([{"source": 1, "target": 2}], "found a dictionary"),
        ([1.5], "list of labels"),
    ],
)
def test_bad_games(game, words):
    with pytest.raises(InputError, match=words):
        nimcert.property_p(game)


def test_a_second_reading_is_a_warning_with_the_option_that_settles_it():
    file = Path("counted.txt")
    file.write_text("3 4\n1 2\n2 3\n1 4\n")
    with pytest.warns(InputWarning, match=r"(?s)line 1.*a line of counts.*--header skips it"):
        assert len(nimcert.info(file).facets) == 4
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert len(nimcert.info(Game.of(file, header=False)).facets) == 4
        assert nimcert.info(Game.of(file, header=True)).facets == ((1, 2), (1, 4), (2, 3))
    with pytest.warns(InputWarning, match="edges with weights"):
        assert len(nimcert.info([("a", "b", 1), ("b", "c", 2)]).labels) == 5


def test_missing_names_the_empty_cells_of_a_file():
    file = Path("padded.csv")
    file.write_text("1,2,3\n1,4,NA\n")
    assert nimcert.info(Game.of(file, missing="NA")).facets == ((1, 2, 3), (1, 4))


def test_a_label_in_a_formula_is_its_vertex():
    for game in [
        Game.facets([["c"], ["a", "b"]]),
        Game.circuits([["a", "c"], ["b", "c"]], vertices=["c", "b", "a"]),
        Game.circuits([["a", "c"], ["b", "c"]], vertices=["c", (0, 1), "a", "b"]),
    ]:
        rest = " and v2 = 0" if len(game.labels) == 4 else ""
        assert nimcert.formula(game, "c = a + b" + rest).answer == "yes"
        wrong = nimcert.formula(game, "a = b + c" + rest).counterexample
        assert (wrong["a"] == wrong["b"] + wrong["c"]) != (wrong["c"] == wrong["a"] + wrong["b"])
