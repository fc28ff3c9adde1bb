"""The doctor's routes, on a real process."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tensionclock.web.errors import HttpError
from tensionclock.web.routes import help
from tests.support.engine import OpenEngine
from tests.support.server import TOKEN, running
from tests.support.waiting import until
from tests.web.test_wifi import DEN, settled


@pytest.mark.slow
def test_nothing_that_was_planted_is_in_the_report(tmp_path):
    with running(tmp_path) as sim:
        sim.command("rename_campaign", name="hush campaign")
        sim.command("add_effect", effect="e", name="hush", amount=2, unit="hours", hidden=True)
        sim.command("set_note", text="hush note")
        sim.next_faces(1)
        (pending,) = sim.command("roll")["state"]["pending"]
        token = sim.post("/api/devices", {"name": "hush script"})["token"]
        for password in ("roll for initiative", "hush hush"):
            sim.post("/api/wifi/join", {"name": DEN, "password": password})
            settled(sim)
        report = sim.get("/api/gm/report")
        told = json.dumps([report, sim.get("/api/gm/doctor")], ensure_ascii=False)
    with OpenEngine(tmp_path) as core:
        hotspot = core.engine.settings["hotspot"]
    planted = ["hush", "initiative", "Dragon", "Home", pending["text"], *hotspot.values()]
    planted += [TOKEN, token, sim.link.rpartition("/")[2]]
    assert [it for it in planted if it in told] == []
    assert report["wifi"] == {"state": "hotspot", "problem": "wrong_password"}
    assert "Wi-Fi: wrong_password" in report["log"][0]


@pytest.mark.slow
def test_play_goes_on_while_the_doctor_hangs_and_callers_share_one_run(tmp_path):
    file = tmp_path / "box.toml"
    file.write_text("")
    with running(tmp_path / "saves", "--config", file) as sim, ThreadPoolExecutor() as callers:
        file.unlink()
        os.mkfifo(file)  # The doctor reads the file, and so waits for this test.
        asked = [callers.submit(sim.get, f"/api/gm/{it}") for it in ("doctor", "report")]
        box = psutil.Process(sim.process.pid)
        until(box.children)
        sim.slap("add")
        state, doctors = sim.get("/api/gm/state"), [it.nice() for it in box.children()]
        waiting = [not it.done() for it in asked]
        file.write_text("")
        assert asked[0].result()["findings"] == asked[1].result()["findings"]
    assert (state["dice"], state["saved"], waiting) == (1, True, [True, True])
    assert doctors == [max(10, os.nice(0))]


@pytest.mark.parametrize("timeout", [60, 0], ids=["dies", "hangs"])
def test_a_doctor_that_fails_is_an_error_with_a_remedy(monkeypatch, timeout):
    monkeypatch.setattr(help, "TIMEOUT_S", timeout)
    with pytest.raises(HttpError, match="Try again") as failure:
        asyncio.run(help.HelpRoutes(lambda: "no box").findings(None))
    assert failure.value.status == 503
