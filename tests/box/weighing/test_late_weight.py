import pytest

from tests.support.weighing import WeighingBox, start


def test_a_move_confirmed_before_the_sensor_settles_still_gets_its_weight(tmp_path):
    with WeighingBox(tmp_path) as box:
        start(box)
        box.rest(4)
        box.rest(1, flow=175)
        box.do("overflow_test", player="a", using="stamina")
        box.rest(1, flow=175)
        box.rest(5)
        box.run(box.engine.responds())  # Waits its turn behind the weight sensor's command.
        assert box.players.overflow.water == pytest.approx(0.5, abs=0.01)
        assert (box.players.overflow.tests, box.gm.sensed.suggestion) == (1, None)
        box.do("undo", public=True)
        assert (box.players.overflow.tests, box.players.overflow.water) == (0, 0)
