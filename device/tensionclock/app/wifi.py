"""Wiring the Wi-Fi to a box."""

from tensionclock.app.assembly import Assembly
from tensionclock.box.clock import Clock
from tensionclock.box.wifi.manager import WifiManager
from tensionclock.drivers.wifi.radio import Radio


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
    wifi.listeners.append(lambda: box.show_wifi(wifi.status))
    box.start_hotspot = wifi.start_hotspot_when_free
    return wifi
