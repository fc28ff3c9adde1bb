"""A whole game of Overflow, with four buttons, no console and no sensor."""

import pytest

from tensionclock.panel.scenes import Gauges
from tests.support.box import ADD, CLEAR, ROLL, SCALE, VirtualBox


@pytest.fixture
def box(tmp_path):
    with VirtualBox(tmp_path) as box:
        yield box


def game(box):
    return box.engine.player_view.overflow


def stones(box):
    return [player.stones for player in game(box).players]


def judge(box, outcome):
    box.choose(outcome)
    box.wait(10)


def test_a_game_from_the_first_stone_to_the_worst_ending(box):
    box.menu("Mode", "Overflow", "3 players", "2 stones", "One Boat")
    box.slap(ADD, times=2)
    assert stones(box) == [1, 2, 2]
    assert box.sounds[-1] == "stone"

    box.slap(SCALE)
    box.slap(ROLL)
    judge(box, "Critical")
    assert box.sounds[-1] == "splash"
    assert box.scene.text == "Player 2 may try for a stone."
    box.slap(ADD, times=2)
    assert (stones(box), game(box).boat_stones) == ([1, 3, 2], 0)

    box.slap(SCALE)
    box.slap(ADD)
    judge(box, "Dropped")
    assert box.sounds[-1] == "failure"
    box.restart()
    box.wait(10)
    assert box.scene.options == ("Player 1, 1 stone", "Player 2, 3 stones")
    box.slap(ADD, times=2)
    assert game(box).consequences == 1
    assert game(box).players[0].broken

    box.menu("Empty glass", "Player 3")
    box.slap(ROLL)
    assert "Success" not in box.scene.options
    box.slap(CLEAR)
    assert game(box).declared is None

    box.slap(SCALE, times=2)
    box.slap(ADD)
    judge(box, "The Boat sank")
    box.slap(CLEAR)
    assert (box.scene.name, box.scene.banner) == ("Player 2", "Last round")
    box.slap(ROLL)
    judge(box, "Success")
    box.hold(CLEAR)
    box.wait(10)
    assert box.scene.title == "Player 2: Stamina"
    judge(box, "Overflowed")
    assert isinstance(box.scene, Gauges)

    box.menu("End game", "Yes")
    assert (game(box).ending, box.sounds[-1]) == ("both", "ending_both")
    assert box.scene.text == "The characters are lost, and the world pays."


def test_a_bowl_and_a_bet_each(box):
    box.menu("Mode", "Overflow", "2 players", "4 stones", "A bowl", "1 stone", "3 stones")
    assert [player.bet for player in game(box).players] == [1, 3]
    box.slap(ADD, times=2)
    box.wait(2)
    assert box.scene.text == "Player 1 wins the bet"


def test_a_game_that_was_put_away_is_taken_up_where_it_stood(box):
    box.menu("Mode", "Overflow", "2 players", "4 stones", "One Boat")
    box.slap(ADD, times=2)
    box.menu("Mode", "Tension Pool")
    box.slap(ADD)
    assert box.engine.player_view.dice == 1
    box.menu("Mode", "Overflow")
    box.slap(ADD, times=2)
    assert stones(box) == [2, 4]
