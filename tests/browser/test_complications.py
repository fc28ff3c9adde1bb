"""Headlines, and what was revealed or dismissed, on the console."""

import pytest
from playwright.sync_api import expect

from tensionclock.rules.words import opening_words
from tests.browser.test_console import accepted, button, card, hit, open_console

TEXT = "Grey shapes pace the ridge, and keep pace with the party."


@pytest.fixture
def phone(sim, visit):
    phone = open_console(sim, visit)
    hit(sim)
    sim.command("edit_complication", text=TEXT, headline="Wolves")
    expect(phone.get_by_text("Wolves")).to_be_visible()
    return phone


def test_a_reveal_stays_whole_until_the_next_and_leads_until_the_next_roll(sim, phone):
    lines = card(phone, "Complications").locator(".trouble")
    revealed = phone.get_by_role("group", name="Last revealed")
    accepted(phone, button(phone, "Reveal"))
    expect(revealed).to_contain_text(f"Wolves {TEXT}")
    hit(sim)
    sim.command("edit_complication", text="Rain")
    expect(lines).to_have_text(["Rain", f"Wolves {TEXT}"])
    hit(sim)
    sim.command("edit_complication", id=3, text="Fog")
    accepted(phone, button(phone, "Reveal").first)
    phone.reload()
    expect(lines).to_have_text(["Rain", "Fog"])
    expect(revealed).to_contain_text("Rain")


def test_a_dismissal_on_any_device_is_brought_back(sim, phone):
    sim.command("dismiss")
    expect(phone.get_by_text("Dismissed: Wolves")).to_be_visible()
    assert accepted(phone, button(phone, "Bring back"))["pending"][0]["text"] == TEXT
    expect(button(phone, "Bring back")).to_have_count(0)


def test_an_edit_keeps_an_own_headline_and_renews_opening_words(phone):
    def edit(label, words):
        button(phone, "Change").tap()
        button(phone, "Edit").tap()
        phone.get_by_label(label).fill(words)
        return accepted(phone, button(phone, "Save"))["pending"][0]["headline"]

    assert edit("What goes wrong", "Six of them come out of the trees at dusk.") == "Wolves"
    assert edit("Headline", "") == "Six of them come out of…"
    assert edit("What goes wrong", "Rats swarm.") == "Rats swarm."
    assert edit("Headline", "Rats") == "Rats"
    assert edit("What goes wrong", "They swarm.") == "Rats"


def test_the_page_knows_the_boxs_opening_words(sim, visit):
    texts = [
        TEXT,
        "",
        " a\n b ",
        "W" * 26,
        "W" * 27,
        "🐺" * 30,
        "Run, hide; wait. And hope: forever",
    ]
    texts += ["a " * 40, f"{'W' * 25} and more", f"{'W' * 26} and more"]
    script = "async (all) => all.map((await import('/static/gm/cards/headline.js')).ownHeadline)"
    items = [{"text": text, "headline": opening_words(text)} for text in texts]
    assert visit(sim.url).evaluate(script, items) == [""] * len(texts)
