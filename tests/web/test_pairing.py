import asyncio

import aiohttp
import pytest

from tensionclock.rules.command import Refused
from tensionclock.storage.access.pairings import MAX_PAIRINGS
from tensionclock.storage.access.tokens import digest
from tensionclock.web.errors import HttpError
from tensionclock.web.rate_limit import RateLimit
from tensionclock.web.routes.pairing import ASKS_EACH
from tests.support.engine import OpenEngine
from tests.support.pairing import confirm
from tests.support.server import running


def browser(sim):
    return aiohttp.ClientSession(sim.url, cookie_jar=aiohttp.CookieJar(unsafe=True))


async def ask(session, name="Phone"):
    return await (await session.post("/api/pairing", json={"name": name})).json()


@pytest.mark.slow
def test_only_the_confirmed_browser_gets_in_and_it_outlasts_a_restart(tmp_path):
    async def evening(sim):
        async with browser(sim) as gm, browser(sim) as player:
            asked = await ask(gm, "Mine")
            assert await ask(gm) == asked
            assert (await ask(player))["code"] != asked["code"]
            assert (await gm.get("/api/gm/state")).status == 401
            confirm(sim)
            assert (await ask(gm))["state"] == "paired"
            assert (await ask(player))["state"] == "waiting"
            assert (await player.get("/api/devices")).status == 401
            (cookie,) = gm.cookie_jar
            assert cookie["httponly"]
            return cookie.value

    with running(tmp_path) as sim:
        token = asyncio.run(evening(sim))
    saved = b"".join(file.read_bytes() for file in tmp_path.iterdir() if file.is_file())
    assert digest(token).encode() in saved
    assert token.encode() not in saved
    with running(tmp_path) as sim:
        sim.token = token
        assert [(it["name"], it["this"]) for it in sim.get("/api/devices")["devices"]] == [
            ("Mine", True)
        ]


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/api/gm/live", "/api/sim/live"])
def test_revoking_closes_that_devices_sockets_and_no_others(sim, path):
    made = sim.post("/api/devices", {"name": "Deck"})
    route = f"/api/devices/{made['devices'][0]['id']}"
    assert sim.put(route, {"name": "Old deck"})["devices"][0]["name"] == "Old deck"

    async def evening():
        async with browser(sim) as session, asyncio.timeout(20):
            deck, script = [
                await session.ws_connect(route, headers={"Authorization": f"Bearer {token}"})
                for route, token in ((path, made["token"]), ("/api/gm/live", sim.token))
            ]
            await script.receive_json()
            assert sim.call("DELETE", route) == (200, {"devices": []})
            async for _ in deck:
                pass
            assert deck.close_code == aiohttp.WSCloseCode.POLICY_VIOLATION
            assert (await script.receive_json())["pairings"] == []
            sim.command("add")
            assert (await script.receive_json())["dice"] == 1

    asyncio.run(evening())
    assert sim.call("DELETE", route)[0] == 409


def test_asking_too_often_says_when_to_come_back(sim):
    assert sim.call("POST", "/api/pairing", {"name": " "}, gm=False)[0] == 400

    async def evening():
        async with aiohttp.ClientSession(sim.url, cookie_jar=aiohttp.DummyCookieJar()) as session:
            assert len({(await ask(session))["code"] for _ in range(ASKS_EACH)}) == ASKS_EACH
            return await session.post("/api/pairing", json={"name": "Again"})

    refused = asyncio.run(evening())
    assert refused.status == 429
    assert 0 < int(refused.headers["Retry-After"]) <= 180


def test_one_busy_address_uses_only_its_own_share():
    limit = RateLimit(each=2, in_all=3, seconds=60)

    def wait(address, now):
        try:
            limit.count(address, now)
        except HttpError as refusal:
            return refusal.retry_after
        return 0

    assert [wait("busy", 10) for _ in range(100)] == [0, 0, *[60] * 98]
    assert wait("gm", 20) == 0
    assert wait("third", 30) == 40
    assert wait("busy", 70) == 0


def test_new_browsers_make_room_but_never_at_a_tokens_cost(tmp_path):
    with OpenEngine(tmp_path) as core:
        pairings = core.engine.pairings
        for number in range(MAX_PAIRINGS):
            pairings.add_token(digest(f"token {number}"), "Deck")
        for number in range(MAX_PAIRINGS + 1):
            pairings.add_browser(digest(f"browser {number}"), "Phone")
        assert not pairings.find("browser 0")
        assert pairings.find("browser 1")
        assert pairings.find("token 0")
        with pytest.raises(Refused, match="Revoke one"):
            pairings.add_token(digest("one more"), "Deck")
