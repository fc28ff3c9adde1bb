"""A stand-in for NetworkManager on a real D-Bus of its own. scripts/virtual-pi has the real one."""

import asyncio
import subprocess
from contextlib import asynccontextmanager, contextmanager
from itertools import count

from jeepney import (
    DBusAddress,
    HeaderFields,
    MatchRule,
    message_bus,
    new_error,
    new_method_return,
    new_signal,
)
from jeepney.io.asyncio import open_dbus_router

NAME, ROOT = "org.freedesktop.NetworkManager", "/org/freedesktop/NetworkManager"
RADIO, CABLE = f"{ROOT}/Devices/1", f"{ROOT}/Devices/2"
WIRELESS, SECURITY = "802-11-wireless", "802-11-wireless-security"
IDLE, ACTIVATED, FAILED = 30, 100, 120
NO_SECRETS, SSID_NOT_FOUND = 7, 53
PSK, SAE, ENTERPRISE = 0x100, 0x400, 0x200
SIGNATURES = {bool: "b", int: "u", str: "s", bytes: "ay"}
LISTS = {"Devices": "ao", "AccessPoints": "ao", "AddressData": "aa{sv}"}


@contextmanager
def private_bus(folder):
    address = f"unix:path={folder}/bus"
    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as daemon:
        daemon.stdout.readline()
        try:
            yield address
        finally:
            daemon.terminate()


class StandInManager:
    def __init__(self):
        self.objects = {
            ROOT: {"Devices": [RADIO], "WirelessEnabled": True, "WirelessHardwareEnabled": True},
            RADIO: {"DeviceType": 2, "State": IDLE, "Interface": "wlan0", "LastScan": 0},
            CABLE: {"DeviceType": 1, "State": ACTIVATED},
        }
        self.radio = self.objects[RADIO]
        self.radio["AccessPoints"] = []
        self.passwords, self.profiles, self.saved = {}, {}, set()
        self.refusal = None
        self._numbers = count()

    def _path(self, properties=None):
        path = f"{ROOT}/Things/{next(self._numbers)}"
        self.objects[path] = properties
        return path

    def _given(self, address):
        return self._path({"AddressData": [{"address": ("s", address)}]})

    def add_network(self, ssid, password=None, flags=PSK):
        point = {"Ssid": ssid, "Strength": 70, "Flags": int(bool(flags)), "RsnFlags": flags}
        self.radio["AccessPoints"].append(self._path(point | {"WpaFlags": 0}))
        self.passwords[ssid] = password

    def plug_in(self, address):
        self.objects[CABLE]["Ip4Config"] = self._given(address)
        self.objects[ROOT]["Devices"].append(CABLE)

    async def give_address(self, address):
        path, given = self.radio["Ip4Config"], [{"address": ("s", address)}]
        self.objects[path]["AddressData"] = given
        sender = DBusAddress(path, interface="org.freedesktop.DBus.Properties")
        body = (f"{NAME}.IP4Config", {"AddressData": (LISTS["AddressData"], given)}, [])
        await self._router.send(new_signal(sender, "PropertiesChanged", "sa{sv}as", body))

    def _change(self, state, reason=0):
        device = DBusAddress(RADIO, interface=f"{NAME}.Device")
        body = (state, self.radio["State"], reason)
        self._signals.append(new_signal(device, "StateChanged", "uuu", body))
        self.radio["State"] = state

    def _activate(self, profile):
        settings = self.profiles[profile]
        ssid, mode = (settings[WIRELESS][key][1] for key in ("ssid", "mode"))
        password = settings.get(SECURITY, {}).get("psk", ("s", None))[1]
        if mode != "ap" and self.passwords.get(ssid, False) != password:
            self._change(FAILED, NO_SECRETS if ssid in self.passwords else SSID_NOT_FOUND)
            self._change(IDLE)
            if profile not in self.saved:
                del self.profiles[profile]
            return self._path()  # It is gone before anyone can look.
        name = settings["connection"].get("id", ("s", "unnamed"))[1]
        active = self._path({"State": 2, "Id": name, "Connection": profile})
        address = "10.42.0.1" if mode == "ap" else "192.168.7.50"
        self.radio.update(ActiveConnection=active, Ip4Config=self._given(address))
        self._change(ACTIVATED)
        return active

    def _answer(self, path, method, body):
        match method:
            case "GetAll":
                found = self.objects[path].items()
                typed = {key: (LISTS.get(key) or SIGNATURES[type(it)], it) for key, it in found}
                return "a{sv}", (typed,)
            case "ListConnections":
                return "ao", (list(self.profiles),)
            case "GetSettings":
                return "a{sa{sv}}", (self.profiles[path],)
            case "AddAndActivateConnection2":
                self.profiles[profile := self._path()] = body[0]
                return "ooa{sv}", (profile, self._activate(profile), {})
            case "ActivateConnection":
                return "o", (self._activate(body[0]),)
            case "DeactivateConnection":
                self._change(IDLE)
            case "RequestScan":
                self.radio["LastScan"] += 1
            case "Save":
                self.saved.add(path)
            case "Delete":
                self.saved.remove(path)
                del self.profiles[path]
        return None, ()

    async def _serve(self, router, calls):
        while call := await calls.get():
            path, method = (call.header.fields[HeaderFields[it]] for it in ("path", "member"))
            self._signals = []
            if self.refusal and not method.startswith(("Get", "List")):
                reply = new_error(call, f"{NAME}.{self.refusal}", "s", (f"Refused: {call.body}",))
            elif method == "GetAll" and not self.objects[path]:
                reply = new_error(call, "org.freedesktop.DBus.Error.UnknownMethod")
            else:
                reply = new_method_return(call, *self._answer(path, method, call.body))
            for message in (reply, *self._signals):
                await router.send(message)

    @asynccontextmanager
    async def running(self):
        async with open_dbus_router("SYSTEM") as router:
            self._router = router
            with router.filter(MatchRule(type="method_call"), queue=asyncio.Queue()) as calls:
                await router.send_and_get_reply(message_bus.RequestName(NAME))
                serving = asyncio.create_task(self._serve(router, calls))
                yield self
                serving.cancel()
