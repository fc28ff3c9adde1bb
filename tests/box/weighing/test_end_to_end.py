"""The virtual vessel, through a serial line, the real driver and the detector, in real time."""

import pytest

from tests.support.box import VirtualBox
from tests.support.waiting import loop_until
from tests.support.weighing import start


def until(box, holds):
    box.run(loop_until(lambda: holds(box.gm.sensed)))


def warmed_up(box):
    until(box, lambda _: box.assembly.sensor.stream.cell.noise is not None)


@pytest.mark.slow
def test_a_calibrated_box_restarts_and_is_unplugged_in_mid_game(tmp_path):
    with VirtualBox(tmp_path) as box:
        box.do("calibrate", action="begin", grams=100)
        until(box, lambda sensed: sensed.link == "connected")
        box.do("calibrate", action="next")
        until(box, lambda sensed: sensed.calibrating.step == "loaded")
        # Twice what was promised, so that the result differs from the simulator's own.
        box.buses.vessel.pour(200)
        until(box, lambda _: not box.buses.vessel.state().pouring)
        box.do("calibrate", action="next")
        until(box, lambda sensed: sensed.calibrating.step == "done")

        box.restart()
        start(box)
        box.do("declare", player="a", move="resolve")
        warmed_up(box)
        box.buses.vessel.drop(20)
        until(box, lambda sensed: sensed.suggestion)
        suggestion = box.gm.sensed.suggestion
        assert (suggestion.kind, suggestion.grams) == ("stone", pytest.approx(10, abs=0.5))

        box.buses.pod.unplug()
        until(box, lambda sensed: sensed.link == "searching")
        box.buses.vessel.drop(20)
        box.buses.pod.plug()
        warmed_up(box)
        later = box.assembly.sensor.stream.seconds + 3
        until(box, lambda _: box.assembly.sensor.stream.seconds > later)
        assert box.gm.sensed.suggestion == suggestion
        assert box.players.overflow.tests == 0
