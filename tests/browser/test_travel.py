"""Where the party is, and rest and travel, on the console."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_console import accepted, button, card, go, open_console
from tests.browser.test_every_page import NEXT_FRAMES
from tests.support.waiting import eventually


@pytest.fixture
def phone(sim, visit):
    sim.next_faces(*[6] * 60)
    return open_console(sim, visit)


def test_a_place_is_one_tap_and_says_when_it_is_for_another_clock(sim, phone):
    where = card(phone, "Where")
    present = where.get_by_role("button", pressed=True)
    expect(present).to_have_text("Wilderness")
    assert accepted(phone, button(where, "Town"))["table"] == "town"
    expect(present).to_have_text("Town")
    sim.command("save_place", name="Crypt", table="dungeon", scale="delve")
    assert accepted(phone, button(where, "Crypt on the Delve clock"))["table"] == "town"
    expect(phone.get_by_text("Hits will draw from Crypt on the Delve clock.")).to_be_visible()
    sim.command("set_scale", scale="delve")
    expect(present).to_have_text("Crypt")


def test_many_places_are_folded_but_for_the_present_one(sim, phone):
    names = [f"{number} {'W' * 70}" for number in range(30)]
    for name in names:
        sim.command("save_place", name=name, table=None)
    where = card(phone, "Where")
    button(where, "All 33 places").tap()
    assert accepted(phone, button(where, names[-1]))["where"] == names[-1]
    button(where, "Fewer").tap()
    expect(where.get_by_role("button")).to_have_count(11)
    expect(where.get_by_role("button", pressed=True)).to_have_text(names[-1])
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_a_new_place_is_tied_to_the_present_clock_and_keeps_its_tie(sim, phone):
    def becomes(table, scale):
        wanted = {"Mill": {"table": table, "scale": scale}}
        eventually(lambda: sim.get("/api/gm/state")["places"], wanted)

    sim.command("set_scale", scale="delve")
    go(phone, "Tables")
    phone.get_by_label("New place").fill("Mill")
    expect(phone.get_by_label("Tied to")).to_have_value("delve")
    button(phone, "Add place").tap()
    becomes("dungeon", "delve")
    mill = phone.get_by_role("group", name="Mill")
    mill.get_by_role("combobox", name="Mill").select_option("town")
    becomes("town", "delve")
    mill.get_by_label("Tied to").select_option("")
    becomes("town", None)


def test_each_rest_says_its_cost_and_only_fitting_ones_are_offered(sim, phone):
    passing = card(phone, "Time passes")
    offered = passing.locator(".captioned:visible")
    sim.command("add", count=2)
    assert accepted(phone, button(passing, "Until Dawn 4 dice"))["moment"] == "Day 2, Dawn"
    with phone.expect_response("**/api/commands") as answer:
        button(passing, "Pass 3 days 3 rolls, one a day").tap()
    assert len(answer.value.json()["rolls"]) == 3
    sim.command("set_scale", scale="delve")
    expect(offered).to_have_text(
        [f"{it} one roll" for it in ("An hour", "A night", "A day", "A week")]
    )
    sim.command("set_mode", mode="time")
    passing.get_by_label("How long").fill("500")
    assert accepted(phone, button(passing, "Pass one roll, 2 dice"))["dice"] == 2
    sim.command("set_scale", scale="days")
    expect(offered).to_have_text(
        ["A day 1 die", "A week one roll", "Pass 3 days 3 dice", "Pass 1 die"]
    )


def test_skipped_time_is_told_only_when_it_is_fresh(sim, phone, visit):
    def silent_at(moment):
        for page in pages:
            expect(card(page, "Time passes")).to_contain_text(moment)
            page.evaluate(NEXT_FRAMES)
            assert page.locator(".skipped").text_content() == ""

    pages = [phone, open_console(sim, visit)]
    told = phone.locator(".skipped")
    accepted(phone, button(phone, "Until Dawn 6 dice"))
    for page in pages:
        expect(page.locator(".skipped")).to_have_text("Time passed: 1 day. Undo takes it back.")
    accepted(phone, button(phone, "Undo rest until Dawn"))
    silent_at("Day 1, Dawn")
    accepted(phone, button(phone, "Redo"))
    silent_at("Day 2, Dawn")
    sim.command("add")
    silent_at("Day 2, Morning")
    sim.command("undo")
    silent_at("Day 2, Dawn")
    sim.command("undo")
    silent_at("Day 1, Dawn")

    # The same command afresh is no redo.
    accepted(phone, button(phone, "Until Dawn 6 dice"))
    expect(told).to_contain_text("1 day")
    # Undo would now take back something else.
    sim.command("set_place", name="Town")
    expect(told).to_be_empty()
    sim.command("pass_days", count=2)
    expect(told).to_contain_text("2 days")
    del pages[1]
    phone.reload()
    expect(phone.get_by_text("Live", exact=True)).to_be_visible()
    silent_at("Day 4, Dawn")
