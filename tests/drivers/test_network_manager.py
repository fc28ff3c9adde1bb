"""The Pi's radio, through the real jeepney and a real D-Bus."""

import asyncio

import pytest

from tensionclock.drivers.wifi import network_manager
from tensionclock.drivers.wifi.network_manager import NetworkManagerRadio
from tensionclock.drivers.wifi.radio import NetworkLink, WifiError
from tensionclock.panel.wifi_status import Hotspot
from tests.support.network_manager import (
    ENTERPRISE,
    ROOT,
    SAE,
    SECURITY,
    StandInManager,
    private_bus,
)

pytestmark = pytest.mark.slow
PASSWORD = "correct horse"


@pytest.fixture(autouse=True)
def bus(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(network_manager, "LOOK_S", 0.001)
    with private_bus(tmp_path_factory.mktemp("bus")) as address:
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
        yield


def with_manager(test):
    async def play():
        radio = NetworkManagerRadio()
        async with StandInManager().running() as manager:
            manager.add_network(b"Home", PASSWORD)
            try:
                await test(radio, manager)
            finally:
                await radio.close()

    return lambda: asyncio.run(play())


async def failure(call):
    with pytest.raises(WifiError) as raised:
        await call
    assert PASSWORD not in f"{raised.value} {raised.value.problem}"
    return raised.value.problem.code


@with_manager
async def test_a_join_is_saved_only_when_it_works(radio, manager):
    assert await failure(radio.join("Home", "wrong one")) == "wrong_password"
    assert await failure(radio.join("Gone", PASSWORD)) == "not_found"
    assert (await radio.known(), await radio.link()) == ([], NetworkLink("none"))
    await radio.join("Home", PASSWORD)
    assert await radio.link() == NetworkLink("connected", "Home", "192.168.7.50")
    assert (await radio.known(), len(manager.saved)) == (["Home"], 1)


@with_manager
async def test_a_known_password_is_replaced_only_by_one_that_works(radio, manager):
    await radio.join("Home", PASSWORD)
    await failure(radio.join("Home", "wrong one"))
    await radio.join("Home", None)
    manager.passwords[b"Home"] = "a new password"
    await radio.join("Home", "a new password")
    assert [it[SECURITY]["psk"][1] for it in manager.profiles.values()] == ["a new password"]
    await radio.forget("Home")
    assert manager.profiles == {}


@with_manager
async def test_each_kind_of_network_is_listed_and_joined_in_its_own_way(radio, manager):
    manager.add_network(b"Caf\xe9", PASSWORD, SAE)
    manager.add_network(b"Open", flags=0)
    manager.add_network(b"Office", flags=ENTERPRISE)
    manager.add_network(b"\0\0\0")
    found = {it.name: it.security for it in await radio.scan()}
    assert found == {
        "Home": "password",
        r"Caf\xe9": "password",
        "Open": "open",
        "Office": "unsupported",
    }
    await radio.join(r"Caf\xe9", PASSWORD)
    await radio.join("Open", None)
    kinds = [it.get(SECURITY, {}).get("key-mgmt") for it in manager.profiles.values()]
    assert kinds == [("s", "sae"), None]


@with_manager
async def test_the_hotspot_is_never_saved_or_listed_as_known(radio, manager):
    await radio.start_hotspot(Hotspot("Clock", PASSWORD))
    assert await radio.link() == NetworkLink("hotspot", "Clock", "10.42.0.1")
    assert (await radio.known(), manager.saved) == ([], set())
    await radio.stop_hotspot()
    assert await radio.link() == NetworkLink("none")


@with_manager
async def test_an_address_that_changes_with_no_change_of_state_wakes_the_box(radio, manager):
    await radio.join("Home", PASSWORD)
    changed = asyncio.Event()
    radio.on_change = changed.set
    await manager.give_address("192.168.7.99")
    await asyncio.wait_for(changed.wait(), 30)
    assert await radio.link() == NetworkLink("connected", "Home", "192.168.7.99")


@with_manager
async def test_a_cable_counts_as_a_network(radio, manager):
    manager.plug_in("192.168.1.9")
    assert await radio.link() == NetworkLink("none", wired="192.168.1.9")


@with_manager
async def test_each_obstacle_has_its_own_problem(radio, manager):
    manager.refusal = "PermissionDenied"
    assert await failure(radio.join("Home", PASSWORD)) == "not_allowed"
    manager.objects[ROOT]["WirelessEnabled"] = False
    assert await failure(radio.link()) == "blocked"
    manager.objects[ROOT]["Devices"] = []
    assert await failure(radio.link()) == "no_radio"


def test_a_manager_that_starts_after_the_box_wakes_it():
    async def play():
        radio, changed = NetworkManagerRadio(), asyncio.Event()
        assert await failure(radio.link()) == "no_manager"
        radio.on_change = changed.set
        async with StandInManager().running():
            await asyncio.wait_for(changed.wait(), 30)
            assert await radio.link() == NetworkLink("none")
        await radio.close()

    asyncio.run(play())
