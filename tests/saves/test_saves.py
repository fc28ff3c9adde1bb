"""Whatever a release saved opens whole. These files are never changed or removed."""

import json
import shutil
from pathlib import Path

import pytest

from tensionclock.storage.database import FILE_NAME, FORMAT
from tests.saves.make import ROWS
from tests.support.engine import OpenEngine
from tests.support.server import running

BELONGS_TO_THE_BOX = ("campaigns", "campaign_id", "device", "pairings", "seats")
COMMANDS = {"format-1": 44, "format-2": 51}


@pytest.fixture(params=[f"format-{number}" for number in range(1, FORMAT + 1)])
def kept(request):
    return Path(__file__).with_name(request.param)


def as_saved(now, then):
    """`now`, less any fields that later versions have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_saved(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_saved, now, then))
    return now


def assert_whole(sim, kept, but=()):
    saved = json.loads((kept / "view.json").read_text("utf-8"))
    saved = {key: value for key, value in saved.items() if key not in but}
    if kept.name == "format-1":
        # Wording, which the view works out afresh.
        saved["effects"][0]["words"] = "ends in a few weeks"
    assert as_saved(sim.get("/api/gm/state"), saved) == saved
    # The first release marked this reveal as secret, though players had read its text.
    told = "Revealed: Ω bell".encode()
    log = (kept / "log.md").read_bytes().replace(told + b" *(secret)*", told)
    assert sim.get("/api/gm/log.md") == log
    assert as_saved(sim.get("/api/gm/tables/mill")["table"]["rows"], ROWS) == ROWS

    assert sim.command("redo")["state"]["awaiting"] is None
    undone = 0
    while sim.call("POST", "/api/commands", {"type": "undo"})[0] == 200:
        undone += 1
    assert (undone, sim.get("/api/state")["label"]) == (COMMANDS[kept.name], "Dawn")
    for _ in range(undone - 1):
        sim.command("redo")
    assert as_saved(sim.get("/api/gm/state"), saved) == saved
    assert sim.command("answer_roll", faces=[2, 1])["rolls"][0]["complication"]


def test_a_saved_box_opens_whole(kept, tmp_path):
    shutil.copy(kept / FILE_NAME, tmp_path)
    with running(tmp_path) as sim:
        again = sim.command("add_and_roll", count=3, request_id="roll in pool")
        assert again["rolls"][0]["faces"] == [1, 1, 1]
        assert_whole(sim, kept)


@pytest.mark.slow
def test_an_exported_campaign_imports_whole(kept, sim):
    name = sim.post("/api/gm/campaigns", (kept / "campaign.gz").read_bytes())["name"]
    sim.command("open_campaign", name=name)
    assert_whole(sim, kept, but=BELONGS_TO_THE_BOX)


def test_news_without_typed_fields_is_still_read_and_heard(tmp_path):
    shutil.copy(Path(__file__).with_name("format-1") / FILE_NAME, tmp_path)
    with OpenEngine(tmp_path) as core:
        heard = {}
        while core.attempt("undo") is not None:
            texts = tuple(item.text for item in core.players.news.items)
            heard[texts] = [it.cue for it in core.players.cues]
    assert heard["Knight, Resolve: Success",] == ["stone"]
    assert heard["Knight resists: The Boat sank", "The last round begins"] == ["failure", "bell"]
    assert heard["Party Tension +4: Routed",] == ["gain"]
