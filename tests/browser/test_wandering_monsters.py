"""From a pasted table to a Complication that is ready to read out."""

import re

from playwright.sync_api import expect

from tests.browser.test_console import card, go, open_console
from tests.browser.test_tables import press

PASTED = """\
Wandering monsters
d6  Encounter
1-3 2d4 goblins, fleeing [[Crypt undead]]
4-6 5 (2d4) giant rats, fleeing [[Crypt undead]]

Crypt undead
d4  Undead
1-2 1d6+1 skeletons
3-4 1d6+1 zombies
"""
FINISHED = re.compile(
    r"[2-8] \(2d4\) (goblins|giant rats), fleeing [2-7] \(1d6\+1\) (skeletons|zombies)"
)


def test_a_pasted_table_gives_a_finished_result_after_a_hit_from_the_buttons(sim, visit):
    phone = open_console(sim, visit)
    go(phone, "Tables")
    press(phone, "Import")
    phone.get_by_label("Or paste a table").fill(PASTED)
    press(phone, "Preview")
    press(phone, "Save 2 tables")
    phone.get_by_label("New place").fill("The Crypt")
    phone.get_by_label("Its table").select_option(label="Wandering monsters")
    press(phone, "Add place")
    go(phone, "Play")
    press(card(phone, "Where"), "The Crypt")
    expect(card(phone, "Where").get_by_role("button", pressed=True)).to_have_text("The Crypt")

    sim.next_faces(1)
    sim.slap("roll")
    told = card(phone, "Complications").locator(".trouble")
    expect(told).to_have_text(FINISHED)
    (hit,) = sim.get("/api/gm/state")["pending"]
    assert FINISHED.fullmatch(hit["text"])

    players = visit(sim.url)
    expect(players.locator("body")).not_to_contain_text("fleeing")
    press(phone, "Reveal with text")
    expect(players.locator("body")).to_contain_text(hit["text"])
