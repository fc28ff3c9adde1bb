import re

import msgspec
import pytest

from tests.support.evening import command


def light(game, amount, unit="hours", key="torch"):
    game.do("add_effect", effect=key, name=key.title(), amount=amount, unit=unit)


def hours_left(game):
    return {key: effect.minutes_left / 60 for key, effect in game.state.effects.items()}


def test_passing_time_adds_dice_rounded_up(game):
    game.do("set_mode", mode="time")
    assert game.rolled("pass_time", minutes=25) == []
    assert (game.players.dice, game.players.detail) == (3, "Day 1, 0:30")


def test_a_long_span_is_one_roll_and_the_rest_goes_in_as_dice(game):
    game.do("set_mode", mode="time")
    game.do("add")
    light(game, 10)
    assert game.rolled("pass_time", minutes=500) == [6]
    assert (game.players.dice, hours_left(game)) == (3, {"torch": 2})
    assert game.players.detail == "Day 1, 8:30"


def test_the_tension_pool_keeps_no_time(game):
    light(game, 1)
    game.do("set_mode", mode="pool")
    game.refused("pass_time", minutes=60)
    game.do("add", count=12)
    assert hours_left(game) == {"torch": 1}


@pytest.mark.parametrize(("scale", "hours"), [("minutes", 1), ("days", 144)])
def test_a_change_of_scale_clears_the_old_one(game, scale, hours):
    game.do("set_mode", mode="time")
    assert game.rolled("set_scale", scale=scale) == []
    light(game, 2, "weeks")
    game.do("add", count=2)
    assert game.do("set_scale", scale=scale).events == ()
    assert game.refused("set_scale", scale="hours", may_roll=False).code == "would_roll"
    assert game.rolled("set_scale", scale="hours") == [2]
    assert (game.players.dice, hours_left(game)) == (0, {"torch": 288 - hours})


def test_a_scale_of_another_mode_or_in_a_pause_is_refused(game):
    assert game.refused("set_scale", scale="minutes").code == "wrong_mode"
    game.do("pause")
    assert game.refused("set_scale", scale="delve").code == "paused"


def test_a_short_effect_ends_with_a_die_and_is_announced(game):
    light(game, 4)
    light(game, 5, key="ward")
    game.do("roll")
    assert hours_left(game) == {"torch": 4, "ward": 5}
    assert "Torch ends" in [news.text for news in game.do("add").news]
    assert hours_left(game) == {"ward": 5}
    assert "Ward ends" in [news.text for news in game.do("clear").news]


def test_effects_can_be_changed_and_ended_but_not_doubled(game):
    light(game, 1)
    game.refused("add_effect", effect="torch", name="Another", amount=1, unit="days")
    game.do("edit_effect", effect="torch", name="Lantern", amount=2, unit="days")
    assert hours_left(game) == {"torch": 48}
    assert game.do("end_effect", effect="torch").news[0].text == "Lantern ends"
    assert game.refused("end_effect", effect="torch").code == "not_found"


def test_the_dice_name_the_watch(game):
    labels = [game.do("add").news[-1].text for _ in range(6)]
    assert labels == ["Morning", "Afternoon", "Evening", "Night", "Small Hours", "Dawn"]


def test_each_clock_keeps_its_dice_and_delving_moves_the_day(game):
    game.do("add", count=5)
    game.do("set_scale", scale="delve")
    light(game, 30)
    game.do("pass_time", minutes=9 * 60 + 20)
    assert game.rolled("set_scale", scale="daily") == []
    assert (game.players.label, game.state.clock_days) == ("Morning", 1)
    assert hours_left(game) == {"torch": 21}
    game.do("set_scale", scale="delve")
    assert game.players.dice == 2
    game.do("pass_time", minutes=3 * 60)
    game.do("set_scale", scale="daily")
    assert game.players.label == "Afternoon"


def test_a_setting_stops_delving_from_moving_the_day(game):
    game.do("configure", delve_moves_day=False, show_torch=False)
    game.do("set_scale", scale="delve")
    assert not game.players.torch
    game.do("pass_time", minutes=8 * 60)
    game.do("set_scale", scale="daily")
    assert game.players.label == "Dawn"


