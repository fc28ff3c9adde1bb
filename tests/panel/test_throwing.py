import pytest

from tensionclock.panel.scenes import Rest, Throw
from tests.support.box import ADD, CLEAR, ROLL, SCALE


def ask_for(box, wants, mode="pool", dice=2):
    box.do("set_mode", mode=mode)
    box.do("configure", real_dice=wants)
    box.do("add", count=dice)
    box.slap(ROLL)
    box.wait(1)


def slaps(box, *buttons):
    for button in buttons:
        box.slap(button)


def test_faces_are_entered_and_can_be_corrected(box):
    ask_for(box, "faces")
    slaps(box, SCALE, SCALE, ADD, CLEAR, SCALE, ADD, ROLL, ROLL)
    assert (box.scene.entered, box.scene.face) == ((3,), 5)
    box.slap(ADD)
    assert box.scene == Throw(2, (3, 5), "All quiet")


@pytest.mark.parametrize(("button", "caption"), [(ROLL, "Complication"), (SCALE, "All quiet")])
@pytest.mark.parametrize("audience", ["table", "gm"])
def test_any_one_is_an_open_roll_with_no_faces(box, button, caption, audience):
    box.do("set_device", screen_faces=audience)
    ask_for(box, "any_one")
    box.slap(button)
    assert box.scene == Throw(2, None, caption)
    box.wait(2)
    assert ("hit" in box.sounds) == (button is ROLL)


@pytest.mark.slow
@pytest.mark.parametrize("wants", ["faces", "any_one"])
@pytest.mark.parametrize(("button", "gap"), [(ADD, 0), (ADD, 1), (ROLL, 0.2), (CLEAR, 0.2)])
def test_a_run_of_slaps_answers_nothing(box, wants, button, gap):
    box.do("set_mode", mode="pool")
    box.do("configure", real_dice=wants)
    box.do("add", count=3)
    for _ in range(12):
        box.slap(button)
        box.wait(gap)
    assert box.players.awaiting
    assert box.players.last_roll is None


def test_a_secret_throw_can_only_be_called_off_or_undone(box):
    ask_for(box, "any_one", mode="clock")
    slaps(box, ADD, ROLL, SCALE)
    assert "console" in box.scene.text
    assert box.players.last_roll is None
    box.slap(CLEAR)
    assert (box.players.awaiting, box.players.dice) == (None, 2)


def test_the_question_comes_back_after_a_restart_an_undo_and_a_redo(box):
    ask_for(box, "any_one")

    def settled():
        box.wait(10)
        return box.scene

    question = box.scene
    box.restart()
    assert settled() == question
    box.hold(CLEAR)
    assert isinstance(settled(), Rest)
    box.menu("Redo")
    assert settled() == question
    box.slap(SCALE)
    box.hold(CLEAR)
    assert settled() == question


def test_the_menu_turns_real_dice_on_and_shows_the_choice(box):
    box.menu("Set-up", "Real dice", "Ask: any 1?")
    box.restart()
    box.menu("Set-up", "Real dice")
    assert box.scene.options[box.scene.picked] == "Ask: any 1?"


def test_secret_throws_with_no_console_are_warned_of_and_can_be_turned_off(box):
    box.menu("Set-up", "Real dice", "Ask: any 1?")
    assert box.scene.title == "No console"
    box.wait(20)
    box.slap(ROLL)
    assert "turn Real dice off" in box.scene.text
    box.menu("Real dice", "Off")
    assert box.players.awaiting is None
    box.slap(ROLL)
    assert box.players.last_roll.count == 1


def test_a_paired_console_needs_no_warning(box):
    box.run(box.engine.commit(lambda: box.engine.pairings.add_browser("0" * 64, "Phone")))
    box.menu("Set-up", "Real dice", "Ask: any 1?")
    assert box.scene.title == "Settings"
