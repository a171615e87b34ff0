"""A census in one process."""

from pathlib import Path

import pytest

import nimcert


def test_its_complexes_are_games():
    found = nimcert.census("property-p", "graphs", 5)
    assert (found.counts, found.all_sizes, found.not_duocs, found.file) == ((1, 2, 3, 2, 0), True, None, None)
    assert (len(found.members), len(found.forbidden)) == (sum(found.counts), sum(found.forbidden_counts))
    assert all(map(nimcert.property_p, found.members))
    assert not any(map(nimcert.property_p, found.forbidden))


def test_members_with_another_basis_are_marked():
    found = nimcert.census("nim-regular", "complexes", 6, uncertified=True)
    assert (found.counts[-1], found.all_sizes, found.certified, found.digest) == (151, False, False, None)
    assert [nimcert.nim_regular(own).basis_is_duocs for own in found.not_duocs] == [False] * 4


@pytest.mark.parametrize("output", ["whole.json", "whole.json.gz", "parts", "-"])
def test_the_proof_is_saved(output):
    found = nimcert.census("property-p", "complexes", 4, output=output)
    verified = nimcert.verify(Path(output).absolute())
    assert found.certified and verified
    assert found.digest in [own.digest for own in verified.verdicts if Path(own.file) == found.file]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(("--help", "graphs", 3), "--help"), (("property-p", "trees", 3), "trees"), (("property-p", "graphs", -1), "-1")],
)
def test_bad_arguments_are_refused(arguments, said):
    with pytest.raises(nimcert.InputError, match=said):
        nimcert.census(*arguments)


def test_part_of_a_census_does_not_pass_for_the_whole():
    with pytest.raises(nimcert.Undecided, match="time ran out"):
        nimcert.census("nim-regular", "complexes", 8, timeout=0.01)
