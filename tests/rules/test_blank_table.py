import pytest

from tensionclock.rules.blank_table import with_blank_rows
from tensionclock.rules.table_odds import examine
from tensionclock.rules.tables import RandomTable, Row


@pytest.mark.parametrize(
    ("dice", "count", "first"),
    [
        ("1d1", 1, (1, 1)),
        ("1d6", 6, (1, 1)),
        ("4dF", 9, (-4, -4)),
        ("2d6*10", 11, (20, 20)),
        ("d66", 36, (11, 11)),
        ("1d37", 20, (1, 1)),
        ("1d50", 10, (1, 5)),
        ("d%", 20, (1, 5)),
        ("d666", 18, (111, 126)),
        ("1d100000", 20, (1, 5000)),
    ],
)
def test_blank_rows_cover_the_dice_with_no_warning(dice, count, first):
    table = with_blank_rows(RandomTable("New", dice, (Row(""),)))
    assert (len(table.rows), (table.rows[0].low, table.rows[0].high)) == (count, first)
    assert examine(table).warnings == []
