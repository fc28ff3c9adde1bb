"""The planner against sums done by hand. Straight bowls keep them short.

The Vessel is 20 x 10 cm: floor 314.16 cm2, volume 3141.6 ml.
The Boat is 10 x 6 cm and 100 g: floor 78.54 cm2, volume 471.24 ml.
"""

import json
from math import pi

import pytest
from click.testing import CliRunner

from tensionclock.cli.overflow import plan as command
from tensionclock.errors import UserError
from tensionclock.planner.bowls import Bowl, BowlPair
from tensionclock.planner.measures import MASS, read, read_size
from tensionclock.planner.planning import plan
from tensionclock.planner.setup import Setup

TINS = {"vessel": "20x10cm", "boat": "10x6cm", "boat_mass": "100g"}
KITCHEN = {"vessel": "24x11cm", "boat": "15x7cm", "boat_mass": "400g"}
PAIR = BowlPair(Bowl(200, 100, "straight"), Bowl(100, 60, "straight"), 100)


def tins(**changes):
    return plan(Setup(**TINS | changes, vessel_shape="straight", boat_shape="straight"))


def test_the_fill_line_is_the_lower_of_the_two_marks():
    assert tins().fill_mm == 30
    assert tins(vessel="20x4cm", boat="10x3.6cm").fill_mm == 14.6
    assert tins(fill="5cm").fill_mm == 30


def test_a_floating_boat_displaces_its_weight():
    # (942.5 + 100) / 314.16 = 3.318 cm of water; it draws 100 / 78.54 = 1.273 cm.
    assert PAIR.float_at(942.5, 0) == (
        pytest.approx(33.18, 1e-3),
        pytest.approx(20.45, 1e-3),
        "floats",
        0,
    )
    # 3100 + 100 is 58.4 more than the Vessel holds.
    assert PAIR.float_at(3100, 0).spilled_g == pytest.approx(58.4, abs=0.01)


def test_sinking_lowers_the_water():
    # Afloat, (2000 + 470) / 314.16 = 7.862 cm. Sunk, (2000 + 475 / 2.5) / 314.16 = 6.971 cm.
    assert PAIR.float_at(2000, 370).level_mm == pytest.approx(78.62, abs=0.01)
    assert PAIR.float_at(2000, 375) == (pytest.approx(69.71, abs=0.01), 0, "swamped", 0)


def test_it_grounds_before_it_can_sink():
    # 942.5 ml in the 235.62 cm2 around the Boat stands 4 cm, so it lifts 314.2 g, less its 100.
    found = tins()
    assert (found.floats, found.grounds_first, found.boat_holds_g) == (True, True, 214.2)
    assert found.swamps_at_g == 371.2
    assert found.overflows_after_ml == found.bowls.vessel_holds_g == 2099.1  # 3141.6 - 942.5 - 100
    # To reach its rim takes 235.62 x 6 = 1413.7 ml, a fill of 4.5 cm.
    assert [tins(fill=fill).grounds_first for fill in ("44mm", "46mm")] == [True, False]
    assert "mm (above the published ceiling)." in found.advice[0]


@pytest.mark.parametrize(("grams", "floats", "salt"), [(314, 1, 0), (315, 0, 1), (378, 0, 0)])
def test_salt_lifts_a_fifth_more(grams, floats, salt):
    # Fresh water lifts 314.2 g, and brine 1.2 x 314.2 = 377.0 g.
    found = tins(boat_mass=f"{grams}g")
    assert (found.floats, found.salt_helps) == (floats, salt)


def test_a_boat_too_heavy_for_any_water():
    found = tins(boat_mass="2kg")
    assert (found.floats, found.odds, found.bowls, found.change) == (False, None, None, None)
    assert "under 471 g" in found.advice[0]


def test_a_heavy_boat_that_nearly_fills_the_vessel_is_no_mistake():
    assert not tins(boat="19x9cm", boat_mass="9kg").floats


def test_the_gauge_allows_for_the_pours_between_stones():
    # Each ml lifts 78.54 / 235.62 = 1/3 g more. At 1 ml a gram, g = 214.16 + g / 3, so g = 321.2.
    assert tins(stone="10g", pour="10ml").bowls.boat_holds_g == 321.2
    assert tins(resolve=100).bowls.boat_holds_g == 214.2


def test_the_odds_of_a_game_short_enough_to_list():
    # At 7 cm there is room for 842 g. One stone (S) sinks the Boat, and one pour (P) overflows.
    # SS sinks, PP overflows, and SP and PS do both, since 2199 + 900 + 500 / 2.5 > 3141.6.
    found = tins(fill="7cm", stone="400g", pour="900ml", players=1).odds
    ends = found.endings
    assert (found.tests, ends.sank, ends.overflowed, ends.both) == (2, 0.25, 0.25, 0.5)
    # With 800 ml, a first pour stays in, but 2199 + 800 + 200 is still over the rim.
    # So SS sinks (1/4), SP both (1/4), PS both at once (1/4), PPP overflows, PPS both.
    found = tins(fill="7cm", stone="400g", pour="800ml", players=1).odds
    ends = found.endings
    assert (found.tests, ends.sank, ends.overflowed, ends.both) == (2.5, 0.25, 0.125, 0.625)


