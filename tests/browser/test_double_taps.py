"""A bounced thumb does one thing, on every control that can be found in the console."""

import time
from pathlib import Path

from tensionclock.engine.catalogue import COMMANDS
from tensionclock.rules.command import GameCommand
from tests.browser.test_console import PHONE, hit

THUMB = Path(__file__).with_name("thumb.js").read_text(encoding="utf-8")
GAP_MS = 150
MAX_DEPTH = 12
REPEATS = ("Console: Add", "A question: Face N")


def clock(sim):
    for number in (1, 2):
        sim.command("add_effect", effect=f"e{number}", name=f"Name {number}", amount=9, unit="days")
    sim.command("save_place", name="Name 7", table=None)
    sim.command("save_watch_set", name="Name 7")
    sim.command("configure", watch_word="Bell")
    sim.command("add", count=2)
    hit(sim)
    hit(sim)


def real_dice(mode, way):
    def scene(sim):
        sim.command("set_mode", mode=mode)
        sim.command("add", count=2)
        sim.command("configure", real_dice=way)
        sim.command("roll")

    return scene


def characters(sim):
    for key in "123":
        sim.command("add_character", character=key, name=f"Name {key}", points=9)


def points(sim):
    characters(sim)
    sim.command("add_group_pool", group="g", name="Name 7", members=[*"123"], lasts="scene")
    sim.command("start_conflict")
    sim.command("ready_points", character="1")
    for key in "23":
        sim.command("ready_points", character=key, group="g")
    sim.command("next_round")
    sim.command("ask_consent", character="1", group="g")
    sim.command("consent", group="g", character="2", spender="1")
    sim.command("award_experience", character="1", amount=5)
    sim.command("gain_tension", amount=9)
    for number, side in enumerate(("party", "antagonist")):
        sim.command("add_bar", bar=side, name=f"Name {number}", size=8, side=side)
        sim.command("offer_break", offer=side, text="A door", price=1, bonus_dice=1)
    sim.command("add_artefact", artefact="orb", name="Name 7", most=3)
    sim.command("ask_break", character="2")


def claims(sim):
    characters(sim)
    sim.command("gain_tension")
    sim.command("take_interlude", safe=True)
    for key in "12":
        assert sim.call("POST", "/api/seat", {"character": key}, gm=False)[0] == 200


def overflow(sim):
    players = [{"player": key, "name": f"Name {key}", "stones": 3} for key in "12"]
    sim.command("start_overflow", players=players)
    sim.command("overflow_test", player="2", using="resolve")


SCENES = (clock, points, claims, overflow, real_dice("pool", "faces"), real_dice("time", "any_one"))


class Thumb:
    """Touches a phone's screen twice in one place."""

    def __init__(self, page):
        self.page = page
        self._screen = page.context.new_cdp_session(page)

    def _touch(self, spot):
        for type, points in (("touchStart", [spot]), ("touchEnd", [])):
            self._screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    def double_tap(self, name):
        """The second touch lands on the page as the box's answer has left it."""
        spot = self.page.evaluate("([name, gap]) => thumb.aim(name, gap)", [name, GAP_MS])
        if spot is None:
            return None
        due = time.monotonic() + GAP_MS / 1000
        self._touch(spot)
        self.page.evaluate("thumb.between()")
        time.sleep(max(0, due - time.monotonic()))
        self._touch(spot)
        return self.page.evaluate("thumb.outcome()")


class Search:
    """Double-taps each control, and then each new one that this brings to light."""

    def __init__(self, sim, page):
        self.sim, self.page, self.thumb = sim, page, Thumb(page)
        self.seen, self.claimed, self.sent, self.faults = set(), set(), set(), []

    def play(self, scene):
        self.scene = scene
        # The tabs, the four actions and Undo are tried again in every scene.
        self.claimed = {name for name in self.claimed if not name.startswith("Console: ")}
        self.start_again([])
        self.explore([], self.page.evaluate("thumb.look()"))

    def start_again(self, path):
        sim = self.sim
        self.page.goto("about:blank")
        for name in sim.command("new_campaign", name=f"Name {time.time_ns()}")["state"][
            "campaigns"
        ]:
            sim.call("POST", "/api/commands", {"type": "delete_campaign", "name": name})
        sim.command("new_campaign", name="Name 7")
        self.scene(sim)
        if not self.page.request.get(sim.url + "/api/gm/state").ok:
            self.page.request.get(sim.link, max_redirects=0)
        self.page.goto(sim.url + "/gm")
        self.page.evaluate("(path) => thumb.follow(path)", path)

    def explore(self, path, shown):
        self.seen |= {name for name, _ in shown}
        new = dict.fromkeys(name for name, usable in shown if usable and name not in self.claimed)
        self.claimed |= set(new)
        assert len(path) < MAX_DEPTH, f"A name keeps changing. See nameOf in thumb.js: {path}"
        for name in new:
            t = time.time()
            outcome = self.reach_and_tap(path, name)
            print(
                round(time.time() - t, 2),
                len(path),
                name,
                outcome["clicked"][1:],
                outcome["written"],
                flush=True,
            )
            self.judge(name, outcome)
            self.explore([*path, name], outcome["shown"])
            for write in outcome["written"]:
                if write["ok"] and issubclass(COMMANDS.get(write["what"], object), GameCommand):
                    self.sim.call("POST", "/api/commands", {"type": "undo"})

    def reach_and_tap(self, path, name):
        """The tap before may have closed a dialog, or used the control up."""
        if outcome := self.thumb.double_tap(name):
            return outcome
        self.page.evaluate("(path) => thumb.follow(path)", path[-1:])
        if outcome := self.thumb.double_tap(name):
            return outcome
        print("RESET")
        self.start_again(path)
        outcome = self.thumb.double_tap(name)
        assert outcome, f"{name} cannot be found again after {path}"
        return outcome

    def judge(self, name, outcome):
        clicked, sent = outcome["clicked"], [write["what"] for write in outcome["written"]]
        self.sent |= set(sent)
        times = 2 if name in REPEATS else 1
        if clicked != [name] * times or any(sent.count(it) != times for it in sent):
            self.faults.append(f"{name} pressed {clicked} and sent {sent}")


def test_every_control_of_the_console_does_one_thing_when_tapped_twice(sim, visit):
    options = {
        "script": THUMB,
        "excused": "40[019]|Authentication failed",
        "reduced_motion": "reduce",
    }
    search = Search(sim, visit(sim.url + "/gm", gm=sim, **options, **PHONE))
    for scene in SCENES:
        search.play(scene)
    print(len(search.claimed), "controls", search.seen - search.claimed)
    assert not search.faults, "\n".join(search.faults)
