import re

from playwright.sync_api import expect

from tests.support.pairing import ask, confirm, pair

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
UNPAIRED = "401|WebSocket"


def test_a_phone_keeps_its_code_through_a_reload_and_a_sleep(sim, visit):
    page = visit(f"{sim.url}/gm", excused=f"{UNPAIRED}|DISCONNECTED", **PHONE)
    code = ask(page)
    page.reload()
    expect(page.locator(".pairing-code")).to_have_text(code)
    page.context.set_offline(True)
    expect(page.get_by_role("alert").first).to_contain_text(re.compile("Offline|not answering"))
    confirm(sim)
    page.context.set_offline(False)
    expect(page.get_by_text("Live", exact=True)).to_be_attached()
    assert page.evaluate("fetch('/api/gm/state').then((it) => it.status)") == 200


def test_the_gm_renames_a_phone_makes_a_token_and_revokes_both(sim, visit):
    page = visit(f"{sim.url}/gm#more", excused=UNPAIRED, **PHONE)
    page.get_by_label("This device's name").fill("<b>Mine</b>")
    pair(page, sim)
    rows = page.locator(".devices .device-name")
    expect(rows).to_have_text(["<b>Mine</b>This device"])
    page.get_by_role("button", name="Rename <b>Mine</b>").click()
    page.get_by_label("New name").fill("Old phone")
    page.keyboard.press("Enter")
    page.get_by_label("Token for a script").fill("Deck")
    page.get_by_role("button", name="Make token").click()
    deck = {"Authorization": f"Bearer {page.get_by_label('Your new token').input_value()}"}
    expect(rows).to_have_text(["Old phoneThis device", "DeckToken"])
    assert sim.call("GET", "/api/gm/state", headers=deck)[0] == 200

    def revoke(name):
        page.get_by_role("button", name=f"Revoke {name}").click()
        page.get_by_role("dialog").get_by_role("button", name="Revoke").click()

    revoke("Deck")
    expect(rows).to_have_count(1)
    assert sim.call("GET", "/api/gm/state", headers=deck)[0] == 401
    revoke("Old phone")
    expect(page.get_by_role("button", name="Ask to be the GM's")).to_be_visible()


def test_the_list_of_devices_follows_what_other_devices_do(sim, visit):
    page = visit(f"{sim.url}/gm#more", gm=sim, **PHONE)
    rows = page.locator(".devices .device-name")
    expect(rows).to_have_text([re.compile("This device$")])
    deck = f"/api/devices/{sim.post('/api/devices', {'name': 'Deck'})['devices'][-1]['id']}"
    expect(rows.last).to_have_text("DeckToken")
    sim.put(deck, {"name": "Pedal"})
    expect(rows.last).to_have_text("PedalToken")
    sim.call("DELETE", deck)
    expect(rows).to_have_count(1)
