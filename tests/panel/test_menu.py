import pytest

from tensionclock.engine.commands import NewCampaign, OpenCampaign, Redo, SetDevice, Undo
from tensionclock.panel.actions import ShutDown
from tensionclock.panel.scenes import Address, Rest
from tensionclock.rules.modes import SetMode
from tensionclock.rules.pool import SetDice
from tensionclock.signals import Cue
from tests.panel.evening import ADD, CLEAR, ROLL, SCALE, Evening


@pytest.mark.parametrize(
    ("path", "sent"),
    [
        (["Redo"], [Redo(public=True)]),
        (["Set the dice", "4: Night"], [SetDice(count=4)]),
        (["Mode", "Time Pool"], [SetMode(mode="time")]),
        (["Mode", "Tension Clock"], []),
        (["Campaign", "campaign 3"], [OpenCampaign(name="campaign 3")]),
        (["Campaign", "Start a new one"], [NewCampaign(name="Campaign 4")]),
        (["Set-up", "Who sees the screen", "Only the GM"], [SetDevice(screen_faces="gm")]),
        (["Set-up", "Brightness", "33%"], [SetDevice(brightness=33)]),
        (["Set-up", "Volume", "Silent"], [SetDevice(volume=0)]),
        (["Set-up", "Calm", "On: no motion"], [SetDevice(calm=True)]),
    ],
)
def test_each_item(path, sent):
    box = Evening(brightness=33)
    box.menu(*path)
    box.wait(30)
    assert box.sent == sent
    assert isinstance(box.scene, Rest)


def test_a_new_volume_is_heard():
    box = Evening()
    box.menu("Set-up", "Volume", "40%")
    assert (box.heard, box.scene.title) == ([Cue.DROP], "Set-up")


def test_the_keys_are_labelled_and_back_goes_up_one_level():
    box = Evening()
    box.hold(SCALE)
    assert box.scene.keys == ("Choose", "Prev", "Back", "Next")
    box.tap(ROLL)
    assert box.scene.options[box.scene.picked] == "Shut down"
    box.choose("Mode")
    box.tap(CLEAR)
    assert box.scene.options[box.scene.picked] == "Mode"
    box.tap(CLEAR)
    assert isinstance(box.scene, Rest)
    assert box.sent == []


def test_every_level_closes_when_left_alone():
    box = Evening()
    box.menu("Set the dice")
    box.wait(14)
    assert box.scene.title == "Set the dice"
    box.wait(1)
    assert isinstance(box.scene, Rest)


def test_hurried_fingers_in_a_menu_do_not_pause_the_game_but_undo_works():
    box = Evening()
    box.menu("Mode")
    box.chord(SCALE, ADD)
    box.hold(CLEAR)
    assert box.sent == [Undo(public=True)]
    assert isinstance(box.scene, Rest)


def test_the_address_follows_the_network():
    box = Evening()
    box.menu("Set-up", "Address")
    assert box.scene.title == "No network"
    box.panel.context.address = "http://192.0.2.7:8080"
    box.wait(45)
    assert box.scene == Address("http://192.0.2.7:8080")


def test_shutting_down_takes_a_yes():
    box = Evening()
    box.menu("Shut down")
    box.tap(ADD)
    assert box.others == []
    box.menu("Shut down", "Yes, shut down")
    assert (box.others, box.scene.title) == ([ShutDown()], "Good night")
