"""Each weight reaches the books once, whatever the Referee undoes or corrects."""

import random

import pytest

from tensionclock.panel.scenes import Gauges
from tensionclock.sim.vessel import VirtualVessel
from tests.support.box import ADD, CLEAR, ROLL, SCALE
from tests.support.weighing import WeighingBox, start


@pytest.fixture
def box(tmp_path):
    with WeighingBox(tmp_path) as box:
        start(box)
        box.rest(3)
        yield box


def last(box):
    it = box.players.overflow.last
    return it.player, it.move, it.outcome, it.grams and round(it.grams)


def boat_g(box):
    return round(box.players.overflow.boat * 150)


def question(box):
    box.rest(3)
    return None if isinstance(box.scene, Gauges) else box.scene.title


@pytest.mark.parametrize("declaring", [1, 0])
@pytest.mark.parametrize("restarting", [False, True])
def test_a_weighed_test_that_is_undone_keeps_its_weight(box, declaring, restarting):
    box.slap(ADD, times=declaring)
    box.drop(60)
    box.slap(ADD)
    if restarting:
        box.restart()
    box.hold(CLEAR)
    assert boat_g(box) == 0
    box.slap(ADD)
    assert (last(box), boat_g(box), question(box)) == (("a", "resolve", "success", 60), 60, None)


def test_an_undone_weight_can_go_to_another_player(box):
    box.slap(ADD)
    box.drop(60)
    box.slap(ADD)
    box.do("undo")
    box.do("undo")
    box.do("declare", player="b", move="resolve")
    box.slap(ADD)
    assert (last(box), question(box)) == (("b", "resolve", "success", 60), None)


@pytest.mark.parametrize("undoing", [True, False])
def test_a_stone_keeps_its_weight_when_a_wrong_declaration_is_corrected(box, undoing):
    box.do("declare", player="a", move="stamina")
    box.drop(60)
    if undoing:
        box.do("undo")
    box.do("declare", player="b", move="resolve")
    box.slap(ADD)
    assert (last(box), boat_g(box), question(box)) == (("b", "resolve", "success", 60), 60, None)


@pytest.mark.parametrize("declared_after", [0.5, 3, 20])
def test_a_stone_that_is_declared_after_it_fell_keeps_its_weight(box, declared_after):
    box.drop(60, then=declared_after)
    box.do("declare", player="b", move="resolve")
    box.rest(3)
    box.slap(ADD)
    assert (last(box), boat_g(box), question(box)) == (("b", "resolve", "success", 60), 60, None)


@pytest.mark.parametrize(("settling", "weights"), [(4, [20, 60]), (0.5, [60, 20])])
def test_a_waiting_stone_and_a_declared_one_are_each_booked_once(box, settling, weights):
    box.drop(60, then=9)
    box.do("declare", player="b", move="resolve")
    box.drop(20, then=settling)
    for grams in weights:
        box.slap(ADD)
        assert last(box)[3] == grams
        box.rest(4)
    assert (boat_g(box), question(box)) == (80, None)


def test_redo_brings_back_an_undone_weight_that_a_restart_has_forgotten(box):
    box.drop(60)
    box.slap(ADD)
    box.do("undo")
    box.restart()
    box.rest(3)
    assert box.gm.sensed.suggestion is None
    box.do("redo")
    assert (last(box), boat_g(box)) == (("a", "resolve", "success", 60), 60)


@pytest.mark.parametrize("waiting", [4, 0])
def test_a_weight_that_came_late_outlasts_an_undo_too(box, waiting):
    box.slap(ADD)
    box.drop(60, then=0.5)
    box.slap(ADD)
    box.rest(waiting)
    box.run(box.engine.responds())
    box.do("undo", public=True)
    box.rest(4)
    box.slap(ADD)
    assert last(box) == ("a", "resolve", "success", 60)


@pytest.mark.parametrize("then", [lambda box: box.do("redo"), lambda box: box.drop(-60), start])
def test_an_undone_weight_is_not_offered_after_a_redo_its_removal_or_a_new_game(box, then):
    box.drop(60, then=9)
    box.slap(ADD)
    box.do("undo")
    assert box.gm.sensed.suggestion
    then(box)
    assert box.gm.sensed.suggestion is None


@pytest.mark.parametrize("settling", [4, 0.5])
def test_undeclared_moves_are_offered_in_turn(box, settling):
    box.drop(20, then=4)
    box.drop(20, then=4)
    box.drop(60, then=settling)
    box.slap(ADD)
    assert last(box) == ("a", "resolve", "success", 20)
    box.rest(4)
    box.slap(CLEAR)
    box.slap(ROLL)
    box.slap(ADD)
    assert (last(box), boat_g(box), question(box)) == (("b", "resolve", "success", 60), 80, None)


