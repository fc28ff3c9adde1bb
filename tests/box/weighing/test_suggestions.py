"""What the weight sensor suggests, with the real detector and engine, in virtual time."""

import pytest

from tests.support.weighing import Bench, start


@pytest.fixture
def bench(tmp_path):
    with Bench(tmp_path) as bench:
        start(bench)
        bench.rest(3)
        yield bench


def suggested(bench):
    it = bench.gm.sensed.suggestion
    return it and (it.kind, round(it.grams), it.outcome)


def test_a_stone_fills_in_the_declared_test_and_only_the_referee_makes_it_count(bench):
    bench.do("declare", player="a", move="resolve")
    bench.drop(8, then=0.5)
    assert bench.gm.sensed.moving
    bench.rest(3)
    assert suggested(bench) == ("stone", 8, "success")
    assert bench.players.overflow.tests == 0
    bench.do("overflow_test", player="a", using="resolve")
    assert suggested(bench) is None
    bench.do("undo")
    assert suggested(bench) is None


@pytest.mark.parametrize("calling_off", ["withdraw_declaration", "undo"])
def test_a_move_that_is_called_off_takes_its_suggestion_with_it(bench, calling_off):
    bench.do("declare", player="a", move="resolve")
    bench.drop(8)
    bench.do(calling_off)
    assert suggested(bench) is None


def test_an_undeclared_pour_is_offered_but_never_joins_a_later_declaration(bench):
    bench.pour(40)
    assert bench.gm.sensed.suggestion.using == "stamina"
    bench.do("declare", player="a", move="stamina")
    assert suggested(bench) is None
    bench.pour(20)
    assert suggested(bench) == ("pour", 20, "success")


def test_a_referee_quicker_than_the_sensor_leaves_nothing_for_the_next_player(bench):
    bench.drop(8, then=0.5)
    bench.do("overflow_test", player="a", using="resolve")
    bench.do("declare", player="b", move="resolve")
    bench.rest(4)
    assert suggested(bench) is None


def test_a_pour_straight_after_another_players_is_weighed_by_itself(bench):
    bench.pour(40)
    bench.do("overflow_test", player="a", using="stamina")
    bench.do("declare", player="b", move="stamina")
    bench.pour(25)
    assert suggested(bench) == ("pour", 25, "success")


def test_a_pour_grows_and_then_overflows(bench):
    bench.do("declare", player="a", move="stamina")
    bench.pour(30)
    bench.pour(20)
    assert suggested(bench) == ("pour", 50, "success")
    bench.tray_wet = True
    bench.rest(1)
    assert suggested(bench) == ("overflow", 50, "overflowed")
    assert not bench.players.overflow.overflowed


def test_a_bump_suggests_nothing(bench):
    bench.do("declare", player="a", move="resolve")
    bench.drop(60, then=0.2)
    bench.drop(-60)
    assert suggested(bench) is None


def test_a_reclaimed_stone_and_an_empty_glass_get_outcomes_that_the_rules_allow(bench):
    bench.do("overflow_test", player="a", using="resolve")
    bench.do("overflow_test", player="a", using="stamina", outcome="critical")
    bench.do("declare", player="a", move="reclaim")
    bench.drop(-8)
    assert suggested(bench) == ("removed", 8, "success")
    bench.do("reclaim_stone", player="a")
    bench.do("empty_glass", player="b")
    bench.do("declare", player="b", move="resolve")
    bench.drop(8)
    assert suggested(bench) == ("stone", 8, "exhausted")


def test_a_suggestion_survives_unplugging_and_what_changed_unseen_is_no_event(bench):
    bench.do("declare", player="a", move="resolve")
    bench.drop(8)
    bench.on_loop(bench.sensor.on_link, "searching", "Unplugged.")
    assert bench.gm.sensed.link == "searching"
    bench.tray_wet = True
    bench.drop(300, then=6)
    assert (bench.gm.sensed.link, suggested(bench)) == ("connected", ("stone", 8, "success"))


def test_a_bobbing_float_is_not_brimming_until_it_is_steady(bench):
    for bench.float_up in [True, False] * 4:
        bench.rest(0.4)
        assert not bench.players.overflow.brimming
    bench.float_up = True
    bench.rest(1)
    assert bench.players.overflow.brimming
    bench.do("set_mode", mode="clock")
    assert (bench.gm.sensed.link, bench.gm.sensed.brimming) == ("off", False)
