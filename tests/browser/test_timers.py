"""Timers on the console, and as players see and hear them."""

import pytest
from playwright.sync_api import expect

from tensionclock.signals import Cue
from tests.browser.test_console import MARKUP, accepted, button, card, go, open_console
from tests.browser.test_players import EARS, until


@pytest.fixture
def phone(sim, visit):
    sim.next_faces(*[6] * 60)
    sim.command("set_scale", scale="delve")
    return open_console(sim, visit)


def test_a_torch_is_lit_relit_and_ended_in_a_tap_each(sim, phone):
    timers = card(phone, "Timers")
    accepted(phone, button(timers, "Torch Light"))
    expect(timers.get_by_role("listitem")).to_have_text("Torch 6 dice leftEnd")
    expect(timers.get_by_role("img", name="A light")).to_be_visible()
    sim.command("add", count=5)
    expect(timers.get_by_role("listitem")).to_contain_text("last die 1 die left")
    (torch,) = accepted(phone, button(timers, "Torch Relight"))["effects"]
    assert (torch["minutes_left"], torch["counts"]) == (60, "dice")
    expect(timers).not_to_contain_text("last die")
    assert accepted(phone, button(timers, "End Torch"))["effects"] == []
    sim.command("set_scale", scale="daily")
    expect(button(timers, "Torch Light, 1 die")).to_be_visible()


def test_a_hidden_timer_that_runs_out_waits_to_be_seen_in_any_mode(sim, phone, visit):
    players = visit(sim.url)
    go(phone, "World")
    phone.get_by_label("New effect").fill(MARKUP)
    phone.get_by_label("Unit").select_option("dice")
    phone.get_by_role("switch", name="Hidden").tap()
    accepted(phone, button(phone, "Start"))
    expect(card(phone, "Effects").get_by_role("listitem")).to_contain_text("hidden")
    sim.command("add")
    expect(phone.get_by_role("link", name="Play")).to_contain_text("1 waiting")
    expect(players.locator(".latest")).to_have_text("1 die added")
    assert "Torch" not in players.locator("main").text_content()

    go(phone, "Play")
    expect(card(phone, "Timers")).to_contain_text(f"{MARKUP} has run out")
    sim.command("set_mode", mode="overflow")
    expect(card(phone, "The bowls")).to_be_visible()
    assert accepted(phone, button(phone, f"Seen: {MARKUP}"))["expired"] == []
    expect(card(phone, "Timers")).to_have_count(0)


def test_a_hidden_effect_that_ends_in_mid_edit_starts_again_hidden(sim, phone):
    sim.command("add_effect", effect="c", name="Curse", amount=1, unit="dice", hidden=True)
    go(phone, "World")
    button(phone, "Edit Curse").tap()
    form = phone.get_by_role("form", name="Edit Curse")
    form.get_by_label("Lasts").fill("30")
    sim.command("add")
    expect(form).to_contain_text("It has ended")
    (curse,) = accepted(phone, button(form, "Save"))["effects"]
    assert (curse["hidden"], curse["minutes_left"]) == (True, 30)


def test_the_time_pool_offers_the_published_kind_first_and_never_in_hours(sim, phone):
    def start(name):
        phone.get_by_label("New effect").fill(name)
        effects.get_by_label("Lasts").fill("2")
        return accepted(phone, button(phone, "Start"))["effects"][-1]["counts"]

    go(phone, "World")
    effects = card(phone, "Effects")
    kinds = effects.get_by_role("group", name="Runs down").get_by_role("button")
    expect(kinds).to_have_text(["With each die", "At each clear"])
    assert start("Bless") == "dice"
    sim.command("set_mode", mode="time")
    expect(kinds).to_have_text(["At each clear", "With each die"])
    assert start("Ward") == "clears"
    expect(effects.get_by_role("listitem").last).to_contain_text("Ward ends in 2 clearsEdit")
    button(phone, "Edit Ward").tap()
    form = phone.get_by_role("form", name="Edit Ward")
    expect(form.get_by_label("Lasts")).to_have_value("")
    form.get_by_label("Name").fill("Shield")
    ward = accepted(phone, button(form, "Save"))["effects"][-1]
    assert (ward["name"], ward["minutes_left"]) == ("Shield", 120)

    go(phone, "Play")
    assert accepted(phone, button(phone, "Torch Light"))["effects"][-1]["counts"] == "clears"
    button(phone, "With each die").tap()
    assert accepted(phone, button(phone, "Torch Relight"))["effects"][-1]["counts"] == "dice"


