"""Where the party is, and how it rests and travels."""

import pytest

from tensionclock.rules.places import table_in_use, where


def test_until_dawn_fills_the_daily_clock(game):
    game.do("add", count=2)
    assert game.rolled("until_dawn") == [6]
    assert (game.players.label, game.state.clock_days) == ("Dawn", 1)
    game.do("set_scale", scale="delve")
    assert game.refused("until_dawn").code == "wrong_mode"


def test_several_days_have_a_roll_each_and_each_hit_its_own_date(game):
    game.do("add")
    game.dice.face = 1
    assert game.rolled("pass_days", count=3) == [6, 6, 6]
    assert [it.when for it in game.state.pending] == [f"Day {n}, Morning" for n in (1, 2, 3)]
    assert (game.players.dice, game.state.clock_days) == (1, 3)


def test_real_dice_are_asked_for_day_by_day(game):
    game.do("configure", real_dice="any_one")
    game.do("pass_days", count=2)
    game.do("answer_roll", any_one=True)
    assert (game.players.awaiting.count, game.state.clock_days) == (6, 0)
    game.do("answer_roll", any_one=False)
    assert (len(game.state.pending), game.state.clock_days) == (1, 2)


def test_turning_real_dice_off_calls_off_a_waiting_throw(game):
    game.do("configure", real_dice="faces")
    game.do("until_dawn")
    game.do("configure", real_dice="off")
    assert (game.players.awaiting, game.state.clock_days) == (None, 0)


@pytest.mark.parametrize(
    ("scale", "dice", "command", "fields", "skipped"),
    [
        ("daily", 5, "add", {}, ""),
        ("daily", 0, "set_dice", {"count": 4}, ""),
        ("daily", 5, "clear", {}, "a few hours (1 die)"),
        ("daily", 1, "add", {"count": 2}, "many hours (2 dice)"),
        ("daily", 1, "pass_days", {"count": 3}, "3 days"),
        ("delve", 2, "clear", {}, "part of an hour (4 dice)"),
        ("delve", 2, "pass_time", {"minutes": 480}, "many hours"),
        ("delve", 2, "set_scale", {"scale": "daily"}, ""),
        ("minutes", 1, "clear", {}, "50 minutes (5 dice)"),
        ("minutes", 1, "set_scale", {"scale": "days"}, ""),
    ],
)
def test_what_skips_time_says_how_much(game, scale, dice, command, fields, skipped):
    game.do("set_mode", mode="time" if scale == "minutes" else "clock")
    game.do("set_scale", scale=scale)
    game.do("set_dice", count=dice)
    game.do(command, **fields)
    assert game.players.news.skipped == skipped


def test_coming_up_from_a_long_delve_says_how_far_the_day_has_moved(game):
    game.do("set_scale", scale="delve")
    game.do("pass_time", minutes=480)
    game.do("set_scale", scale="daily")
    assert game.players.news.skipped == "many hours (2 dice)"


def tables(core):
    """On Daily and on Delve."""
    found = []
    for scale in ("daily", "delve"):
        core.do("set_scale", scale=scale)
        found.append(core.gm.table)
    core.do("set_scale", scale="daily")
    return found


def test_a_built_in_place_needs_no_set_up_and_holds_on_the_clock_where_it_was_chosen(game):
    assert where(game.state) == "Wilderness"
    assert game.do("set_place", name="Town").news == ()
    for scale, table in (("delve", "dungeon"), ("daily", "town")):
        game.do("set_scale", scale=scale)
        assert table_in_use(game.state) == table


def test_a_tied_place_applies_only_on_its_clock(core):
    core.do("save_place", name="Undercity", table="town", scale="delve")
    core.do("set_place", name="Undercity")
    assert tables(core) == ["wilderness", "town"]
    core.do("save_place", name="Undercity", table="town")
    assert tables(core) == ["town", "town"]
    core.do("set_place", name="Dungeon")
    assert tables(core) == ["dungeon", "dungeon"]
    core.do("set_place", name=None)
    assert tables(core) == ["wilderness", "dungeon"]


def test_the_gms_own_town_replaces_ours(core):
    core.do("set_place", name="Town")
    core.do("save_place", name="Town", table=None, scale="daily")
    assert (core.gm.where, core.gm.table) == ("Town", None)
    core.do("remove_place", name="Town")
    assert core.gm.where == "Wilderness"
