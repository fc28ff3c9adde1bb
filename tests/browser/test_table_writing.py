"""A new table's rows follow its dice, and the keyboard alone can write it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_table_saving import row, saved, status
from tests.browser.test_tables import PHONE, press

BLANK = "**/api/gm/tables/blank"


@pytest.fixture
def page(sim, visit):
    return visit(f"{sim.url}/gm#tables", gm=sim, excused="400", **PHONE)


def rows(page):
    return page.locator("[data-row]")


def dice(page):
    return page.get_by_label("Dice", exact=True)


def totals(sim, key):
    return [(it["low"], it["high"]) for it in sim.get(f"/api/gm/tables/{key}")["table"]["rows"]]


@pytest.mark.parametrize("kind", ["simple", "advanced"])
def test_a_six_row_table_takes_one_tap_and_an_enter_after_each_field(sim, page, kind):
    weather = ["Sun", "Rain", "Fog", "Hail", "Wind", "Snow"]
    press(page, f"New {kind} table")
    page.keyboard.type("Weather\n1d6\n")
    expect(rows(page)).to_have_count(6)
    expect(rows(page).last).to_contain_text("16.7%")
    expect(status(page)).to_have_text("Not saved yet · 6 blank rows")
    page.keyboard.type("\n".join(weather) + "\n\n")
    expect(status(page)).to_have_text("Saved")
    assert saved(sim) == {"Weather": weather}
    assert totals(sim, "weather") == [(n, n) for n in range(1, 7)]


def test_rows_follow_each_change_of_dice_or_kind_with_no_warning(page):
    def shown(count, odds):
        expect(status(page)).to_have_text(f"Not saved yet · {count} blank rows")
        expect(rows(page).first).to_contain_text(odds)
        expect(page.get_by_label("Warnings")).to_have_count(0)

    press(page, "New simple table")
    dice(page).fill("d100")
    shown(20, "5.0%")
    expect(page.get_by_label("Row 20 from")).to_have_value("96")
    dice(page).fill("1d")
    expect(page.get_by_text("is not a dice formula")).to_be_visible()
    press(page, "2d10")
    shown(4, "44.0%")
    press(page, "Advanced")
    shown(19, "1.0%")
    dice(page).fill("2d6")
    shown(11, "2.8%")
    press(page, "Simple")
    shown(4, "41.7%")


@pytest.mark.parametrize(("field", "typed"), [("Row 19 text", "Wolves"), ("Row 19 to", "25")])
def test_rows_that_were_written_in_stay_as_they_are(page, field, typed):
    press(page, "New advanced table")
    page.get_by_label(field).fill(typed)
    dice(page).fill("1d20")
    expect(page.get_by_label("Warnings")).to_contain_text("1 has no result")
    expect(rows(page)).to_have_count(19)
    expect(page.get_by_label(field)).to_have_value(typed)


def test_what_is_typed_before_the_box_answers_is_kept_and_a_save_waits_for_the_rows(sim, page):
    held = []
    page.route(BLANK, lambda route: held.append(route), times=1)
    press(page, "New advanced table")
    with page.expect_request(BLANK):
        page.keyboard.type("Coin\nd2\n")
    page.keyboard.type("Heads\nTails\n\nEdge")
    press(page, "Save table")
    expect(status(page)).to_have_text("Saved · 1 warning")
    with page.expect_response(BLANK):
        held[0].continue_()
    expect(dice(page)).to_have_value("1d2")
    assert saved(sim) == {"Coin": ["Heads", "Tails", "Edge"]}
    assert totals(sim, "coin") == [(1, 1), (2, 2), (3, 3)]


def test_enter_turns_the_page_and_shift_enter_breaks_a_line(page):
    press(page, "New advanced table")
    dice(page).fill("d66")
    expect(status(page)).to_contain_text("36 blank rows")
    row(page, 25).press("Enter")
    page.keyboard.type("One")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("Two")
    expect(row(page, 26)).to_have_value("One\nTwo")
    expect(page.get_by_label("Row 26 from")).to_have_value("52")
