"""The chapters about the three dice modes, the menu and faults."""

from docs.gallery.camera import Camera
from tests.support.box import ADD, CLEAR, ROLL, SCALE


def clocks(box: Camera) -> None:
    for _ in range(5):
        box.still(f"Daily: {box.players.label}")
        box.slap(ADD)
    box.still(f"Daily: {box.players.label}")
    box.film_slap("The sixth die: a new day", ADD)
    box.wait(10)
    box.film_slap("Previewing a clock", SCALE, screen="Tap SCALE: a preview")
    box.still("Delve, empty")
    box.slap(ADD, times=2)
    box.still("Delve, two dice")
    box.film_slap("Add a die", ADD)
    box.slap(ADD, times=2)
    box.still("Delve, five dice")
    box.film_slap("Pause", ADD, SCALE)
    box.still("Paused")
    box.film_slap("Refused", ADD, screen="Refused while paused")
    box.film_slap("Resume", ADD, SCALE)
    box.film("Change of clock or scale", "set_scale", scale="daily")
    box.film("Change of mode", "set_mode", mode="time")
    for dice, scale in enumerate(("minutes", "hours", "days"), 2):
        box.attempt("set_scale", scale=scale)
        box.slap(ADD, times=dice)
        box.still(f"Time Pool: {scale}")
    box.slap(SCALE)
    box.shoot("A change that would roll", 2)
    box.wait(10)
    box.do("set_mode", mode="pool")
    box.still("Tension Pool, empty")
    for dice in range(1, 6):
        box.slap(ADD)
        box.still(f"Tension Pool, {dice} of 6")
    box.slap(SCALE)
    box.shoot("Tap SCALE: the odds")


def rolls(box: Camera) -> None:
    box.slap(ADD, times=3)
    box.next_faces(5, 1, 3)
    box.film_slap("A secret roll, hit or miss", ROLL, screen="A secret roll")
    box.press(ROLL)
    box.shoot("Keep ROLL down: a peek", 1.3)
    box.release(ROLL)
    box.do("set_device", screen_faces="gm")
    box.next_faces(2, 6, 4)
    box.slap(ROLL)
    box.shoot("A screen only the GM sees", 1)
    box.do("set_device", screen_faces="table")
    box.film_slap("Reveal", ROLL, CLEAR, screen="ROLL + CLEAR: a reveal")
    box.wait(30)
    box.press(ADD)
    box.record("A press, then a hold", 1.05)
    box.shoot("A hold is armed")
    box.release(ADD)
    box.shoot("Hold ADD: time passes")
    box.slap(CLEAR)
    box.do("add_effect", effect="torch", name="Torch", amount=1, unit="hours")
    box.slap(ADD)
    box.shoot("An effect runs out", 1)
    box.wait(10)
    with box.filming("Undo", screen="Hold CLEAR: undo"):
        box.hold(CLEAR)
    box.film("Redo", "redo")
    box.do("set_mode", mode="pool")
    box.slap(ADD, times=4)
    box.next_faces(2, 6, 3, 5)
    box.film_slap("An open roll that misses", ROLL, screen="An open roll: a miss")
    box.next_faces(4, 1, 6, 2)
    box.film_slap("An open roll that hits", ROLL, screen="An open roll: a hit")
    box.film_slap("Roll and clear", CLEAR)
    box.slap(ADD, times=3)
    box.do("set_device", calm=True)
    box.next_faces(1)
    box.film_slap("A hit, with Calm on", ROLL)
    box.do("set_device", calm=False)
    box.do("configure", real_dice="faces")
    box.slap(ROLL)
    box.wait(2)
    box.slap(SCALE, times=3)
    box.slap(ADD)
    box.slap(ROLL)
    box.shoot("Real dice: the faces")
    box.do("cancel_roll")
    box.do("configure", real_dice="any_one")
    box.slap(ROLL)
    box.shoot("Real dice: any 1?", 2)
    box.do("cancel_roll")
    box.do("set_mode", mode="clock")
    box.slap(ROLL)
    box.shoot("Real dice, in secret", 2)
    box.do("cancel_roll")
    box.film("Another campaign", "new_campaign", name="Saltmarsh", screen="Another campaign")


def open_items(box: Camera, *labels: str) -> None:
    for label in labels:
        box.menu(label)
        box.shoot(f"Menu: {label}")
        box.restart()  # Leaves any page, however deep.
        box.wait(30)


def menus(box: Camera) -> None:
    box.slap(ADD, times=3)
    box.hold(CLEAR)
    box.menu()
    box.shoot("Hold SCALE: the menu")
    labels = box.scene.options
    box.slap(CLEAR)
    open_items(box, *labels)
    box.box.find_address = lambda: "http://tensionclock.local:8642/"
    box.menu("Address")
    box.shoot("The address, on a network")
    box.wait(90)
    box.ask_to_pair()
    box.shoot("A phone is asking")
    box.menu("Pair a phone")
    box.shoot("Compare the code")
    box.slap(ROLL)
    box.shoot("Paired")
    box.menu("Shut down", "Yes")
    box.shoot("Shutting down")


def self_test(box: Camera) -> None:
    box.menu("Self-test")
    box.wait(1)
    if not box.box.self_test:
        raise RuntimeError(f"The self-test has not begun: {box.scene}")
    box.shoot("Each button in turn")
    for button in (ADD, ROLL, SCALE, CLEAR):  # As if the last two had each other's wires.
        box.slap(button)
    box.shoot("The screen")
    box.slap(ADD)
    box.shoot("The colour order")
    for steps in range(3):
        box.slap(CLEAR, times=steps)
        box.slap(ADD)
    box.shoot("Each pixel")
    box.slap(ADD, times=box.config.ring.pixels)
    for caption in ("The ring's top", "Its direction", "The sound", "An offer to mend"):
        box.shoot(caption)
        box.slap(ADD)
    box.shoot("Mended", 1)


def faults(box: Camera) -> None:
    box.slap(ADD, times=2)
    box.do("set_calendar", shown=True)
    box.restart()
    box.shoot("After a restart, with the calendar on")
    box.shoot("Idle: dimmed and shifted", 15 * 60)
    box.shoot("Idle for six hours", 6 * 3600)
    box.press(CLEAR)
    box.shoot("A button is stuck", 31)
    box.still("It stays named")
    box.release(CLEAR)
    with box.failing_card():
        box.slap(ADD)
        box.still("The card is failing")
    box.slap(ADD)
    box.wait(10)
    box.buses.unplug("ring")
    box.slap(ADD)
    box.shoot("The ring's bus fails", 1)
