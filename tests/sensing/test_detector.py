"""The weight detector, on made-up curves and on real recordings."""

import json
import math
import pickle
import random
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.detector import measure
from tensionclock.box.weighing.trace_file import read_trace
from tensionclock.cli.overflow import replay
from tensionclock.sensing.detector import Detector, final_events

RECORDINGS = Path(__file__).parents[3] / "shared" / "data" / "scale-traces"


def weigh(*corners, hertz=10, noise=0.19):
    """Readings along straight lines through (seconds, grams), with rest before and after."""
    rng = random.Random(1)
    corners = [(0, 0), *corners, (corners[-1][0] + 8, corners[-1][1])]
    seconds = 0.0
    for (t0, g0), (t1, g1) in pairwise(corners):
        while seconds < t1:
            yield seconds, g0 + (g1 - g0) * (seconds - t0) / (t1 - t0) + rng.gauss(0, noise)
            seconds += rng.uniform(0.8, 1.2) / hertz


def detect(readings, expecting=None):
    detector = Detector()
    detector.expecting = expecting
    return [event for r in readings for event in detector.feed(*r)] + detector.finish()


def summary(events, within=0.7):
    return [(event.kind, pytest.approx(event.grams, abs=within)) for event in events]


FOUR_MOVES = [
    (10, 0),
    (10, 12),
    (20, 12),
    (25, 62),
    (35, 62),
    (35, 50),
    (45, 50),
    (45.5, 90),
    (47, 50),
]


@pytest.mark.parametrize("hertz", [2, 5, 10, 80])
def test_a_stone_a_pour_a_reclaimed_stone_and_a_nudge_at_any_rate(hertz):
    events = final_events(detect(weigh(*FOUR_MOVES, hertz=hertz)))
    assert summary(events) == [("stone", 12), ("pour", 50), ("removed", -12), ("bump", 0)]


def test_a_noisy_sensor_and_a_kitchen_scale_find_the_same_moves():
    noisy = weigh(*FOUR_MOVES[:6], (600, 50), noise=1.0)
    rounded = ((t, round(g + 0.4)) for t, g in weigh(*FOUR_MOVES[:6], (600, 50)))
    for readings in (noisy, rounded):
        assert summary(final_events(detect(readings)), 1.5) == [
            ("stone", 12),
            ("pour", 50),
            ("removed", -12),
        ]


def test_a_pour_that_pauses_is_told_early_and_then_corrected():
    events = detect(weigh((5, 0), (8, 30), (12, 30), (14, 50)))
    assert summary(events) == [("pour", 30), ("pour", 50)]
    assert final_events(events) == events[1:]


@pytest.mark.parametrize("rate", [0.2, 0.5, 1])
def test_a_pour_that_slows_to_a_trickle_is_one_pour(rate):
    readings = weigh((5, 0), (8, 30), (28, 30 + 20 * rate), (31, 60 + 20 * rate))
    assert summary(final_events(detect(readings))) == [("pour", 60 + 20 * rate)]


def test_a_stone_soon_after_a_pour_is_a_move_of_its_own():
    readings = weigh((5, 0), (8, 30), (12, 30), (12, 40))
    assert summary(final_events(detect(readings))) == [("pour", 30), ("stone", 10)]


@pytest.mark.parametrize(
    ("corners", "grams"), [([(5, 0), (8, 40), (11, 25)], 25), ([(5, 0), (11, -20)], -20)]
)
def test_water_runs_over_the_rim(corners, grams):
    assert summary(final_events(detect(weigh(*corners)))) == [("overflow", grams)]


def test_a_dead_weight_that_is_taken_straight_back_ends_as_a_bump():
    events = detect(weigh((5, 0), (5, 40), (8, 40), (8, 0)))
    assert summary(events) == [("stone", 40), ("bump", 0)]
    assert final_events(events) == events[1:]


@pytest.mark.parametrize("declared", ["stone", "pour"])
def test_the_declaration_breaks_a_tie_and_no_more(declared):
    assert summary(detect(weigh((5, 0), (5.4, 10)), declared)) == [(declared, 10)]
    assert summary(detect(weigh((5, 0), (9, 40)), declared)) == [("pour", 40)]


def test_a_recording_that_stops_in_mid_pour_still_tells_of_it():
    readings = [r for r in weigh((5, 0), (15, 100)) if r[0] < 10]
    assert summary(detect(readings), 3) == [("pour", 50)]


def test_drift_while_unplugged_a_restarted_clock_and_nonsense_are_no_moves():
    rest = list(weigh((5, 0)))
    later = [(t + 600, g + 2.3) for t, g in rest]
    assert detect([*rest, (14, math.nan), *later, *((t, g + 70) for t, g in rest)]) == []


def test_an_endless_pour_takes_no_more_memory():
    detector = Detector()
    for reading in weigh((5, 0), (1000, 5000)):
        detector.feed(*reading)
        if reading[0] > 990:
            break
    assert detector.moving
    assert len(pickle.dumps(detector)) < 20_000


@pytest.mark.slow
def test_a_short_benchmark_meets_every_goal():
    assert [f for f in measure(seed=1, moves=100, bumps=100, idle_hours=1) if not f.met] == []


@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="The load-cell recordings are absent.")
@pytest.mark.parametrize("path", sorted(RECORDINGS.glob("*.csv")), ids=lambda path: path.stem)
def test_real_recordings_give_their_pours_and_no_other_move(path):
    pours = json.loads((RECORDINGS / "expected.json").read_text())[path.name]["pours"]
    events = final_events(detect(read_trace(path)))
    moves = [event for event in events if event.kind != "bump"]
    assert summary(moves, 1) == [("pour", pour["grams"]) for pour in pours]
    assert [m.start_s for m in moves] == pytest.approx([p["start_s"] for p in pours], abs=1)
    assert pours or not events


@pytest.mark.parametrize("noise", [0, 0.19])
@pytest.mark.parametrize("seconds", [1.5, 5])
@pytest.mark.parametrize("start", [0.3, 0.6, 0.9])
def test_a_pour_that_begins_in_the_first_second_is_weighed_whole(start, seconds, noise):
    events = final_events(detect(weigh((start, 0), (start + seconds, 30), noise=noise)))
    assert summary(events, 1) == [("pour", 30)]
    assert events[0].start_s == pytest.approx(start, abs=0.3)


def test_a_converters_wild_first_readings_are_no_part_of_an_early_pour():
    readings = weigh((0.6, 0), (5, 30))
    wild = [(t, -400 if t < 0.25 else g) for t, g in readings]
    assert summary(detect(wild), 1) == [("pour", 30)]


@pytest.mark.parametrize(
    ("corners", "warned"),
    [([(0.3, 0), (5, 30)], False), ([(5, 30)], True), ([(0.4, 0), (0.4, 20)], True)],
    ids=["early pour", "pour under way", "early stone"],
)
def test_a_replay_warns_of_an_early_change_that_it_could_not_weigh(tmp_path, corners, warned):
    trace = tmp_path / "trace.csv"
    trace.write_text("".join(f"{t:.3f},{g:.2f}\n" for t, g in weigh(*corners, noise=0)))
    said = CliRunner().invoke(replay, [str(trace)]).output
    found = json.loads(CliRunner().invoke(replay, [str(trace), "--json"]).output)
    assert ("already moving" in said, bool(found["warnings"])) == (warned, warned)
