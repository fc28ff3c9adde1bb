"""Calibrating, diagnosing and recording."""

import pytest

from tensionclock.box.weighing import traces as traces_module
from tensionclock.rules.command import Refused
from tests.support.weighing import WeighingBox, start


@pytest.fixture
def box(tmp_path):
    with WeighingBox(tmp_path) as box:
        yield box


def calibrate(box, poured=500):
    box.do("calibrate", action="begin", grams=500)
    for grams in (0, poured):
        box.drop(grams, then=1)
        box.do("calibrate", action="next")
        box.rest(4)
    return box.gm.sensed.calibrating


def test_a_reversed_cell_is_named_and_still_weighs_after_a_restart(box):
    box.per_gram = -430
    assert "reversed" in calibrate(box).text
    box.restart()
    start(box)
    box.rest(3)
    box.drop(12)
    assert box.gm.sensed.suggestion.grams == pytest.approx(12, abs=0.3)
    assert box.sensor.stream.load_g == pytest.approx(512, abs=1)
    box.per_gram = 430
    box.rest(2)
    assert "reversed" in box.gm.sensed.trouble


def test_forgetting_the_water_keeps_the_old_calibration(box):
    assert "hardly changed" in calibrate(box, poured=0).text
    assert box.sensor.calibration.counts_per_gram == 215
    box.do("calibrate", action="next")
    assert box.gm.sensed.calibrating.step == "empty"


def test_a_weight_that_creeps_is_never_taken(box):
    box.do("calibrate", action="begin")
    box.rest(1)
    box.do("calibrate", action="next")
    box.rest(21, flow=1)
    assert "never settled" in box.gm.sensed.calibrating.text


def test_a_hobby_scale_in_grams_needs_no_calibration_and_may_stand_still(box):
    box.raw, box.per_gram, box.noise, box.offset = False, 1, 0, 0
    start(box)
    box.do("calibrate", action="begin")
    box.rest(6)
    assert "needs no calibration" in box.gm.sensed.calibrating.text
    box.drop(9)
    assert (box.gm.sensed.trouble, box.gm.sensed.suggestion.grams) == ("", 9)


@pytest.mark.parametrize(
    ("part", "fault", "named"),
    [
        ("cell", "saturated", "saturated"),
        ("cell", "silent", "disconnected"),
        ("noise", 0, "disconnected"),
        ("noise", 1500, "noisy"),
    ],
)
def test_a_faulty_cell_is_named_until_it_is_fixed(box, part, fault, named):
    start(box)
    healthy = getattr(box, part)
    setattr(box, part, fault)
    box.rest(12)
    assert named in box.gm.sensed.trouble
    setattr(box, part, healthy)
    box.rest(12)
    assert box.gm.sensed.trouble == ""


def test_recordings_stop_at_their_limits_and_none_is_thrown_away(box, monkeypatch):
    monkeypatch.setattr(traces_module, "MAX_BYTES", 400)
    monkeypatch.setattr(traces_module, "MAX_TRACES", 1)
    traces = box.sensor.traces
    for note in ("limit", "Delete one"):
        box.do("record_trace", on=True)
        traces.disk.submit(traces.newest_first).result()
        box.wait(0)
        box.rest(5)
        assert note in box.sensor.trace_note
        assert not box.gm.sensed.recording
    [trace] = traces.disk.submit(traces.newest_first).result()
    assert 380 < trace.size <= 400
    assert traces.read(trace.name).startswith(b"time_s,grams\n0.000,0.00\n0.100,")
    with pytest.raises(FileNotFoundError):
        traces.read("../" + box.assembly.database.path.name)


def test_next_without_a_calibration_is_refused(box):
    with pytest.raises(Refused, match="Begin one"):
        box.do("calibrate", action="next")
