"""Evenings at the table, with nothing but the four buttons."""

from tensionclock.panel.scenes import Rest, Secret
from tests.support.box import ADD, CLEAR, ROLL, SCALE


def test_the_sixth_die_starts_a_new_day(box):
    box.next_faces(2, 3, 4, 5, 6, 1)
    for dice, watch in enumerate(["Morning", "Afternoon", "Evening", "Night", "Small Hours"], 1):
        box.slap(ADD)
        assert (box.lit, box.scene.title) == (dice, watch)
    box.slap(ADD)
    assert (box.lit, len(box.gm.pending), box.players.label) == (0, 1, "Dawn")
    assert box.sounds[-4:] == ["drop", "rattle", "clear", "bell"]


def test_a_stray_tap_on_scale_does_not_roll(box):
    box.do("set_mode", mode="time")
    box.slap(ADD, times=2)
    box.slap(SCALE)
    box.wait(10)
    box.slap(SCALE)
    box.slap(ADD)
    assert (box.gm.scale, box.gm.dice, box.gm.last_roll) == ("minutes", 3, None)
    box.slap(SCALE)
    box.slap(CLEAR)
    assert (box.gm.scale, box.gm.dice, box.gm.last_roll.count) == ("hours", 0, 3)


def test_peek_dismiss_and_undo(box):
    box.next_faces(1)
    box.slap(ROLL)
    box.press(ROLL)
    box.wait(1)
    assert isinstance(box.scene, Secret)
    assert (box.scene.faces, box.scene.verdict) == ((1,), "Complication")
    box.slap(CLEAR)
    assert (box.scene.verdict, box.gm.pending) == ("Dismissed", ())
    box.release(ROLL)
    assert not isinstance(box.scene, Secret)
    box.hold(CLEAR)
    assert box.gm.last_roll is None


def test_a_restart_recaps_and_carries_on(box):
    box.slap(ADD, times=4)
    box.restart()
    assert not isinstance(box.scene, Rest)
    assert box.lit == 4
    box.hold(CLEAR)
    assert box.lit == 3


def test_the_box_plays_on_without_its_screen_or_speaker(box):
    box.buses.unplug("screen")
    box.buses.unplug("sound")
    box.slap(ADD, times=2)
    assert box.lit == 2


def test_an_idle_box_hardly_wakes(box):
    box.slap(ADD)
    box.wait(60)
    wakes, until = 0, box.clock.now + 300
    while callback := box.clock.take_due(until):
        callback()
        wakes += 1
    assert wakes == 10  # Each sends the ring's frame again.


def test_the_menu_shuts_the_box_down(box):
    box.menu("Shut down")
    assert not box.switched_off
    box.choose("Yes")
    assert box.switched_off
