import threading

import psutil
import pytest
import serial

from tensionclock.config import load
from tensionclock.drivers import pod
from tensionclock.errors import UserError
from tensionclock.sensing.lines import pod_line
from tests.support.pod import Cable, Listener, send_on_opening
from tests.support.waiting import until


@pytest.fixture
def listen(monkeypatch):
    monkeypatch.setattr(pod, "RETRY_S", 0.01)
    monkeypatch.setattr(pod, "READ_S", 0.01)
    monkeypatch.setattr(pod, "STALE_S", 0.01)
    made = []

    def listen(cable=None, **settings):
        made.append(Listener(cable or Cable(), **settings))
        return made[-1]

    yield listen
    for box in made:
        box.pod.close()
        box.cable.pull()


def weigh(box, counts):
    def heard():
        box.cable.send(pod_line(counts, 100 * counts, counts, False, False))
        return box.readings and box.readings[-1].value == counts

    until(heard)


def test_it_reconnects_after_each_unplugging_and_leaks_nothing(listen):
    before = psutil.Process().num_fds()
    box = listen()
    for counts in range(1, 9):
        weigh(box, counts)
        box.says("connected")
        box.cable.send(b"$TC1,9,")
        box.cable.pull()
        box.says("unplugged")
        box.cable = Cable()
    box.pod.close()
    box.cable.pull()
    assert psutil.Process().num_fds() <= before
    assert "pod" not in [thread.name for thread in threading.enumerate()]


def test_what_the_pod_kept_while_nobody_read_is_no_reading(listen, monkeypatch):
    cable = Cable()
    send_on_opening(monkeypatch, cable, pod_line(1, 100, 999, True, True) * 2)
    box = listen(cable)
    weigh(box, 5)
    assert {reading.value for reading in box.readings} == {5}


def test_silence_and_gibberish_are_named_and_outlived(listen, monkeypatch):
    monkeypatch.setattr(pod, "SILENCE_S", 0.2)
    box = listen()
    box.says("sends nothing")
    until(lambda: box.cable.send(b"\xfe\x80?") or "pod.baud" in box.links[-1])
    weigh(box, 5)


def test_unplugged_stands_even_while_the_float_switch_has_a_fault(listen):
    box = listen(float_pin=24)
    box.pod._switch.fault = "No pin."
    weigh(box, 1)
    box.cable.pull()
    box.says("unplugged")
    looks = []
    box.buses.pod_port = lambda: looks.append(None)
    until(lambda: len(looks) > 2)
    assert box.links[-1].endswith("the game goes on without it. No pin.")


def test_a_busy_port_is_waited_for_and_stopping_frees_it(listen):
    cable = Cable()
    with serial.Serial(cable.port, exclusive=True):
        box = listen(cable)
        box.says("in use")
    weigh(box, 1)
    for _ in range(50):
        box.pod.stop()
        box.pod.start()
    weigh(box, 2)
    box.pod.stop()
    until(lambda: "pod" not in [thread.name for thread in threading.enumerate()])
    serial.Serial(cable.port, exclusive=True).close()
    box.pod.start()
    weigh(box, 3)


def test_a_hobby_scale_has_no_float_to_reverse(listen):
    box = listen(float_reversed=True)
    box.cable.send(b"Reading: 1.5 kg\r\n")
    box.hears(value=1500, raw=False, float_up=False)
    box.cable.send(pod_line(1, 1, 1, False, False))
    box.hears(raw=True, float_up=True)


@pytest.mark.parametrize("upside_down", [False, True])
def test_a_float_switch_on_the_pi_needs_no_scale(listen, upside_down):
    box = listen(port="none", float_pin=24, float_reversed=upside_down)
    box.buses.pin_factory().pin(24).ground(True)
    until(lambda: box.floats == [upside_down, not upside_down])


def test_the_float_cannot_share_a_buttons_pin(tmp_path):
    (tmp_path / "box.toml").write_text("pod.float_pin = 17")
    with pytest.raises(UserError, match=r"buttons\.add and by pod\.float_pin"):
        load(tmp_path / "box.toml")
