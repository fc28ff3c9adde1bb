"""NetworkManager's connection profiles, and what an access point's flags ask of one."""

from typing import Any

from tensionclock.drivers.wifi.radio import HOTSPOT_ADDRESS, Security
from tensionclock.panel.wifi_status import Hotspot

WIRELESS = "802-11-wireless"
HOTSPOT_ID = "tensionclock hotspot"
Profile = dict[str, dict[str, tuple[str, Any]]]
"""Groups of settings. Each value comes with its D-Bus signature."""

_PRIVACY, _PSK, _SAE, _OWE = 0x1, 0x100, 0x400, 0x800
_DISABLED = 1


def name_of(ssid: bytes) -> str:
    """A name is any 32 bytes. Those that are not UTF-8 stay apart from each other."""
    return ssid.decode(errors="backslashreplace")


def key_management(point: dict[str, Any]) -> tuple[Security, str]:
    flags = point["WpaFlags"] | point["RsnFlags"]
    if flags & (_PSK | _SAE):
        return "password", "wpa-psk" if flags & _PSK else "sae"
    if flags & _OWE:
        return "open", "owe"
    return "unsupported" if point["Flags"] & _PRIVACY else "open", ""


def client(ssid: bytes, management: str, password: str | None) -> Profile:
    profile: Profile = {
        "connection": {"type": ("s", WIRELESS)},
        WIRELESS: {"ssid": ("ay", ssid), "mode": ("s", "infrastructure")},
    }
    if password:
        kind = "sae" if management == "sae" else "wpa-psk"
        profile[f"{WIRELESS}-security"] = {"key-mgmt": ("s", kind), "psk": ("s", password)}
    elif management == "owe":
        profile[f"{WIRELESS}-security"] = {"key-mgmt": ("s", management)}
    return profile


def access_point(hotspot: Hotspot) -> Profile:
    address = {"address": ("s", HOTSPOT_ADDRESS), "prefix": ("u", 24)}
    return {
        "connection": {
            "id": ("s", HOTSPOT_ID),
            "type": ("s", WIRELESS),
            "autoconnect": ("b", False),
        },
        # Channel 6 is allowed in every country, and every phone has it.
        WIRELESS: {
            "ssid": ("ay", hotspot.name.encode()),
            "mode": ("s", "ap"),
            "band": ("s", "bg"),
            "channel": ("u", 6),
        },
        f"{WIRELESS}-security": {
            "key-mgmt": ("s", "wpa-psk"),
            "psk": ("s", hotspot.password),
            "proto": ("as", ["rsn"]),
            "pairwise": ("as", ["ccmp"]),
            "group": ("as", ["ccmp"]),
            # The Pi's radios cannot host with protected management frames
            # (raspberrypi/linux 3619 and 7247).
            "pmf": ("i", _DISABLED),
        },
        "ipv4": {"method": ("s", "shared"), "address-data": ("aa{sv}", [address])},
        "ipv6": {"method": ("s", "ignore")},
    }
