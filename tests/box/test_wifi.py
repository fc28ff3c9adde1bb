"""When the box makes its hotspot, when it leaves it, and what its screen says."""

import asyncio
import logging

import pytest
import segno
from msgspec import json

from tensionclock.drivers.wifi.radio import NetworkLink, WifiError
from tensionclock.panel.scenes import Address, JoinCode, Notice, Picture, Rest
from tensionclock.panel.screen import paint
from tensionclock.rules.command import Refused
from tensionclock.signals import Button
from tensionclock.sim.radio import NETWORKS
from tests.support.wifi import WifiBox

ADD, ROLL, CLEAR, SCALE = Button
DEN = "The Dragon's Den"
ON_THE_HOTSPOT = Address("http://10.42.0.1:8642", "2. Open")


@pytest.fixture
def box(tmp_path):
    with WifiBox(tmp_path) as box:
        yield box


@pytest.fixture
def away(box):
    box.carry(Home=False)
    box.wait(47)
    assert box.on == "hotspot"
    return box


def failing(code):
    async def fail(*_):
        raise WifiError(code)

    return fail


def spy(box, method):
    calls, real = [], getattr(box.radio, method)
    setattr(box.radio, method, lambda *given: (calls.append(given), real(*given))[1])
    return calls


def test_a_working_network_is_left_alone_and_nothing_polls(box):
    calls = spy(box, "link")
    box.wait(20)
    assert (box.on, type(box.scene)) == ("Home", Rest)
    box.wait(6 * 3600)
    assert (box.on, calls) == ("Home", [])


def test_the_hotspot_comes_after_45_seconds_with_its_code_and_then_its_address(box):
    box.wait(500)
    box.carry(Home=False)
    box.wait(44)
    assert (box.on, type(box.scene)) == ("searching", Rest)
    box.wait(3)
    assert (box.on, type(box.scene)) == ("hotspot", JoinCode)
    box.wait(30)
    assert box.scene == ON_THE_HOTSPOT
    box.wait(30)
    assert isinstance(box.scene, Rest)


def test_a_short_outage_makes_no_hotspot_and_no_word(box):
    hosted = spy(box, "start_hotspot")
    for _ in range(3):
        box.carry(Home=False)
        box.wait(40)
        box.carry(Home=True)
        assert (box.on, type(box.scene)) == ("Home", Rest)
    assert hosted == []


def test_a_network_that_comes_during_the_last_scan_is_kept(box):
    hosted = spy(box, "start_hotspot")
    box.carry(Home=False)
    box.wait(45.2)
    box.carry(Home=True)
    box.wait(5)
    assert (box.on, hosted) == ("Home", [])


def test_a_cable_counts_as_a_network(box):
    async def link():
        return NetworkLink("none", wired="192.0.2.9")

    box.radio.link = link
    box.carry(Home=False)
    box.wait(300)
    assert (box.on, box.wifi.view.address) == ("wired", "http://192.0.2.9:8642")


def give_address(box, address):
    real = box.radio.link

    async def link():
        return (await real())._replace(address=address)

    box.radio.link = link
    box.radio.on_change()
    box.wait(0)


def test_an_address_that_comes_late_replaces_the_one_on_the_screen(away):
    away.wifi.join(DEN, NETWORKS[DEN].password)
    away.wait(5)
    give_address(away, "192.0.2.7")
    assert away.scene == Address("http://192.0.2.7:8642", DEN)
    give_address(away, "192.0.2.8")
    assert away.scene == Address("http://192.0.2.8:8642", DEN)


def test_a_late_address_also_replaces_the_one_that_waits_behind_the_hotspots_code(away):
    give_address(away, "10.42.1.1")
    assert isinstance(away.scene, JoinCode)
    away.wait(30)
    assert away.scene == Address("http://10.42.1.1:8642", "2. Open")


def test_a_late_address_at_home_shows_only_in_the_menu(box):
    box.wait(20)
    give_address(box, "192.0.2.7")
    assert isinstance(box.scene, Rest)
    box.menu("Set-up", "Address")
    assert box.scene == Address("http://192.0.2.7:8642")


def test_the_code_joins_the_hotspot(away):
    hotspot = away.scene.hotspot
    text = f"WIFI:T:WPA;S:{hotspot.name};P:{hotspot.password};;"
    modules = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(2, border=0)]
    image = paint(Picture(away.scene))
    drawn = [[int(not image.getpixel((x, y))) for x in range(3, 61)] for y in range(3, 61)]
    assert drawn == modules