def test_the_length_of_a_game_that_can_only_sink():
    # The fourth 100 g stone sinks it. That takes 8 Tests on average, and the last round 4 more.
    found = tins(fill="5cm", stone="100g", pour="1ml").odds
    assert (found.tests, found.endings.sank) == (12, 1)


def test_supplies_can_run_out():
    found = tins(stones=2, glass="90ml").odds
    assert (found.tests, found.endings.neither) == (4 * (2 + 3), 1)


@pytest.mark.slow
@pytest.mark.parametrize("units", ["metric", "inches"])
@pytest.mark.parametrize(("length", "tests"), [("20", 20), ("3h", 36), ("80 Tests", 80)])
def test_following_the_advice_gives_the_wanted_game(length, tests, units):
    change = plan(Setup(**KITCHEN, length=length, units=units)).change
    found = plan(Setup(**KITCHEN, fill=change.fill, stone=change.stone, pour=change.pour))
    assert found.odds.tests == pytest.approx(tests, abs=1.5)
    assert min(found.odds.endings.sank, found.odds.endings.overflowed) > 0.1
    assert not found.grounds_first


@pytest.mark.parametrize("shape", ["tapered", "straight", "round"])
def test_a_bowl_holds_the_sum_of_its_slices(shape):
    bowl = Bowl(240, 110, shape)
    slices = sum(pi * bowl.radius_at(mm + 0.5) ** 2 for mm in range(80)) / 1000
    assert bowl.volume_to(80) == pytest.approx(slices, 1e-4)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"boat": "25x7cm"}, "does not fit: it is 250 mm across"),
        ({"boat": "15x11cm"}, "does not fit: it is 110 mm tall"),
        ({"boat": "23x7cm", "boat_shape": "straight"}, "does not fit: the Vessel's sides"),
        ({"vessel": "24x2cm", "boat": "9x1cm"}, "deeper Vessel"),
        ({"fill": "105mm"}, "would overflow"),
        ({"vessel": "24cm"}, "diameter and height"),
        ({"vessel": "24x0cm"}, "outside"),
        ({"boat_mass": "-4g"}, "Cannot read"),
        ({"boat_mass": "nan"}, "Cannot read"),
        ({"boat_mass": "4cm"}, "Cannot read"),
        ({"players": 0}, "1 to 12 players"),
    ],
)
def test_a_mistake_says_why(changes, why):
    with pytest.raises(UserError, match=why):
        plan(Setup(**KITCHEN | changes))


@pytest.mark.parametrize(
    "size",
    [
        "24,13 \N{MULTIPLICATION SIGN} 10,16 CM",
        "241.3mm x 10.16cm",
        "9.5x4in",
        '9½" x 4"',
        "9 1/2 by 4 inches",
    ],
)
def test_sizes_as_people_write_them(size):
    assert read_size(size, "Vessel", "metric") == pytest.approx((241.3, 101.6))


@pytest.mark.parametrize(
    ("text", "grams"),
    [("0,4kg", 400), ("1,200 g", 1200), ("1,200 kg", 1200), ("1lb 2oz", 510.29), ("400", 400)],
)
def test_masses_as_people_write_them(text, grams):
    assert read(text, "a mass", MASS, "metric") == pytest.approx(grams, abs=0.01)


def test_the_command_line():
    ask = ["--vessel", "9.5x4.5in", "--boat", "6x3in", "--boat-mass", "14oz"]
    found = json.loads(CliRunner().invoke(command, [*ask, "--json"]).output)
    assert (found["fill_mm"], found["floats"], found["grounds_first"]) == (38.1, True, True)
    assert "touches bottom" in found["advice"][0]
    assert "1.5 in" in CliRunner().invoke(command, ask).output


@pytest.mark.parametrize("units", ["metric", "inches"])
@pytest.mark.parametrize("length", ["10", "40"])
def test_advice_that_was_taken_is_not_given_again(length, units):
    asked = KITCHEN | {"length": length, "units": units}
    change = plan(Setup(**asked)).change
    taken = plan(Setup(**asked, fill=change.fill, stone=change.stone, pour=change.pour))
    assert taken.change is None
    assert f"This set-up suits a game of about {length} Tests." in taken.advice


def test_the_plan_says_how_many_stones_to_deal():
    found = plan(Setup(**KITCHEN, players=3))
    assert dict(found.facts)["Each player needs"].startswith(f"{found.stones_each} stones and ")
    assert plan(Setup(**KITCHEN, stones=7)).stones_each == 7
    assert plan(Setup(**KITCHEN, players=1, stone="2g", resolve=90)).stones_each == 99
