import sys
from datetime import date
from pathlib import Path

import pytest

from reliability.fuzzing.workbooks import FAR_CORNER, ods, unzipped, xlsx, zipped
from tensionclock.errors import UserError
from tensionclock.importers.formats.workbook_cells import MAX_UNPACKED
from tensionclock.importers.reading import read_tables

FAR_OFF = FAR_CORNER.replace("XFD", "BZ")
either = pytest.mark.parametrize("write", [xlsx, ods])
capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@either
def test_each_sheet_is_read_and_may_link_to_another(write):
    sheets = {
        "Road": [
            [],
            ["", "d6", "Result"],
            ["", date(2025, 1, 4), "Roll on Loot"],
            ["", 5, 12],
            ["", 6, 2.5],
        ],
        "Empty": [],
        "Loot": [["Item", "Chance"], ["Gold", 0.25], ["Tin", 0.75]],
        "Sheet3": [["names"], ["Ada"], ["Bo"], ["Cy"]],
    }
    reading = read_tables(write(sheets))
    assert [(it.name, it.formula, rows(it)) for it in reading.tables] == [
        ("Road", "1d6", [(1, 4, "Roll on Loot: [[Loot]]"), (5, 5, "12"), (6, 6, "2.5")]),
        ("Loot", "1d100", [(1, 25, "Gold"), (26, 100, "Tin")]),
        ("names", "1d3", [(1, 1, "Ada"), (2, 2, "Bo"), (3, 3, "Cy")]),
    ]
    assert "Line 3: a spreadsheet seems to have turned a range into the date" in reading.warnings[0]


@either
def test_merged_cells(write):
    sheet = [
        [],
        ["", "Road"],
        ["", "d3", "Result"],
        ["", 1, "Rats"],
        ["", 2, ""],
        ["", 3, "Fog,"],
        ["", "", "then rain"],
    ]
    (table,) = read_tables(write({"Sheet1": sheet}, ["B2:C2", "C4:C5", "B6:B7"])).tables
    assert table.name == "Road"
    assert rows(table) == [(1, 1, "Rats"), (2, 2, "Rats"), (3, 3, "Fog, then rain")]


@either
def test_what_is_left_out_is_found_by_sheet_and_row(write):
    sheet = [["d2", "Result"], [1, "Rats"], [2, "Fog"], [], ["Roll at dusk."]]
    (line,) = read_tables(write({"Road": sheet})).left_out
    assert (line.part, line.line, line.text) == ("Road", 5, "Roll at dusk.")


def test_the_empty_rows_that_pad_a_sheet_cost_nothing():
    cells = '<table:table-cell table:number-columns-repeated="16384"/>'
    padding = f'<table:table-row table:number-rows-repeated="1048000">{cells}</table:table-row>'
    assert rows(read_tables(ods({"A": [[1, "Rats"]]}, more=padding)).tables[0]) == [(1, 1, "Rats")]


def repeated_everywhere():
    cell = 'table:number-columns-repeated="16000" office:value-type="float" office:value="1"'
    row = f'table:number-rows-repeated="1000000"><table:table-cell {cell}/'
    return ods({"A": [["a"]]}, more=f"<table:table-row {row}></table:table-row>")


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: xlsx({"A": [["a"]]}, more=FAR_CORNER), id="corners"),
        pytest.param(lambda: xlsx({"A": [["a"]]}, more=FAR_OFF), marks=capped, id="sparse"),
        pytest.param(lambda: xlsx({"A": [["a"]]}, more=" " * MAX_UNPACKED), id="unpacked"),
        pytest.param(lambda: xlsx({"A": [[1, "a"]] * 13_000}), id="rows"),
        pytest.param(lambda: ods({"A": [["a" * 30_000]] * 200}), id="letters"),
        pytest.param(repeated_everywhere, marks=capped, id="repeats"),
    ],
)
@pytest.mark.slow
def test_a_small_file_that_unpacks_into_too_much_is_refused(make):
    with pytest.raises(UserError, match="too large"):
        read_tables(make())


@either
def test_a_damaged_workbook_or_another_archive_says_what_to_do(write):
    good = write({"A": [[1, "Rats"]]})
    halved = {name: text[: len(text) // 2] for name, text in unzipped(good).items()}
    for data in (good[:-30], zipped(halved), zipped({"word/document.xml": "<a/>"})):
        with pytest.raises(UserError, match="Save the table as CSV"):
            read_tables(data)


@either
def test_tables_side_by_side_are_told_apart(write):
    sheet = [
        ["d2", "Sky", "", "d3", "Wind"],
        ["1-2", "Sun", "", "1-2", "Calm"],
        ["", "", "", 3, "Gale"],
    ]
    assert [(it.name, rows(it)) for it in read_tables(write({"Day": sheet})).tables] == [
        ("Day: Sky", [(1, 2, "Sun")]),
        ("Day: Wind", [(1, 2, "Calm"), (3, 3, "Gale")]),
    ]


@pytest.mark.parametrize("name", ["openpyxl.xlsx", "odfpy.ods"])
def test_a_workbook_that_another_program_wrote(name):
    road, loot, *_ = read_tables((Path(__file__).with_name("workbooks") / name).read_bytes()).tables
    assert rows(road) == [
        (1, 3, "2d4 wolves"),
        (4, 7, "A pedlar\nwith a mule"),
        (8, 8, "Roll on Loot: [[Loot]]"),
    ]
    assert rows(loot) == [(1, 1, "Gold"), (2, 4, "Tin")]
