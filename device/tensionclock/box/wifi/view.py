"""What the GM's console is told about the Wi-Fi. It holds no password."""

from msgspec import Struct

from tensionclock.drivers.wifi.radio import NearbyNetwork
from tensionclock.panel.wifi_status import WifiProblem, WifiState

MAX_NEARBY = 40


class WifiView(Struct, frozen=True):
    """The box's network. While it is `busy`, a request is under way."""

    state: WifiState = "off"
    network: str = ""
    address: str = ""
    problem: WifiProblem | None = None
    busy: bool = False
    nearby: tuple[NearbyNetwork, ...] = ()
    """As of the last scan, strongest first."""
    known: tuple[str, ...] = ()
    country: str | None = None


def strongest(found: list[NearbyNetwork]) -> tuple[NearbyNetwork, ...]:
    by_name: dict[str, NearbyNetwork] = {}
    for network in sorted(found, key=lambda it: -it.strength):
        by_name.setdefault(network.name, network)
    return tuple(by_name.values())[:MAX_NEARBY]
