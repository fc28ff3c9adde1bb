import random

import pytest

from tensionclock.engine.commands import SetDevice
from tensionclock.panel.scenes import Rest, Secret, Throw
from tensionclock.rules.complications import Dismiss
from tensionclock.rules.pool import Add, RollPool
from tests.panel.evening import ADD, CLEAR, ROLL, SCALE, Evening


def test_a_peek_lasts_from_one_second_until_roll_is_let_go():
    box = Evening(Add(count=2), RollPool(), face=1)
    box.edge(ROLL, True, 0.99)
    assert isinstance(box.scene, Rest)
    box.wait(0.02)
    assert box.scene == Secret(
        (1, 1),
        "Complication",
        ("1. A Risky action, Day 1, Afternoon", "Where: Wilderness"),
        True,
        "Make one up",
    )
    box.edge(ROLL, False)
    assert isinstance(box.scene, Rest)
    assert (box.sent, box.cues) == ([], [])


def test_clear_during_a_peek_dismisses_whichever_button_comes_up_first():
    box = Evening(Add(), RollPool(), RollPool(), RollPool(), face=1)
    box.edge(ROLL, True, 1.1)
    box.tap(CLEAR, SCALE)
    assert len(box.game.pending) == 2
    box.edge(CLEAR, True, 0.05)
    box.edge(ROLL, False)
    assert isinstance(box.scene, Rest)
    box.edge(CLEAR, False, 5)
    assert (box.sent, box.cues) == ([Dismiss(), Dismiss()], [])


def test_a_reveal_with_nothing_pending_looks_like_a_chord_that_means_nothing():
    asked, fumbled = Evening(), Evening()
    for box, chord in ((asked, (ROLL, CLEAR)), (fumbled, (ROLL, SCALE))):
        box.chord(*chord)
        box.wait(5)
    assert (asked.trace, asked.cues) == (fumbled.trace, [])


def test_a_dismissal_from_a_phone_wakes_nothing():
    box = Evening(RollPool(), face=1)
    box.wait(700)
    before = box.panel.picture(box.now), box.panel.next_wake(box.now)
    box.phone(Dismiss())
    assert before[0].dim
    assert (box.panel.picture(box.now), box.panel.next_wake(box.now)) == before


def test_a_screen_that_faces_the_gm_shows_results_until_it_is_turned():
    box = Evening(face=1, screen_faces="gm")
    box.tap(ROLL)
    assert (box.scene.faces, box.scene.small) == ((1,), False)
    box.phone(SetDevice(screen_faces="table"))
    assert isinstance(box.scene, Rest)
    box.tap(ROLL)
    assert box.scene == Throw(1, None, "Rolled in secret")


@pytest.mark.parametrize("seed", range(8))
def test_hits_and_misses_look_alike_outside_a_peek(seed):
    def watched(face):
        box, whim = Evening(face=face, commit=0.1), random.Random(seed)

        def peek_and_dismiss():
            box.edge(ROLL, True, 1.1)
            box.tap(*whim.choices((CLEAR, CLEAR, ADD), k=2))
            box.edge(ROLL, False, 0.05)

        moves = [
            *(lambda button=button: box.tap(button) for button in (ADD, ADD, ROLL, CLEAR, SCALE)),
            lambda: box.chord(ADD, ROLL),
            lambda: box.hold(CLEAR),
            lambda: box.wait(2),
            peek_and_dismiss,
        ]
        box.tap(ROLL)
        for _ in range(25):
            whim.choice(moves)()
        public = [moment for moment in box.trace if not isinstance(moment[2].scene, Secret)]
        return public, box.cues, box.game.hits

    hits, misses = watched(1), watched(4)
    assert hits[:2] == misses[:2]
    assert hits[2] > misses[2]
