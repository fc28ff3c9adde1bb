import pytest

from tensionclock.panel.scenes import Notice, Running
from tensionclock.rules.effects import AddEffect, RemovePreset, StartPreset
from tensionclock.rules.modes import SetMode, SetScale
from tensionclock.rules.places import ChooseTable, SavePlace, SetPlace, table_in_use
from tensionclock.rules.pool import Add, PassTime, Pause
from tensionclock.signals import Cue
from tests.panel.evening import ADD, ROLL, Evening

DELVE, TIME = SetScale(scale="delve"), SetMode(mode="time")


def offered(box, *path):
    box.hold(ADD)
    box.choose(*path)
    return box.scene.options


@pytest.mark.parametrize(
    ("setup", "options"),
    [
        (
            [Add(count=2)],
            "Light Torch (1 die)|Other timers|Until Dawn: 4 dice|A rest|Several days|Where",
        ),
        ([DELVE], "Light Torch|Other timers|A rest|Where"),
        ([DELVE, StartPreset(preset="torch"), Pause()], "Relight Torch|Other timers|Where"),
        ([DELVE, RemovePreset(preset="torch")], "Light Lantern|Other timers|A rest|Where"),
        ([SetMode(mode="pool")], "Add six dice|Where"),
    ],
)
def test_the_list_offers_what_makes_sense_now(setup, options):
    assert "|".join(offered(Evening(*setup))) == options


@pytest.mark.parametrize(
    ("setup", "rests"),
    [
        ([], {"A night: 2 dice": 8, "A day: one roll": 24, "A week: one roll": 144}),
        ([TIME, SetScale(scale="days")], {"A day: 1 die": 24, "A week: one roll": 144}),
        (
            [DELVE],
            {f"{it}: one roll": hours for it, hours in (("An hour", 1), ("A night", 8))}
            | {"A day: one roll": 24, "A week: one roll": 144},
        ),
    ],
)
def test_each_rest_says_its_cost_and_none_is_shorter_than_a_die(setup, rests):
    for label, hours in rests.items():
        box = Evening(*setup)
        assert offered(box, "A rest") == tuple(rests)
        box.choose(label)
        assert box.sent == [PassTime(minutes=hours * 60)]


def test_the_tension_pool_adds_six():
    box = Evening(SetMode(mode="pool"))
    box.hold(ADD)
    box.tap(ADD)
    assert box.sent == [Add(count=6)]


def test_other_timers_start_and_end_but_never_name_a_hidden_one():
    curse = AddEffect(effect="curse", name="Curse", amount=1, unit="days", hidden=True)
    box = Evening(DELVE, curse, StartPreset(preset="lantern"))
    options = ("Relight Lantern", "Light Candle", "Start Spell", "End Lantern")
    assert offered(box, "Other timers") == options
    box.choose("End Lantern")
    assert list(box.game.effects) == ["curse"]


def test_the_time_pool_offers_the_published_kind_first():
    box = Evening(TIME)
    box.hold(ADD)
    box.tap(ADD)
    assert [it.counts for it in box.game.effects.values()] == ["clears"]
    box.hold(ADD)
    box.choose("Other timers", "Relight Torch, by dice")
    assert [it.counts for it in box.game.effects.values()] == ["dice"]


def test_a_place_on_another_clock_says_when_it_applies():
    box = Evening(SavePlace(name="Crypt", table=None, scale="delve"))
    assert offered(box, "Where") == ("Dungeon", "Wilderness", "Town", "Crypt", "The usual table")
    box.choose("Crypt")
    assert box.sent == [SetPlace(name="Crypt")]
    assert box.scene.text.startswith("Hits draw from here on Delve.")


def test_a_torch_is_heard_lit_warns_on_its_last_die_and_is_shown_out():
    box = Evening(DELVE, Add(count=5))
    box.hold(ADD)
    box.tap(ADD)
    box.wait(10)
    assert box.heard == [Cue.KINDLE]
    assert (box.scene.burnt, box.scene.effects) == (0, (Running("Torch", True, False),))
    box.tap(*[ADD] * 5)
    assert box.scene == Notice("Torch burns low", "This is its last die.")
    box.wait(10)
    assert box.heard[-1] == Cue.GUTTER
    assert (box.scene.burnt, box.scene.effects) == (5, (Running("Torch", True, True),))
    box.tap(ADD)
    assert box.scene == Notice("Torch goes out")
    box.wait(10)
    assert (box.heard[-1], box.scene.burnt, box.scene.effects) == (Cue.ENDED, 6, ())
    box.hold(ADD)
    box.choose("Other timers", "Stop tracking lights")
    box.wait(10)
    assert box.scene.burnt == box.game.dice


def test_a_torch_that_is_relit_at_once_is_not_then_said_to_go_out():
    box = Evening(DELVE, StartPreset(preset="torch"), Add(count=5))
    box.tap(ADD)
    box.hold(ADD)
    box.tap(ADD)
    start = box.now
    box.wait(20)
    assert Notice("Torch goes out") not in box.scenes_since(start)


def test_a_peek_does_not_swallow_the_warning_of_a_last_die():
    box = Evening(DELVE, StartPreset(preset="torch"), Add(count=4))
    box.tap(ADD)
    box.hold(ROLL)
    assert box.scene.title == "Torch burns low"


def test_a_published_torch_lit_at_five_dice_says_that_it_lasts_one():
    box = Evening(TIME, Add(count=5))
    assert offered(box)[0] == "Light Torch (1 die)"
    box.tap(ADD)
    box.wait(10)
    assert box.heard == [Cue.KINDLE, Cue.GUTTER]


def test_the_buttons_lead_back_to_the_table_that_the_gm_chose_for_the_scale():
    box = Evening(ChooseTable(scale="daily", table=None), SetPlace(name="Town"))
    box.hold(ADD)
    box.choose("Where", "The usual table")
    assert table_in_use(box.game) is None
