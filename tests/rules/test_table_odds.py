import pytest

from tensionclock.errors import UserError
from tensionclock.rules.table_odds import MAX_WARNINGS, examine
from tensionclock.rules.tables import RandomTable, Row


def table(dice, *ranges):
    return RandomTable("Omens", dice, tuple(Row("Rats", *ends) for ends in ranges))


def simple(dice, *tiers):
    return RandomTable("Omens", dice, tuple(Row("Rats", tier=it) for it in tiers), "simple")


def test_a_sound_table_has_odds_tiers_and_no_warnings():
    found = examine(table("d12+d8", (2, 4), (5, 8), (9, 13), (14, 20)))
    assert found.odds == pytest.approx([100 * ways / 96 for ways in (6, 22, 40, 28)])
    assert (found.tiers, found.warnings) == (["Very Rare", "", "Common", ""], [])


def test_overlapping_rows_share_their_totals():
    found = examine(table("1d4", (1, 3), (3, 4)))
    assert found.odds == pytest.approx([62.5, 37.5])
    assert found.warnings[0].startswith("Rows 1 (1-3) and 2 (3-4) overlap at 3")


def test_gaps_and_rows_out_of_reach_are_named():
    gap, beyond, never = examine(table("1d6", (1, 2), (5, 7), (9, 9))).warnings
    assert "after row 1 (1-2): 3-4 has no result" in gap
    assert beyond.startswith("Row 2 (5-7) goes beyond")
    assert never.startswith("Row 3 (9) can never")


def test_totals_that_d66_cannot_show_are_not_gaps():
    assert examine(table("d66", (11, 36), (41, 66))).warnings == []


def test_a_huge_broken_table_gets_a_short_list():
    found = examine(table("1d10000", *[(1, 9999)] * 10_000))
    assert len(found.warnings) == MAX_WARNINGS + 1
    assert sum(found.odds) == pytest.approx(99.99)


def test_a_tier_is_shared_by_its_rows():
    found = examine(simple("2d10", "common", "common", "uncommon", "very_rare"))
    assert found.odds == pytest.approx([22, 22, 26, 12])
    assert found.warnings[0].startswith("The Rare tier is empty, so 18%")


@pytest.mark.parametrize(
    "unfit", [simple("1d20", "common"), simple("2d10", None), table("1d6", (4, 2))]
)
def test_a_table_that_cannot_be_drawn_from_is_a_mistake(unfit):
    with pytest.raises(UserError):
        examine(unfit)
