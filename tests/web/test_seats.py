"""Players' phones at a real simulator."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tensionclock.engine.catalogue import COMMANDS
from tensionclock.engine.seat_rules import MOVES_EACH
from tensionclock.web.routes.seats import CLAIMS_EACH, COMMANDS_EACH
from tests.support.server import running

pytestmark = pytest.mark.slow

OWN = {
    "ready_points": {},
    "spend_points": {"own": 1},
    "ready_experience": {"aspect": "Swords"},
    "spend_experience": {"aspect": "Swords"},
    "ask_consent": {"group": "band"},
    "consent": {"group": "band", "spender": "bo"},
    "ask_break": {},
    "drop_ask": {},
    "pick_activity": {"activity": "Recover"},
}


def tuned(**constants):
    """The command line, with other limits for seats."""
    code = f"import tensionclock.web.routes.seats as s, runpy; vars(s).update({constants!r}); "
    return sys.executable, "-c", code + "runpy.run_module('tensionclock', run_name='__main__')"


def gather(sim):
    for key in ("ash", "bo"):
        sim.command("add_character", character=key, name=key.title())
    sim.command("add_group_pool", group="band", members=["ash", "bo"], lasts="scene")
    sim.command("start_conflict")
    return sim


@pytest.fixture
def sim(tmp_path):
    with running(tmp_path) as sim:
        yield gather(sim)


@pytest.fixture
def unhurried(tmp_path):
    with running(tmp_path, command=tuned(COMMAND_SECONDS=0)) as sim:
        yield gather(sim)


class Phone:
    def __init__(self, sim):
        self.sim, self.token = sim, ""

    @asynccontextmanager
    async def session(self):
        cookie = f"tensionclock_seat_{self.sim.url.rpartition(':')[2]}={self.token}"
        async with aiohttp.ClientSession(self.sim.url, headers={"Cookie": cookie}) as session:
            yield session

    async def send(self, method, path, body=None):
        async with self.session() as session, session.request(method, path, json=body) as reply:
            for cookie in reply.cookies.values():
                self.token = cookie.value
            return reply.status, await reply.read()

    def call(self, *request):
        return asyncio.run(self.send(*request))

    def claim(self, character):
        return self.call("POST", "/api/seat", {"character": character})

    def sit(self, character):
        code = json.loads(self.claim(character)[1])["code"]
        (claim,) = (it for it in self.sim.get("/api/gm/state")["claims"] if it["code"] == code)
        self.id = claim["id"]
        self.sim.post("/api/gm/seats", {"id": self.id})
        return self

    def play(self, type, **fields):
        return self.call("POST", "/api/seat/commands", {"type": type, **fields})

    @property
    def status(self):
        return json.loads(self.call("GET", "/api/seat")[1])["status"]


def test_the_gm_picks_between_phones_and_frees_the_seat(sim):
    first, second = Phone(sim), Phone(sim)
    first.claim("bo")
    first.claim("ash")
    assert [it["character"] for it in sim.get("/api/gm/state")["claims"]] == ["ash"]
    assert first.play("ready_points", character="ash")[0] == 401
    second.sit("ash")
    assert (first.status, second.status) == ("waiting", "seated")
    first.sit("ash")
    assert (first.status, second.status) == ("seated", "none")
    status, body = first.play("ready_points", character="ash")
    assert (status, json.loads(body)) == (200, {"rolls": [], "state": sim.get("/api/state")})
    port = sim.url.rpartition(":")[2]
    for headers in (
        {"Authorization": f"Bearer {first.token}"},
        {"Cookie": f"tensionclock_gm_{port}={first.token}"},
    ):
        assert sim.call("GET", "/api/gm/state", gm=False, headers=headers)[0] == 401
    assert sim.call("DELETE", f"/api/gm/seats/{first.id}")[0] == 200
    assert first.play("ask_break", character="ash")[0] == 401
    second.sit("bo").call("DELETE", "/api/seat")
    assert sim.get("/api/gm/state")["seats"] == []


def test_two_phones_spend_the_last_point_at_once(sim):
    phones = {key: Phone(sim).sit(key) for key in ("ash", "bo")}
    sim.command("ready_points", character="ash", group="band")
    phones["ash"].play("consent", group="band", character="ash", spender="bo")
    phones["bo"].play("consent", group="band", character="bo", spender="ash")
    spend = {"type": "spend_points", "group": "band", "shared": 1}

    async def both():
        sending = (
            phone.send("POST", "/api/seat/commands", spend | {"character": key})
            for key, phone in phones.items()
        )
        return sorted(await asyncio.gather(*sending))

    won, lost = asyncio.run(both())
    assert (won[0], lost[0]) == (200, 409)
    assert json.loads(lost[1])["error"]["message"] == "band has 0 points, not 1."


def test_every_command_from_a_seat(unhurried):
    sim, ash = unhurried, Phone(unhurried).sit("ash")
    before = sim.get("/api/gm/state")
    answers = {ash.play(type) for type in COMMANDS.keys() - {*OWN, "answer_break"}}
    answers |= {ash.play("ask_break"), ash.play("drop_ask")}
    for type, fields in OWN.items():
        answers |= {ash.play(type, character=key, **fields) for key in ("bo", "nobody")}
    assert [status for status, _ in answers] == [403]
    assert sim.get("/api/gm/state") == before
    sim.command("award_experience", character="ash")
    sim.command("gain_tension")
    sim.command("take_interlude", safe=True)
    sim.command("offer_break", offer="rope", text="A rope", price=0)
    sim.command("ready_points", character="bo", group="band")
    for type, fields in OWN.items():
        assert ash.play(type, character="ash", **fields)[0] == 200, type
    assert ash.play("answer_break", offer="rope", accept=True)[0] == 200


def test_twin_games_with_different_secrets_answer_alike(tmp_path):
    def evening(size, hidden):
        with running(tmp_path / str(size), command=tuned(COMMAND_SECONDS=0)) as sim:
            gather(sim).command(
                "add_bar", bar="doom", name="Doom", size=size, side="antagonist", size_hidden=True
            )
            if hidden:
                sim.command("add_character", character="spy", name="Spy", side="gm")
                sim.command("add_group_pool", group="cell", members=["spy"], lasts="scene")
                sim.command("ready_points", character="spy", group="cell")
            ash = Phone(sim).sit("ash")
            sim.next_faces(4)
            answers = [Phone(sim).claim("spy"), ash.call("GET", "/api/seat")]
            for group in ("cell", "band"):
                own = {"character": "ash", "group": group}
                answers += [
                    ash.play("ready_points", character="spy"),
                    ash.play("ready_points", amount=2, **own),
                    ash.play("ready_points", **own),
                    ash.play("ask_consent", **own),
                    ash.play("consent", spender="spy", **own),
                    ash.play("spend_points", shared=1, **own),
                ]
            sim.command("consent", group="band", character="bo", spender="ash")
            return [*answers, ash.play("spend_points", shared=1, **own)]

    answers = evening(4, hidden=False)
    assert answers == evening(8, hidden=True)
    assert json.loads(answers[-1][1])["rolls"][0]["faces"] == [4]


def test_a_seat_and_its_requests_outlast_a_restart(tmp_path):
    with running(tmp_path) as sim:
        ash, bo = (Phone(gather(sim)).sit("ash"), Phone(sim).sit("bo"))
        first = ash.play("ready_points", character="ash", request_id="1")
    assert not any(ash.token.encode() in it.read_bytes() for it in tmp_path.glob("*.*"))
    with running(tmp_path) as sim:
        ash.sim = bo.sim = sim
        assert ash.play("ready_points", character="ash", request_id="1") == first
        bo.play("ready_points", character="bo", request_id="1")
        assert [it["ready"] for it in sim.get("/api/state")["characters"]] == [1, 1]


def test_a_seat_follows_its_character_and_campaign(sim):
    sim.command("add_character", character="cy", name="Cy")
    phone = Phone(sim).sit("cy")
    sim.command("undo")
    assert phone.status == "none"
    sim.command("redo")
    assert phone.status == "seated"
    sim.command("new_campaign", name="Other")
    assert phone.play("ask_break", character="cy")[0] == 401
    sim.command("add_character", character="cy", name="Another Cy")
    assert phone.status == "none"
    phone.sit("cy")
    sim.command("open_campaign", name="Campaign 1")
    sim.command("delete_campaign", name="Other")
    assert phone.status == "seated"
    sim.command("remove_character", character="cy")
    sim.command("undo")
    assert phone.status == "none"


def test_a_claim_lapses_and_the_phone_is_told(tmp_path):
    async def watch(phone):
        await phone.send("POST", "/api/seat", {"character": "ash"})
        async with phone.session() as session, session.ws_connect("/api/seat/live") as socket:
            states = [await socket.receive_json(timeout=20) for _ in range(2)]
            return [(it["status"], it["ended"]) for it in states]

    with running(tmp_path, command=tuned(CLAIM_SECONDS=2)) as sim:
        assert asyncio.run(watch(Phone(gather(sim)))) == [("waiting", None), ("none", "lapsed")]
        assert sim.get("/api/gm/state")["claims"] == []


def test_a_hasty_phone_is_slowed(tmp_path):
    with running(tmp_path, command=tuned(COMMAND_SECONDS=600)) as sim:
        ash = Phone(gather(sim)).sit("ash")
        asks = [ash.play("ask_break", character="ash")[0] for _ in range(COMMANDS_EACH + 1)]
        assert asks == [200] * COMMANDS_EACH + [429]
        assert Phone(sim).sit("bo").play("ask_break", character="bo")[0] == 200
        assert [Phone(sim).claim("bo")[0] for _ in range(CLAIMS_EACH)][-1] == 429


def test_a_patient_phone_cannot_flush_undo(unhurried):
    ash = Phone(unhurried).sit("ash")
    asks = [ash.play("ask_break", character="ash")[0] for _ in range(MOVES_EACH + 1)]
    assert asks == [200] * MOVES_EACH + [409]
    unhurried.command("add_character", character="spy", name="Spy", side="gm")
    assert ash.play("ask_break", character="ash")[0] == 409
    unhurried.command("next_round")
    assert ash.play("ask_break", character="ash")[0] == 200


def test_a_phone_is_told_how_its_claim_or_seat_ended_until_it_has_read_that(sim):
    def ended(phone):
        state = json.loads(phone.call("GET", "/api/seat")[1])
        assert (state["status"], state["character"]) == ("none", None)
        return state["ended"]

    old, new = Phone(sim), Phone(sim)
    old.claim("ash")
    sim.call("DELETE", f"/api/gm/seats/{sim.get('/api/gm/state')['claims'][0]['id']}")
    assert (ended(old), ended(new)) == ("refused", None)
    old.sit("ash")
    new.sit("ash")
    assert ended(old) == "replaced"
    sim.call("DELETE", f"/api/gm/seats/{new.id}")
    assert ended(new) == "freed"
    sim.command("new_campaign", name="Other")
    assert ended(new) is None
    sim.command("open_campaign", name="Campaign 1")
    assert ended(new) == "freed"
    new.call("DELETE", "/api/seat")
    assert ended(new) is None
    old.sit("bo").call("DELETE", "/api/seat")
    assert ended(old) is None
    sim.command("add_character", character="cy", name="Cy")
    old.sit("cy")
    sim.command("remove_character", character="cy")
    assert ended(old) == "removed"


def test_a_withdrawn_request_is_logged_as_withdrawn(sim):
    ash = Phone(sim).sit("ash")
    sim.command("ready_points", character="ash", group="band")
    for amount in (1, 0):
        ash.play("ask_consent", character="ash", group="band", amount=amount)
    for type in ("ask_break", "drop_ask"):
        ash.play(type, character="ash")
    sim.command("ask_break")
    sim.command("drop_ask", withdrawn=True)
    log = sim.get("/api/log.md").decode()
    assert "Ash withdraws the request to spend from band" in log
    assert "Ash withdraws the request for a lucky break" in log
    assert "The party withdraws the request for a lucky break" in log
    assert "No lucky break" not in log
    ash.play("ask_break", character="ash")
    sim.command("drop_ask", character="ash")
    assert "No lucky break this time" in sim.get("/api/log.md").decode()


def test_a_phone_that_has_used_up_its_moves_can_still_withdraw(unhurried):
    unhurried.command("ready_points", character="ash", group="band")
    ash, own = Phone(unhurried).sit("ash"), {"character": "ash"}
    ash.play("ask_consent", group="band", **own)
    assert [ash.play("ask_break", **own)[0] for _ in range(MOVES_EACH)][-1] == 409
    assert ash.play("drop_ask", **own)[0] == 200
    twice = [ash.play("ask_consent", group="band", amount=0, **own)[0] for _ in range(2)]
    assert twice == [200, 409]
