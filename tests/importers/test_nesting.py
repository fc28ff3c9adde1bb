import pytest

from tensionclock.importers.reading import read_tables

PIPES = "| d2 | Omen |\n|---|---|\n| 1 | Crows |\n| 2 | Fog |\n\n"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("# Swamp\n- Frogs\n  - poisonous\n- Hag\n", "Frogs; poisonous"),
        ("1. Frogs\n   1. red\n   2. blue\n2. Hag\n", "Frogs; 1. red; 2. blue"),
        (PIPES + "## Swamp (d2)\n1. Frogs\n\t- poisonous\n2. Hag\n", "Frogs; poisonous"),
    ],
)
def test_a_nested_list_joins_its_entry_and_says_so(text, first):
    reading = read_tables(text.encode(), "swamp.md")
    table = reading.tables[-1]
    assert (table.formula, [row.text for row in table.rows]) == ("1d2", [first, "Hag"])
    assert "indented" in reading.warnings[0]


def test_numbers_lined_up_on_the_right_are_not_nested():
    reading = read_tables(b"1-3. Frogs\n  4. Hag\n5-6. Fog\n")
    assert (len(reading.tables[0].rows), reading.warnings) == (3, [])
