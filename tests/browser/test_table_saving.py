"""The table editor beside another device, and on a slow link."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_tables import PHONE, press

BOG = "/api/gm/tables/bog"


def bog(*texts):
    rows = [{"text": text, "low": n, "high": n} for n, text in enumerate(texts, 1)]
    return {"name": "Bog", "formula": "1d2", "rows": rows}


def saved(sim):
    own = (it["table"] for it in sim.get("/api/gm/state")["library"] if not it["built_in"])
    tables = (sim.get(f"/api/gm/tables/{key}")["table"] for key in own)
    return {it["name"]: [row["text"] for row in it["rows"]] for it in tables}


@pytest.fixture
def page(sim, visit):
    sim.put(BOG, bog("Mud", "Fog"))
    page = visit(f"{sim.url}/gm#tables", gm=sim, excused="409", **PHONE)
    page.get_by_role("button", name="Bog 1d2").click()
    expect(row(page, 1)).to_have_value("Mud")
    return page


def row(page, number):
    return page.get_by_label(f"Row {number} text")


def status(page):
    return page.locator(".tables-bar").get_by_role("status")


def hold_a_save(page):
    """Presses Save, and keeps its request from the box. Gives the call that lets it through."""
    held = []
    page.route(f"**{BOG}*", lambda route: held.append(route), times=1)
    with page.expect_request(f"**{BOG}*"):
        press(page, "Save table")
    expect(status(page)).to_have_text("Working…")
    return lambda: held[0].continue_()


def test_an_unedited_table_follows_another_device_live_and_after_a_reload(sim, page):
    sim.put(BOG, bog("Peat", "Fog"))
    expect(row(page, 1)).to_have_value("Peat")
    page.goto(f"{sim.url}/")
    sim.put(BOG, bog("Eels", "Fog"))
    page.goto(f"{sim.url}/gm#tables")
    expect(row(page, 1)).to_have_value("Eels")
    row(page, 2).fill("Mist")
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved")
    assert saved(sim) == {"Bog": ["Eels", "Mist"]}


@pytest.mark.parametrize(
    ("choice", "yes", "shown", "kept"),
    [
        ("Keep both", None, "Mud", {"Bog": ["Peat", "Fog"], "Bog (copy)": ["Mud", "Mist"]}),
        ("Keep mine", "Replace", "Mud", {"Bog": ["Mud", "Mist"]}),
        ("Keep theirs", "Throw away", "Peat", {"Bog": ["Peat", "Fog"]}),
    ],
)
def test_the_gm_chooses_between_two_devices_edits(sim, page, choice, yes, shown, kept):
    row(page, 2).fill("Mist")
    sim.put(BOG, bog("Peat", "Fog"))
    page.reload()
    expect(page.get_by_text("Another device has changed this table")).to_be_visible()
    press(page, choice)
    if yes:
        press(page.get_by_role("dialog"), yes)
    expect(status(page)).to_have_text("Saved")
    expect(row(page, 1)).to_have_value(shown)
    assert saved(sim) == kept


def test_a_save_that_another_device_overtakes_erases_nothing(sim, page):
    row(page, 2).fill("Mist")
    let_through = hold_a_save(page)
    sim.put(BOG, bog("Peat", "Fog"))
    let_through()
    expect(page.get_by_text("Another device has changed this table")).to_be_visible()
    expect(row(page, 2)).to_have_value("Mist")
    assert saved(sim) == {"Bog": ["Peat", "Fog"]}


def test_a_table_that_another_device_deletes_is_not_called_saved(sim, page):
    sim.call("DELETE", BOG)
    expect(status(page)).to_contain_text("Deleted on another device")
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved")
    assert sim.get(BOG)["table"]["name"] == "Bog"


def test_a_save_waits_its_turn_while_the_editor_is_working(sim, page):
    row(page, 1).fill("Peat")
    let_through = hold_a_save(page)
    row(page, 2).fill("Mist")
    press(page, "Save table")
    let_through()
    expect(status(page)).to_have_text("Saved")
    assert saved(sim) == {"Bog": ["Peat", "Mist"]}


def test_a_delete_waits_its_turn_while_the_editor_is_working(sim, page):
    row(page, 1).fill("Peat")
    let_through = hold_a_save(page)
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    let_through()
    expect(page.get_by_text("Deleted Bog.")).to_be_visible()
    assert saved(sim) == {}


def test_a_slow_save_does_not_tie_the_next_table_to_its_key(sim, page):
    row(page, 1).fill("Peat")
    let_through = hold_a_save(page)
    press(page, "Back")
    press(page.get_by_role("dialog"), "Throw away")
    page.get_by_role("button", name="Town 1d8+1d12").click()
    press(page, "Copy")
    with page.expect_response(f"**{BOG}*"):
        let_through()
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved")
    assert saved(sim).keys() == {"Bog", "Town (copy)"}


def test_an_import_says_which_tables_it_did_not_add(sim, page):
    press(page, "Back")
    rain, omen = "# Rain\n1. Drizzle\n2. Hail\n", "# Omen\n1. Crows\n2. A comet\n"
    for text, button, said in (
        (rain, "Save 1 table", "Saved 1 table."),
        (rain, "Save 1 table", "Nothing was added: you have that table already."),
        (f"{rain}\n{omen}", "Save 2 tables", "Saved 1 table. Left out 1 duplicate."),
    ):
        press(page, "Import")
        page.get_by_label("Or paste a table").fill(text)
        press(page, "Preview")
        press(page, button)
        expect(page.locator(".toast")).to_have_text(said)
    assert saved(sim).keys() == {"Bog", "Rain", "Omen"}
