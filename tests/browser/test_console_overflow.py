"""Overflow refereed from a phone, with the players' page and the overlay following."""

import pytest
from playwright.sync_api import expect

from tensionclock.rules.overflow import state
from tests.browser.readings import wait_for_a_still_sensor
from tests.browser.test_console import accepted, button, card, hit, open_console
from tests.support.waiting import eventually

PLANNED = (
    "localStorage['tensionclock.bowls'] = JSON.stringify({ boat_holds_g: 40, stone_g: 10, x: 1 })"
)


@pytest.fixture
def phone(sim, visit):
    page = open_console(sim, visit, script=PLANNED)
    accepted(page, button(page, "Overflow"))
    return page


def play(phone, move, outcome):
    accepted(phone, button(phone, move))
    return accepted(phone, button(phone, outcome))["overflow"]


def test_a_game_is_played_to_its_ending_while_the_players_follow(sim, visit, phone):
    players, overlay = visit(sim.url + "/"), visit(sim.url + "/overlay")

    def all_see(words):
        for page in (players, overlay):
            expect(page.locator(".card, .plate").get_by_text(words)).to_be_visible()

    button(phone, "Remove player 3").tap()
    phone.get_by_label("Player 1", exact=True).fill("Ada")
    phone.get_by_label("Stones of player 2").fill("1")
    game = accepted(phone, button(phone, "Start"))["overflow"]
    assert [(it["name"], it["stones"]) for it in game["players"]] == [("Ada", 6), ("Player 2", 1)]

    accepted(phone, button(phone, "Ada: Resolve"))
    all_see("Ada tests Resolve")
    expect(button(phone, "Critical")).to_have_count(0)
    accepted(phone, button(phone, "Success"))
    expect(players.get_by_role("img", name="the Boat 25% of the way")).to_be_visible()

    play(phone, "Ada: Stamina", "Spilled")
    all_see("2 consequences.")
    expect(button(phone, "Ada: Resist")).to_have_count(0)
    play(phone, "Player 2: Resist", "Success")
    all_see("1 consequence.")
    all_see("Broken")
    expect(button(phone, "Player 2: Resolve")).to_be_disabled()

    play(phone, "Ada: Stamina", "Critical")
    assert play(phone, "Ada: Try for a stone", "Success")["players"][0]["stones"] == 6

    phone.get_by_text("A glass is empty").tap()
    accepted(phone, button(phone, "Player 2's glass"))
    accepted(phone, button(phone, "Player 2: Stamina"))
    expect(button(phone, "Success")).to_have_count(0)
    accepted(phone, button(phone, "Call off"))

    play(phone, "Ada: Resolve", "The Boat sank")
    all_see("The last round")
    assert not accepted(phone, phone.get_by_role("button", name="Undo"))["overflow"]["sank"]
    assert accepted(phone, button(phone, "Redo"))["overflow"]["sank"]
    button(phone, "End the game").tap()
    accepted(phone, button(phone, "End it"))
    all_see(state.ENDINGS["sank"])
    expect(card(phone, "The bowls")).to_contain_text(state.ENDINGS["sank"])

    phone.get_by_role("switch", name="A bowl and a bet each").tap()
    phone.get_by_label("Bet of player 1").fill("1")
    accepted(phone, button(phone, "Start"))
    play(phone, "Ada: Resolve", "Success")
    all_see("Bet 1, won")
    button(phone, "End the game").tap()
    accepted(phone, button(phone, "End it"))
    bets = card(phone, "The bets").get_by_role("listitem")
    expect(bets).to_have_text(["Ada Bet 1, won · 1 afloat", "Player 2 Bet 1, lost · 0 afloat"])


def test_the_sensor_is_confirmed_or_overruled_in_one_tap(sim, phone):
    accepted(phone, button(phone, "Start"))
    accepted(phone, button(phone, "Player 1: Resolve"))
    expect(phone.get_by_text("The sensor is waiting.")).to_be_visible()
    wait_for_a_still_sensor(phone)
    sim.post("/api/sim/vessel", {"do": "stone", "grams": 12})
    last = accepted(phone, button(phone, "Confirm: Success"))["overflow"]["last"]
    assert (last["outcome"], last["grams"]) == ("success", pytest.approx(12, abs=1))

    accepted(phone, button(phone, "Player 2: Stamina"))
    sim.post("/api/sim/vessel", {"do": "pour", "grams": 25})
    expect(button(phone, "Confirm: Success")).to_be_visible()
    last = accepted(phone, button(phone, "Spilled"))["overflow"]["last"]
    assert (last["outcome"], last["grams"]) == ("spilled", pytest.approx(25, abs=1))

    sim.post("/api/sim/vessel", {"do": "stone", "grams": 9})
    assert accepted(phone, button(phone, "Player 3 resists"))["overflow"]["consequences"] == 1


def test_undeclared_weights_wait_in_turn_and_can_be_corrected_ignored_or_undone(sim, phone):
    accepted(phone, button(phone, "Start"))
    wait_for_a_still_sensor(phone)

    def moving():
        return sim.get("/api/gm/state")["sensed"]["moving"]

    for grams in (12, 20, 60):
        sim.post("/api/sim/vessel", {"do": "stone", "grams": grams})
        eventually(moving, True)
        eventually(moving, False)
    button(phone, "A pour").tap()
    last = accepted(phone, button(phone, "Player 2 tests Stamina"))["overflow"]["last"]
    assert (last["move"], last["grams"]) == ("stamina", pytest.approx(12, abs=1))
    accepted(phone, button(phone, "Ignore"))
    accepted(phone, button(phone, "Player 1 tests Resolve"))
    sim.command("undo")
    last = accepted(phone, button(phone, "Player 3 tests Resolve"))["overflow"]["last"]
    assert last["grams"] == pytest.approx(60, abs=1)
    expect(button(phone, "Ignore")).to_have_count(0)


def test_a_full_vessel_and_a_lost_sensor_stay_in_the_referees_sight(sim, phone):
    accepted(phone, button(phone, "Start"))
    wait_for_a_still_sensor(phone)
    sim.post("/api/sim/vessel", {"do": "unplug"})
    play(phone, "Player 1: Stamina", "Overflowed")
    assert play(phone, "Player 2: Stamina", "Confirm: Overflowed")["consequences"] == 2
    phone.reload()
    expect(phone.get_by_text("Sensor lost.")).to_be_visible()
    sim.post("/api/sim/vessel", {"do": "plug"})
    expect(phone.get_by_text("Sensor lost.")).to_have_count(0)


def test_reveal_clears_the_tab_bar_of_a_short_phone(sim, visit):
    phone = open_console(sim, visit)
    phone.set_viewport_size({"width": 390, "height": 664})
    sim.command("add", count=2)
    hit(sim)
    reveal = button(phone, "Reveal").bounding_box()
    assert reveal["y"] + reveal["height"] <= phone.locator(".tab-bar").bounding_box()["y"]
