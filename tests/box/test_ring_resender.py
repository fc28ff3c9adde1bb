"""A frame that was garbled on the wire does not stay on the ring."""

from itertools import pairwise

import pytest

from tests.support.box import ADD


@pytest.fixture
def writes(box):
    writes = []
    box.buses.on_spi_write = lambda data: writes.append((box.clock.now, bytes(data)))
    return writes


def test_a_garbled_frame_is_put_right_with_no_press(box):
    box.slap(ADD, times=2)
    box.wait(3600)
    right = box.buses.pixels()
    box.buses.plain_pixels(10, 12, "GRB").deinit()  # Other bytes reach the chain.
    assert box.buses.pixels() != right
    box.wait(30)
    assert box.buses.pixels() == right


def test_the_same_bytes_go_out_soon_after_each_change_and_then_ever_less_often(box, writes):
    for _ in range(2):
        box.slap(ADD)
        box.wait(100)
        times, frames = zip(*writes[-8:], strict=True)
        gaps = [later - earlier for earlier, later in pairwise(times)]
        assert gaps == pytest.approx([1, 2, 4, 8, 16, 30, 30], abs=0.1)
        assert len(set(frames)) == 1


def test_a_box_that_is_left_on_all_night_stops_sending(box, writes):
    box.slap(ADD)
    box.wait(7 * 3600)
    writes.clear()
    box.wait(3600)
    assert writes == []


def test_a_closed_box_leaves_no_resend_behind(box):
    box.slap(ADD)
    box.wait(3)
    box.run(box.box.close())
    assert box.clock.timers == []
