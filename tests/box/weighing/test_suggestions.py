"""What the weight sensor suggests, with the real detector and engine, in virtual time."""

import pytest

from tests.support.weighing import WeighingBox, start


@pytest.fixture
def box(tmp_path):
    with WeighingBox(tmp_path) as box:
        start(box)
        box.rest(3)
        yield box


def suggested(box):
    it = box.gm.sensed.suggestion
    return it and (it.kind, round(it.grams), it.outcome)


def test_a_stone_fills_in_the_declared_test_and_only_the_referee_makes_it_count(box):
    box.do("declare", player="a", move="resolve")
    box.drop(8, then=0.5)
    assert box.gm.sensed.moving
    box.rest(3)
    assert suggested(box) == ("stone", 8, "success")
    assert box.players.overflow.tests == 0
    box.do("overflow_test", player="a", using="resolve")
    assert suggested(box) is None
    box.do("undo")
    assert suggested(box) is None


@pytest.mark.parametrize(
    ("command", "left"), [("withdraw_declaration", None), ("undo", ("stone", 8, "success"))]
)
def test_a_weight_goes_when_its_move_is_called_off_but_waits_after_an_undo(box, command, left):
    box.do("declare", player="a", move="resolve")
    box.drop(8)
    box.do(command)
    assert suggested(box) == left


def test_an_undeclared_pour_is_offered_but_never_joins_a_later_one(box):
    box.pour(40)
    assert box.gm.sensed.suggestion.using == "stamina"
    box.do("declare", player="a", move="stamina")
    assert suggested(box) == ("pour", 40, "success")
    box.pour(20)
    assert suggested(box) == ("pour", 20, "success")
    box.do("overflow_test", player="a", using="stamina")
    assert suggested(box) == ("pour", 40, "success")


def test_a_referee_quicker_than_the_sensor_leaves_nothing_for_the_next_player(box):
    box.drop(8, then=0.5)
    box.do("overflow_test", player="a", using="resolve")
    box.do("declare", player="b", move="resolve")
    box.rest(4)
    assert suggested(box) is None


def test_a_pour_straight_after_another_players_is_weighed_by_itself(box):
    box.pour(40)
    box.do("overflow_test", player="a", using="stamina")
    box.do("declare", player="b", move="stamina")
    box.pour(25)
    assert suggested(box) == ("pour", 25, "success")


def test_a_pour_grows_and_then_overflows(box):
    box.do("declare", player="a", move="stamina")
    box.pour(30)
    box.pour(20)
    assert suggested(box) == ("pour", 50, "success")
    box.tray_wet = True
    box.rest(1)
    assert suggested(box) == ("overflow", 50, "overflowed")
    assert not box.players.overflow.overflowed


def test_a_bump_suggests_nothing(box):
    box.do("declare", player="a", move="resolve")
    box.drop(60, then=0.2)
    box.drop(-60)
    assert suggested(box) is None


def test_a_reclaimed_stone_and_an_empty_glass_get_outcomes_that_the_rules_allow(box):
    box.do("overflow_test", player="a", using="resolve")
    box.do("overflow_test", player="a", using="stamina", outcome="critical")
    box.do("declare", player="a", move="reclaim")
    box.drop(-8)
    assert suggested(box) == ("removed", 8, "success")
    box.do("reclaim_stone", player="a")
    box.do("empty_glass", player="b")
    box.do("declare", player="b", move="resolve")
    box.drop(8)
    assert suggested(box) == ("stone", 8, "exhausted")


def test_a_suggestion_survives_unplugging_and_what_changed_unseen_is_no_event(box):
    box.do("declare", player="a", move="resolve")
    box.drop(8)
    box.on_loop(box.sensor.on_link, "searching", "Unplugged.")
    assert box.gm.sensed.link == "searching"
    box.tray_wet = True
    box.drop(300, then=6)
    assert (box.gm.sensed.link, suggested(box)) == ("connected", ("stone", 8, "success"))


def test_a_bobbing_float_is_not_brimming_until_it_is_steady(box):
    for box.float_up in [True, False] * 4:
        box.rest(0.4)
        assert not box.players.overflow.brimming
    box.float_up = True
    box.rest(1)
    assert box.players.overflow.brimming
    box.do("set_mode", mode="clock")
    assert (box.gm.sensed.link, box.gm.sensed.brimming) == ("off", False)
