import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# Absolute, since tests change folder.
PROGRAM = Path(os.environ.get("NIMCERT") or ROOT / "target/debug/nimcert").absolute()
VERIFIER = PROGRAM.with_name("nimcert-verify")
CORPUS = ROOT / "tests/corpus"
GOOD = ROOT / "certs/horrocks-2010/lemma-18-p4.json"
GOOD_DIGEST = "0576399b5d0ee696896b72e94d96308d8554cf81e8c2cd15a9a9288a5ea434c2"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NIMCERT", str(PROGRAM))
    monkeypatch.chdir(tmp_path)


def corpus_file(verdict):
    return min((CORPUS / verdict).glob("*.json"))
