"""From the hotspot to a friend's network and back, on the console."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_console import PHONE
from tests.support.server import running

DEN = "The Dragon's Den"


@pytest.fixture
def sim(tmp_path):
    (file := tmp_path / "box.toml").write_text("[wifi]\nwait_s = 5\nreturn_after_s = 5\n")
    with running(tmp_path / "saves", "--config", file) as sim:
        yield sim


def wifi_card(sim, visit, **options):
    page = visit(sim.url + "/gm#more", gm=sim, **PHONE, **options)
    return page.get_by_role("region", name="Wi-Fi")


def tap(card, name):
    expect(button := card.get_by_role("button", name=name, exact=True)).to_be_enabled()
    button.press("Enter")


def test_from_the_hotspot_to_a_network_and_back(sim, visit):
    house = visit(sim.link)
    house.get_by_text("Pretend Wi-Fi").click()
    card = wifi_card(sim, visit, excused="400")
    standing = card.get_by_role("status")
    expect(standing).to_contain_text("On Home")
    house.get_by_label("A phone is on the hotspot").check()
    house.get_by_label("Home is in range").uncheck()
    expect(standing).to_contain_text("Looking for a network")
    expect(standing).to_contain_text("On its own hotspot")
    expect(standing).to_contain_text("10.42.0.1")

    tap(card, f"Choose {DEN}")
    for password, outcome in (("short", "8 to 63"), ("not the password", "refused the password")):
        card.get_by_label("Password").fill(password)
        tap(card, "Join")
        expect(card.get_by_role("alert")).to_contain_text(outcome)
    expect(standing).to_contain_text("On its own hotspot")

    tap(card, f"Choose {DEN}")
    expect(card.get_by_label("Password")).to_have_value("")
    card.get_by_label("Password").fill("roll for initiative")
    tap(card, "Join")
    expect(standing).to_contain_text(f"On {DEN}, at 192.0.2.23")
    expect(card.get_by_role("alert")).to_have_count(0)

    tap(card, f"Forget {DEN}")
    tap(card, "Forget")
    expect(standing).to_contain_text("On its own hotspot")
    house.get_by_label("Home is in range").check()
    house.get_by_label("A phone is on the hotspot").uncheck()
    expect(standing).to_contain_text("On Home")


def test_a_name_stays_text_and_every_console_follows(sim, visit):
    card, other = wifi_card(sim, visit), wifi_card(sim, visit)
    tap(card, "Find networks")
    expect(card.get_by_role("listitem")).to_have_count(4)
    expect(card.get_by_role("button", name="Choose Campus")).to_have_count(0)
    tap(card, "Choose Café <guest>")
    tap(card, "Join")
    expect(other.get_by_role("status")).to_contain_text("On Café <guest>")
    card.get_by_label("Country, for").select_option("Japan")
    expect(card.get_by_role("button", name="Set the country")).to_be_enabled()
    tap(card, "Set the country")
    expect(other.get_by_label("Country, for")).to_have_value("JP")
