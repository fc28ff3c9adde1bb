"""Drawing from a table of the GM's choice, in play."""

import pytest
from playwright.sync_api import expect

from tensionclock.storage.library import MAX_TABLES
from tests.browser.test_console import MARKUP, accepted, button, card, hit, open_console


def table(name, text):
    return {"name": name, "formula": "1d1", "rows": [{"text": text, "low": 1, "high": 1}]}


@pytest.fixture
def phone(sim, visit):
    sim.post("/api/gm/tables", {"tables": [table("Loot", "3d1 coins"), table("Names", MARKUP)]})
    return open_console(sim, visit)


def test_a_draw_is_private_and_the_last_tables_stay_a_tap_away(sim, phone):
    players = sim.get("/api/state")
    drawing = card(phone, "Draw from a table")
    choice, result = drawing.get_by_label("Table to draw from"), drawing.get_by_role("status")
    for name, text in (("Loot", "3 (3d1) coins"), ("Names", MARKUP)):
        choice.select_option(label=name)
        assert accepted(phone, button(drawing, "Draw"))["pending"] == []
        expect(result).to_contain_text(text)
    expect(button(drawing, "Draw from Names")).to_be_visible()
    phone.reload()
    expect(choice).to_have_value("names")
    accepted(phone, button(drawing, "Draw from Loot"))
    expect(result).to_contain_text("1 on Loot")
    sim.command("undo")
    expect(result).to_contain_text(MARKUP)
    assert sim.get("/api/state") == players

    sim.call("DELETE", "/api/gm/tables/names")
    expect(choice).to_have_value("dungeon")
    assert accepted(phone, button(drawing, "Draw"))["last_draw"]["table"] == "Dungeon"


def test_a_few_letters_find_one_table_in_a_full_library(sim, phone):
    many = [table(f"Hex {n}", f"Ruin {n}") for n in range(MAX_TABLES - 2)]
    sim.post("/api/gm/tables", {"tables": many})
    drawing = card(phone, "Draw from a table")
    find = drawing.get_by_label("Find a table")
    find.fill("dragons")
    expect(button(drawing, "Draw")).to_be_disabled()
    find.fill("x 417")
    find.press("Enter")
    expect(drawing.get_by_role("status")).to_contain_text("Ruin 417")
    find.clear()
    expect(drawing.get_by_label("Table to draw from")).to_have_value("hex-417")


def test_a_complication_is_drawn_again_from_another_table_or_the_one_in_use(sim, phone):
    hit(sim)
    button(phone, "Change").tap()
    choice = phone.get_by_label("Table to draw again from")
    choice.select_option(label="Loot")
    state = accepted(phone, button(phone, "Draw again"))
    assert (state["pending"][0]["text"], state["table"]) == ("3 (3d1) coins", "wilderness")
    choice.select_option(label="The table in use")
    (again,) = accepted(phone, button(phone, "Draw again"))["pending"]
    assert again["source"].endswith("on Wilderness")
