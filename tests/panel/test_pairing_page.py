import pytest

from tensionclock.panel.scenes import Rest
from tensionclock.storage.access.pairing_requests import LIFETIME_S
from tensionclock.storage.access.tokens import digest
from tests.support.box import ADD, CLEAR, ROLL, SCALE


def knock(box, name):
    async def ask():
        return box.box.pairing_requests.add(name, "192.0.2.7", digest(name)).code

    return box.run(ask())


def paired(box):
    return [pairing.name for pairing in box.engine.pairings.all]


def test_a_request_is_only_a_hint_and_lapses(box):
    knock(box, "Phone")
    box.slap(ADD, ROLL)
    box.wait(5)
    assert (box.players.dice, box.scene.hint, paired(box)) == (1, "Phone? Hold SCALE", [])
    box.wait(LIFETIME_S)
    assert box.scene.hint == ""


def test_a_request_does_not_wake_the_screen_or_move_an_open_menu(box):
    box.wait(3600)
    knock(box, "Early")
    assert box.box.panel.picture(box.clock.now).dim
    box.wait(LIFETIME_S)
    box.hold(SCALE)
    menu = box.scene
    knock(box, "Late")
    assert box.scene == menu
    assert menu.options[0] == "Redo"


def test_the_gm_steps_to_the_right_code_and_slaps_on_add_let_nobody_in(box):
    knock(box, "Player")
    mine = knock(box, "Mine")
    box.hold(SCALE)
    box.slap(ADD, times=7)
    box.slap(SCALE)
    knock(box, "Another")
    assert (box.scene.code, box.scene.place) == (mine, "2 of 3")
    box.slap(ROLL, times=2)
    assert box.scene.place == "3 of 3"
    box.slap(ROLL)
    box.slap(ADD)
    assert (box.scene.options, box.scene.picked) == (("No", f"Yes, pair {mine}"), 0)
    box.slap(CLEAR)
    assert (box.scene.code, paired(box)) == (mine, [])
    box.slap(ADD)
    box.choose("Yes")
    assert (paired(box), box.scene.title) == (["Mine"], "Paired")
    box.wait(5)
    assert isinstance(box.scene, Rest)


@pytest.mark.parametrize("at_the_question", [False, True])
def test_no_other_request_takes_the_place_of_one_that_lapses(box, at_the_question):
    first = knock(box, "Mine")
    box.wait(LIFETIME_S - 10)
    knock(box, "Player")
    box.menu("Pair a phone")
    box.slap(ADD, times=at_the_question)
    box.wait(10)
    box.slap(SCALE, times=at_the_question)
    box.slap(ADD)
    assert (paired(box), box.scene.title) == ([], f"{first} has lapsed")


def test_a_request_that_arrives_on_the_empty_page_must_be_shown_first(box):
    box.menu("Set-up", "Pair a phone")
    code = knock(box, "Phone")
    box.slap(ADD)
    box.slap(SCALE)
    assert (paired(box), box.scene.code) == ([], code)
