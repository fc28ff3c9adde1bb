"""Writing links in the table editor, and keeping them whole."""

import re

import pytest
from playwright.sync_api import expect

from tensionclock.rules.table_links import link_name
from tests.browser.test_every_page import AXE, faults_on
from tests.browser.test_table_saving import BOG, bog, hold_a_save, row, saved, status
from tests.browser.test_tables import MARKUP, PHONE, press


def put(sim, key, name, text):
    sim.put(f"/api/gm/tables/{key}", bog(text, text) | {"name": name})


@pytest.fixture
def page(sim, visit):
    put(sim, "undead", "Undead", "2d1 ghouls")
    sim.put(BOG, bog("[[undead]] rise", "[[Bog]] again"))
    page = visit(f"{sim.url}/gm#tables", gm=sim, excused="409", reduced_motion="reduce", **PHONE)
    page.get_by_role("button", name="Bog 1d2").click()
    expect(row(page, 1)).to_have_value("[[undead]] rise")
    return page


def offered(page):
    return page.get_by_role("listbox", name="Tables to link to").get_by_role("option")


def test_the_keyboard_completes_a_name(sim, page):
    row(page, 1).fill("")
    page.keyboard.type("See [[UN")
    expect(offered(page)).to_have_text(["Undead", "Dungeon"])
    page.keyboard.press("ArrowUp")
    expect(row(page, 1)).to_have_attribute(
        "aria-activedescendant", offered(page).last.get_attribute("id")
    )
    page.keyboard.type("\n, [[t\n or [[")
    expect(row(page, 1)).to_have_value("See [[Dungeon]], [[Town]] or [[")
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    expect(row(page, 2)).to_be_focused()

    for key in ("Home", *["ArrowRight"] * 2, "w", "i", "Enter", "!"):
        page.keyboard.press(key)
    expect(row(page, 2)).to_have_value("[[Wilderness]]! again")


def test_a_thumb_links_to_any_name_and_every_reader_is_served(sim, page):
    put(sim, "crypt", f"[Old] {MARKUP}", "Dust")
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
    row(page, 2).fill("[[Nobody]] or")
    page.get_by_role("button", name="Link a table").tap()
    expect(page.get_by_text("Type on to find 1 more.")).to_be_visible()
    assert not faults_on(page, "completing")
    offered(page).filter(has_text="Crypt").tap()
    expect(row(page, 2)).to_have_value(f"[[Nobody]] or [[Old {MARKUP}]]")
    expect(row(page, 2)).to_be_focused()
    expect(row(page, 2)).to_have_accessible_description("No table is called “Nobody”.")


def test_a_broken_link_is_marked_until_its_table_comes(sim, page):
    row(page, 2).fill("[[1d6+2]] [[ BOG ]] [[Fen  lights]]")
    expect(row(page, 2)).to_have_accessible_description("No table is called “Fen lights”.")
    expect(page.get_by_label("Warnings")).to_contain_text("Row 2 links to “Fen lights”")
    expect(row(page, 1)).to_have_attribute("aria-invalid", "false")
    put(sim, "lights", "fen lights", "A wisp")
    expect(row(page, 2)).to_have_attribute("aria-invalid", "false")
    expect(status(page)).to_have_text("Not saved yet")


def test_a_sample_is_of_the_unsaved_table_and_leaves_the_game_alone(sim, page):
    before = sim.get("/api/gm/state")
    for number in (1, 2):
        row(page, number).fill("3d1 rats and [[Undead]]")
    press(page, "Sample draw")
    sample = page.get_by_role("group", name="Sample").get_by_role("status")
    expect(sample).to_contain_text("3 (3d1) rats and 2 (2d1) ghouls")
    assert sim.get("/api/gm/state") == before


def test_roll_twice_goes_on_meaning_its_own_table_when_renamed_or_copied(sim, page):
    press(page, "Back")
    press(page, "New simple table")
    press(page, "Roll twice")
    expect(page.locator(".toast")).to_contain_text("Name the table first")
    page.get_by_label("Table name").fill("Omen")
    press(page, "Roll twice")
    row(page, 2).fill("[[Undead]]")
    page.get_by_label("Table name").clear()
    page.keyboard.type("Undead lords")
    for action in ("Save table", "Copy", "Save table"):
        press(page, action)
        expect(status(page)).to_contain_text("Not saved" if action == "Copy" else "Saved")
    for name in ("Undead lords", "Undead lords (copy)"):
        assert saved(sim)[name][:2] == [f"Roll twice: [[{name}]]; [[{name}]]", "[[Undead]]"]


def test_a_rename_shows_what_the_box_holds_and_keeps_what_was_typed_meanwhile(sim, page):
    put(sim, "moor", "Moor", "[[Bog]]")
    page.get_by_label("Table name").fill("Fen")
    let_through = hold_a_save(page)
    row(page, 1).fill("Peat")
    let_through()
    expect(status(page)).to_have_text("Not saved yet")
    expect(row(page, 2)).to_have_value("[[Fen]] again")
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved")
    assert (saved(sim)["Fen"], saved(sim)["Moor"][0]) == (["Peat", "[[Fen]] again"], "[[Fen]]")


def test_a_rename_that_would_mix_links_up_is_explained_and_can_be_mended(sim, page):
    page.get_by_label("Table name").fill("Undead")
    press(page, "Save table")
    expect(page.get_by_text("links would mix the two up")).to_be_visible()
    page.get_by_label("Table name").fill("Fen")
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved")
    assert saved(sim)["Fen"] == ["[[undead]] rise", "[[Fen]] again"]


def test_a_new_namesake_that_links_to_itself_shows_the_name_that_the_box_gave_it(page):
    press(page, "Back")
    press(page, "New simple table")
    page.get_by_label("Table name").fill("Undead")
    press(page, "Roll twice")
    press(page, "Save table")
    expect(page.get_by_label("Table name")).to_have_value("Undead (2)")
    expect(row(page, 1)).to_have_value("Roll twice: [[Undead (2)]]; [[Undead (2)]]")


@pytest.mark.parametrize("away", [False, True])
def test_unsaved_edits_follow_another_tables_rename_with_no_conflict(sim, page, away):
    row(page, 2).fill("More [[Undead]]")
    if away:
        page.goto(f"{sim.url}/")
    put(sim, "undead", "The dead", "2d1 ghouls")
    if away:
        page.goto(f"{sim.url}/gm#tables")
    expect(row(page, 2)).to_have_value("More [[The dead]]")
    expect(status(page)).to_have_text("Not saved yet")
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved")
    assert saved(sim)["Bog"] == ["[[The dead]] rise", "More [[The dead]]"]


def test_a_delete_names_the_tables_whose_links_it_would_break(sim, page):
    press(page, "Delete")
    question = page.get_by_role("dialog").get_by_role("paragraph")
    expect(question).to_have_text("Delete Bog? Undo cannot bring it back.")
    for name in "AB":
        put(sim, name, name, "[[bog]]")
    expect(question).to_have_text(re.compile(r"Links to it will break in A and B\.$"))
    for name in "CDE":
        put(sim, name, name, "[[bog]]")
    expect(question).to_contain_text("in A, B, C and more.")


def test_the_page_matches_names_as_the_box_does(sim, visit):
    names = [
        " Un  Dead ",
        "[Old]Crypt",
        "ÉTÉ\u00a0\u2003Straße",
        "ΟΔΟΣ",
        "İz",
        "a\ufeffb\x85c",
        "[]",
    ]
    script = "async (all) => all.map((await import('/static/gm/cards/tables_links.js')).linkName)"
    assert visit(sim.url).evaluate(script, names) == [link_name(name) for name in names]
