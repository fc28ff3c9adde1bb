"""The chapters about Overflow and the two economies."""

from docs.gallery.camera import Camera
from docs.gallery.dice import open_items
from tests.support.box import ADD, CLEAR, ROLL


def _new_game(box: Camera) -> None:
    players = [{"player": name.lower(), "name": name, "stones": 5} for name in ("Fox", "Heron")]
    box.do("start_overflow", players=players)
    box.wait(10)


def overflow(box: Camera) -> None:
    box.menu("Mode", "Overflow", "2 players")
    box.shoot("Starting a game")
    box.wait(40)
    _new_game(box)
    box.still("At rest")
    box.slap(ADD)
    box.shoot("ADD declares Resolve")
    box.rest(5)
    box.drop(8, then=0.6)
    box.shoot("The weight is moving", 0)
    box.rest(3)
    box.shoot("The sensor suggests")
    box.film_slap("A Test succeeds", ADD, screen="A success")
    box.wait(10)
    box.slap(ROLL)
    box.rest(5)
    box.pour(60)
    box.slap(ADD)
    box.still("The gauges fill")
    box.do("overflow_test", player="heron", using="stamina", outcome="critical")
    box.still("After a critical")
    box.slap(CLEAR)
    test = {"player": "fox", "using": "resolve"}
    box.film("A Test fails", "overflow_test", screen="A failure", outcome="dropped", **test)
    box.still("Who resists?")
    box.slap(CLEAR)
    box.rest(5)
    box.drop(12)
    box.shoot("A stone, or a splash?")
    box.slap(CLEAR)
    box.do("start_overflow", players=[{"player": "fox", "name": "Fox", "stones": 0}])
    box.on_loop(box.sensor.on_link, "searching", "Unplugged.")
    box.still("Broken, and the sensor is lost")
    box.rest(1)
    _new_game(box)
    open_items(box, "Empty glass", "End game", "New game", "Calibrate")
    box.menu("Calibrate", "500")
    box.shoot("Calibrating")
    box.slap(CLEAR)
    endings = {
        "neither": (),
        "sank": (("resolve", "sank"),),
        "overflowed": (("stamina", "overflowed"),),
        "both": (("resolve", "sank"), ("stamina", "overflowed")),
    }
    for ending, disasters in endings.items():
        _new_game(box)
        for player, (using, outcome) in zip(("fox", "heron"), disasters, strict=False):
            test = {"player": player, "using": using, "outcome": outcome}
            if ending == "sank":
                box.film("The last round", "overflow_test", **test)
                box.wait(10)
                box.slap(CLEAR)
                box.still("The last round")
            else:
                box.do("overflow_test", **test)
        box.film(f"Ending: {ending}", "end_overflow", screen=f"Ending: {ending}")
    box.still("The game is over")


def economies(box: Camera) -> None:
    def show(caption: str, command: str, **fields: object) -> None:
        box.wait(10)
        box.film(caption, command, screen=caption, **fields)

    box.slap(ADD, times=2)
    box.do("add_character", character="scout", name="Scout")
    box.do("start_conflict")
    box.do("ready_points", character="scout")
    box.do("add_bar", bar="heist", name="The heist", size=6, side="party")
    box.do("add_bar", bar="cult", name="The cult", size=8, side="antagonist", size_hidden=True)
    box.do("configure_party_tension", tension=3)
    show("Tension gained", "gain_tension", reason="Defeat in a scene")
    show("A lucky break", "offer_break", offer="gate", text="The gate is ajar", price=2)
    show("Tension paid", "answer_break", offer="gate", accept=True)
    show("A bar advances", "mark_bar", bar="heist", boxes=3)
    show("A hidden bar advances", "mark_bar", bar="cult", boxes=2)
    box.next_faces(5, 2)
    show("A fortune roll", "roll_fortune", bar="heist", dice=2)
    show("A bar fills", "mark_bar", bar="heist", boxes=6)
    show("A pool's spend", "spend_points", character="scout", own=1)
    open_items(box, "Gain Tension", "Standings")
