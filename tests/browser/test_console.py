"""The console on a phone: an evening's play, and every card once."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pairing import pair

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x><b>Torch</b>"


def open_console(sim, visit, **options):
    page = visit(sim.link, **PHONE, **options)
    page.goto(sim.url + "/gm")
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    expect(button(page, "Add Time-Consuming")).to_be_visible()
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def card(page, title):
    return page.get_by_role("region", name=title)


def go(page, tab):
    page.get_by_role("navigation").get_by_role("link", name=tab).tap()


def accepted(page, target):
    """Tap, and give the GM view that the box answers with."""
    with page.expect_response("**/api/commands") as answer:
        target.tap()
    assert answer.value.ok, answer.value.text()
    return answer.value.json()["state"]


def hit(sim):
    sim.next_faces(1, 2, 3, 4, 5)
    sim.command("roll")


@pytest.fixture
def phone(sim, visit):
    return open_console(sim, visit)


def test_players_learn_of_a_delve_hit_only_when_it_is_revealed(sim, visit):
    phone = visit(sim.url + "/gm", excused="401|Authentication failed", **PHONE)
    pair(phone, sim)
    players = visit(sim.url + "/")
    accepted(phone, button(phone, "Delve"))
    sim.next_faces(4, 2, 1, 6, 5, 3)
    for _ in range(6):
        state = accepted(phone, phone.get_by_role("button", name=re.compile("^Add (Time|The)")))
    (trouble,) = state["pending"]

    phone.evaluate("scrollTo(0, 0)")
    above_the_bar = phone.get_by_role("navigation").bounding_box()["y"]
    for shown in (
        phone.get_by_role("img", name="Delve. A fresh hour"),
        phone.get_by_role("img", name="Rolled 4, 2, 1, 6, 5, 3"),
        card(phone, "The clock").get_by_text("16.7%"),
        button(phone, "Roll Risky"),
        button(phone, "Undo add"),
        phone.get_by_text("The sixth die ·"),
        phone.get_by_text(trouble["text"]),
        button(phone, "Reveal with text"),
    ):
        box = shown.bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= above_the_bar

    expect(players.locator("body")).to_contain_text("in secret")
    expect(players.locator("body")).not_to_contain_text(trouble["text"])
    expect(players.locator("body")).not_to_contain_text("Complication")
    button(phone, "Reveal with text").tap()
    expect(players.locator("body")).to_contain_text(trouble["text"])
    expect(card(phone, "Complications")).to_contain_text("None pending")


def test_typing_survives_the_table_and_a_change_of_tab(sim, phone):
    hit(sim)
    button(phone, "Change").tap()
    button(phone, "Edit").tap()
    text = phone.get_by_label("What goes wrong")
    text.fill("The rope")
    sim.command("draw_again")
    sim.slap("add")
    expect(phone.get_by_role("img", name="Morning")).to_be_visible()
    phone.keyboard.type(" frays")

    go(phone, "World")
    phone.get_by_label("Watch 1").fill("Cockcrow")
    sim.command("configure", watch_names=list("abcdef"))
    expect(phone.get_by_label("Watch 2")).to_have_value("b")
    expect(phone.get_by_label("Watch 1")).to_have_value("Cockcrow")

    sim.command("reveal")
    go(phone, "Play")
    expect(card(phone, "Complications")).to_contain_text("no longer pending")
    expect(text).to_have_value("The rope frays")
    sim.command("undo")
    assert accepted(phone, button(phone, "Save"))["pending"][0]["text"] == "The rope frays"


def test_the_play_tab(sim, phone):
    def tap(name):
        return accepted(phone, button(phone, name).first)

    hit(sim)
    hit(sim)
    sim.next_faces(*[6] * 60)
    assert tap("A night 2 dice")["dice"] == 2
    assert tap("Clear Roll 2 dice, then empty")["dice"] == 0
    expect(phone.get_by_text("Overdue")).to_have_count(2)
    button(phone, "Change").first.tap()
    assert tap("Draw again")["undo"] == "draw again"
    assert len(tap("Merge")["pending"]) == 1
    assert tap("Dismiss")["pending"] == []
    tap("Undo dismiss")
    assert tap("Reveal")["news"]["items"][0]["text"] == "Something goes wrong"
    tap("Undo reveal")
    assert tap("Redo")["pending"] == []
    assert tap("Pause")["paused"]
    tap("Resume")

    tap("Time Pool")
    phone.get_by_label("How long").fill("25")
    assert tap("Pass 3 dice")["dice"] == 3
    assert tap("Roll Reckless")["last_roll"]["count"] == 3
    assert tap("Add 2 dice")["dice"] == 5
    assert tap("1")["dice"] == 1
    assert tap("Add and roll Both at once")["last_roll"]["count"] == 2
    button(phone, "Hours").tap()
    assert sim.get("/api/state")["scale"] == "minutes"
    assert tap("Roll and change")["scale"] == "hours"

    sim.command("configure", real_dice="faces")
    sim.command("add_and_roll", count=2)
    for name in ("Face 3", "Face 6", "Back", "Face 1"):
        button(phone, name).tap()
    assert tap("Done")["last_roll"]["faces"] == [3, 1]
    sim.command("configure", real_dice="any_one")
    tap("Roll Reckless")
    assert not tap("No 1 Nothing happens")["last_roll"]["complication"]


def test_turning_real_dice_off_closes_the_question(sim, phone):
    sim.command("configure", real_dice="faces")
    accepted(phone, button(phone, "Roll Risky"))
    expect(card(phone, "Throw 1 die")).to_be_visible()
    go(phone, "More")
    assert accepted(phone, button(phone, "Off"))["awaiting"] is None
    go(phone, "Play")
    expect(card(phone, "Throw 1 die")).to_have_count(0)
    assert accepted(phone, button(phone, "Roll Risky"))["last_roll"]["count"] == 1


def test_the_world_and_the_settings_with_markup_for_names(sim, phone):
    def tap(name):
        return accepted(phone, button(phone, name))

    go(phone, "World")
    phone.get_by_label("New effect").fill(MARKUP)
    tap("Start")
    button(phone, f"Edit {MARKUP}").tap()
    phone.get_by_role("form", name="Edit").get_by_label("Unit").select_option("days")
    assert tap("Save")["effects"][0]["hours_left"] == 24
    expect(card(phone, "Effects")).to_contain_text(MARKUP)
    assert tap(f"End {MARKUP}")["effects"] == []

    phone.get_by_label("for a region").fill(MARKUP)
    tap("Keep")
    phone.get_by_label("Watch 1").fill(MARKUP)
    assert tap("Save names")["label"] == MARKUP
    expect(card(phone, "Watches")).to_contain_text(MARKUP)
    assert tap(f"Use {MARKUP}")["label"] == "Dawn"
    assert tap(f"Remove {MARKUP}")["watch_sets"] == {}

    phone.get_by_label("Year").fill("812")
    assert tap("Set the date")["today"]["year"] == 812
    phone.get_by_text("Rename days").tap()
    phone.get_by_label("Month 1", exact=True).fill(MARKUP)
    tap("Save the calendar's names")
    shown = accepted(phone, phone.get_by_role("switch", name="Show the date"))
    assert shown["date"]["words"] == f"Firstday, 1 {MARKUP}"

    go(phone, "More")
    assert tap("Ask the faces")["options"]["real_dice"] == "faces"
    assert accepted(phone, phone.get_by_role("switch", name="Roll twice"))["options"]["roll_twice"]
    assert accepted(phone, phone.get_by_label("Volume"))["device"]["volume"] == 50
    expect(card(phone, "Rules in brief")).to_contain_text("66.5%")
    phone.get_by_label("This campaign").fill(MARKUP)
    tap("Rename")
    expect(phone.get_by_role("heading", level=1)).to_have_text(MARKUP)
    phone.get_by_label("New campaign", exact=True).fill("Ashfall")
    assert tap("Begin")["campaign"] == "Ashfall"
    tap(f"Open {MARKUP}")
    button(phone, "Delete Ashfall").tap()
    assert tap("Delete for good")["campaigns"] == [MARKUP]
    expect(phone.locator("img[src=x]")).to_have_count(0)
