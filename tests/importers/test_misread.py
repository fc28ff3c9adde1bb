"""Small files of our own, each modelled on a kind of real file that is easy to misread."""

import json
from pathlib import Path

import pytest

from tensionclock.importers.reading import read_tables

FOLDER = Path(__file__).with_name("misread")
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
SAVED = {
    "as it is": lambda text: text.encode(),
    "on Windows": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "with spaces": lambda text: (
        "\n" * (text[0] != "-") + text.replace("\n", " \n") + "\n\n"
    ).encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize("name", EXPECTED)
def test_each_file_gives_its_tables(name, pasted, save):
    data = save((FOLDER / name).read_text("utf-8"))
    tables = read_tables(data, Path(name).stem if pasted else name).tables
    found = [[it.name, it.formula, [[r.low, r.high, r.text] for r in it.rows]] for it in tables]
    assert found == EXPECTED[name]["tables"]
