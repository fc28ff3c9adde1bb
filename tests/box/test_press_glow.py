"""The light that a press gets before the event loop has heard of it."""

import pytest

from tests.support.box import ADD, ROLL, SCALE


@pytest.fixture
def writes(box):
    box.slap(ADD, times=2)
    box.wait(3)
    writes = []
    box.buses.on_spi_write = writes.append
    return writes


def behind_the_loops_back(box, *edges):
    for button, down in edges:
        box.buses.press(button, down)
        box.assembly.parts.flush()


@pytest.mark.parametrize("button", [ADD, ROLL, SCALE])
def test_a_press_shows_while_the_loop_is_busy_and_the_panel_agrees(box, writes, button):
    at_rest = box.buses.segments()
    behind_the_loops_back(box, (button, True))
    assert len(writes) == 1
    assert box.buses.segments() != at_rest
    box.wait(0.2)
    assert len(writes) == 1


def test_a_frame_from_before_the_press_does_not_put_the_glow_out(box, writes):
    behind_the_loops_back(box, (ADD, True))
    box.box.tick()
    box.assembly.parts.flush()
    box.wait(0.2)
    assert len(writes) == 1


def test_a_bouncing_press_lights_once_and_adds_one_die(box, writes):
    behind_the_loops_back(box, *[(ADD, down) for down in (True, False, True, False, True)])
    box.wait(0.2)
    assert len(writes) == 1
    box.release(ADD)
    assert box.lit == 3


def test_a_press_during_an_animation_is_left_to_the_panel(box, writes):
    box.slap(ADD)
    box.wait(0.1)
    writes.clear()
    behind_the_loops_back(box, (ADD, True))
    assert not writes
    box.wait(0)
    assert writes
