"""Holds the package to the release, whose record is in tests/release/."""

import dataclasses
import functools
import inspect
import json
import subprocess
import sys

import pytest
from conftest import ROOT

import nimcert
import nimcert.cluster

FILES = ROOT / "tests/release/files"
NAMES = json.loads((ROOT / "tests/release/python.json").read_text())
C5 = FILES / "certs/horrocks-2010/lemma-17-c5.json"


def recorded_digest(command):
    record = map(json.loads, (ROOT / "tests/release/commands.jsonl").read_text().splitlines())
    return next(entry for entry in record if entry["command"] == command)["objects"][0]["values"]["digest"]


def assert_takes_the_released_calls(function, released):
    parameters = inspect.signature(function).parameters.values()
    now = [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)] for each in parameters
    ]
    positional = [parameter for parameter in released if parameter[1] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert [parameter for parameter in released if parameter not in now] == []
    assert [name for name, kind, default in now if default is None and [name, kind, None] not in released] == []


@pytest.mark.parametrize("name", NAMES)
def test_each_public_name_keeps_its_parameters_attributes_and_bases(name):
    released, path = NAMES[name], name.split(".")[1:]
    public = functools.reduce(getattr, path, nimcert)
    assert path[0] in nimcert.__all__ or path[1] in nimcert.cluster.__all__
    if "parameters" in released:
        assert_takes_the_released_calls(public, released["parameters"])
    if "bases" in released:
        fields = [field.name for field in dataclasses.fields(public)] if dataclasses.is_dataclass(public) else []
        assert set(released["attributes"]) <= {*fields, *dir(public)}
        assert set(released["bases"]) <= {base.__name__ for base in public.__mro__}


@pytest.mark.parametrize(
    ("ask", "command"),
    [
        (lambda: nimcert.property_p([["a", "b"], ["b", "c"], ["c", "d"]]), "property-p facets:[[a,b],[b,c],[c,d]]"),
        (lambda: nimcert.property_p(nimcert.Game.circuits([[2, 4], [1, 3, 4]])), "property-p circuits:24,134"),
        (lambda: nimcert.property_p(FILES / "formats/kite.m2"), "property-p formats/kite.m2"),
        (lambda: nimcert.nim_regular("nim:3"), "nim-regular nim:3"),
        (lambda: nimcert.p_position("nim:2", [10**30, 7]), "p-position nim:2 10^30,7"),
        (lambda: nimcert.p_position(nimcert.Game.of("nim:2", misere=True), [1, 0]), "p-position nim:2 1,0 --misere"),
        (lambda: nimcert.circuits("facets:123,14,34", [[2, 4]]), "circuits facets:123,14,34 24"),
        (lambda: nimcert.formula("cycle:4,2", "a = c and b = d"), "formula cycle:4,2 'a = c and b = d'"),
        (lambda: nimcert.stratified(nimcert.Game.moves([[1], [2]])), "stratified moves:[[1],[2]]"),
    ],
)
def test_each_question_gives_the_released_statement(ask, command):
    answer = ask()
    assert answer.known and answer.digest == recorded_digest(f"decide {command} --json")
    assert answer.certificate.verify(expect_digest=answer.digest)


def test_the_other_functions_give_what_they_gave():
    assert nimcert.refute("facets:12,23,34,35", "P(1) implies P(n*1)").counterexample == {"n": 3}
    assert nimcert.solve("nim:2").answer == "solved"
    assert nimcert.table("nim:2", 1).p_positions == ((0, 0), (1, 1))
    assert nimcert.info("facets:123,14,34").circuits == ((1, 3, 4), (2, 4))
    assert nimcert.census("property-p", "graphs", 5).counts == (1, 2, 3, 2, 0)
    assert nimcert.compile_recurrence(FILES / "examples/recurrences/xor.toml", window=4).window == 4
    with pytest.raises(nimcert.WrongWitness) as raised:
        nimcert.p_position("nim:2", [3, 1], move_to=[2, 1])
    assert raised.value.answer.answer == "no"
    with pytest.raises(nimcert.Undecided):
        bool(nimcert.refute("nim:2", "P(x) iff P(2*x)"))
    with pytest.raises(nimcert.InputError):
        nimcert.property_p("nim:0")


def test_released_certificates_load_save_and_verify():
    certificate = nimcert.Certificate.load(C5)
    certificate.save("copy.json.gz")
    assert nimcert.verify("copy.json.gz", expect_digest=certificate.verify().digest)
    assert certificate.data["claim"] == {"kind": "property-p", "holds": False}
    assert "property P" in certificate.explain()
    assert nimcert.verify(manifest=FILES / "MANIFEST")
    verdicts = {failure.verdict for failure in nimcert.verify(FILES / "refused").failures}
    assert verdicts == {"rejected", "malformed", "declined"}


def test_the_command_for_a_cluster_keeps_its_flags(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "python/src"))
    run = subprocess.run([sys.executable, "-m", "nimcert.cluster", "--help"], capture_output=True, text=True)
    flags = "--family --vertices -o --output --scheduler --shards --workers --threads --uncertified --program"
    assert {*flags.split(), "--worker-program"} <= set(run.stdout.replace(",", " ").split())
