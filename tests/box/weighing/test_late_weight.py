import pytest

from tests.support.weighing import Bench, start


def test_a_move_confirmed_before_the_sensor_settles_still_gets_its_weight(tmp_path):
    with Bench(tmp_path) as bench:
        start(bench)
        bench.rest(4)
        bench.rest(1, flow=175)
        bench.do("overflow_test", player="a", using="stamina")
        bench.rest(1, flow=175)
        bench.rest(5)
        bench.run(bench.engine.responds())  # Waits its turn behind the weight sensor's command.
        assert bench.players.overflow.water == pytest.approx(0.5, abs=0.01)
        assert (bench.players.overflow.tests, bench.gm.sensed.suggestion) == (1, None)
        bench.do("undo", public=True)
        assert (bench.players.overflow.tests, bench.players.overflow.water) == (0, 0)
