"""The virtual vessel's readings, through each kind of cable into the real driver."""

import os
import queue
import statistics
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tensionclock.config import Config
from tensionclock.drivers.pod import PodDriver
from tensionclock.sim import pod as virtual
from tensionclock.sim.buses import SimBuses

pytestmark = pytest.mark.slow


@pytest.fixture(params=["/dev/", "vessel://"], ids=["pseudo-terminal", "loopback"])
def buses(request, monkeypatch):
    if request.param == "vessel://":
        monkeypatch.delattr(os, "openpty")
    monkeypatch.setattr(virtual, "PERIOD_S", 0.02)
    buses = SimBuses(Config())
    assert buses.pod_port().startswith(request.param)
    yield buses
    buses.pod.unplug()


class Listener:
    def __init__(self, buses):
        self.readings, self.links = queue.Queue(), queue.Queue()
        self.driver = PodDriver(
            Config(), buses, self.readings.put, lambda link, why: self.links.put(link), print
        )

    def until(self, wanted):
        while self.links.get(timeout=15) != wanted:
            pass

    def grams(self):
        while not self.readings.empty():
            self.readings.get()
        counts = [self.readings.get(timeout=15).value for _ in range(11)]
        return statistics.median(counts) / virtual.COUNTS_PER_GRAM


@pytest.fixture
def listener(buses):
    listener = Listener(buses)
    listener.driver.start()
    listener.until("connected")
    yield listener
    listener.driver.close()


def test_a_stone_dropped_while_unplugged_is_there_once_plugged_in_again(buses, listener):
    before = listener.grams()
    buses.pod.unplug()
    listener.until("searching")
    assert buses.pod_port() is None
    buses.vessel.drop(20)
    buses.pod.plug()
    listener.until("connected")
    listener.grams()  # It may still be ringing.
    assert listener.grams() - before == pytest.approx(20, abs=2)


def test_the_pod_rests_when_the_driver_lets_go_and_wakes_when_it_returns(buses, listener):
    others = set(threading.enumerate())
    buses.pod.unplug()
    listener.until("searching")
    buses.pod.plug()
    listener.until("connected")
    (thread,) = [it for it in set(threading.enumerate()) - others if it.name == "virtual pod"]
    listener.driver.stop()
    thread.join(15)
    assert not thread.is_alive()
    listener.driver.start()
    listener.until("connected")


def test_a_simulator_that_is_not_playing_overflow_never_loads_the_vessel(tmp_path):
    script = """
import pathlib, sys
from tensionclock.config import Config
from tensionclock.sim.buses import SimBuses
from tensionclock.web.routes.vessel import VesselRoutes
from tests.support.engine import OpenEngine
with OpenEngine(pathlib.Path(sys.argv[1])) as core:
    VesselRoutes(SimBuses(Config()), core.engine)
    core.do("set_mode", mode="pool")
print([name for name in ("tensionclock.sim.vessel", "serial") if name in sys.modules])
"""
    command, root = [sys.executable, "-c", script, tmp_path], Path(__file__).parents[2]
    assert subprocess.check_output(command, text=True, cwd=root).strip() == "[]"
