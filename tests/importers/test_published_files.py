"""Files as their authors published them. They live beside the repository, if at all."""

import json
from pathlib import Path

import pytest

from tensionclock.importers.reading import read_tables

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "tables"


def check(name, expected, given_name):
    reading = read_tables((FOLDER / name).read_bytes(), given_name)
    assert len(reading.tables) == len(expected["tables"]), name
    for table, wanted in zip(reading.tables, expected["tables"], strict=True):
        assert wanted["name"] in (None, table.name), name
        assert wanted["formula"] in (None, table.formula), name
        assert len(table.rows) == wanted["rows"], name
        for row, end in ((table.rows[0], wanted["first"]), (table.rows[-1], wanted["last"])):
            assert (row.low, row.high) == (end["low"], end["high"]), name
            assert row.text.startswith(end["text_starts"]), name
    faults = [it for it in reading.warnings if "gap" in it or "overlap" in it]
    assert bool(faults) == bool(expected["defect"]), name


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the published table files are not here")
def test_each_file_reads_as_labelled_whether_uploaded_or_pasted():
    for name, expected in json.loads((FOLDER / "expected.json").read_bytes()).items():
        check(name, expected, name)
        check(name, expected, "")
