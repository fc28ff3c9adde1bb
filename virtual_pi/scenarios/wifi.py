"""A friend's house: the box has one radio, and a phone and a router have one each."""

import gzip
import json
import re
import shlex
from collections.abc import Iterator
from typing import Any

from reliability.harness import require
from virtual_pi.board import Board
from virtual_pi.cards import CONFIG, SOUND, Cards
from virtual_pi.machine import Machine, booted

RADIOS = ("modules_load=mac80211_hwsim", "mac80211_hwsim.radios=3")
HOUSE, PASSWORD, WRONG = 'Café "Ω"; $(x)', "the friend's password", "not-the-password"
AS_THE_BOX = "setpriv --reuid tensionclock --regid tensionclock --init-groups"


class House:
    """The other radios. Each has a network namespace, so only the air joins it to the box."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        for name, radio in ("phone", "wlan1"), ("router", "wlan2"):
            phy = machine.run(f"cat /sys/class/net/{radio}/phy80211/name")
            machine.run(f"ip netns add {name}; iw phy {phy} set netns name {name}")
        settings = f"interface=wlan2\nssid={HOUSE}\nchannel=1\nwpa=2\nrsn_pairwise=CCMP\n"
        machine.write("/run/router.conf", f"{settings}wpa_passphrase={PASSWORD}\n")
        machine.run("""
            ip -n router address add 192.168.7.1/24 dev wlan2
            ip netns exec router dnsmasq --port 0 --dhcp-range 192.168.7.50,192.168.7.60 \\
                --no-ping --leasefile-ro --pid-file=/run/router-dhcp.pid
        """)

    def router_on(self) -> None:
        self._machine.run("ip netns exec router hostapd -B -P /run/router.pid /run/router.conf")

    def router_off(self) -> None:
        self._machine.run("kill $(</run/router.pid)")

    def phone_joins(self, name: str, password: str) -> None:
        settings = f'network={{\nssid="{name}"\npsk="{password}"\nproto=RSN\n}}\n'
        self._machine.write("/run/phone.conf", settings)
        lease = '#!/bin/sh\n[ "$1" != bound ] || ip address replace "$ip/24" dev wlan1\n'
        self._machine.write("/tmp/lease", lease)
        self._machine.run("""
            chmod +x /tmp/lease
            ip netns exec phone wpa_supplicant -B -i wlan1 -c /run/phone.conf -P /run/phone.pid
            ip netns exec phone busybox udhcpc -i wlan1 -s /tmp/lease -n -q -t 20
        """)

    def phone_leaves(self) -> None:
        self._machine.run("kill $(</run/phone.pid)")

    def fetch_view(self, device: str, address: str) -> None:
        url = shlex.quote(f"{address.rstrip('/')}/api/state")
        view = json.loads(self._machine.run(f"ip netns exec {device} curl -fsS -m 20 {url}"))
        require(view == self._machine.ask("/api/state"), f"The {device} was given {view}.")


def _settled(machine: Machine, state: str) -> Any:
    def found() -> Any:
        wifi = machine.ask("/api/wifi")
        return wifi if wifi["state"] == state and not wifi["busy"] else None

    return machine.until(f"the Wi-Fi to be in the state {state}", found, seconds=120)


def _address(machine: Machine, start: str = "192.168.7.") -> str:
    """It may come a moment after the network."""

    def found() -> str | None:
        address: str = _settled(machine, "connected")["address"]
        return address if address.startswith(f"http://{start}") else None

    return machine.until(f"an address that starts with {start}", found)


def _join(machine: Machine, name: str, password: str, state: str) -> Any:
    machine.ask("/api/wifi/join", {"name": name, "password": password})
    return _settled(machine, state)


def _hotspot(machine: Machine, house: House) -> Iterator[str]:
    board = Board(machine)
    _settled(machine, "hotspot")
    yield "With no known network, the hotspot came up by itself."
    code = r"WIFI:T:WPA;S:(.+);P:(.+);;"
    name, password = machine.until("its code", lambda: re.fullmatch(code, board.scan())).groups()
    house.phone_joins(name, password)
    address = machine.until("its address", lambda: re.fullmatch("http.*", board.scan()))[0]
    house.fetch_view("phone", address)
    house.phone_leaves()
    _require_unlogged(machine, password)
    yield "A second radio joined by the screen's first code, and fetched the view by its second."


def _joining(machine: Machine, house: House) -> Iterator[str]:
    nearby = [(it["name"], it["security"]) for it in machine.ask("/api/wifi")["nearby"]]
    require(nearby == [(HOUSE, "password")], f"The networks nearby were {nearby}.")
    for name, password, why in (HOUSE, WRONG, "wrong_password"), ("Gone", PASSWORD, "not_found"):
        wifi = _join(machine, name, password, "hotspot")
        require(wifi["problem"]["code"] == why and not wifi["known"], f"Not {why}: {wifi}")
    yield "A wrong password and a missing network each brought the hotspot back, and said why."

    _join(machine, HOUSE, PASSWORD, "connected")
    house.fetch_view("router", address := _address(machine))
    board = Board(machine)
    machine.until("the new address on the screen", lambda: board.scan() == address)
    saving = machine.run("iw dev wlan0 get power_save")
    require(saving == "Power save: off", saving)
    yield "The box joined the house's network, with power saving off, and showed its new address."

    machine.run("nmcli device modify wlan0 ipv4.method manual ipv4.addresses 192.168.7.99/24")
    house.fetch_view("router", _address(machine, "192.168.7.99"))
    yield "It followed a change of address on that network."

    wifi = _join(machine, HOUSE, WRONG, "hotspot")
    require(wifi["known"] == [HOUSE], f"A wrong password replaced the right one: {wifi}")
    _settled(machine, "connected")
    house.router_off()
    _settled(machine, "hotspot")
    house.router_on()
    house.fetch_view("router", _address(machine))
    yield "When that network went, the hotspot came. With no phone on it, the box went back."
    _require_unlogged(machine, PASSWORD, WRONG)


def _require_unlogged(machine: Machine, *passwords: str) -> None:
    said = machine.run("journalctl --boot --output cat")
    said += machine.ask("/api/gm/log.md").decode() + json.dumps(machine.ask("/api/gm/report"))
    said += gzip.decompress(machine.ask("/api/gm/campaign")).decode()
    require(not any(password in said for password in passwords), "A password has leaked.")


def _rights(machine: Machine) -> Iterator[str]:
    machine.ask("/api/wifi/country", {"country": "GB"}, "PUT")
    wifi = _settled(machine, "connected")
    require(wifi["country"] == "GB", f"The country was not set: {wifi}")
    machine.run(f"{AS_THE_BOX} nmcli device wifi rescan")
    for command in (
        "nmcli general hostname other",
        "nmcli networking off",
        "systemctl --no-ask-password restart avahi-daemon",
    ):
        status, _ = machine.attempt(f"{AS_THE_BOX} {command}")
        require(status != 0, f"The box's user may run: {command}")
    yield "The box set the country. Its user may not rename the machine, or restart a service."


def run(cards: Cards, seed: int) -> Iterator[str]:
    card = cards.copy()
    with booted(card, kernel_options=RADIOS) as machine:
        machine.write(CONFIG, f"{SOUND}[wifi]\nreturn_after_s = 60\n")
        machine.run("systemctl restart tensionclock")
        house = House(machine)
        house.router_on()
        yield from _hotspot(machine, house)
        yield from _joining(machine, house)
        yield from _rights(machine)
    with booted(card, kernel_options=RADIOS) as machine:
        machine.await_box()
        House(machine).router_on()
        _settled(machine, "connected")
        machine.ask("/api/wifi/forget", {"name": HOUSE})
        require(not _settled(machine, "hotspot")["known"], "The network was not forgotten.")
        yield "After a pulled plug it still knew that network. Forgetting it brought the hotspot."
