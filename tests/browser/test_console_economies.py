"""Ready Pools and party Tension at a table where only the GM has a phone."""

from playwright.sync_api import expect

from tests.browser.test_console import accepted, button, card, go, open_console


def unfold(within, title):
    fold = within.locator(f"details:has(> summary:text-is({title!r}))")
    if fold.get_attribute("open") is None:
        fold.locator("summary").tap()
    return fold


def enter(phone, within, submit, fields):
    form = within.get_by_role("form", name=submit, exact=True)
    for label, value in fields.items():
        field = form.get_by_label(label)
        if isinstance(value, bool):
            field.set_checked(value)
        elif isinstance(value, list):
            field.select_option(label=value)
        else:
            field.fill(str(value))
    return accepted(phone, button(form, submit))


def play_a_conflict(sim, phone, tap):
    pools = card(phone, "Ready Pools")
    enter(phone, unfold(pools, "New group pool"), "Open the pool", {"Pool's name": "Pact"})
    tap("Start a conflict")
    tap("Ada: Ready")
    expect(button(phone, "Ada: Ready")).to_be_disabled()
    tap("Bo: Ready in Pact")
    tap("Ogre: Ready")
    sim.next_faces(5)
    tap("Ogre: Spend 1")
    expect(pools.get_by_role("status")).to_have_text("Ogre, unseen: +5")

    tap("Pact: Ada asks")
    tap("Bo: Refuses")
    expect(button(phone, "Ada: Spend 1 from Pact")).to_be_disabled()
    tap("Bo: Agrees")
    sim.next_faces(4, 2)
    ada = unfold(pools, "More for Ada")
    state = enter(phone, ada, "Spend these", {"Own points": 1, "Group points": 1})
    assert (state["characters"][0]["ready"], state["groups"][0]["ready"]) == (0, 0)
    expect(pools.get_by_role("img", name="Rolled 4, 2")).to_be_visible()

    tap("Next round")
    enter(phone, ada, "Ready these", {"Only for a purpose": "Damage"})
    assert tap("Ada: Spend 1 on Damage")["characters"][0]["points"] == 1
    enter(phone, ada, "Award experience", {"Experience earned": 5})
    enter(phone, ada, "Ready experience", {"Aspect": "Skills", "Experience to ready": 3})
    state = enter(phone, ada, "Spend on Skills", {"Skills: 3 readied": 2})
    assert state["characters"][0]["aspects"] == {"Skills": 1}
    ada.locator("summary").tap()
    state = enter(phone, unfold(pools, "Limits"), "Save the limits", {"Most in one spend": 4})
    assert state["ready_pools"]["limits"]["spend_cap"] == 4
    button(phone, "End the conflict").tap()
    assert tap("End it")["ready_pools"]["round"] == 0
    button(unfold(pools, "End a scene, subplot or adventure"), "End the adventure").tap()
    assert [it["points"] for it in tap("End it")["characters"]] == [3, 3, 3]


def spend_tension(sim, phone, tap):
    party = card(phone, "Party Tension")
    tap("+1 Defeat in a scene")
    enter(phone, unfold(party, "Gain for another reason"), "Gain", {"Tension gained": 3})
    bars = unfold(party, "New plot or antagonist's bar")
    enter(phone, bars, "Add the bar", {"Bar's name": "Heist", "Boxes": 3, "Hide its size": True})
    enter(phone, bars, "Add the bar", {"Bar's name": "Cult", "Whose": ["An antagonist's"]})
    enter(phone, unfold(party, "Artefacts"), "Add the artefact", {"Artefact's name": "Wand"})
    tap("Wand: Use a charge")

    enter(phone, unfold(party, "Lucky break"), "Note the request", {"who asks": ["Bo"]})
    request = party.get_by_role("group", name="Bo asks for a lucky break")
    request.get_by_label("The break, broadly").fill("A loose grate")
    go(phone, "Play")
    expect(phone.get_by_role("link", name="Party")).to_contain_text("1 waiting")
    sim.command("add")
    go(phone, "Party")
    enter(phone, request, "Offer it", {"Price": 2, "Bonus dice": 1})
    expect(request).to_have_count(0)
    expect(party).to_contain_text("On offer: A loose grate")
    assert tap("Accept for 2")["party"]["tension"] == 2
    tap("Use 1 bonus die")

    terms = {"Cult advances": True, "earns the point back": True, "Coin buys": True}
    after = enter(phone, unfold(party, "Interlude"), "Take it for 1", terms)["party"]
    assert (after["tension"], after["bars"][1]["marked"]) == (2, 1)
    assert after["artefacts"][0]["charges"] == 3
    party.get_by_label("Ada's activity").select_option("Recover")
    party.get_by_label("Ada buys another").select_option("Acquire")
    expect(party).to_contain_text("For coin: Acquire")
    expect(party.get_by_label("Ada's activity")).to_have_value("Recover")
    tap("End the interlude")

    sim.next_faces(2, 6)
    tap("Cult: Fortune")
    tap("Heist: Mark")
    after = tap("Heist: Push for 1")["party"]
    assert (after["tension"], after["bars"][0]["full"]) == (1, True)
    expect(party.get_by_role("status")).to_have_text("Success: 2 boxes for Heist")
    expect(button(phone, "Heist: Push for 1")).to_have_count(0)


def test_the_gm_plays_both_mechanics_from_the_console_alone(sim, visit):
    phone = open_console(sim, visit)
    phone.set_viewport_size({"width": 320, "height": 700})

    def tap(name):
        return accepted(phone, button(phone, name))

    go(phone, "More")
    expect(phone.get_by_role("link", name="Party")).to_have_count(0)
    accepted(phone, phone.get_by_role("switch", name="Ready Pools"))
    go(phone, "Party")
    cast = unfold(card(phone, "Characters"), "New character")
    for name, side in (("Ada", "The party"), ("Bo", "The party"), ("Ogre", "Yours, hidden")):
        enter(phone, cast, "Add the character", {"Character's name": name, "Side": [side]})
    expect(card(phone, "Party Tension")).to_have_count(0)
    play_a_conflict(sim, phone, tap)

    go(phone, "More")
    accepted(phone, phone.get_by_role("switch", name="Party Tension"))
    go(phone, "Party")
    spend_tension(sim, phone, tap)

    sim.command("set_mode", mode="overflow")
    expect(phone.locator(".tab-bar a")).to_have_count(7)
    assert phone.locator(".tab-bar").evaluate("(bar) => bar.scrollWidth") == 320
    assert phone.evaluate("document.documentElement.scrollWidth") == 320


def test_no_key_is_made_from_a_name(sim, visit):
    sim.command("start_conflict")
    sim.command("gain_tension")
    phone = open_console(sim, visit)
    go(phone, "Party")
    cast = unfold(card(phone, "Characters"), "New character")
    ogre = {"Character's name": "Secret Ogre", "Side": ["Yours, hidden"]}
    (character,) = enter(phone, cast, "Add the character", ogre)["characters"]
    bars = unfold(card(phone, "Party Tension"), "New plot or antagonist's bar")
    (bar,) = enter(phone, bars, "Add the bar", {"Bar's name": "Ogre's plot"})["party"]["bars"]
    sim.command("edit_character", character=character["character"], name="Monk", shown=True)
    sim.command("edit_bar", bar=bar["bar"], name="Rumours")
    seen = sim.get("/api/state")
    assert "ogre" not in str(seen).lower()
    # A stand-in key would show that there had been another name.
    assert seen["characters"][0]["character"] == character["character"]