@pytest.mark.parametrize("hours", [1, 3, 9, 30, 100, 200, 500, 999])
def test_players_on_the_clock_never_read_a_number_of_hours(game, hours):
    game.do("set_scale", scale="delve")
    light(game, hours)
    words = game.players.effects[0].words
    passing = game.do("pass_time", minutes=hours * 60).news[0].text
    assert not re.search(r"\d", words + passing + game.players.detail)


def test_regions_have_their_own_watch_names(game):
    game.do("save_watch_set", name="Home")
    game.do("configure", watch_names=[*"ΑΒΓΔΕΖ"], watch_word="Bell")
    assert (game.players.label, game.players.detail) == ("Α", "First Bell")
    game.do("use_watch_set", name="Home")
    assert game.players.label == "Dawn"
    game.do("remove_watch_set", name="Home")
    game.refused("use_watch_set", name="Home")


@pytest.mark.parametrize(
    "names", [[*"abcde"], [*"abcde", " "], [*"abcde", "f\n"], [*"abcde", 6], [*"abcde", "\u200b"]]
)
def test_watch_names_are_six_lines_of_text(names):
    with pytest.raises(msgspec.ValidationError):
        command("configure", watch_names=names)


def test_the_calendar_counts_cleared_days(game):
    assert game.players.date is None
    game.do("set_calendar", shown=True, year=412, month=10, day=35)
    game.do("add", count=6)
    assert (game.players.date.words, game.players.date.season) == ("Restday, 36 Lastsnow", "Winter")
    game.do("pass_time", minutes=73 * 24 * 60)
    date = game.players.date
    assert (date.year, date.month, date.day, date.season) == (413, 3, 1, "Summer")


def on_the_time_pool(game, scale):
    game.do("set_calendar", shown=True)
    game.do("set_mode", mode="time")
    game.do("set_scale", scale=scale)


def test_the_date_counts_the_days_that_are_still_in_the_pool(game):
    on_the_time_pool(game, "days")
    game.do("add", count=4)
    assert (game.players.detail, game.players.date.words) == ("Day 5, 0:00", "Fifthday, 5 Thaw")
    game.do("set_calendar", day=20)
    assert game.players.date.day == 20
    game.do("add", count=2)
    assert (game.players.detail, game.players.date.day) == ("Day 7, 0:00", 22)


def test_the_date_turns_at_midnight_in_the_middle_of_a_pool(game):
    on_the_time_pool(game, "minutes")
    game.do("pass_time", minutes=21 * 60)
    game.do("set_scale", scale="hours")
    game.do("add")
    assert (game.players.detail, game.players.date.day) == ("Day 2, 1:00", 2)


@pytest.mark.parametrize("mode", ["clock", "pool", "overflow"])
def test_a_change_of_mode_keeps_the_day(game, mode):
    on_the_time_pool(game, "days")
    game.do("add", count=4)
    game.do("set_mode", mode=mode)
    assert game.players.date.day == 5


@pytest.mark.parametrize(
    ("old", "new", "before", "a_die_later"),
    [
        ("days", "hours", "Day 3, 0:00", "Day 3, 4:00"),
        ("days", "minutes", "Day 3, 0:00", "Day 3, 0:10"),
        ("hours", "minutes", "Day 2, 4:00", "Day 2, 4:10"),
        ("hours", "days", "Day 2, 4:00", "Day 3, 4:00"),
        ("minutes", "hours", "Day 2, 0:10", "Day 2, 4:10"),
        ("minutes", "days", "Day 2, 0:10", "Day 3, 0:10"),
    ],
)
def test_a_change_of_scale_takes_no_game_time(game, old, new, before, a_die_later):
    on_the_time_pool(game, "hours")
    game.do("add", count=6)
    game.do("set_scale", scale=old)
    game.do("add")
    date = game.players.date
    assert game.players.detail == before
    assert game.rolled("set_scale", scale=new) == [1]
    assert (game.players.detail, game.players.date, game.players.dice) == (before, date, 0)
    game.do("add")
    assert game.players.detail == a_die_later


def test_spare_minutes_add_up_over_changes_of_scale(game):
    on_the_time_pool(game, "minutes")
    for _ in range(2):
        game.do("add", count=4)
        game.do("set_scale", scale="hours")
        game.do("set_scale", scale="minutes")
    assert game.players.detail == "Day 1, 1:20"
