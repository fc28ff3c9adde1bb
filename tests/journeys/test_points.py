"""Party Tension, bars and Ready Pools, as the box tells of them."""

import pytest

from tensionclock.panel.scenes import Boxes, Chips, Pips
from tests.support.box import ADD, CLEAR, ROLL, SCALE, VirtualBox
from tests.support.quick import slow


@pytest.fixture
def box(tmp_path):
    with VirtualBox(tmp_path) as box:
        box.do("add_character", character="ana", name="Ana")
        box.do("start_conflict")
        box.do("ready_points", character="ana")
        box.do("add_bar", bar="heist", name="The heist: part 2", size=4, side="party")
        box.wait(5)
        yield box


NEWS = {
    "gain": ("gain_tension", {"reason": "Routed"}, Chips("Party Tension +1", 1, "Routed")),
    "mark": ("mark_bar", {"bar": "heist", "boxes": 1}, Boxes("The heist: part 2", 1, 4, "1 of 4")),
    "complete": (
        "mark_bar",
        {"bar": "heist", "boxes": 9},
        Boxes("The heist: part 2", 4, 4, "Complete!"),
    ),
    "fortune": (
        "roll_fortune",
        {"bar": "heist"},
        Pips("Fortune: Bad", (1,), "0 boxes for The heist: part 2"),
    ),
    "offer": (
        "offer_break",
        {"offer": "gate", "text": "A gate: ajar", "price": 2},
        Chips("A lucky break, for", 2, "A gate: ajar"),
    ),
    "spend": (
        "spend_points",
        {"character": "ana", "own": 1},
        Pips("Bonus +1", (1,), "Ana spends 1 point"),
    ),
}


@pytest.mark.parametrize("mode", ["clock", *slow("pool", "time", "overflow")])
@pytest.mark.parametrize("cue", NEWS)
def test_news_shows_briefly_and_the_clock_returns(box, mode, cue):
    command, fields, scene = NEWS[cue]
    box.attempt("set_mode", mode=mode)
    box.wait(9)
    rest, ring, heard = box.scene, box.buses.segments(), len(box.sounds)
    box.next_faces(1)
    box.do(command, **fields)
    box.wait(0.5)
    assert (box.players.mode, box.scene, box.sounds[heard:]) == (mode, scene, [cue])
    assert box.buses.segments() != ring
    box.wait(4)
    assert (box.scene, box.buses.segments()) == (rest, ring)


def test_a_correction_shows_like_any_change(box):
    box.do("configure_party_tension", tension=3)
    assert box.scene == Chips("Party Tension +3", 3, "A correction")


def test_a_roll_is_read_to_its_end(box):
    box.do("set_mode", mode="time")
    box.do("spend_points", character="ana", own=1)
    roll = box.scene
    box.wait(1)
    box.do("next_round")
    box.do("gain_tension")
    box.wait(2.9)
    assert box.scene == roll
    box.wait(0.2)
    assert isinstance(box.scene, Chips)


def test_a_reveal_is_not_wiped(box):
    box.next_faces(1)
    box.slap(ROLL)
    box.slap(ROLL, CLEAR)
    box.do("next_round")
    box.do("ready_points", character="ana")
    box.do("gain_tension")
    assert box.scene.title == "Complication"


def choose_a_scale(box):
    box.slap(SCALE)


def throw(box):
    box.do("configure", real_dice="faces")
    box.slap(ROLL)


def judge_a_test(box):
    box.do("start_overflow", players=[{"player": "bo", "name": "Bo", "stones": 5}])
    box.slap(ADD)


@pytest.mark.parametrize("ask", [VirtualBox.menu, choose_a_scale, throw, judge_a_test])
def test_a_question_stays_up(box, ask):
    rest = box.scene
    ask(box)
    question = box.scene
    box.do("next_round")
    box.do("gain_tension")
    assert box.scene == question != rest


def test_the_menu_gains_a_point_and_shows_the_standings(box):
    box.do("add_character", character="lich", name="Lich", side="gm")
    box.menu("Gain Tension", "Defeat")
    assert box.scene == Chips("Party Tension +1", 1, "Defeat in a scene")
    box.menu("Standings")
    titles = []
    for _ in range(4):
        titles.append(box.scene.title)
        box.slap(SCALE)
    assert titles == ["Party Tension", "The heist: part 2", "Ana", "Party Tension"]


def test_the_menu_offers_only_what_is_on(box):
    def offered():
        box.menu()
        options = {"Gain Tension", "Standings"} & set(box.scene.options)
        box.slap(CLEAR)
        return options

    box.do("configure_party_tension", on=False)
    assert offered() == {"Standings"}
    box.do("configure_ready_pools", on=False)
    assert not offered()