def test_a_splash_that_was_taken_for_a_stone_is_corrected_to_stamina(box):
    box.drop(12)
    assert box.scene.title.startswith("A: Resolve")
    box.choose("It was Stamina")
    assert box.scene.title.startswith("A: Stamina")
    box.slap(ADD)
    assert (last(box), boat_g(box)) == (("a", "stamina", "success", 12), 0)


def test_a_pour_into_a_vessel_that_has_overflowed_overflows_it_again(box):
    box.do("overflow_test", player="a", using="stamina", outcome="overflowed")
    box.slap(ROLL)
    box.slap(ADD)
    assert last(box) == ("a", "stamina", "overflowed", None)
    box.pour(20)
    assert box.gm.sensed.suggestion.outcome == "overflowed"
    box.choose("Success")
    assert last(box) == ("a", "stamina", "success", 20)


class Brimful:
    """The simulator's bowls on the box's sensor, filled to the rim."""

    def __init__(self, box, water_g):
        self.box, self.vessel = box, VirtualVessel(lambda: box.clock.now)
        self.vessel.pour(water_g)
        self.rest(12)
        box.do("start_overflow", players=[{"player": "a", "name": "A", "stones": 5}])

    def rest(self, seconds):
        for _ in range(round(seconds * 10)):
            self.box.grams, _, self.box.tray_wet = self.vessel.load()
            self.box.rest(0.1)


@pytest.mark.parametrize("confirmed_after", [6, 0.5])
def test_a_stone_that_overflows_the_vessel_is_booked_at_its_own_weight(box, confirmed_after):
    bowls = Brimful(box, 697)
    box.slap(ADD)
    bowls.vessel.drop(60)
    bowls.rest(confirmed_after)
    if box.gm.sensed.moving:
        box.do("overflow_test", player="a", using="resolve", outcome="overflowed")
    else:
        box.slap(ADD)
    bowls.rest(6)
    box.run(box.engine.responds())
    assert last(box) == ("a", "resolve", "overflowed", pytest.approx(60, abs=4))

    box.slap(ADD)
    bowls.vessel.drop(40)
    bowls.rest(6)
    box.slap(ADD)
    assert last(box) == ("a", "resolve", "overflowed", pytest.approx(40, abs=4))


@pytest.mark.parametrize(("deed", "move"), [("drop", "resolve"), ("pour", "stamina")])
def test_an_undeclared_move_that_overflows_is_still_told_for_a_stone_or_a_pour(box, deed, move):
    bowls = Brimful(box, 697)
    getattr(bowls.vessel, deed)(60)
    bowls.rest(8)
    box.slap(ADD)
    assert last(box)[1:3] == (move, "overflowed")


@pytest.mark.parametrize("seed", range(4))
def test_the_books_match_the_bowls_after_random_moves_and_undos(box, seed):
    rng, stones_g, water_g, stones = random.Random(seed), 0, 0, 0
    for _ in range(4):
        moves = [(rng.choice([ADD, ROLL]), rng.randint(5, 18)) for _ in range(rng.randint(1, 2))]
        declaring = len(moves) == 1 and rng.random() < 0.6
        for button, grams in moves:
            box.slap(button, times=declaring)
            if button is ADD:
                box.drop(grams)
                stones_g, stones = stones_g + grams, stones + 1
            else:
                box.pour(grams)
                water_g += grams
            box.rest(6)
        box.slap(ADD, times=len(moves))
        for _ in range(undone := rng.randint(0, len(moves))):
            box.do("undo")
        for _ in range(undone):
            box.do("redo") if box.gm.redo and rng.random() < 0.3 else box.slap(ADD)
        game = box.players.overflow
        assert (game.boat_stones, question(box)) == (stones, None)
        booked = (game.boat * 150, game.water * 700)
        assert booked == pytest.approx((stones_g, stones_g + water_g), abs=2)
        box.slap(SCALE)


def test_a_lost_sensor_is_marked_until_it_is_back(box):
    box.on_loop(box.sensor.on_link, "searching", "Unplugged.")
    box.wait(20)
    assert (box.scene.banner, box.gm.sensed.lost) == ("Sensor lost", True)
    box.rest(2)
    assert (box.scene.banner, box.gm.sensed.lost) == ("", False)
    box.cell = "silent"
    box.rest(20)
    assert box.scene.banner == "Sensor fault"


def test_a_box_that_never_had_a_sensor_has_not_lost_one(tmp_path):
    with WeighingBox(tmp_path) as box:
        start(box)
        box.on_loop(box.sensor.on_link, "searching", "No pod.")
        box.wait(20)
        assert (box.scene.banner, box.gm.sensed.lost) == ("", False)
