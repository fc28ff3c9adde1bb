import asyncio
import io
import urllib.request
import wave

import aiohttp
import pytest
from PIL import Image

from tests.support.server import running


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """For tests that change nothing."""
    with running(tmp_path_factory.mktemp("saves")) as sim:
        yield sim


def test_a_secret_roll_is_filled_in_only_for_the_gm(sim):
    sim.next_faces(1, 4, 6)
    reply = sim.command("add_and_roll", count=2)
    assert [(it["faces"], it["complication"]) for it in reply["rolls"]] == [([1, 4], True)]
    assert reply["state"] == sim.get("/api/gm/state")
    assert len(reply["state"]["pending"]) == 1
    assert sim.get("/api/sim/dice") == {"faces": [6]}
    _, players = sim.call("GET", "/api/state", gm=False)
    assert players.items() >= {"mode": "clock", "scale": "daily", "label": "Afternoon"}.items()
    assert players["last_roll"] == {"count": 2, "faces": None, "complication": None}
    assert "pending" not in players
    assert players.keys() < reply["state"].keys()


@pytest.mark.parametrize(
    ("body", "status"),
    [
        *[({"type": "add", "count": count}, 400) for count in (0, -1, 1.5, True, 10**9)],
        ({"type": "add", "cuont": 2}, 400),
        ({"type": "juggle"}, 400),
        ([], 400),
        (b"", 400),
        (b'{"type": "new_campaign", "name": "\xff"}', 400),
        pytest.param(b'{"x":' + b"[" * 30_000, 400, id="deep"),
        pytest.param(b" " * 70_000, 413, id="big"),
        ({"type": "clear"}, 409),
        ({"type": "undo"}, 409),
        ({"type": "reveal"}, 409),
        ({"type": "set_scale", "scale": "days"}, 409),
    ],
)
def test_a_bad_command_gets_an_error_and_changes_nothing(shared, body, status):
    before = shared.get("/api/gm/state")
    got, answer = shared.call("POST", "/api/commands", body)
    fields = ["code", "message"] + ["plain"] * (status != 409)
    assert (got, sorted(answer["error"])) == (status, fields)
    assert shared.get("/api/gm/state") == before


@pytest.mark.parametrize(
    "headers", [{}, {"Authorization": "Bearer "}, {"Authorization": "Bearer é"}]
)
@pytest.mark.parametrize(
    "path", ["/api/gm/state", "/api/gm/live", "/api/sim/screen.png", "/pair/x"]
)
def test_gm_routes_need_a_token_on_loopback_too(shared, path, headers):
    assert shared.call("GET", path, gm=False, headers=headers)[0] == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example"},
        {"Host": "rebound.example@localhost"},
        {"Host": "localhost:many"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_web_page_cannot_drive_the_box(shared, headers):
    assert shared.call("POST", "/api/commands", {"type": "add"}, headers=headers)[0] == 403
    assert shared.get("/api/state")["dice"] == 0


@pytest.mark.slow
def test_the_printed_link_pairs_a_browser_for_good(tmp_path):
    cookies = urllib.request.HTTPCookieProcessor()
    browser = urllib.request.build_opener(cookies, urllib.request.ProxyHandler({}))
    with running(tmp_path) as sim:
        assert browser.open(sim.link).url == sim.url + "/sim"
    with running(tmp_path, "--port", sim.url.rpartition(":")[2]) as sim:
        assert browser.open(sim.url + "/api/gm/state").status == 200
    [cookie] = cookies.cookiejar
    assert not any(cookie.value.encode() in it.read_bytes() for it in tmp_path.glob("*.sqlite3*"))


def test_players_get_no_message_from_a_private_command(sim):
    async def follow():
        gm = {"Authorization": f"Bearer {sim.token}"}
        async with (
            aiohttp.ClientSession(sim.url) as session,
            session.ws_connect("/api/live") as players,
            session.ws_connect("/api/gm/live", headers=gm) as console,
        ):
            assert await players.receive_json() == sim.get("/api/state")
            assert await console.receive_json() == sim.get("/api/gm/state")
            sim.next_faces(1)
            for type in ("roll", "dismiss", "undo", "add"):
                state = sim.command(type)["state"]
                assert await console.receive_json() == state
            return [(await players.receive_json())["dice"] for _ in range(2)]

    assert asyncio.run(follow()) == [0, 1]


def test_quick_slaps_on_the_mock_pins_all_count(sim):
    for dice in (1, 2, 3):
        sim.slap("add")
        assert sim.get("/api/state")["dice"] == dice
    outputs = sim.get("/api/sim/outputs")
    assert (len(outputs["segments"]), outputs["sounds"].count("drop")) == (6, 3)
    screen = Image.open(io.BytesIO(sim.get("/api/sim/screen.png")))
    assert screen.size == (128, 64)
    assert screen.getbbox()


def test_sounds_are_served_and_unknown_files_are_not(shared):
    with wave.open(io.BytesIO(shared.get("/sounds/bell.wav"))) as bell:
        assert bell.getnframes() > 1000
    for path in ("/sounds/kazoo.wav", "/static/../server.py", "/static/%2e%2e/server.py", "/none"):
        assert shared.call("GET", path)[0] == 404


def test_a_command_meant_for_another_campaign_is_refused(sim):
    def send(campaign_id, **command):
        return sim.call("POST", "/api/commands", command, headers={"Campaign-Id": str(campaign_id)})

    first = sim.get("/api/gm/state")["campaign_id"]
    assert send(first, type="add", request_id="once")[0] == 200
    assert send(first, type="new_campaign", name="Coast")[0] == 200
    before = sim.command("add")["state"]
    for command in ({"type": "add"}, {"type": "undo"}, {"type": "rename_campaign", "name": "A"}):
        status, answer = send(first, **command)
        assert (status, answer["error"]["code"]) == (409, "other_campaign")
    assert send("Coast", type="add")[0] == 400
    assert send(first, type="add", request_id="once") == (200, {"rolls": [], "state": before})
    assert send(first, type="open_campaign", name="Campaign 1")[1]["state"]["campaign_id"] == first
