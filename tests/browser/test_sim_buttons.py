"""Every way of pressing the simulator's buttons."""

from playwright.sync_api import expect

from tests.browser.sim_page import PHONE, SimPage


def test_keys_tap_chord_and_hold(box):
    box.press("a")
    expect(box.caption).to_contain_text("Morning")

    box.press("a+r")
    expect(box.caption).to_contain_text("Afternoon")
    assert box.gm()["last_roll"]["count"] == 2

    box.page.keyboard.down("c")
    box.wait_until_armed()
    box.page.keyboard.up("c")
    expect(box.caption).to_contain_text("Morning. Second Watch. 1 die.")
    assert box.gm()["last_roll"] is None

    box.press("Digit1+Digit4")
    expect(box.caption).to_contain_text("1 die. Paused.")


def test_a_repeating_key_is_one_press_and_shortcuts_are_left_alone(box):
    box.record_edges()
    box.press("Control+a")
    for _ in range(5):
        box.page.keyboard.down("a")
    box.page.keyboard.up("a")
    box.until(lambda: box.edges, ["+add", "-add"])


def test_leaving_the_window_lets_go_of_everything(box):
    box.record_edges()
    box.page.keyboard.down("r")
    box.button("SCALE").hover()
    box.page.mouse.down()
    box.page.evaluate("dispatchEvent(new Event('blur'))")
    box.until(lambda: box.edges, ["+roll", "+scale", "-roll", "-scale"])


def test_space_enter_and_a_screen_readers_click_each_press_once(box):
    box.record_edges()
    box.button("ADD").focus()
    box.press("Space")
    expect(box.caption).to_contain_text("Morning")
    box.press("Enter")
    expect(box.caption).to_contain_text("Afternoon")
    box.button("ADD").evaluate("button => button.click()")
    expect(box.caption).to_contain_text("Evening")
    assert box.edges == ["+add", "-add"] * 3


def test_a_mouse_alone_makes_a_chord(box):
    box.record_edges()
    box.button("Two at once").click()
    box.button("ADD").click()
    box.button("SCALE").click()
    expect(box.caption).to_contain_text("No dice. Paused.")
    expect(box.button("Two at once")).to_have_attribute("aria-pressed", "false")
    assert box.edges == ["+add", "+scale", "-add", "-scale"]


def test_fingers_tap_and_chord_on_a_phone(sim, visit):
    box = SimPage(visit(sim.link, **PHONE), sim)
    box.record_edges()
    glass = box.page.context.new_cdp_session(box.page)

    def touch(*names):
        points = [box.finger(name) | {"id": index} for index, name in enumerate(names)]
        glass.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
        glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touch("ADD")
    expect(box.caption).to_contain_text("Morning")
    touch("ADD", "ROLL")
    expect(box.caption).to_contain_text("Afternoon")
    assert box.gm()["last_roll"]["count"] == 2
    assert len(box.edges) == 6


def test_the_guide_plays_real_gestures(box, sim):
    sim.put("/api/sim/dice", {"faces": [1, 1]})

    def try_out(words):
        box.page.get_by_role("button", name=words).click()

    try_out("Add a die and roll")
    box.until(lambda: len(box.gm()["pending"]), 1)
    lamp = box.page.locator(".lamp")
    expect(lamp).to_have_text("GM's lamp: a secret waits")
    try_out("Dismiss a Complication")
    expect(lamp).to_have_text("GM's lamp")
    assert (box.gm()["pending"], box.gm()["dice"]) == ([], 1)
    try_out("Bring it back")
    box.until(lambda: len(box.gm()["pending"]), 1)
    try_out("Undo")
    expect(box.caption).to_contain_text("Dawn. First Watch. No dice.")
    try_out("Torches, rest")
    try_out("Add a die; the sixth")  # In a list, it chooses.
    box.until(lambda: len(box.gm()["effects"]), 1)
