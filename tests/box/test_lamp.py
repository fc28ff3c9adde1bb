"""The GM's lamp, read from its mock pin."""

import pytest
from gpiozero import OutputDevice

from tensionclock.config import Config
from tensionclock.config.starting import last_good
from tensionclock.drivers.output import Output
from tensionclock.sim.buses import with_lamp
from tests.support.box import ADD, CLEAR, ROLL, VirtualBox
from tests.support.builder import wired
from tests.support.server import running


def hit(box):
    box.next_faces(1)
    box.slap(ROLL)


def test_it_is_lit_from_a_hit_until_the_last_is_revealed(box):
    box.next_faces(4)
    box.slap(ROLL)
    assert not box.buses.lamp_lit()
    hit(box)
    hit(box)
    box.wait(7 * 3600)
    for _ in range(2):
        assert box.buses.lamp_lit()
        box.slap(ROLL, CLEAR)
    assert not box.buses.lamp_lit()


def test_it_follows_a_dismissal_in_a_peek_and_undo(box):
    hit(box)
    box.press(ROLL)
    box.wait(1.1)
    box.slap(CLEAR)
    assert not box.buses.lamp_lit()
    box.slap(ADD)
    assert box.buses.lamp_lit()
    box.release(ROLL)  # So soon after a tap, it must still not be taken for a roll.
    box.hold(CLEAR)
    assert not box.buses.lamp_lit()


def test_a_hidden_timer_lights_it_until_a_peek_has_shown_that_it_ran_out(box):
    box.do("add_effect", effect="curse", name="Curse", amount=1, unit="dice", hidden=True)
    assert not box.buses.lamp_lit()
    box.slap(ADD)
    assert box.buses.lamp_lit()
    box.hold(ROLL, 2)
    assert not box.buses.lamp_lit()


def test_it_belongs_to_the_campaign_and_is_dark_only_while_the_box_is_off(tmp_path):
    with VirtualBox(tmp_path) as box:
        hit(box)
        first = box.engine.status.campaign
        box.do("new_campaign", name="Another")
        assert not box.buses.lamp_lit()
        box.do("open_campaign", name=first)
        assert box.buses.lamp_lit()
        box.restart()
        assert box.buses.lamp_lit()
    assert not box.buses.pin_factory().pin(box.config.lamp.pin).state


def test_it_moves_no_other_output_and_wakes_no_screen(box, monkeypatch):
    hit(box)
    box.wait(3600)
    box.box._health.stop()  # Its check of the screen keeps real time, so could come at any point.
    written, submit = [], Output._submit
    monkeypatch.setattr(Output, "_submit", lambda it, job: (written.append(it), submit(it, job)))
    for command, lit in (("dismiss", False), ("undo", True)):
        box.do(command)
        assert box.buses.lamp_lit() == lit
    assert {output.part for output in written} == {"lamp"}
    assert box.box.panel.picture(box.clock.now).dim


@pytest.mark.parametrize("face", [1, 4])
def test_a_fault_is_told_after_a_miss_as_after_a_hit_and_the_lamp_catches_up(box, face, caplog):
    box.buses.unplug("lamp")
    box.next_faces(face)
    box.slap(ROLL)
    assert caplog.text.count("The GM's lamp on GPIO 26 cannot be driven") == 1
    box.buses.plug("lamp")
    box.wait(0)
    assert box.buses.lamp_lit() == (face == 1)


def test_a_box_with_no_lamp_leaves_the_pin_alone(tmp_path):
    with VirtualBox(tmp_path, Config()) as box:
        hit(box)
        with OutputDevice(26, pin_factory=box.buses.pin_factory()) as free:
            assert [state.state for state in free.pin.states] == [False]


@pytest.mark.parametrize(
    ("config", "pin"),
    [(Config(), 26), (wired(lamp_pin=5), 5), (wired(buttons_add=26, pod_float_pin=25), 24)],
)
def test_the_simulator_finds_it_a_pin(config, pin):
    assert with_lamp(config).lamp.pin == pin


@pytest.mark.slow
def test_the_simulators_route_is_right_as_soon_as_the_cause_is_answered(tmp_path):
    file, data = tmp_path / "box.toml", tmp_path / "data"
    file.write_text("buttons.add = 26")
    with running(data, "--config", file) as sim:
        assert sim.get("/api/sim/lamp") == {"lit": False}
        for _ in range(10):
            sim.next_faces(1)
            sim.slap("roll")
            assert sim.get("/api/sim/lamp") == {"lit": True}
            sim.command("dismiss")
            assert sim.get("/api/sim/lamp") == {"lit": False}
        sim.command("undo")
        assert sim.get("/api/sim/outputs").keys() == {"segments", "sounds"}
    with running(data) as sim:
        assert sim.get("/api/sim/lamp") == {"lit": True}
    # A real box may fall back on this file, and must not drive a pin that nobody named.
    assert last_good(data).lamp.pin is None
