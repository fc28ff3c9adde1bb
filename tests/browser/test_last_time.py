"""Picking a campaign up again, and the GM's note."""

import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.test_console import MARKUP, PHONE, accepted, button, card, go, hit, open_console
from tests.browser.test_opening import AWAY
from tests.support.server import running

BUTTONS = """() => [...document.querySelectorAll(".action, .pending button")]
    .map((it) => Math.round(it.getBoundingClientRect().y))"""


def reload(page):
    page.reload()
    expect(page.get_by_text("Live", exact=True)).to_be_visible()


def test_it_tells_how_the_game_was_left_until_it_is_closed(sim, visit):
    sim.command("set_calendar", shown=True)
    sim.command("set_place", name="Town")
    sim.command("start_preset", preset="lantern")
    sim.command("add")
    hit(sim)
    sim.command("edit_complication", text="Grey shapes pace the ridge.", headline="Wolves")
    sim.command("set_note", text=MARKUP)
    phone = open_console(sim, visit)
    last_time = card(phone, "Last time")
    facts = ["Town", "Firstday, 1 Thaw, Morning", "Lantern, 1 die left", "Wolves"]
    expect(last_time.get_by_role("definition")).to_have_text(facts)
    expect(last_time).to_contain_text(MARKUP)
    reload(phone)
    button(last_time, "Close").tap()
    expect(card(phone, "The clock")).to_be_visible()
    reload(phone)
    expect(last_time).to_have_count(0)

    # The box was left on all week.
    phone.clock.set_fixed_time(time.time() + 7 * 24 * 3600)
    reload(phone)
    expect(last_time).to_be_visible()


def test_it_is_for_a_campaign_with_a_past_and_not_for_a_reload_in_mid_play(sim, visit):
    phone = open_console(sim, visit)
    last_time = card(phone, "Last time")
    accepted(phone, button(phone, "Add Time-Consuming"))
    reload(phone)
    expect(last_time).to_have_count(0)
    sim.command("new_campaign", name="Moor")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Moor")
    expect(last_time).to_have_count(0)
    sim.command("open_campaign", name="Campaign 1")
    expect(last_time).to_contain_text("Day 1, Morning")
    sim.command("set_place", name="Town")
    expect(last_time).to_contain_text("Town")
    phone.goto("about:blank")
    sim.slap("add")
    phone.goto(sim.url + "/gm")
    expect(card(phone, "The clock")).to_be_visible()


def test_it_shows_again_after_a_restart(tmp_path, visit):
    with running(tmp_path) as sim:
        left_open, put_away = (open_console(sim, visit, excused=AWAY) for _ in range(2))
        sim.command("add")
        expect(put_away.get_by_role("img", name="Morning")).to_be_visible()
        put_away.goto("about:blank")
        before = sim.get("/api/gm/state")["news"]
    with running(tmp_path, "--port", str(urlsplit(sim.url).port)) as again:
        assert again.get("/api/gm/state")["news"] == before
        put_away.goto(again.url + "/gm")
        for page in (left_open, put_away):
            expect(card(page, "Last time")).to_contain_text("Day 1, Morning")
            page.goto("about:blank")


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (700, 1000), (820, 1180), (1366, 850)])
@pytest.mark.parametrize("note", ["", "A long night. " * 70], ids=["short", "long"])
def test_no_button_moves_when_play_sends_it_away(sim, visit, size, note):
    hit(sim)
    sim.command("set_note", text=note)
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = visit(sim.url + "/gm", gm=sim, **PHONE | {"viewport": viewport})
    expect(card(page, "Last time")).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => null)")
    before = page.evaluate(BUTTONS)
    sim.slap("add")
    expect(card(page, "The clock")).to_be_visible()
    assert page.evaluate(BUTTONS) == before


def test_a_draft_of_the_note_outlasts_play_a_reload_and_another_campaign(sim, visit):
    sim.command("add")
    phone = open_console(sim, visit)
    go(phone, "Log")
    note = phone.get_by_label("Your note")
    note.fill("Osric has the key")
    sim.command("set_note", text="From the laptop")
    sim.command("new_campaign", name="Moor")
    expect(note).to_have_value("")
    reload(phone)
    sim.command("open_campaign", name="Campaign 1")
    expect(note).to_have_value("Osric has the key")
    go(phone, "Play")
    expect(card(phone, "Last time")).to_contain_text("Osric has the key (not saved yet")
    go(phone, "Log")
    assert accepted(phone, button(phone, "Save the note"))["note"] == "Osric has the key"
    expect(card(phone, "For next time").get_by_role("status")).to_have_text("Saved")
    sim.command("set_note", text="Later")
    expect(note).to_have_value("Later")


def test_a_deleted_campaigns_draft_does_not_pass_to_a_new_one(sim, visit):
    sim.command("new_campaign", name="Moor")
    phone = open_console(sim, visit)
    go(phone, "Log")
    note = phone.get_by_label("Your note")
    note.fill("Osric has the key")
    sim.command("open_campaign", name="Campaign 1")
    expect(note).to_have_value("")
    sim.command("delete_campaign", name="Moor")
    sim.command("new_campaign", name="Fen")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Fen")
    expect(note).to_have_value("")
