import asyncio
import gzip
import sqlite3
from contextlib import closing

import pytest

from tensionclock.rules.command import Refused
from tensionclock.storage.writer import SaveWriter
from tensionclock.web.routes import players_log
from tests.support.engine import OpenEngine, unzipped
from tests.support.server import TOKEN, running
from tests.support.waiting import loop_until


@pytest.mark.slow
def test_a_campaign_moves_to_another_box(sim, tmp_path):
    sim.command("rename_campaign", name="Saltmarsh")
    sim.command("add", count=2)
    sim.next_faces(1, 3, 6, 5)
    sim.command("roll")
    sim.command("roll")
    sim.command("undo")
    body = sim.get("/api/gm/campaign")
    assert TOKEN.encode() not in gzip.decompress(body)
    with running(tmp_path / "other") as other:
        assert other.call("POST", "/api/gm/campaigns", body, gm=False)[0] == 401
        assert other.call("POST", "/api/gm/campaigns", body[:-9])[0] == 400
        assert other.post("/api/gm/campaigns", body)["name"] == "Saltmarsh"
        other.command("open_campaign", name="Saltmarsh")
        for path in ("/api/gm/log", "/api/gm/log.md", "/api/gm/log.csv", "/api/gm/campaign"):
            assert other.get(path) == sim.get(path)
            assert other.call("GET", path, gm=False)[0] == 401
        boxes_own = {"campaigns": 0, "campaign_id": 0}
        for move in ("redo", "undo", "undo", "undo"):
            first, second = (box.command(move)["state"] | boxes_own for box in (sim, other))
            assert first == second
        assert second["dice"] == 0
    assert sim.call("GET", "/api/gm/log?before=x")[0] == 400


@pytest.mark.slow
def test_exports_do_not_miss_the_backlog_in_silence(sim, tmp_path):
    sim.command("add")
    with closing(sqlite3.connect(tmp_path / "saves/journal.sqlite3")) as blocker:
        blocker.execute("BEGIN IMMEDIATE")
        assert not sim.command("pause")["state"]["saved"]
        for path in ("/api/gm/campaign", "/api/gm/log.md", "/api/log.csv"):
            assert sim.call("GET", path)[1]["error"]["code"] == "not_saving"
        assert not sim.get("/api/gm/log")["saved"]
        assert sim.get("/api/gm/log.md?incomplete=true").endswith(b"- Morning\n")


def test_only_news_moves_the_players_log(tmp_path, monkeypatch):
    builds = []

    async def build(function, *arguments):
        builds.append(function(*arguments))
        await asyncio.sleep(0)
        return builds[-1]

    async def crowd():
        return set(await asyncio.gather(*(served.body("md") for _ in range(5))))

    monkeypatch.setattr(players_log, "offload", build)
    monkeypatch.setattr(SaveWriter, "retry_delay", 0.01)
    with OpenEngine(tmp_path) as core:
        served = players_log.PlayersLog(core.engine)
        core.next_faces(1)
        core.do("roll")
        first = core.run(crowd())
        monkeypatch.setattr(SaveWriter, "timeout", 0.02)
        with closing(sqlite3.connect(tmp_path / "journal.sqlite3")) as blocker:
            blocker.execute("BEGIN IMMEDIATE")
            core.do("dismiss")
            assert not core.gm.saved
            assert core.run(crowd()) == first
            assert len(builds) == 1
            core.do("pause")
            with pytest.raises(Refused, match="not saving"):
                core.run(served.body("md"))
        core.run(loop_until(lambda: core.gm.saved))
        assert unzipped(core.run(served.body("md"))).endswith(b"- Paused\n")
