"""What the box asks of a Wi-Fi radio, real or pretend."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from tensionclock.panel.wifi_status import WIFI_PROBLEMS, Hotspot, WifiProblem, WifiProblemCode

HOTSPOT_ADDRESS = "10.42.0.1"
Security = Literal["open", "password", "unsupported"]


class WifiError(Exception):
    """The radio could not do as it was asked. Its own text, for logs, names no network."""

    def __init__(self, code: WifiProblemCode, network: str = "", detail: str = "") -> None:
        super().__init__(f"{code} {detail}".strip())
        self.problem = WifiProblem(code, WIFI_PROBLEMS[code][1].format(network=network))


class NearbyNetwork(Struct, frozen=True):
    """A network in range. Anyone can choose its name."""

    name: str
    strength: int
    """In percent."""
    security: Security


class NetworkLink(NamedTuple):
    """What the radio is doing."""

    kind: Literal["none", "connected", "hotspot"]
    name: str = ""
    address: str = ""
    wired: str = ""
    """The address that the box has by cable, if any."""


class Radio(Protocol):
    """One radio, which either joins a network or hosts one. Any call may raise `WifiError`."""

    on_change: Callable[[], None]
    """Called when `link` or `known` may have changed."""

    async def link(self) -> NetworkLink: ...

    async def known(self) -> list[str]:
        """The networks that the system joins by itself."""

    async def scan(self) -> list[NearbyNetwork]:
        """Not while hosting. A network with several access points is listed for each."""

    async def join(self, name: str, password: str | None) -> None:
        """With no password, use the known one, if any. Only a join that works is remembered."""

    async def forget(self, name: str) -> None: ...

    async def start_hotspot(self, hotspot: Hotspot) -> None: ...

    async def stop_hotspot(self) -> None: ...

    async def phones(self) -> int | None:
        """How many devices are on the hotspot, if that can be told."""

    async def country(self) -> str | None: ...

    async def countries(self) -> dict[str, str]:
        """Names, by their two-letter codes."""

    async def set_country(self, code: str) -> None: ...

    async def close(self) -> None: ...
