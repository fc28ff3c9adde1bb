import pytest
from hypothesis import given
from hypothesis import strategies as st

from tensionclock.rules.effects import MAX_EFFECTS
from tensionclock.rules.time_left import dice_left, gm_words
from tests.support.evening import Evening

MODES = {"daily": "clock", "delve": "clock", "minutes": "time", "hours": "time", "days": "time"}


def on(game, scale, dice=0):
    game.do("set_mode", mode=MODES[scale])
    game.do("set_scale", scale=scale)
    game.do("set_dice", count=dice)
    return game


def start(game, amount, unit, key="spell", **more):
    return game.do("add_effect", effect=key, name=key.title(), amount=amount, unit=unit, **more)


def left(game):
    return [it.minutes_left for it in game.state.effects.values()]


@given(
    st.sampled_from(list(MODES)),
    st.integers(0, 5),
    st.integers(1, 30),
    st.sampled_from(["clears", "dice"]),
)
def test_an_effect_lasts_as_many_dice_as_the_gm_is_told(scale, dice, hours, counts):
    game = on(Evening(), scale, dice)
    start(game, hours, "hours", counts=counts)
    for _ in range(dice_left(game.state, game.state.effects["spell"]) - 1):
        game.do("add")
    assert game.players.effects[0].last_die
    game.do("add")
    assert game.players.effects == ()


def test_a_torch_lit_at_five_dice_lasts_six_more(game):
    on(game, "delve", 5).do("start_preset", preset="torch")
    assert [it.kind for it in game.do("add", count=5).news][-1] == "last_die"
    assert left(game) == [10]
    assert "effect_ended" in [it.kind for it in game.do("add").news]


@pytest.mark.parametrize(
    ("command", "fields", "minutes"),
    [
        ("add", {"count": 9}, 90),
        ("roll", {}, 0),
        ("clear", {}, 40),
        ("pass_time", {"minutes": 125}, 130),
        ("pass_days", {"count": 2}, 2880),
        ("set_dice", {"count": 5}, 0),
        ("set_scale", {"scale": "hours"}, 0),
    ],
)
def test_what_counts_dice_loses_just_the_time_that_passes(game, command, fields, minutes):
    start(on(game, "minutes", 2), 3, "days", counts="dice")
    game.do(command, **fields)
    assert left(game) == [3 * 1440 - minutes]


def test_the_short_units_always_count_dice_and_a_die_is_of_the_present_scale(game):
    start(game, 2, "dice", "ward")
    start(on(game, "delve"), 25, "minutes", counts="clears")
    game.do("add")
    assert left(game) == [470, 15]
    game.do("set_mode", mode="pool")
    game.do("add", count=9)
    assert left(game) == [470, 15]
    assert game.refused("add_effect", effect="x", name="X", amount=1, unit="dice")


@pytest.mark.parametrize(
    ("scale", "hours", "counts", "players", "gm"),
    [
        ("daily", 6, "clears", "ends at dawn", "ends at dawn"),
        ("daily", 3, "clears", "ends with the next die", "ends with the next die"),
        ("daily", 26, "clears", "ends just after dawn", "ends just after dawn"),
        ("daily", 72, "clears", "ends in a few days", "ends at dawn in 3 days"),
        ("delve", 1, "clears", "ends at the next clear", "ends at the next clear"),
        ("delve", 3, "clears", "ends in a few hours", "ends in 3 clears"),
        ("minutes", 3, "clears", "ends in 3 clears", "ends in 3 clears"),
        ("delve", 1, "dice", "about an hour left", "6 dice left"),
        ("delve", 6, "dice", "many hours left", "6 hours left"),
        ("minutes", 2, "dice", "2 hours left", "12 dice left"),
    ],
)
def test_how_an_effect_is_described(game, scale, hours, counts, players, gm):
    start(on(game, scale, 5), hours, "hours", counts=counts)
    assert game.players.effects[0].words == players
    assert gm_words(game.state, game.state.effects["spell"]) == gm


def test_the_delve_torch_follows_the_best_light_and_without_any_the_hour(game):
    on(game, "delve", 4)
    burnt = [game.players.torch_burnt]
    for command, fields in (
        ("start_preset", {"preset": "torch"}),
        ("add", {"count": 3}),
        ("start_preset", {"preset": "candle"}),
        ("add", {"count": 11}),
        ("add", {}),
        ("add", {"count": 4}),
        ("configure", {"show_torch": True}),
    ):
        game.do(command, **fields)
        burnt.append(game.players.torch_burnt)
    assert burnt == [4, 0, 3, 0, 5, 6, 6, 5]


def test_relighting_starts_afresh_and_replaces_no_effect_of_the_gms(game):
    start(on(game, "delve"), 9, "dice", "torch", hidden=True)
    for _ in range(2):
        game.do("start_preset", preset="torch")
        game.do("add", count=2)
    assert left(game) == [50, 40]


def test_presets_belong_to_the_campaign_and_can_be_changed(game):
    game.do("save_preset", preset="torch", name="Brand", amount=4, unit="dice", light=True)
    game.do("remove_preset", preset="candle")
    on(game, "delve").do("start_preset", preset="torch")
    assert (game.players.effects[0].name, left(game)) == ("Brand", [40])
    assert game.refused("start_preset", preset="candle").code == "not_found"
    assert Evening().state.presets["torch"].name == "Torch"


def test_a_hidden_effect_is_private_from_start_to_end(game):
    twin = on(Evening(), "delve")
    assert start(on(game, "delve"), 2, "dice", hidden=True, light=True).news == ()
    assert game.do("edit_effect", effect="spell", amount=3, unit="dice").news == ()
    for _ in range(4):
        assert game.do("add").news == twin.do("add").news
        assert game.players == twin.players
    assert [it.name for it in game.state.expired] == ["Spell"]
    start(game, 1, "days", hidden=True)
    assert game.do("end_effect", effect="spell").news == ()


def test_hidden_effects_leave_the_others_their_room(game):
    for number in range(MAX_EFFECTS):
        start(game, 1, "days", str(number), hidden=True)
    game.do("start_preset", preset="torch")
    more = {"effect": "more", "name": "More", "amount": 1, "unit": "days", "hidden": True}
    assert game.refused("add_effect", **more).code == "too_many"
