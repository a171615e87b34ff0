"""Saving, verifying and explaining."""

import os
from pathlib import Path

import pytest
from conftest import CORPUS, GOOD, GOOD_DIGEST, ROOT, VERIFIER, corpus_file

import nimcert
from nimcert import Certificate


@pytest.mark.parametrize("name", ["a.json", "a.json.gz", "-", "--json"])
def test_a_saved_certificate_verifies(name):
    certificate = nimcert.property_p("path:4,2").certificate
    certificate.save(name)
    assert os.listdir() == [name]
    assert Path(name).read_bytes().startswith(b"{") != name.endswith(".gz")
    assert Certificate.load(name) == certificate
    assert nimcert.verify(name, expect_digest=GOOD_DIGEST)


def test_another_digest_is_rejected():
    verdict = Certificate.load(GOOD).verify(expect_digest="0" * 64, checker=VERIFIER)
    assert not verdict
    assert verdict.rule == "digest.expected"


def test_loading_repairs_nothing():
    assert Certificate.load(CORPUS / "malformed/json.duplicate-key--holds.json").verify().verdict == "malformed"


def test_one_bad_file_makes_the_whole_false():
    result = nimcert.verify(GOOD, *map(corpus_file, ["reject", "malformed", "decline"]))
    assert not result
    assert [verdict.verdict for verdict in result.failures] == ["rejected", "malformed", "declined"]


def test_a_manifest():
    assert nimcert.verify(manifest=ROOT / "certs/MANIFEST")


def test_nothing_to_verify_is_an_error():
    for paths in [[], ["."], [GOOD, "."], [corpus_file("reject"), "."]]:
        with pytest.raises(nimcert.InputError):
            nimcert.verify(*paths)


def test_explain():
    certificate = Certificate.load(GOOD)
    assert "property P" in certificate.explain()
    assert "\\begin" in certificate.explain(latex=True)


def test_a_rejected_certificate_is_not_explained():
    with pytest.raises(nimcert.NimcertError):
        Certificate.load(corpus_file("reject")).explain()
