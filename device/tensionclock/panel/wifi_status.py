"""What the screen is told about the box's Wi-Fi."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

WifiState = Literal["off", "unavailable", "searching", "joining", "connected", "wired", "hotspot"]
WifiProblemCode = Literal[
    "wrong_password",
    "not_found",
    "no_address",
    "not_remembered",
    "failed",
    "no_hotspot",
    "country_not_set",
    "blocked",
    "no_radio",
    "no_manager",
    "not_allowed",
]
_REINSTALL = "Run the installer again."
WIFI_PROBLEMS: dict[WifiProblemCode, tuple[str, str]] = {
    "wrong_password": ("Wrong password", "“{network}” refused the password. Type it again."),
    "not_found": ("Not in range", "“{network}” was not found. Check its name, or move closer."),
    "no_address": ("Not joined", "“{network}” gave the box no address. Restart its router."),
    "not_remembered": ("Not saved", "“{network}” is joined, but only until the box restarts."),
    "failed": ("Wi-Fi failed", "That did not work. Try again, or restart the box."),
    "no_hotspot": ("No hotspot", f"The hotspot would not start. {_REINSTALL}"),
    "country_not_set": ("No country", f"The country could not be set. {_REINSTALL}"),
    "blocked": ("Wi-Fi is off", "Set the country, by a network cable or in Raspberry Pi Imager."),
    "no_radio": ("No Wi-Fi", "This Pi has no Wi-Fi radio. Use a network cable, or a USB radio."),
    "no_manager": ("No Wi-Fi", "NetworkManager is not running. Restart the box."),
    "not_allowed": ("Not allowed", f"The box may not change the network. {_REINSTALL}"),
}
"""Each with a heading for the screen, and a message."""


class WifiProblem(Struct, frozen=True):
    """Why the Wi-Fi is not as it was asked to be."""

    code: WifiProblemCode
    message: str


@dataclass(frozen=True, slots=True)
class Hotspot:
    """The box's own network. Only the screen shows its password."""

    name: str
    password: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class WifiStatus:
    """Where the box can be reached."""

    state: WifiState = "off"
    """It is `joining` only at the GM's request, and stays `hotspot` while the box looks around."""
    network: str = ""
    address: str = ""
    problem: WifiProblem | None = None
    hotspot: Hotspot | None = None
    """While it is on."""
    has_phones: bool = False
