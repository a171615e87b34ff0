"""The published schema against the files whose verdicts are known."""

import json

import pytest
from conftest import CORPUS, GOOD, ROOT
from jsonschema import Draft202012Validator

from nimcert import Certificate

SCHEMA = json.loads((ROOT / "schema/certificate.schema.json").read_text())
VALIDATOR = Draft202012Validator(SCHEMA)

# A schema sees a number's value and not its spelling: 1.0, 1e0 and -0 are integers to it.
ONLY_MISSPELLED = {"schema.number--exponent", "schema.number--minus-zero", "schema.number--one-point-zero"}
# It also keeps the evidence for families apart from that for single games.
MISMATCHED = {
    "evidence.game--classification-for-a-complex",
    "evidence.game--pointed-for-a-family",
    "evidence.game--table-for-a-family",
    "evidence.game--tree-for-a-complex",
}
ALSO_CAUGHT = [
    "claim.detail--*",
    "claim.sets--repeated-vertex*",
    "complex.cover--no-facets*",
    "complex.form--*",
    "complex.set--repeated-vertex*",
    "complex.set--vertex-zero*",
    "complex.size--*",
    "complex.vertices--*",
    "ruleset.dimension--*",
    "ruleset.repeat--*",
    "ruleset.zero--*",
]


def files(folder, pattern="*.json*"):
    found = sorted(folder.rglob(pattern))
    assert found, f"{folder} has no {pattern}"
    return [pytest.param(path, id=path.name) for path in found if path.stem not in ONLY_MISSPELLED | MISMATCHED]


def test_it_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", files(ROOT / "certs") + files(CORPUS / "accept") + files(CORPUS / "reject"))
def test_certificates_pass_even_if_their_evidence_is_wrong(path):
    VALIDATOR.validate(Certificate.load(path).data)


@pytest.mark.parametrize("path", [p for glob in ["schema.*", *ALSO_CAUGHT] for p in files(CORPUS / "malformed", glob)])
def test_malformed_files_fail(path):
    assert not VALIDATOR.is_valid(Certificate.load(path).data)


@pytest.mark.parametrize("key", ["circuits", "defeated"])
def test_null_is_not_an_absent_key(key):
    data = Certificate.load(GOOD).data
    data["game"][key] = None
    assert not VALIDATOR.is_valid(data)
