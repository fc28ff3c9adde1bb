"""What the simulator page shows and plays."""

import gzip
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tensionclock.panel.scenes import Picture, Rest
from tensionclock.panel.screen import paint
from tests.browser.sim_page import PHONE, SimPage, pixels
from tests.support.server import running
from tests.support.waiting import eventually

WATCHES = [
    ("Dawn", "First Watch"),
    ("Morning", "Second Watch"),
    ("Afternoon", "Third Watch"),
    ("Evening", "Fourth Watch"),
    ("Night", "Fifth Watch"),
    ("Small Hours", "Sixth Watch"),
]

# Notes how loud each sound is as it starts, and lets it play.
EAVESDROP = """{
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
        start.call(this);
    };
}"""


def rests_at(box, dice):
    name, detail = WATCHES[dice]
    box.until(box.screen, pixels(paint(Picture(Rest(name, detail, dice)))))
    box.until(box.ring, "#" * dice + "." * (6 - dice))
    expect(box.caption).to_contain_text(f"{name}. {detail}.")


def test_six_slaps_go_from_dawn_to_a_secret_roll_and_a_new_dawn(box, sim):
    sim.put("/api/sim/dice", {"faces": [2, 3, 4, 5, 6, 1]})
    for dice in range(6):
        rests_at(box, dice)
        box.slap("ADD")
    rests_at(box, 0)

    expect(box.caption).to_contain_text("A new day")
    expect(box.caption).not_to_contain_text("Complication")
    assert sim.get("/api/state")["last_roll"] == {"count": 6, "faces": None, "complication": None}
    assert box.gm()["last_roll"]["faces"] == [2, 3, 4, 5, 6, 1]
    assert len(box.gm()["pending"]) == 1


def test_forced_dice_queue_up_and_are_rolled_in_order(box, sim):
    queue = box.page.get_by_role("list", name="Queued dice").get_by_role("img")
    sim.command("set_dice", count=2)
    for face in (4, 1, 6):
        box.button(f"Force a {face}").click()
    expect(queue).to_have_count(3)

    box.slap("ROLL")
    expect(queue).to_have_count(1)
    expect(queue).to_have_accessible_name("6")
    box.until(lambda: (box.gm()["last_roll"] or {}).get("faces"), [4, 1])

    box.button("Back to random").click()
    expect(queue).to_have_count(0)
    assert sim.get("/api/sim/dice") == {"faces": []}


def test_a_die_is_heard_unless_the_page_is_muted(sim, visit):
    box = SimPage(visit(sim.link, script=EAVESDROP), sim)
    box.slap("ADD")
    box.until(lambda: box.page.evaluate("heard.length"), 2)  # the drop and the Watch bell
    assert min(box.page.evaluate("heard")) > 0.05

    box.button("Mute").click()
    box.page.reload()
    expect(box.button("Mute")).to_have_attribute("aria-pressed", "true")
    rests_at(box, 1)
    box.slap("ADD")
    rests_at(box, 2)
    assert box.page.evaluate("heard") == []


def test_with_reduced_motion_the_ring_still_counts(sim, visit):
    box = SimPage(visit(sim.link, reduced_motion="reduce"), sim)
    box.slap("ADD")
    rests_at(box, 1)


def test_an_unpaired_browser_is_told_how_to_pair(sim, visit):
    page = visit(f"{sim.url}/sim", excused="401|Authentication failed")
    expect(page.get_by_role("alert")).to_contain_text("open the link that tensionclock sim printed")
    expect(page.get_by_role("button", name="ADD", exact=True)).to_be_disabled()


def test_the_page_says_when_the_box_is_off_and_resumes_with_it(tmp_path, visit):
    with running(tmp_path) as sim:
        box = SimPage(visit(sim.link, excused="ERR_CONNECTION|ERR_EMPTY|WebSocket"), sim)
        sim.command("add", count=2)
    expect(box.page.get_by_role("alert")).to_contain_text("offline")
    box.until(box.ring, " " * 6)

    with running(tmp_path, "--port", str(urlsplit(sim.url).port)):
        expect(box.caption).to_contain_text("Afternoon")
        expect(box.page.get_by_role("alert")).to_be_empty()
        box.slap("ADD")
        rests_at(box, 3)


def test_the_page_is_light_and_fits_a_small_phone(sim, visit):
    page = visit(sim.link, **PHONE | {"viewport": {"width": 320, "height": 640}})
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.reload()
    page.evaluate("document.fonts.ready.then(() => null)")
    eventually(lambda: page.evaluate("null") or page.loading, set())
    files = [response for response in responses if "/sounds/" not in response.url]
    assert any(file.url.endswith(".woff2") for file in files)
    assert sum(len(gzip.compress(page.request.get(file.url).body())) for file in files) < 150_000
    edges = page.locator("button, .screen").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().right)"
    )
    assert max(edges) <= 320
