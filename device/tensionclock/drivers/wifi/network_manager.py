"""The Pi's radio. NetworkManager joins known networks by itself; this does the rest."""

import asyncio
import os
import re
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from jeepney import MatchRule

from tensionclock.drivers.wifi import profiles
from tensionclock.drivers.wifi.profiles import WIRELESS, Profile, name_of
from tensionclock.drivers.wifi.radio import NearbyNetwork, NetworkLink, WifiError
from tensionclock.drivers.wifi.system_bus import SystemBus
from tensionclock.panel.wifi_status import Hotspot, WifiProblemCode

ROOT = "/org/freedesktop/NetworkManager"
NOTHING = "/"
COUNTRIES = Path("/usr/share/zoneinfo/iso3166.tab")
SCAN_S, JOIN_S, LOOK_S = 15.0, 90.0, 0.25

# NetworkManager's numbers for a device's type and state, and for an activation's state.
_ETHERNET, _WIFI = 1, 2
_UNMANAGED, _ACTIVATED, _FAILED = 10, 100, 120
_UP, _DOWN = 2, 4
_REASONS: dict[int, WifiProblemCode] = {
    5: "no_address",
    7: "wrong_password",
    8: "wrong_password",
    53: "not_found",
}


class NetworkManagerRadio:
    """The first Wi-Fi device that NetworkManager manages."""

    def __init__(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._bus = SystemBus(self._signalled)
        self._path = self._interface = ""
        self._failure: WifiProblemCode = "failed"
        self._seen: dict[str, tuple[bytes, str]] = {}
        """Each name's bytes and key management, from the last scan."""

    def _signalled(self, signal: Any) -> None:
        ours = MatchRule(path=self._path or NOTHING, member="StateChanged")
        if ours.matches(signal) and signal.body[0] == _FAILED:
            self._failure = _REASONS.get(signal.body[2], "failed")
        self.on_change()

    async def _devices(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """The properties of the radio, and of each cable that is connected."""
        manager = await self._bus.properties(ROOT)
        devices = {it: await self._bus.properties(it, "Device") for it in manager["Devices"]}
        up = [it for it in devices.values() if it["State"] == _ACTIVATED]
        for path, device in devices.items():
            if device["DeviceType"] == _WIFI and device["State"] > _UNMANAGED:
                if not (manager["WirelessEnabled"] and manager["WirelessHardwareEnabled"]):
                    raise WifiError("blocked")
                self._path, self._interface = path, device["Interface"]
                return device, [it for it in up if it["DeviceType"] == _ETHERNET]
        raise WifiError("no_radio")

    async def _address(self, device: dict[str, Any]) -> str:
        given = (await self._bus.properties(device["Ip4Config"], "IP4Config"))["AddressData"]
        return str(given[0]["address"][1]) if given else ""

    async def _wireless(self, profile: str) -> dict[str, Any]:
        (settings,) = await self._bus.call(profile, "Settings.Connection.GetSettings")
        return {key: value for key, (_, value) in settings.get(WIRELESS, {}).items()}

    async def link(self) -> NetworkLink:
        device, cables = await self._devices()
        wired = await self._address(cables[0]) if cables else ""
        if device["State"] != _ACTIVATED:
            return NetworkLink("none", wired=wired)
        active = await self._bus.properties(device["ActiveConnection"], "Connection.Active")
        name = name_of((await self._wireless(active["Connection"]))["ssid"])
        # A hotspot that the owner has set up counts as a working network, and is left alone.
        ours = active["Id"] == profiles.HOTSPOT_ID
        return NetworkLink(
            "hotspot" if ours else "connected", name, await self._address(device), wired
        )

    async def _profiles(self) -> dict[str, bytes]:
        """The network of each profile that joins one, by the profile's path."""
        found = {}
        for path in (await self._bus.call(f"{ROOT}/Settings", "Settings.ListConnections"))[0]:
            with suppress(WifiError):  # It has just gone, or is another user's.
                wireless = await self._wireless(path)
                if "ssid" in wireless and wireless.get("mode") != "ap":
                    found[path] = wireless["ssid"]
        return found

    async def _profiles_of(self, name: str) -> dict[str, bytes]:
        return {path: it for path, it in (await self._profiles()).items() if name_of(it) == name}

    async def known(self) -> list[str]:
        return [name_of(ssid) for ssid in (await self._profiles()).values()]

    async def scan(self) -> list[NearbyNetwork]:
        await self._devices()
        before = radio = await self._bus.properties(self._path, "Device.Wireless")
        with suppress(WifiError):  # It is refused while one is under way, which will serve.
            await self._bus.call(self._path, "Device.Wireless.RequestScan", "a{sv}", {})
        with suppress(TimeoutError):
            async with asyncio.timeout(SCAN_S):
                while radio["LastScan"] == before["LastScan"]:
                    await asyncio.sleep(LOOK_S)
                    radio = await self._bus.properties(self._path, "Device.Wireless")
        nearby, self._seen = [], {}
        for path in radio["AccessPoints"]:
            with suppress(WifiError):  # It has just gone.
                point = await self._bus.properties(path, "AccessPoint")
                if point["Ssid"].strip(b"\0"):
                    security, management = profiles.key_management(point)
                    name = name_of(point["Ssid"])
                    self._seen[name] = point["Ssid"], management
                    nearby.append(NearbyNetwork(name, point["Strength"], security))
        return nearby

    async def join(self, name: str, password: str | None) -> None:
        await self._devices()
        old = await self._profiles_of(name)
        if old and not password:
            body = (next(iter(old)), self._path, NOTHING)
            (active,) = await self._bus.call(ROOT, "ActivateConnection", "ooo", *body)
            return await self._come_up(active, name)
        ssid, management = self._seen.get(name, (next(iter(old.values()), name.encode()), ""))
        profile = await self._try(profiles.client(ssid, management, password), name)
        try:
            await self._bus.call(profile, "Settings.Connection.Save")
            await self._delete(list(old))
        except WifiError as error:
            raise WifiError("not_remembered", name, str(error)) from None

    async def _try(self, settings: Profile, name: str) -> str:
        """A volatile profile vanishes when it fails or ends, so a power cut leaves none behind."""
        body = (settings, self._path, NOTHING, {"persist": ("s", "volatile")})
        profile, active, _ = await self._bus.call(
            ROOT, "AddAndActivateConnection2", "a{sa{sv}}ooa{sv}", *body
        )
        await self._come_up(active, name)
        return str(profile)

    async def _come_up(self, active: str, name: str) -> None:
        self._failure, state = "failed", None
        # A failed activation may be gone before it is seen to be down.
        with suppress(TimeoutError, WifiError):
            async with asyncio.timeout(JOIN_S):
                while state not in (_UP, _DOWN):
                    await asyncio.sleep(LOOK_S)
                    state = (await self._bus.properties(active, "Connection.Active"))["State"]
        if state != _UP:
            raise WifiError(self._failure, name)

    async def forget(self, name: str) -> None:
        await self._delete(list(await self._profiles_of(name)))

    async def _delete(self, paths: list[str]) -> None:
        for path in paths:
            await self._bus.call(path, "Settings.Connection.Delete")
        await asyncio.to_thread(os.sync)  # The plug may be pulled at any moment.

    async def start_hotspot(self, hotspot: Hotspot) -> None:
        await self._devices()
        await self._try(profiles.access_point(hotspot), hotspot.name)

    async def stop_hotspot(self) -> None:
        device, _ = await self._devices()
        await self._bus.call(ROOT, "DeactivateConnection", "o", device["ActiveConnection"])
        with suppress(TimeoutError):
            async with asyncio.timeout(SCAN_S):
                while device["State"] >= _ACTIVATED:
                    await asyncio.sleep(LOOK_S)
                    device, _ = await self._devices()

    async def phones(self) -> int | None:
        listed = await _output_of("iw", "dev", self._interface, "station", "dump")
        return None if listed is None else len(re.findall(r"^Station ", listed, re.M))

    async def country(self) -> str | None:
        found = re.match(r"global\ncountry ([A-Z]{2}):", await _output_of("iw", "reg", "get") or "")
        return found[1] if found else None

    async def countries(self) -> dict[str, str]:
        with suppress(OSError):
            listed = await asyncio.to_thread(COUNTRIES.read_text, "utf-8")
            return dict(re.findall(r"^([A-Z]{2})\t(.+)$", listed, re.M))
        return {}

    async def set_country(self, code: str) -> None:
        """That takes root, so a unit of its own does it."""
        unit = f"tensionclock-country@{code}.service"
        if await _output_of("systemctl", "--no-ask-password", "start", unit) is None:
            raise WifiError("country_not_set")

    async def close(self) -> None:
        await self._bus.close()


async def _output_of(*command: str) -> str | None:
    """On a thread, since starting a program would hold up the buttons."""

    def run() -> str:
        return subprocess.check_output(command, text=True, timeout=JOIN_S)

    with suppress(OSError, subprocess.SubprocessError):
        return await asyncio.to_thread(run)
    return None