def test_presets_are_added_changed_and_removed(sim, phone):
    go(phone, "World")
    presets = card(phone, "Presets")
    button(presets, "Edit the preset Torch").tap()
    presets.get_by_label("Lasts").fill("40")
    presets.get_by_label("Unit").select_option("minutes")
    torch = accepted(phone, button(presets, "Save"))["presets"]["torch"]
    assert torch == {"name": "Torch", "amount": 40, "unit": "minutes", "light": True}
    button(presets, "Edit the preset Candle").tap()
    assert "candle" not in accepted(phone, button(presets, "Remove"))["presets"]
    button(presets, "Add a preset").tap()
    presets.get_by_label("Preset's name").fill(MARKUP)
    presets.get_by_role("switch", name="A light").tap()
    accepted(phone, button(presets, "Save"))
    expect(presets.get_by_role("listitem")).to_have_count(4)
    go(phone, "Play")
    (lit,) = accepted(phone, button(phone, f"{MARKUP} Light"))["effects"]
    assert (lit["name"], lit["light"]) == (MARKUP, True)


def test_a_long_list_of_timers_is_folded_but_for_one_on_its_last_die(sim, phone):
    for number in range(12):
        amount = 1 if number == 11 else 9
        sim.command("add_effect", effect=str(number), name="W" * 80, amount=amount, unit="dice")
    rows = card(phone, "Timers").get_by_role("listitem")
    expect(rows).to_have_count(9)
    expect(rows.last).to_contain_text("last die")
    button(phone, "Show all 12").tap()
    expect(rows).to_have_count(12)


@pytest.mark.parametrize("path", ["/", "/overlay?sound=on"])
def test_players_see_and_hear_a_torch_burn_down(sim, visit, path):
    def flame():
        return page.locator(".clock-flame").get_attribute("transform")

    sim.next_faces(*[6] * 6)
    sim.command("set_scale", scale="delve")
    page = visit(sim.url + path, script=EARS)
    fresh, main = flame(), page.locator("main")
    sim.command("add", count=5)
    expect(page.get_by_role("img", name="5 dice")).to_be_visible()
    spent = flame()
    (button(page, "Sound") if path == "/" else main).click()
    until(page, f"window.loaded === {len(Cue)}")

    sim.command("start_preset", preset="torch")
    expect(main).to_contain_text("Torch is lit")
    expect(main).to_contain_text("Torch about an hour left")
    assert flame() == fresh != spent
    until(page, "heard.includes('kindle')")
    sim.command("add", count=5)
    expect(main).to_contain_text("Torch burns low")
    expect(page.locator(".burns-low")).to_have_text("last die · several minutes left")
    assert flame() == spent
    sim.command("add")
    expect(main).to_contain_text("Torch goes out")
    expect(page.get_by_role("img", name="The torch is out")).to_be_visible()
    expect(page.locator(".clock-flame, .burns-low")).to_have_count(0)
    until(page, "heard.includes('ended')")


def test_the_overlay_keeps_a_light_among_the_few_timers_that_it_shows(sim, visit):
    for number in range(5):
        sim.command("add_effect", effect=str(number), name="Ward", amount=1, unit="days")
    sim.command("start_preset", preset="lantern")
    lines = visit(sim.url + "/overlay").locator(".timers p")
    expect(lines).to_have_text(
        ["Lantern many hours left", *["Ward ends at dawn"] * 3, "and 2 more"]
    )