def test_the_address_follows_as_soon_as_a_phone_has_joined(away):
    away.radio.phone_joins = True
    away.wait(5)
    assert away.scene == ON_THE_HOTSPOT


def test_a_slap_plays_and_takes_the_screen_back_and_the_menu_shows_both_codes_again(away):
    away.slap(ADD)
    away.wait(5)
    assert (away.players.dice, type(away.scene)) == (1, Rest)
    away.menu("Set-up", "Address")
    assert isinstance(away.scene, JoinCode)
    away.slap(ADD)
    assert (away.scene, away.players.dice) == (ON_THE_HOTSPOT, 1)


def test_each_box_has_a_password_of_its_own_and_keeps_it(away, tmp_path):
    first = away.scene.hotspot
    away.restart()
    assert away.wifi.status.hotspot == first
    with WifiBox(tmp_path / "other") as other:
        other.wifi.start_hotspot()
        other.wait(3)
        assert other.scene.hotspot.password != first.password


def test_it_goes_home_only_when_no_phone_is_left(away):
    away.radio.phone_joins = True
    away.carry(Home=True)
    stopped = spy(away, "stop_hotspot")
    away.wait(600)
    away.radio.phone_joins = False
    away.wait(110)
    assert (away.on, stopped) == ("hotspot", [])
    away.wait(20)
    assert (away.on, away.scene) == ("Home", Address("http://192.0.2.1:8642", "Home"))


def test_it_stays_if_it_cannot_count_the_phones(away):
    async def unknown():
        return None

    away.radio.phones = unknown
    away.carry(Home=True)
    away.wait(300)
    assert away.on == "hotspot"


def test_looking_for_home_in_vain_does_not_disturb_the_screen(away):
    away.wait(70)
    stopped = spy(away, "stop_hotspot")
    for _ in range(70):
        away.wait(1)
        assert (away.on, type(away.scene)) == ("hotspot", Rest)
    assert len(stopped) == 1


def test_with_no_network_to_go_back_to_the_hotspot_never_stops(away):
    away.wifi.forget("Home")
    stopped = spy(away, "stop_hotspot")
    away.wait(300)
    assert (away.wifi.view.known, stopped) == ((), [])


def test_showing_the_code_keeps_the_hotspot_on(away):
    away.carry(Home=True)
    away.wait(110)
    away.menu("Set-up", "Hotspot")
    away.wait(50)
    assert (away.on, type(away.scene)) == ("hotspot", JoinCode)


def test_joining_shows_the_new_address(away):
    away.wifi.join(DEN, NETWORKS[DEN].password)
    away.wait(1.2)
    assert away.scene == Notice("Joining", DEN)
    away.wait(1)
    assert (away.on, away.scene) == (DEN, Address("http://192.0.2.23:8642", DEN))
    assert (away.wifi.view.known, away.wifi.view.busy) == (("Home", DEN), False)


@pytest.mark.parametrize("start", ["box", "away"])
@pytest.mark.parametrize(
    ("name", "code", "title"),
    [(DEN, "wrong_password", "Wrong password"), ("{0} %s", "not_found", "Not in range")],
)
def test_a_failed_join_brings_the_hotspot_and_says_why(request, start, name, code, title):
    box = request.getfixturevalue(start)
    box.wifi.join(name, "open sesame")
    box.wait(3)
    view = box.wifi.view
    assert (box.on, view.problem.code, view.known) == ("hotspot", code, ("Home",))
    assert box.scene.title == title
    assert name in box.scene.text
    box.wait(10)
    assert isinstance(box.scene, JoinCode)


def test_forgetting_the_present_network_brings_the_hotspot_at_once(box):
    box.wifi.forget("Home")
    box.wait(3)
    assert (box.on, type(box.scene)) == ("hotspot", JoinCode)


def test_forgetting_it_for_another_known_one_shows_the_new_address(box):
    box.wifi.join(DEN, NETWORKS[DEN].password)
    box.wait(60)
    box.menu("Set-up", "Address")
    assert box.scene == Address("http://192.0.2.23:8642")
    box.wait(70)
    box.wifi.forget(DEN)
    box.wait(3)
    assert box.scene == Address("http://192.0.2.1:8642", "Home")


