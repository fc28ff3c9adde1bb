"""Overflow with no water: from the drawn bowls, through driver and detector, to the buttons."""

import pytest
from playwright.sync_api import expect

from tensionclock.rules.overflow.state import ENDINGS
from tests.browser.readings import wait_for_a_still_sensor, wait_for_a_verdict
from tests.browser.sim_page import PHONE, SimPage

PLAYERS = [{"player": key, "name": key.title(), "stones": 5} for key in ("ranger", "bard")]
RIGHT_EDGES = "all => all.map(each => each.getBoundingClientRect().right)"


class Referee:
    """Reads the box's state to know when to press, but plays only on the page."""

    def __init__(self, box):
        self.box = box
        self.card = box.page.get_by_role("region", name="The Vessel and the Boat")
        box.sim.command("start_overflow", players=PLAYERS)
        self.senses("link", "connected")
        wait_for_a_still_sensor(box.page)

    def game(self):
        return self.box.gm()["overflow"]

    def senses(self, what, wanted):
        self.box.until(lambda: self.box.gm()["sensed"][what], wanted)

    def settled_g(self):
        sensed = self.box.gm()["sensed"]
        return None if sensed["moving"] else sensed["suggestion"]["grams"]

    def move(self, button, deed, kind, outcome="success"):
        """Declare, act on the bowls, and give the grams that the sensor suggests."""

        def suggested():
            sensed = self.box.gm()["sensed"]
            it = sensed["suggestion"]
            return it and not sensed["moving"] and (it["kind"], it["outcome"])

        self.box.slap(button)
        self.box.until(lambda: self.game()["declared"] is not None, True)
        self.box.button(deed).click()
        self.box.until(suggested, (kind, outcome))
        return self.box.gm()["sensed"]["suggestion"]["grams"]

    def confirm(self, outcome, steps=0):
        tests = self.game()["tests"]
        for _ in range(steps):
            self.box.slap("SCALE")
        self.box.slap("ADD")
        self.box.until(lambda: self.game()["tests"], tests + 1)
        assert self.game()["last"]["outcome"] == outcome

    def sink_the_boat(self):
        stone = "Drop a stone of 60 g"
        assert self.move("ADD", stone, "stone") == pytest.approx(60, abs=1)
        self.confirm("success")
        assert self.game()["last"]["grams"] == pytest.approx(60, abs=1)
        expect(self.card).to_contain_text("The Boat floats, with 1 stone.")

        # No sensor can feel a sinking: the Referee sees it, and overrules.
        self.move("ADD", stone, "stone")
        self.box.button(stone).click()
        self.box.until(self.settled_g, pytest.approx(120, abs=2))
        expect(self.card).to_contain_text("The Boat has sunk, with 3 stones.")
        self.confirm("sank", steps=2)
        self.box.slap("CLEAR")  # Nobody resists.

    def flood_the_vessel(self):
        assert self.move("ROLL", "Pour 500 g", "pour") == pytest.approx(500, abs=2)
        self.confirm("success")

        self.move("ROLL", "Pour 500 g", "overflow", "overflowed")
        self.senses("tray_wet", True)
        self.senses("brimming", True)
        expect(self.card).to_contain_text("ran into the tray")
        assert not self.game()["overflowed"], "only the Referee makes it count"
        self.confirm("overflowed")

    def end(self):
        assert self.game()["last_round"]
        assert self.game()["ending"] is None
        self.box.hold("SCALE")
        for button in ("SCALE", "ADD", "SCALE", "ADD"):  # End game; yes, end it.
            self.box.slap(button)
        self.box.until(lambda: self.game()["ended"], True)


@pytest.fixture
def referee(box):
    return Referee(box)


@pytest.mark.parametrize(
    ("ending", "disasters"),
    [
        ("sank", [Referee.sink_the_boat]),
        ("overflowed", [Referee.flood_the_vessel]),
        ("both", [Referee.sink_the_boat, Referee.flood_the_vessel]),
    ],
    ids=["sank", "overflowed", "both"],
)
def test_the_virtual_vessel_is_played_to_an_ending(referee, box, ending, disasters):
    for disaster in disasters:
        disaster(referee)
    referee.end()
    assert box.sim.get("/api/state")["overflow"]["ending"] == ending
    expect(box.caption).to_contain_text(ENDINGS[ending])


