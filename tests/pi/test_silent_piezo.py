from tensionclock.config import Config
from tensionclock.drivers.piezo import Piezo
from tensionclock.signals import Cue
from tensionclock.sim.buses import SimBuses
from tests.support.waiting import eventually


def test_a_silent_piezo_runs_no_pulses():
    buses = SimBuses(Config())
    piezo, pin = Piezo(12, buses), buses.pin_factory().pin(12)
    assert pin.frequency is None
    for _ in range(2):
        piezo.play(Cue.DROP, 80)
        assert pin.frequency == 3100
        eventually(piezo.tend, None)
        assert (pin.frequency, pin.state) == (None, 0)
    piezo.close()