def test_a_changed_password_is_told_and_then_left_alone(away, monkeypatch):
    monkeypatch.setitem(NETWORKS, "Home", NETWORKS["Home"]._replace(password="a new password"))
    away.carry(Home=True)
    away.wait(123)
    assert (away.on, away.scene.title) == ("hotspot", "Wrong password")
    stopped = spy(away, "stop_hotspot")
    away.wait(600)
    assert stopped == []


def test_a_join_that_cannot_be_saved_is_kept_and_says_so(box):
    join = box.radio.join

    async def join_unsaved(name, password):
        await join(name, password)
        raise WifiError("not_remembered", name)

    box.radio.join = join_unsaved
    box.wifi.join(DEN, NETWORKS[DEN].password)
    box.wait(60)
    assert (box.on, box.wifi.view.problem.code) == (DEN, "not_remembered")


def test_the_menus_hotspot_waits_for_the_consoles_request(box):
    scanned, scan = asyncio.Event(), box.radio.scan

    async def scan_slowly():
        await scanned.wait()
        return await scan()

    box.radio.scan = scan_slowly
    box.wifi.scan()
    box.menu("Set-up", "Hotspot", "Yes")
    scanned.set()
    box.wait(5)
    assert box.on == "hotspot"


def test_the_menu_asks_before_it_leaves_a_network(box):
    box.menu("Set-up", "Hotspot")
    box.slap(ADD)
    box.wait(5)
    assert box.on == "Home"
    box.choose("Hotspot")
    box.choose("Yes")
    box.wait(5)
    assert (box.on, type(box.scene)) == ("hotspot", JoinCode)


def test_a_scan_from_the_hotspot_comes_back_to_it(away):
    away.carry(Home=True)
    away.wifi.scan()
    away.wait(3)
    assert (away.on, away.wifi.view.nearby[0].name) == ("hotspot", "Home")


def test_one_request_at_a_time(box):
    box.wifi.scan()
    with pytest.raises(Refused, match="still"):
        box.wifi.forget("Home")
    box.wait(3)
    assert (box.on, len(box.wifi.view.nearby)) == ("Home", len(NETWORKS))


def test_play_does_not_wait_for_a_radio_that_hangs(box):
    box.radio.link = lambda: asyncio.Event().wait()
    box.wifi.scan()
    box.wait(5)
    box.slap(ADD, times=2)
    assert (box.players.dice, box.wifi.view.busy) == (2, True)


def test_a_hotspot_that_fails_is_told_once_and_tried_again(box):
    box.radio.start_hotspot = failing("failed")
    box.carry(Home=False)
    box.wait(47)
    assert box.scene.title == "No hotspot"
    box.wait(47)
    assert (box.on, type(box.scene)) == ("searching", Rest)
    del box.radio.start_hotspot
    box.wait(47)
    assert (box.on, box.wifi.view.problem) == ("hotspot", None)


def test_a_missing_radio_is_told_only_when_asked_for_and_is_noticed_when_it_comes(box):
    box.radio.link = failing("no_radio")
    box.carry(Home=False)
    box.wait(60)
    assert (box.on, type(box.scene)) == ("unavailable", Rest)
    box.menu("Set-up", "Hotspot")
    assert box.scene.title == "No Wi-Fi"
    del box.radio.link
    box.carry(Home=True)
    assert (box.on, box.wifi.view.problem) == ("Home", None)


def test_a_radio_that_comes_late_gets_time_to_join_by_itself(box):
    hosted = spy(box, "start_hotspot")
    box.radio.link = failing("no_manager")
    box.carry(Home=False)
    box.wait(100)
    del box.radio.link
    box.carry(Home=False)
    box.wait(20)
    assert (box.on, hosted) == ("searching", [])


def test_no_password_reaches_the_log_or_a_view(away, caplog):
    caplog.set_level(logging.DEBUG)
    passwords = [away.scene.hotspot.password, "a wrong one", NETWORKS[DEN].password]
    seen = []
    away.wifi.listeners.append(lambda: seen.extend([away.wifi.view, repr(away.wifi.status)]))
    for password in passwords[1:]:
        away.wifi.join(DEN, password)
        away.wait(5)
    told = json.encode([seen, away.engine.gm_view, away.engine.player_view]).decode() + caplog.text
    assert "wrong_password" in caplog.text
    assert [it for it in passwords if it in told] == []
