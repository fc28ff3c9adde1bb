"""The virtual bowls, on a clock that the test turns."""

import random
import statistics

import pytest

from tensionclock.errors import Mistake
from tensionclock.rules.overflow.state import Bowls
from tensionclock.sim.pod import COUNTS_PER_GRAM, SimLoadCell
from tensionclock.sim.vessel import MOST_STONES, VirtualVessel


class Bench:
    def __init__(self):
        self.now = 0.0
        self.vessel = VirtualVessel(lambda: self.now)
        self.tare = self.vessel.load().grams

    def weigh(self, seconds):
        """The weight added so far, ten times a second."""
        trace = []
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            trace.append(self.vessel.load().grams - self.tare)
        return trace


@pytest.fixture
def bench():
    return Bench()


def test_a_stone_rings_then_settles_at_its_weight_and_lowers_the_boat(bench):
    before = bench.vessel.state()
    bench.vessel.drop(20)
    trace = bench.weigh(3)
    assert max(trace) > 22
    assert min(trace) < 18
    assert trace[-1] == pytest.approx(20)
    after = bench.vessel.state()
    assert after.level_mm > before.level_mm
    assert after.boat_bottom_mm < before.boat_bottom_mm


def test_a_miss_weighs_the_same_but_loads_no_boat(bench):
    before = bench.vessel.state()
    bench.vessel.drop(200, in_boat=False)
    assert bench.weigh(3)[-1] == pytest.approx(200)
    assert bench.vessel.state().boat_bottom_mm > before.boat_bottom_mm


def test_the_boat_sinks_where_a_new_game_expects_lowers_the_water_and_stays_down(bench):
    bench.vessel.drop(Bowls().boat_holds_g - 2)
    afloat = bench.vessel.state()
    bench.vessel.drop(2)
    sunk = bench.vessel.state()
    assert (afloat.boat, sunk.boat) == ("floats", "swamped")
    assert sunk.level_mm < afloat.level_mm
    bench.vessel.remove_stone()
    assert bench.vessel.state().boat == "swamped"
    bench.vessel.reset()
    assert bench.vessel.state().boat == "floats"


def test_a_pour_takes_time_and_the_water_for_calibration_fits(bench):
    bench.vessel.pour(500)
    trace = bench.weigh(4)
    assert 100 < trace[9] < 250
    assert trace[-1] == pytest.approx(500)
    assert bench.vessel.load()[1:] == (False, False)


def test_the_float_rises_first_then_water_leaves_the_sensor_for_the_tray(bench):
    bench.vessel.pour(Bowls().vessel_holds_g - 10)
    bench.weigh(4)
    assert bench.vessel.load()[1:] == (True, False)
    bench.vessel.pour(40)
    trace = bench.weigh(6)
    assert bench.vessel.load()[1:] == (True, True)
    assert max(trace) - trace[-1] > 20
    assert trace[-1] + bench.vessel.state().tray_g == pytest.approx(730, abs=0.1)
    assert not bench.vessel.state().spilling


def test_a_bump_leaves_nothing_behind(bench):
    bench.vessel.bump()
    trace = bench.weigh(3)
    assert max(trace) > 20
    assert trace[-1] == 0


def test_what_cannot_be_done_is_refused(bench):
    with pytest.raises(Mistake, match="no stone"):
        bench.vessel.remove_stone()
    for _ in range(MOST_STONES):
        bench.vessel.drop(1)
    with pytest.raises(Mistake, match="Fish one out"):
        bench.vessel.drop(1)
    bench.vessel.pour(2000)
    with pytest.raises(Mistake, match="Wait"):
        bench.vessel.pour(1)


def test_the_cell_is_as_noisy_as_a_real_one():
    cell = SimLoadCell(random.Random(1))
    steps = [cell.counts(100) - cell.counts(0) for _ in range(2000)]
    assert statistics.mean(steps) == pytest.approx(100 * COUNTS_PER_GRAM, abs=5)
    assert statistics.stdev(steps) / 2**0.5 == pytest.approx(41, rel=0.1)
