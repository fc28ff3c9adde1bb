"""What the GM types stays in the campaign that it was typed in, and replaces nothing unasked."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def console(sim, visit, tab, **more):
    return visit(f"{sim.url}/gm#{tab}", gm=sim, **PHONE, **more)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def switch(sim, page, name):
    sim.command("open_campaign", name=name)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


@pytest.fixture
def sim(sim):
    """Two campaigns with the same keys in them. The second, Coast, is open."""
    for name in ("Campaign 1", "Coast"):
        if name == "Coast":
            sim.command("new_campaign", name=name)
        sim.next_faces(1)
        sim.command("roll")
        sim.command("edit_complication", text=f"Rats in {name}")
        sim.command("add_effect", effect="torch", name="Torch", amount=1, unit="days")
        sim.command("add_bar", bar="plot", name="Heist", size=4, side="party")
    return sim


def test_a_complications_edit_waits_in_its_own_campaign(sim, visit):
    page = console(sim, visit, "play")
    press(page, "Change")
    press(page, "Edit")
    text = page.get_by_label("What goes wrong")
    text.fill("The tide turns")
    switch(sim, page, "Campaign 1")
    expect(text).to_have_count(0)
    expect(page.locator(".trouble")).to_have_text("Rats in Campaign 1")
    switch(sim, page, "Coast")
    expect(text).to_have_value("The tide turns")
    press(page, "Save")
    expect(text).to_have_count(0)
    assert sim.get("/api/gm/state")["pending"][0]["text"] == "The tide turns"


@pytest.mark.parametrize("away", [False, True])
def test_a_complications_edit_is_not_saved_over_the_next_hit_with_its_id(sim, visit, away):
    page = console(sim, visit, "play")
    press(page, "Change")
    press(page, "Edit")
    draft = page.get_by_label("What goes wrong")
    draft.fill("The tide turns")
    (edited,) = sim.get("/api/gm/state")["pending"]
    for _ in range(4):
        sim.command("undo")
    expect(page.get_by_text("Undo brings it back")).to_be_visible()
    if away:
        switch(sim, page, "Campaign 1")
        switch(sim, page, "Coast")
    sim.command("set_place", name="Town")  # So that chance cannot draw the same text.
    sim.next_faces(1)
    (other,) = sim.command("roll")["state"]["pending"]
    assert (other["id"], other["roll"]) == (edited["id"], edited["roll"])
    expect(page.get_by_text("1 pending")).to_be_visible()
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()
    expect(draft).to_have_value("The tide turns")
    press(page, "Cancel")
    expect(page.get_by_text(other["text"])).to_be_visible()


def test_every_tabs_typing_waits_in_its_own_campaign_and_outlasts_a_new_name(sim, visit):
    page = console(sim, visit, "party")
    page.get_by_text("Lucky break", exact=True).click()
    fields = [
        ("Party", "The break, broadly", ""),
        ("World", "Watch 1", "Dawn"),
        ("World", "New effect", ""),
        ("World", "Keep these names for a region", ""),
        ("Tables", "New place", ""),
        ("More", "This campaign", "Campaign 1"),
    ]

    def field(tab, label):
        page.get_by_role("link", name=tab).click()
        return page.get_by_label(label, exact=True)

    for tab, label, _ in fields:
        field(tab, label).fill("Typed")
    sim.command("rename_campaign", name="Salt Coast")
    switch(sim, page, "Campaign 1")
    for tab, label, untouched in fields:
        expect(field(tab, label)).to_have_value(untouched)
    switch(sim, page, "Salt Coast")
    for tab, label, _ in fields:
        expect(field(tab, label)).to_have_value("Typed")


def test_the_names_for_a_game_of_overflow_wait_in_their_own_campaign(sim, visit):
    for name in ("Campaign 1", "Coast"):
        sim.command("open_campaign", name=name)
        sim.command("set_mode", mode="overflow")
    page = console(sim, visit, "play")
    first = page.get_by_role("textbox").first
    first.fill("Knight")
    switch(sim, page, "Campaign 1")
    expect(first).to_have_value("")
    switch(sim, page, "Coast")
    expect(first).to_have_value("Knight")


def test_a_question_does_not_follow_the_gm_into_another_campaign(sim, visit):
    sim.command("save_place", name="Mill", table=None)
    sim.command("open_campaign", name="Campaign 1")
    sim.command("save_place", name="Mill", table=None)
    page = console(sim, visit, "tables")
    press(page, "Remove Mill")
    expect(page.get_by_role("dialog")).to_be_visible()
    sim.command("open_campaign", name="Coast")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_save_that_is_overtaken_by_a_change_of_campaign_is_refused_and_kept(sim, visit):
    page = console(sim, visit, "world", excused="409")

    def overtake(route):
        sim.command("open_campaign", name="Campaign 1")
        route.continue_()

    page.route("**/api/commands", overtake, times=1)
    page.get_by_label("Watch 1").fill("Matins")
    with page.expect_response("**/api/commands"):
        press(page, "Save names")
    assert sim.get("/api/state")["label"] == "Dawn"
    expect(page.get_by_text("The box has Campaign 1 open now")).to_be_visible()
    switch(sim, page, "Coast")
    expect(page.get_by_label("Watch 1")).to_have_value("Matins")


def test_a_saved_draft_does_not_come_back(sim, visit):
    page = console(sim, visit, "more")
    page.get_by_label("New campaign").fill("Moor")
    press(page, "Begin")
    expect(page.get_by_role("heading", level=1)).to_have_text("Moor")
    switch(sim, page, "Coast")
    expect(page.get_by_label("New campaign")).to_have_value("")


def test_keep_asks_before_it_replaces_a_regions_names_and_use_before_it_drops_typing(sim, visit):
    def kept():
        return sim.get("/api/gm/state")["watch_sets"]["Isles"]["names"][0]

    sim.command("save_watch_set", name="Isles")
    page = console(sim, visit, "world")
    question = page.get_by_role("dialog")
    page.get_by_label("Watch 1").fill("Matins")
    page.get_by_label("Keep these names for a region").fill("Isles")
    press(page, "Keep")
    expect(question).to_contain_text("Isles has names already: Dawn, Morning")
    press(question, "Cancel")
    assert (kept(), sim.get("/api/state")["label"]) == ("Dawn", "Dawn")
    press(page, "Keep")
    press(question, "Replace")
    expect(page.get_by_text("Kept these names for Isles.")).to_be_visible()
    assert kept() == "Matins"

    sim.command("configure", watch_word="Bell")
    page.get_by_label("Watch 2").fill("Lauds")
    press(page, "Use Isles")
    expect(page.get_by_label("Watch 2")).to_have_value("Lauds")
    press(question, "Throw away")
    expect(page.get_by_label("Watch 2")).to_have_value("Morning")
