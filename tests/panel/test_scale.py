import pytest

from tensionclock.panel.scenes import Choice, Notice, Rest
from tensionclock.rules.modes import SetMode, SetScale
from tensionclock.rules.pool import Add, Pause, RollPool
from tensionclock.signals import Cue
from tests.panel.evening import ADD, CLEAR, ROLL, SCALE, Evening

TIME = SetMode(mode="time")


def test_a_choice_takes_effect_a_moment_after_the_last_tap():
    box = Evening(TIME)
    box.tap(SCALE)
    box.wait(1.2)
    box.tap(SCALE)
    assert box.scene == Choice("Scale", ("Minutes", "Hours", "Days"), 2)
    box.wait(1.4)
    assert box.sent == []
    box.wait(0.1)
    assert box.sent == [SetScale(scale="days", may_roll=False)]


def test_a_choice_takes_effect_before_the_next_gesture():
    box = Evening(Add(), commit=0.5)
    box.tap(SCALE, ADD, SCALE, ROLL)
    assert box.sent == [
        SetScale(scale="delve", may_roll=False),
        Add(),
        SetScale(scale="daily", may_roll=False),
        RollPool(),
    ]


def test_coming_round_to_the_same_clock_does_nothing():
    box = Evening()
    box.tap(SCALE, SCALE)
    box.wait(5)
    assert box.sent == []


def test_a_stray_tap_does_not_roll():
    box = Evening(TIME, Add())
    box.tap(SCALE)
    box.wait(4.9)
    assert "rolls" in box.scene.text
    box.wait(0.1)
    assert isinstance(box.scene, Rest)
    box.tap(SCALE, ADD)
    box.wait(10)
    assert box.sent == [Add()]


@pytest.mark.parametrize("delay", [0, 4.9])
def test_clear_confirms_even_if_it_is_let_go_too_late(delay):
    box = Evening(TIME, Add())
    box.tap(SCALE)
    box.wait(delay)
    box.press(CLEAR, 0.3)
    assert box.sent == [SetScale(scale="hours")]


@pytest.mark.parametrize("commit", [0.5, 1.9])
def test_a_die_still_in_flight_makes_it_ask(commit):
    box = Evening(TIME, commit=commit)
    box.tap(ADD, SCALE, ADD, SCALE)
    box.wait(10)
    assert box.sent == [Add(), Add()]


def test_a_die_from_a_phone_makes_it_ask():
    box = Evening(TIME)
    box.tap(SCALE)
    box.wait(1)
    box.phone(Add())
    box.wait(4.5)
    assert (box.sent, box.scene.title) == ([], "To Hours?")


def test_a_change_of_mode_from_a_phone_ends_the_preview():
    box = Evening()
    box.tap(SCALE)
    box.phone(TIME)
    box.wait(10)
    assert box.sent == []


@pytest.mark.parametrize("button", [ADD, ROLL, CLEAR, SCALE])
def test_a_tap_while_paused_is_told_how_to_resume(button):
    box = Evening(Pause())
    box.tap(button)
    assert (box.sent, box.heard) == ([], [Cue.REFUSAL])
    assert box.scene.text == "The game is paused. Resume: ADD+SCALE"


def test_the_tension_pool_shows_the_odds():
    box = Evening(SetMode(mode="pool"), Add(count=2), commit=0.5)
    box.tap(ADD, SCALE)
    box.wait(1)
    assert box.scene == Notice("42.1%", "chance of a Complication on 3 dice")
    box.wait(3)
    assert isinstance(box.scene, Rest)


def test_a_press_that_runs_nothing_holds_the_choice_back_only_while_it_lasts():
    box = Evening()
    box.tap(SCALE)
    box.wait(1.2)
    box.edge(ADD, True, 0.7)
    assert box.sent == []
    box.edge(ADD, False)
    assert box.sent == [SetScale(scale="delve", may_roll=False)]
