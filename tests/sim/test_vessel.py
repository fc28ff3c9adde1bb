"""The virtual bowls, on a clock that the test turns."""

import random
import statistics

import pytest

from tensionclock.errors import UserError
from tensionclock.rules.overflow.state import Bowls
from tensionclock.sim.pod import COUNTS_PER_GRAM, SimLoadCell
from tensionclock.sim.vessel import MAX_STONES, VirtualVessel
from tests.support.server import running


class TimedVessel:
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
def rig():
    return TimedVessel()


def test_a_stone_rings_then_settles_at_its_weight_and_lowers_the_boat(rig):
    before = rig.vessel.state()
    rig.vessel.drop(20)
    trace = rig.weigh(3)
    assert max(trace) > 22
    assert min(trace) < 18
    assert trace[-1] == pytest.approx(20)
    after = rig.vessel.state()
    assert after.level_mm > before.level_mm
    assert after.boat_bottom_mm < before.boat_bottom_mm


def test_a_miss_weighs_the_same_but_loads_no_boat(rig):
    before = rig.vessel.state()
    rig.vessel.drop(200, in_boat=False)
    assert rig.weigh(3)[-1] == pytest.approx(200)
    assert rig.vessel.state().boat_bottom_mm > before.boat_bottom_mm


def test_the_boat_sinks_where_a_new_game_expects_lowers_the_water_and_stays_down(rig):
    rig.vessel.drop(Bowls().boat_holds_g - 2)
    afloat = rig.vessel.state()
    rig.vessel.drop(2)
    sunk = rig.vessel.state()
    assert (afloat.boat, sunk.boat) == ("floats", "swamped")
    assert sunk.level_mm < afloat.level_mm
    rig.vessel.remove_stone()
    assert rig.vessel.state().boat == "swamped"
    rig.vessel.reset()
    assert rig.vessel.state().boat == "floats"


def test_a_pour_takes_time_and_the_water_for_calibration_fits(rig):
    rig.vessel.pour(500)
    trace = rig.weigh(4)
    assert 100 < trace[9] < 250
    assert trace[-1] == pytest.approx(500)
    assert rig.vessel.load()[1:] == (False, False)


def test_the_float_rises_first_then_water_leaves_the_sensor_for_the_tray(rig):
    rig.vessel.pour(Bowls().vessel_holds_g - 10)
    rig.weigh(4)
    assert rig.vessel.load()[1:] == (True, False)
    rig.vessel.pour(40)
    trace = rig.weigh(6)
    assert rig.vessel.load()[1:] == (True, True)
    assert max(trace) - trace[-1] > 20
    assert trace[-1] + rig.vessel.state().tray_g == pytest.approx(730, abs=0.1)
    assert not rig.vessel.state().spilling


def test_a_bump_leaves_nothing_behind(rig):
    rig.vessel.bump()
    trace = rig.weigh(3)
    assert max(trace) > 20
    assert trace[-1] == 0


def test_what_cannot_be_done_is_refused(rig):
    with pytest.raises(UserError, match="no stone"):
        rig.vessel.remove_stone()
    for _ in range(MAX_STONES):
        rig.vessel.drop(1)
    with pytest.raises(UserError, match="Fish one out"):
        rig.vessel.drop(1)
    rig.vessel.pour(2000)
    with pytest.raises(UserError, match="Wait"):
        rig.vessel.pour(1)


def test_the_cell_is_as_noisy_as_a_real_one():
    cell = SimLoadCell(random.Random(1))
    steps = [cell.counts(100) - cell.counts(0) for _ in range(2000)]
    assert statistics.mean(steps) == pytest.approx(100 * COUNTS_PER_GRAM, abs=5)
    assert statistics.stdev(steps) / 2**0.5 == pytest.approx(41, rel=0.1)


@pytest.mark.slow
def test_the_bowls_outlast_a_restart_until_a_new_game(tmp_path):
    players = [{"player": "a", "name": "A", "stones": 5}]
    with running(tmp_path) as sim:
        sim.command("start_overflow", players=players)
        for deed, grams in (("stone", 60), ("miss", 4), ("stone", 100), ("remove", None)):
            before = sim.post("/api/sim/vessel", {"do": deed, "grams": grams})
        sim.post("/api/sim/vessel", {"do": "pour", "grams": 200})
    with running(tmp_path) as sim:
        after = sim.get("/api/sim/vessel")
        assert (after["stones"], after["boat"]) == (before["stones"], "swamped")
        assert after["water_g"] == before["water_g"] + 200
        numbers = [it["number"] for it in sim.post("/api/sim/vessel", {"do": "stone"})["stones"]]
        assert len(set(numbers)) == 3
        sim.command("start_overflow", players=players)
    with running(tmp_path) as sim:
        assert sim.get("/api/sim/vessel")["stones"] == []
