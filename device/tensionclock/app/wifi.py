"""Wiring the Wi-Fi to a box."""

from contextlib import suppress

from tensionclock.app.assembly import Assembly
from tensionclock.box.clock import Clock
from tensionclock.box.wifi.manager import WifiManager
from tensionclock.drivers.wifi.radio import Radio
from tensionclock.rules.command import Refused


def make_radio(clock: Clock, *, simulated: bool) -> Radio:
    """This imports, and opens nothing, so it may run on a thread."""
    if simulated:
        from tensionclock.sim.radio import SimRadio

        return SimRadio(clock)
    from tensionclock.drivers.wifi.network_manager import NetworkManagerRadio

    return NetworkManagerRadio()


def wifi_for(assembly: Assembly, radio: Radio, clock: Clock) -> WifiManager:
    """It is off until it is run."""
    wifi, box = WifiManager(radio, assembly.config.wifi, assembly.engine, clock), assembly.box

    def start_hotspot() -> None:
        with suppress(Refused):  # The screen is about to say how the request before it ended.
            wifi.start_hotspot()

    wifi.listeners.append(lambda: box.show_wifi(wifi.status))
    box.start_hotspot = start_hotspot
    return wifi