def test_a_bump_is_no_move_and_the_game_outlasts_a_pulled_plug(referee, box):
    box.button("Bump").click()
    wait_for_a_verdict(box.page, "bump")
    assert box.gm()["sensed"]["suggestion"] is None

    box.button("Unplug").click()
    referee.senses("link", "searching")
    box.button("Plug in").click()
    referee.senses("link", "connected")
    wait_for_a_still_sensor(box.page)
    assert referee.move("ADD", "Drop a stone of 8 g", "stone") == pytest.approx(8, abs=1)


def test_a_phone_finds_overflow_and_works_the_bowls_by_keyboard(sim, visit):
    small = PHONE | {"viewport": {"width": 320, "height": 640}}
    box = SimPage(visit(sim.link, excused="409", **small), sim)
    box.button("Play Overflow").click()
    card = box.page.get_by_role("region", name="The Vessel and the Boat")
    expect(box.page.get_by_role("button", name="Declare Resolve")).to_be_visible()
    expect(card.locator("[aria-live]")).to_contain_text("The Boat floats, with no stones.")
    assert max(box.page.locator("button").evaluate_all(RIGHT_EDGES)) <= 320

    def water():
        return sim.get("/api/sim/vessel")["water_g"]

    box.button("Fish out a stone").press("Enter")
    expect(card.get_by_role("alert")).to_contain_text("no stone in the Boat")
    for name in ("Drop a stone of 8 g", "Miss the Boat", "Drop a stone of 4 g"):
        box.button(name).press("Enter")
    expect(card.locator(".stone")).to_have_count(3)
    box.button("Fish out a stone").press("Enter")
    expect(card.locator(".boat .stone")).to_have_count(1)

    fresh = water()
    box.button("Hold to pour").evaluate("button => button.click()")
    box.until(water, fresh + 30)
    box.button("Hold to pour").focus()
    box.page.keyboard.down("Space")
    box.until(lambda: water() > fresh + 50, True)
    box.page.keyboard.up("Space")
    box.until(lambda: sim.get("/api/sim/vessel")["pouring"], False)

    box.button("Fresh bowls").press("Enter")
    expect(card.locator(".stone")).to_have_count(0)
    box.until(water, fresh)
    box.button("Back to the dice").click()
    expect(box.caption).to_contain_text("Dawn")
    expect(card).to_have_count(0)


@pytest.mark.parametrize("mode", ["clock", "pool"])
@pytest.mark.parametrize(
    "way_in", [("set_mode", {"mode": "overflow"}), ("start_overflow", {"players": PLAYERS})]
)
def test_back_to_the_dice_finds_the_mode_that_was_put_away(sim, visit, mode, way_in):
    sim.command("set_mode", mode=mode)
    for _ in range(2):
        sim.command(way_in[0], **way_in[1])
    box = SimPage(visit(sim.link), sim)
    box.button("Back to the dice").click()
    expect(box.button("Play Overflow")).to_be_visible()
    assert box.gm()["mode"] == mode


def test_a_refusal_goes_once_play_moves_on(sim, visit):
    sim.command("configure", real_dice="faces")
    sim.command("add_and_roll")
    box = SimPage(visit(sim.link, excused="409"), sim)
    box.button("Play Overflow").click()
    expect(box.page.locator(".banner")).to_be_visible()
    sim.command("answer_roll", faces=[4])
    expect(box.page.locator(".banner")).to_have_count(0)


@pytest.mark.parametrize("size", [(390, 664), (360, 640), (768, 950)])
def test_a_move_is_made_and_confirmed_on_a_phone_without_scrolling(sim, visit, size):
    sim.command("start_overflow", players=PLAYERS)
    viewport = dict(zip(("width", "height"), size, strict=True))
    box = SimPage(visit(sim.link, **PHONE | {"viewport": viewport}), sim)
    expect(box.page.locator("svg.bowls")).to_be_visible()
    names = ("ADD", "SCALE", "Drop a stone of 8 g", "Fish out a stone", "Pour 500 g")
    needed = [*map(box.button, names), *map(box.page.locator, (".ring", ".screen", "svg.bowls"))]
    places = [each.bounding_box() for each in needed]
    top, bottom = min(it["y"] for it in places), max(it["y"] + it["height"] for it in places)
    assert bottom - top <= size[1] - 40
    assert min(it["height"] for it in places) >= 40
