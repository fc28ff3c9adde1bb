import pytest

from tensionclock.importers.escaping import csv_bytes, markdown_text
from tensionclock.importers.export import to_csv, to_markdown
from tensionclock.importers.reading import read_tables
from tensionclock.rules.tables import RandomTable, Row

TEXTS = ["=1+1", "'=2", "-3 hp", "<b>a</b> &amp; b", "a|b\\", '*x* [[y]] "z", `w`', "two\nlines",
         "@UUID[x]{y}", "12", "Common", "d6", "1. Go ### on", "Roll twice",
         "\\2d4 [[A|b]] [[1d6]](c)", "`dice: [[a^b]]` {@table c} ^id"]  # fmt: skip
RANGED = tuple(Row(text, at * 2 - 3, at * 2 - 2) for at, text in enumerate(TEXTS))
TIERED = tuple(Row(text, tier="very_rare") for text in TEXTS)


@pytest.mark.parametrize("write", [to_csv, to_markdown])
@pytest.mark.parametrize(
    "table",
    [
        RandomTable("=Omens, d6 | #1", "1d24-4", RANGED),
        RandomTable("12", "2d10", RANGED, tiers="severity"),
        RandomTable("Crypt", "2d10", TIERED, "simple", "severity"),
        RandomTable("{Crypt}", "1d8+1d12", TIERED[:1], "simple"),
        RandomTable(
            "Road (d4) ^x", "1d2", (Row("[[Road]]", 1, 1, None, "=A | *b*"), Row("", 2, 2))
        ),
        RandomTable("Told", "2d10", (Row("", tier="rare", headline="Rare"),), "simple"),
        RandomTable("Gold", "1d2*10", (Row("a", 10, 10), Row("", 20, 20))),
    ],
)
def test_an_export_reads_back_the_same(write, table):
    assert read_tables(write(table)).tables == [table]


def test_a_spreadsheet_sees_neither_formulas_nor_dates():
    assert csv_bytes([["=A1", " +1", "@x", -2]]) == b"\xef\xbb\xbf'=A1,' +1,'@x,-2\r\n"
    assert b"1 to 4,Rats" in to_csv(RandomTable("Omens", "1d4", (Row("Rats", 1, 4),)))


@pytest.mark.parametrize("write", [to_csv, to_markdown])
def test_links_are_readable_and_a_headline_column_is_only_there_when_needed(write):
    written = write(RandomTable("Road", "1d2", (Row("2d4 [[Undead]]", 1, 2),)))
    assert b"2d4 [[Undead]]" in written
    assert b"Headline" not in written


def test_markup_stays_text_on_one_line():
    assert markdown_text("1. <b>\n*x* | y") == r"1\. &lt;b&gt; \*x\* \| y"
