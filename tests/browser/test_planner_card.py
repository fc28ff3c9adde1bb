"""Planning the bowls on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.test_console import accepted, button, open_console

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_the_referee_plans_the_bowls_and_uses_them(sim, visit):
    page = visit(sim.url + "/gm", gm=sim, excused="400", **PHONE)
    start = {"type": "start_overflow", "players": [{"player": "a", "name": "A", "stones": 9}]}
    assert page.request.post(sim.url + "/api/commands", data=start).ok
    page.get_by_role("navigation").get_by_role("link", name="Bowls").tap()
    card = page.get_by_role("region", name="Planner")
    card.get_by_label("Vessel: rim").fill("24x11cm")
    card.get_by_label("Boat: rim").fill("25x7cm")
    card.get_by_label("mass").fill("400g")
    card.get_by_role("button", name="Work it out").tap()
    expect(card.get_by_role("alert")).to_contain_text("does not fit")

    card.get_by_label("Boat: rim").fill("15x7cm")
    card.get_by_role("button", name="Work it out").tap()
    expect(card.get_by_role("img", name="filled to 35 mm, with the Boat afloat")).to_be_visible()
    card.get_by_role("button", name="Try the advice").tap()
    expect(card.get_by_text("Touches bottom at")).to_have_count(0)
    card.get_by_role("button", name="Use these bowls").tap()
    expect(page.get_by_text("The gauges now count")).to_be_visible()
    kept = json.loads(page.evaluate("localStorage['tensionclock.bowls']"))
    assert kept["boat_holds_g"] == 553.5
    assert page.request.get(sim.url + "/api/state").json()["overflow"]["bowls"] == kept


def test_the_plans_stones_reach_the_start_form_and_then_play_again(sim, visit):
    page = open_console(sim, visit)
    accepted(page, button(page, "Overflow"))
    tab = page.get_by_role("navigation").get_by_role

    def stones_are(*counts):
        fields = page.get_by_label("Stones of player")
        expect(fields).to_have_count(len(counts))
        for field, count in zip(fields.all(), counts, strict=True):
            expect(field).to_have_value(str(count))

    def use_a_plan(*steps):
        tab("link", name="Bowls").tap()
        for step in steps:
            button(page, step).tap()
        expect(button(page, "Try the advice")).to_have_count(0 if "Try the advice" in steps else 1)
        needs = page.locator("dt:text('Each player needs') + dd").inner_text()
        button(page, "Use these bowls").tap()
        tab("link", name="Play").tap()
        return int(needs.split()[0])

    tab("link", name="Bowls").tap()
    for label, typed in (("Vessel: rim", "24x11cm"), ("Boat: rim", "15x7cm"), ("mass", "400g")):
        page.get_by_label(label).fill(typed)
    page.get_by_label("Wanted length").fill("60")
    first = use_a_plan("Work it out")
    stones_are(*[first] * 4)
    page.get_by_label("Stones of player 2").fill("3")
    accepted(page, button(page, "Start"))
    sim.command("overflow_test", player="p1", using="resolve")
    sim.command("end_overflow")
    stones_are(first, 3, first, first)
    second = use_a_plan("Try the advice")
    assert len({first, second, 6}) == 3
    stones_are(*[second] * 4)
