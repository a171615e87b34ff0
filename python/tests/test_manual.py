"""The examples of docs/python.md."""

import doctest
import re

from conftest import ROOT


def test_the_examples_run_as_shown():
    page = ROOT / "docs/python.md"
    # A closing fence would be taken for output.
    text = re.sub(r"(?m)^```.*$", "", page.read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed
