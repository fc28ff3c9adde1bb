"""The weight sensor's card on a phone, over the virtual vessel."""

import re

from playwright.sync_api import expect


def test_the_referee_sees_a_stone_land_records_it_and_begins_to_calibrate(sim, visit):
    sim.command("start_overflow", players=[{"player": "a", "name": "A", "stones": 5}])
    page = visit(sim.url + "/gm#bowls", gm=sim, viewport={"width": 390, "height": 1000})
    card = page.get_by_role("region", name="Weight sensor", exact=True)
    expect(card).to_contain_text(re.compile(r"Noise0\.\d\d g"))
    card.get_by_role("switch", name="Record a trace").click()
    sim.post("/api/sim/vessel", {"do": "stone", "grams": 12})
    expect(card.get_by_role("img")).to_contain_text(re.compile(r"stone \+1[12]\.\d g"))
    card.get_by_role("switch", name="Record a trace").click()
    expect(card).to_contain_text("kB")
    with page.expect_download() as download:
        card.get_by_role("link", name="Download trace-001.csv").click()
    assert download.value.path().read_text().startswith("time_s,grams\n0.000,")

    card.get_by_role("button", name="Calibrate").click()
    card.get_by_role("button", name="Next").click()
    expect(card.get_by_role("status")).to_have_text("Pour in exactly 500 ml of water.")
    card.get_by_role("button", name="Cancel").click()
    card.get_by_role("button", name="Delete trace-001.csv").click()
    card.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(card).not_to_contain_text("trace-001.csv")
