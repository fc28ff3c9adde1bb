import random
from itertools import permutations

import pytest

from tensionclock.engine.commands import Undo
from tensionclock.panel.scenes import Notice, Rest, Secret
from tensionclock.rules.complications import Reveal
from tensionclock.rules.modes import SetMode
from tensionclock.rules.pool import Add, AddAndRoll, Clear, Pause, Resume, RollPool
from tests.panel.evening import ADD, CLEAR, ROLL, SCALE, Evening


def test_a_press_lights_at_once_and_runs_on_release():
    box = Evening()
    resting = box.panel.ring(box.now)
    box.edge(ADD, True)
    assert box.panel.ring(box.now) != resting
    box.wait(0.1)
    assert box.sent == []
    box.edge(ADD, False)
    assert box.sent == [Add()]


def test_quick_slaps_are_each_a_command_however_slow_the_card():
    box = Evening(commit=0.5)
    box.tap(ADD, ADD, ADD, ROLL, CLEAR)
    assert box.sent == [Add(), Add(), Add(), RollPool(), Clear()]


def test_bounce_on_both_edges_is_one_die():
    box = Evening()
    for settled in (True, False):
        for down in (settled, not settled) * 3:
            box.edge(ADD, down, 0.001)
        assert box.panel.bouncing
        box.edge(ADD, settled, 0.1)
    assert box.sent == [Add()]
    assert not box.panel.bouncing


@pytest.mark.parametrize("release_heard", [True, False])
def test_a_slap_shorter_than_the_lockout_is_one_die(release_heard):
    box = Evening()
    box.edge(ADD, True, 0.015)
    if release_heard:
        box.edge(ADD, False)
    box.pins.clear()
    box.wait(0.01)
    assert box.sent == [Add()]


def test_slaps_that_queued_behind_a_stall_are_not_lost_or_joined():
    box = Evening()
    for at, button in [(0.0, ADD), (0.2, ADD), (0.4, ROLL)]:
        box.panel.edge(button, True, box.now + at)
        box.panel.edge(button, False, box.now + at + 0.015)
    box.panel.tick(box.now + 2)
    assert box.panel.drain() == [Add(), Add(), RollPool()]


def test_a_release_is_judged_by_its_own_stamp():
    box = Evening()
    start = box.now
    box.edge(ADD, True, 0.51)
    box.panel.edge(ADD, False, start + 0.49)
    assert box.panel.drain() == [Add()]


@pytest.mark.parametrize(
    ("seconds", "sent"), [(0.49, [Clear()]), (0.5, []), (0.99, []), (1.0, [Undo(public=True)])]
)
def test_a_short_undo_never_clears_the_day(seconds, sent):
    box = Evening(Add())
    box.press(CLEAR, seconds)
    assert box.sent == sent


def test_an_armed_hold_says_what_it_will_do_and_joins_no_chord():
    box = Evening()
    box.tap(ADD)
    box.edge(CLEAR, True, 1.1)
    assert box.scene == Notice("Let go", "to undo")
    box.tap(ROLL)
    assert box.sent == [Add()]
    box.edge(CLEAR, False)
    assert box.scene == Notice("Undid", "add")


@pytest.mark.parametrize("pair", list(permutations([ADD, ROLL, CLEAR, SCALE], 2)))
@pytest.mark.parametrize("first_up", [0, 1])
def test_every_chord_in_every_order(pair, first_up):
    meant = {
        frozenset((ADD, ROLL)): [AddAndRoll()],
        frozenset((ROLL, CLEAR)): [Reveal()],
        frozenset((ADD, SCALE)): [Pause()],
    }.get(frozenset(pair), [])
    box = Evening()
    box.edge(pair[0], True, 0.9)
    box.edge(pair[1], True, 0.5)
    box.edge(pair[first_up], False)
    assert box.sent == meant
    box.wait(1.2)
    box.edge(pair[1 - first_up], False, 10)
    assert box.sent == meant
    assert isinstance(box.scene, Rest)


def test_a_palm_on_three_buttons_does_nothing():
    box = Evening()
    box.chord(ADD, ROLL, CLEAR)
    assert box.sent == []


def test_two_quick_chords_pause_and_resume():
    box = Evening(commit=0.5)
    for _ in range(3):
        box.chord(ADD, SCALE)
    box.wait(2)
    assert box.sent == [Pause(), Resume(), Pause()]
    assert box.scene.paused


def test_a_button_down_at_start_is_named_and_ignored_until_freed():
    box = Evening(down=[ROLL])
    assert box.scene.title == "ROLL is stuck"
    box.tap(ADD)
    box.wait(20)
    assert box.scene.warning == "ROLL stuck"
    box.edge(ROLL, False, 0.1)
    assert (box.sent, box.scene.warning) == ([Add()], "")
    box.tap(ROLL)
    assert box.sent == [Add(), RollPool()]


@pytest.mark.parametrize("button", [ADD, ROLL, CLEAR, SCALE])
def test_a_book_left_on_a_button_runs_nothing(button):
    box = Evening()
    resting = box.panel.ring(box.now)
    box.edge(button, True, 33)
    assert box.panel.ring(box.now) == resting
    assert box.scene.title == f"{button.name} is stuck"
    box.edge(button, False, 20)
    assert box.sent == []
    assert isinstance(box.scene, Rest)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_whatever_a_cat_does_to_the_buttons_the_box_comes_to_rest(seed):
    cat = random.Random(seed)
    box = Evening(SetMode(mode=("clock", "time", "pool")[seed % 3]), commit=seed % 2 / 2)
    for _ in range(150):
        lifts = box.pins and cat.random() < 0.7
        button = cat.choice(sorted(box.pins) if lifts else [ADD, ROLL, CLEAR, SCALE])
        seconds = cat.choice([0.001, 0.015, 0.05, 0.05, 0.1, 0.1, 0.7, 1.2, 2, 31])
        box.edge(button, button not in box.pins, seconds)
        assert ROLL in box.pins or box.panel.bouncing or not isinstance(box.scene, Secret)
    for button in sorted(box.pins):
        box.edge(button, False, 0.05)
    box.wait(200)
    assert isinstance(box.scene, Rest)
    assert box.panel.next_wake(box.now) > box.now + 100
