"""A pretend Wi-Fi radio among pretend networks. It never touches this computer's own."""

from collections.abc import Callable
from typing import NamedTuple

from tensionclock.box.clock import Clock, wait
from tensionclock.drivers.wifi.radio import (
    HOTSPOT_ADDRESS,
    NearbyNetwork,
    NetworkLink,
    Security,
    WifiError,
)
from tensionclock.panel.wifi_status import Hotspot

STEP_S = 0.5
HOME = "Home"
COUNTRIES = {
    "AU": "Australia",
    "CA": "Canada",
    "DE": "Germany",
    "GB": "Britain (UK)",
    "JP": "Japan",
    "US": "United States",
}


class PretendNetwork(NamedTuple):
    """A network that the simulator can bring into range."""

    strength: int
    security: Security
    password: str | None
    address: str
    """The one that it gives the box. Home gives none, so that the screen shows the real one."""


NETWORKS = {
    HOME: PretendNetwork(88, "password", "home sweet home", ""),
    "The Dragon's Den": PretendNetwork(71, "password", "roll for initiative", "192.0.2.23"),
    "Café <guest>": PretendNetwork(43, "open", None, "198.51.100.7"),
    "Campus": PretendNetwork(24, "unsupported", None, ""),
}


class SimRadio:
    """It starts at Home, and like NetworkManager it joins a known network by itself."""

    def __init__(self, clock: Clock) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.in_range = set(NETWORKS)
        self.phone_joins = False
        """Whether a phone joins the hotspot whenever it is on."""
        self._clock = clock
        self._known = {HOME: NETWORKS[HOME].password}
        self._link = NetworkLink("connected", HOME)
        self._country = "GB"

    def move(self, name: str, *, in_range: bool) -> None:
        (self.in_range.add if in_range else self.in_range.discard)(name)
        self._settle()

    def _settle(self) -> None:
        usable = [it for it in self._known if it in self.in_range]
        if self._link.kind != "hotspot" and self._link.name not in usable:
            self._link = NetworkLink("none")
            for name in usable[:1]:
                self._link = NetworkLink("connected", name, NETWORKS[name].address)
        self.on_change()

    async def link(self) -> NetworkLink:
        return self._link

    async def known(self) -> list[str]:
        return list(self._known)

    async def scan(self) -> list[NearbyNetwork]:
        await wait(self._clock, STEP_S)
        found = self.in_range if self._link.kind != "hotspot" else ()
        return [NearbyNetwork(it, NETWORKS[it].strength, NETWORKS[it].security) for it in found]

    async def join(self, name: str, password: str | None) -> None:
        self._link = NetworkLink("none")
        await wait(self._clock, STEP_S)
        password = password or self._known.get(name)
        if name not in self.in_range or NETWORKS[name].security == "unsupported":
            raise WifiError("not_found", name)
        if password != NETWORKS[name].password:
            raise WifiError("wrong_password", name)
        self._known[name] = password
        self._link = NetworkLink("connected", name, NETWORKS[name].address)

    async def forget(self, name: str) -> None:
        self._known.pop(name, None)
        self._settle()

    async def start_hotspot(self, hotspot: Hotspot) -> None:
        await wait(self._clock, STEP_S)
        self._link = NetworkLink("hotspot", hotspot.name, HOTSPOT_ADDRESS)

    async def stop_hotspot(self) -> None:
        self._link = NetworkLink("none")

    async def phones(self) -> int | None:
        return int(self.phone_joins)

    async def country(self) -> str | None:
        return self._country

    async def countries(self) -> dict[str, str]:
        return COUNTRIES

    async def set_country(self, code: str) -> None:
        self._country = code

    async def close(self) -> None:
        """It holds nothing."""
