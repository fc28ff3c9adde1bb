"""Plays a short campaign that uses every mechanic, and keeps what the box saved.

Run `python -m tests.saves.make` once for each new format. Never make an old one again.
"""

import json
import shutil
import tempfile
from pathlib import Path

from tensionclock.storage.database import FILE_NAME, FORMAT
from tests.support.server import running

ROWS = [{"text": "Rats in the grain", "low": 1, "high": 3}, {"text": "Ω bell", "low": 4, "high": 6}]
PLAYERS = [{"player": key, "name": key.title(), "stones": 3} for key in ("knight", "thief")]


def dice(sim):
    do = sim.command
    sim.put("/api/gm/tables/mill", {"name": "The mill", "formula": "1d6", "rows": ROWS})
    do("rename_campaign", name="Éowyn's mill")
    do("configure", watch_names=[*"ΑΒΓΔΕΖ"], watch_word="Bell", roll_twice=True)
    do("save_watch_set", name="The coast")
    do("set_calendar", shown=True, year=412, month=3, day=7)
    owls = [{"text": "2d4 owls over [[The mill]]", "low": 1, "high": 1, "headline": "Owls"}]
    sim.put("/api/gm/tables/loft", {"name": "The loft", "formula": "1d1", "rows": owls})
    do("draw_table", table="loft")
    do("save_place", name="Loft", table="loft", scale="days")
    do("set_place", name="Loft")
    do("save_preset", preset="glow", name="Glow", amount=9, unit="days", light=True)
    do("start_preset", preset="glow")
    do("add_effect", effect="curse", name="Curse", amount=1, unit="dice", hidden=True)
    do("set_note", text="The miller lied")
    do("save_place", name="Mill", table="mill")
    do("set_place", name="Mill")
    do("add_effect", effect="ward", name="Ward", amount=2, unit="weeks")
    sim.next_faces(*[1] * 40)
    do("add", count=8)
    do("reveal", with_text=True)
    do("set_scale", scale="delve")
    do("pass_time", minutes=80)
    do("edit_complication", text="The wheel jams")
    do("edit_complication", text="A long list is kept apart from its steps. " * 95)
    for mode in ("pool", "time"):
        do("set_mode", mode=mode)
        do("add_and_roll", count=3, request_id=f"roll in {mode}")


def economies(sim):
    do = sim.command
    for key, side in (("knight", "party"), ("thief", "party"), ("ogre", "gm")):
        do("add_character", character=key, name=key.title(), side=side)
    do("add_group_pool", group="us", members=["knight", "thief"], lasts="adventure")
    do("start_conflict")
    do("ready_points", character="knight", group="us")
    do("ready_points", character="thief", purpose="Damage")
    do("ready_points", character="ogre")
    do("ask_consent", group="us", character="thief")
    do("consent", group="us", character="knight", spender="thief")
    do("award_experience", character="knight", amount=5)
    do("ready_experience", character="knight", aspect="Skills", amount=2)
    do("gain_tension", amount=4, reason="Routed")
    do("add_bar", bar="plot", name="Bribe", size=7, side="party", size_hidden=True)
    do("add_bar", bar="doom", name="Ritual", size=4, side="antagonist")
    do("add_artefact", artefact="wand", name="Wand", most=3, charges=1)
    sim.next_faces(6)
    do("push_plot", bar="plot")
    do("take_interlude", safe=True, advance=["doom"])
    do("pick_activity", character="thief", activity="Recover")
    do("ask_break", character="knight", text="A way out")
    do("offer_break", offer="door", text="An open door", price=2, bonus_dice=1)
    sim.call("POST", "/api/seat", {"character": "thief"}, gm=False)
    sim.post("/api/gm/seats", {"id": sim.get("/api/gm/state")["claims"][0]["id"]})


def overflow_and_a_throw(sim):
    do = sim.command
    do("start_overflow", players=PLAYERS)
    do("overflow_test", player="knight", using="resolve", grams=7.5)
    do("overflow_test", player="thief", using="stamina", outcome="spilled")
    do("resist", player="knight", outcome="sank")
    do("set_mode", mode="clock")
    do("configure", real_dice="faces")
    do("roll")
    do("answer_roll", any_one=False)
    do("undo")
    do("set_device", brightness=40, calm=True)


if __name__ == "__main__":
    kept = Path(__file__).with_name(f"format-{FORMAT}")
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        with running(folder) as sim:
            for play in (dice, economies, overflow_and_a_throw):
                play(sim)
        with running(folder) as sim:
            (kept / "campaign.gz").write_bytes(sim.get("/api/gm/campaign"))
            (kept / "log.md").write_bytes(sim.get("/api/gm/log.md"))
            view = json.dumps(sim.get("/api/gm/state"), ensure_ascii=False)
            (kept / "view.json").write_text(view + "\n", "utf-8")
        shutil.copy(Path(folder, FILE_NAME), kept)
