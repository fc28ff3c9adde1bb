"""Calibrating, diagnosing and recording."""

import pytest

from tensionclock.box.weighing import traces as traces_module
from tensionclock.rules.command import Refused
from tests.support.weighing import Bench, start


@pytest.fixture
def bench(tmp_path):
    with Bench(tmp_path) as bench:
        yield bench


def calibrate(bench, poured=500):
    bench.do("calibrate", action="begin", grams=500)
    for grams in (0, poured):
        bench.drop(grams, then=1)
        bench.do("calibrate", action="next")
        bench.rest(4)
    return bench.gm.sensed.calibrating


def test_a_reversed_cell_is_named_and_still_weighs_after_a_restart(bench):
    bench.per_gram = -430
    assert "reversed" in calibrate(bench).text
    bench.restart()
    start(bench)
    bench.rest(3)
    bench.drop(12)
    assert bench.gm.sensed.suggestion.grams == pytest.approx(12, abs=0.3)
    assert bench.sensor.stream.load_g == pytest.approx(512, abs=1)
    bench.per_gram = 430
    bench.rest(2)
    assert "reversed" in bench.gm.sensed.trouble


def test_forgetting_the_water_keeps_the_old_calibration(bench):
    assert "hardly changed" in calibrate(bench, poured=0).text
    assert bench.sensor.calibration.counts_per_gram == 215
    bench.do("calibrate", action="next")
    assert bench.gm.sensed.calibrating.step == "empty"


def test_a_weight_that_creeps_is_never_taken(bench):
    bench.do("calibrate", action="begin")
    bench.rest(1)
    bench.do("calibrate", action="next")
    bench.rest(21, flow=1)
    assert "never settled" in bench.gm.sensed.calibrating.text


def test_a_hobby_scale_in_grams_needs_no_calibration_and_may_stand_still(bench):
    bench.raw, bench.per_gram, bench.noise, bench.offset = False, 1, 0, 0
    start(bench)
    bench.do("calibrate", action="begin")
    bench.rest(6)
    assert "needs no calibration" in bench.gm.sensed.calibrating.text
    bench.drop(9)
    assert (bench.gm.sensed.trouble, bench.gm.sensed.suggestion.grams) == ("", 9)


@pytest.mark.parametrize(
    ("part", "fault", "named"),
    [
        ("cell", "saturated", "saturated"),
        ("cell", "silent", "disconnected"),
        ("noise", 0, "disconnected"),
        ("noise", 1500, "noisy"),
    ],
)
def test_a_faulty_cell_is_named_until_it_is_fixed(bench, part, fault, named):
    start(bench)
    healthy = getattr(bench, part)
    setattr(bench, part, fault)
    bench.rest(12)
    assert named in bench.gm.sensed.trouble
    setattr(bench, part, healthy)
    bench.rest(12)
    assert bench.gm.sensed.trouble == ""


def test_recordings_stop_at_their_limits_and_none_is_thrown_away(bench, monkeypatch):
    monkeypatch.setattr(traces_module, "MOST_BYTES", 400)
    monkeypatch.setattr(traces_module, "MOST_TRACES", 1)
    traces = bench.sensor.traces
    for note in ("limit", "Delete one"):
        bench.do("record_trace", on=True)
        traces.disk.submit(traces.newest_first).result()
        bench.wait(0)
        bench.rest(5)
        assert note in bench.sensor.trace_note
        assert not bench.gm.sensed.recording
    [trace] = traces.disk.submit(traces.newest_first).result()
    assert 380 < trace.size <= 400
    assert traces.read(trace.name).startswith(b"time_s,grams\n0.000,0.00\n0.100,")
    with pytest.raises(FileNotFoundError):
        traces.read("../" + bench.assembly.database.path.name)


def test_next_without_a_calibration_is_refused(bench):
    with pytest.raises(Refused, match="Begin one"):
        bench.do("calibrate", action="next")
