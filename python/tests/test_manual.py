"""The examples of the pages on Python."""

import doctest
import re

import pytest
from conftest import ROOT


@pytest.mark.parametrize("name", ["python.md", "cluster.md"])
def test_the_examples_run_as_shown(name):
    page = ROOT / "docs" / name
    # A closing fence would be taken for output.
    text = re.sub(r"(?m)^```.*$", "", page.read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed
