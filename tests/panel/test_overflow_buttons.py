"""The Referee's buttons, with slow saves, a console and a sensor all in the way."""

import pytest

from tensionclock.engine.sensed import Calibrate, Calibrating, IgnoreWeight, Sensed
from tensionclock.engine.views.player import player_view
from tensionclock.panel.scenes import Gauges
from tensionclock.rules.overflow.lifecycle import EndOverflow, Entrant, StartOverflow
from tensionclock.rules.overflow.moves import Declare, OverflowTest, Resist
from tensionclock.rules.overflow.state import Bowls
from tensionclock.sensing.events import Suggestion
from tests.panel.evening import ADD, CLEAR, ROLL, SCALE, Evening

PLAYERS = tuple(Entrant(name.lower(), name, 3) for name in ("Ana", "Bo", "Cy"))
START = StartOverflow(players=PLAYERS, bowls=Bowls(boat_holds_g=90, vessel_holds_g=300))
STONE = Suggestion("stone", 8.2, "success", "resolve")
SINKING = Suggestion("stone", 9.0, "sank", "resolve")


def sense(evening, **sensed):
    evening.set_status(sensed=Sensed(**{"link": "connected", **sensed}))


def ana(outcome="success", grams=None, using="resolve"):
    return OverflowTest(player="ana", using=using, outcome=outcome, grams=grams)


def test_slaps_that_outrun_the_saves_still_mean_what_they_would_have():
    evening = Evening(START, commit=0.4)
    evening.tap(ADD, ADD, SCALE, ROLL, SCALE, ADD)
    evening.wait(3)
    tests = [sent for sent in evening.sent if isinstance(sent, OverflowTest)]
    assert tests == [ana(), OverflowTest(player="bo", using="stamina", outcome="critical")]


@pytest.mark.parametrize("before", [Declare(player="ana", move="resolve"), ana("dropped")])
def test_outcomes_and_invitations_step_like_every_other_list(before):
    evening = Evening(StartOverflow(players=(*PLAYERS, Entrant("di", "Di", 3))), before)
    picks = []
    for button in (SCALE, ROLL, ROLL):
        evening.tap(button)
        picks.append(evening.scene.picked)
    assert picks == [1, 0, len(evening.scene.options) - 1]
    assert evening.scene.keys[1::2] == ("Prev", "Next")


def test_scale_steps_the_outcomes_of_an_undeclared_move_and_roll_its_player():
    evening = Evening(START)
    sense(evening, suggestion=STONE)
    evening.tap(SCALE, ROLL)
    assert (evening.scene.picked, evening.scene.title) == (1, "Bo: Resolve, 8.2 g")
    assert evening.scene.keys[1::2] == ("Player", "Next")


def test_one_press_confirms_what_was_weighed():
    evening = Evening(START)
    evening.tap(ADD)
    sense(evening, moving=True)
    assert evening.scene.title == "Ana: Weighing…"
    sense(evening, suggestion=SINKING)
    assert evening.scene.title == "Ana: Resolve, 9.0 g"
    evening.tap(ADD)
    assert evening.sent[-1] == ana("sank", 9.0)


def test_a_step_overrules_the_sensor_for_good():
    evening = Evening(START)
    evening.tap(ADD, SCALE)
    sense(evening, suggestion=SINKING)
    evening.tap(ADD)
    assert evening.sent[-1] == ana("dropped", 9.0)


def test_the_pick_does_not_change_under_a_finger():
    evening = Evening(START)
    evening.tap(ADD)
    sense(evening, suggestion=STONE)
    evening.edge(ADD, True, 0.1)
    sense(evening, suggestion=SINKING)
    evening.edge(ADD, False)
    assert evening.sent[-1] == ana("success", 8.2)


def test_a_test_confirmed_on_the_console_and_the_box_at_once_counts_once():
    evening = Evening(START, Declare(player="ana", move="resolve"))
    evening.edge(ADD, True, 0.1)
    evening.phone(ana())
    evening.edge(ADD, False)
    assert evening.sent == []


def test_an_undeclared_stone_can_be_given_to_a_player_or_ignored():
    evening = Evening(START)
    sense(evening, suggestion=SINKING)
    evening.tap(CLEAR)
    sense(evening)
    assert isinstance(evening.scene, Gauges)
    sense(evening, suggestion=STONE)
    evening.tap(ROLL, ADD)
    assert evening.sent == [IgnoreWeight(), OverflowTest(player="bo", using="resolve", grams=8.2)]
    sense(evening)
    evening.wait(3)
    assert isinstance(evening.scene, Gauges)


def test_a_stone_after_a_failure_is_taken_for_resisting():
    evening = Evening(START, ana("dropped"))
    sense(evening, suggestion=STONE)
    evening.tap(ROLL, ADD)
    assert evening.sent == [Resist(player="cy", grams=8.2)]


@pytest.mark.parametrize(
    ("sensed", "title"),
    [
        ({"link": "searching"}, "Sensor lost"),
        ({"brimming": True}, "Brimming"),
        ({"tray_wet": True}, "Wet tray"),
        ({"trouble": "The cell is reversed."}, "Sensor"),
    ],
)
def test_the_sensors_troubles_show_briefly(sensed, title):
    evening = Evening(START)
    sense(evening)
    sense(evening, **sensed)
    assert evening.scene.title == title
    evening.wait(5)
    assert isinstance(evening.scene, Gauges)


def test_calibration_is_guided_and_keeps_taps_from_the_game():
    evening = Evening(START)
    evening.menu("Calibrate", "250 ml")
    for step in ("empty", "weighing_empty", "loaded", "weighing_loaded"):
        sense(evening, calibrating=Calibrating(step, f"Do {step}.", 250))
        assert evening.scene.text == f"Do {step}."
        evening.tap(ADD, ROLL)
    assert evening.sent == [Calibrate(action="begin", grams=250), *[Calibrate(action="next")] * 2]
    sense(evening, calibrating=Calibrating("done", "Ready.", 250))
    assert evening.scene.title == "Calibrated"
    evening.wait(5)
    assert isinstance(evening.scene, Gauges)


def test_a_failed_calibration_waits_to_be_tried_again_or_cancelled():
    evening = Evening(START)
    sense(evening, calibrating=Calibrating("failed", "No scale.", 250))
    evening.wait(30)
    evening.tap(ADD, CLEAR)
    assert evening.sent == [Calibrate(action="begin", grams=250), Calibrate(action="cancel")]


def lit(evening):
    evening.wait(2)
    return [
        place for place, colour in enumerate(evening.panel.ring(evening.now)) if max(colour) > 80
    ]


def test_the_boat_climbs_the_right_of_the_ring_and_the_water_the_left():
    evening = Evening(START)
    assert lit(evening) == []
    evening.phone(ana(grams=20, using="stamina"))
    assert lit(evening) == [3]
    evening.phone(ana(grams=50))
    assert lit(evening) == [1, 2, 3]
    evening.panel.show_gauges(player_view(evening.game, brimming=True).overflow, evening.now)
    assert lit(evening) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("outcome", "cue"),
    [
        ("sank", "ending_sank"),
        ("overflowed", "ending_overflowed"),
        ("sank_and_overflowed", "ending_both"),
    ],
)
def test_each_ending_has_its_cue_and_then_the_ring_is_still(outcome, cue):
    evening = Evening(START, ana(outcome))
    evening.phone(EndOverflow())
    evening.wait(2)
    assert evening.heard == [cue]
    assert len({ring for _, ring, _ in evening.trace}) > 20
    assert evening.panel.next_wake(evening.now) > evening.now + 60


def test_a_new_game_offers_the_stones_that_the_last_was_dealt():
    evening = Evening(StartOverflow(players=(Entrant("ana", "Ana", 34),)), ana(), EndOverflow())
    evening.tap(ADD, ADD)
    assert evening.scene.options[evening.scene.picked] == "34 stones"


def test_a_broken_player_is_not_offered_resolve():
    evening = Evening(START, ana(), ana(), ana())
    assert (evening.scene.name, evening.scene.keys[:2]) == ("Ana", ("", "Stamina"))
    sense(evening, suggestion=STONE)
    asked = []
    for _ in range(3):
        asked.append(evening.scene.title.split(",")[0])
        evening.tap(ROLL)
    assert asked == ["Bo: Resolve", "Cy: Resolve", "Bo: Resolve"]


def test_when_all_are_broken_a_weight_can_only_be_stamina():
    evening = Evening(StartOverflow(players=(Entrant("ana", "Ana", 0),)))
    sense(evening, suggestion=STONE)
    assert "It was Resolve" not in evening.scene.options
    evening.tap(ADD)
    assert evening.sent == [ana(grams=8.2, using="stamina")]
