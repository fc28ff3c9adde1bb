"""The Wi-Fi's routes, on a real process."""

import pytest

from tests.support.engine import OpenEngine
from tests.support.server import running
from tests.support.waiting import until

DEN = "The Dragon's Den"


def settled(sim):
    until(lambda: not sim.get("/api/wifi")["busy"])
    return sim.get("/api/wifi")


@pytest.fixture(scope="module")
def scanned(tmp_path_factory):
    with running(tmp_path_factory.mktemp("saves")) as sim:
        sim.post("/api/wifi/scan", None)
        settled(sim)
        yield sim


@pytest.mark.slow
@pytest.mark.parametrize(
    ("route", "body", "status", "remedy"),
    [
        ("POST /api/wifi/join", {"name": DEN}, 400, "needs its password"),
        ("POST /api/wifi/join", {"name": DEN, "password": "sesame"}, 400, "8 to 63"),
        ("POST /api/wifi/join", {"name": DEN, "password": "sesame" * 11}, 400, "8 to 63"),
        ("POST /api/wifi/join", {"name": DEN, "password": "sesame\0ab"}, 400, "8 to 63"),
        ("POST /api/wifi/join", {"name": DEN, "password": ["sesame"]}, 400, "password"),
        ("POST /api/wifi/join", {"name": "é" * 17}, 400, "32 bytes"),
        ("POST /api/wifi/join", {"name": ""}, 400, "name"),
        ("POST /api/wifi/join", {"name": "Campus", "password": "open sesame"}, 409, "hotspot"),
        ("POST /api/wifi/forget", {"name": DEN}, 409, "does not know"),
        ("PUT /api/wifi/country", {"country": "gb"}, 400, "such as GB"),
        ("PUT /api/wifi/country", {"country": ".."}, 400, "such as GB"),
        ("POST /api/sim/networks", {"in_range": {"Nowhere": True}}, 409, "Home"),
    ],
)
def test_a_mistake_is_refused_and_changes_nothing(scanned, route, body, status, remedy):
    before = scanned.get("/api/wifi")
    answered, answer = scanned.call(*route.split(), body)
    assert answered == status
    assert remedy in answer["error"]["message"]
    assert "sesame" not in str(answer)
    assert scanned.get("/api/wifi") == before


@pytest.mark.slow
def test_no_password_is_in_anything_that_can_be_downloaded(tmp_path, capfd):
    with running(tmp_path) as sim:
        sim.command("add")
        for password in ("open sesame", "roll for initiative"):
            sim.post("/api/wifi/join", {"name": DEN, "password": password})
            wifi = settled(sim)
        assert wifi["network"] == DEN
        paths = "/gm /api/wifi /api/gm/state /api/gm/campaign /api/gm/log.md /api/gm/library"
        told = str([sim.get(path) for path in paths.split()])
    with OpenEngine(tmp_path) as core:
        passwords = ["open sesame", "initiative", core.engine.settings["hotspot"]["password"]]
    told += capfd.readouterr().err
    assert "wrong_password" in told
    assert [it for it in passwords if it in told] == []


def test_a_setting_turns_it_all_off(tmp_path):
    (file := tmp_path / "box.toml").write_text("[wifi]\nenabled = false\n")
    with running(tmp_path / "saves", "--config", file) as sim:
        assert sim.get("/api/wifi")["state"] == "off"
        status, answer = sim.call("POST", "/api/wifi/hotspot")
        assert (status, answer["error"]["code"]) == (409, "wifi_off")
