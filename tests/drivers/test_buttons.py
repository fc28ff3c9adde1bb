import threading

import pytest
from gpiozero import LED

from tensionclock.errors import UserError
from tensionclock.signals import Button


def test_each_button_reports_both_edges_and_needs_no_thread(rig):
    box, edges = rig(buttons={"add": 5}, sound={"output": "none"}), []
    threads = set(threading.enumerate())
    box.parts.listen(lambda *edge: edges.append(edge))
    for button in Button:
        for down in (True, False):
            box.buses.press(button, down)
            assert box.parts.is_down(button) is down
    assert edges == [(button, down) for button in Button for down in (True, False)]
    assert set(threading.enumerate()) <= threads
    box.buses.pin_factory().pin(5).drive_low()
    assert edges[-1] == (Button.ADD, True)


def test_a_button_that_is_down_at_start_up_reads_as_down(rig):
    box, edges = rig(), []
    box.buses.press(Button.CLEAR, True)
    box.parts.listen(lambda *edge: edges.append(edge))
    assert [button for button in Button if box.parts.is_down(button)] == [Button.CLEAR]
    box.buses.press(Button.CLEAR, False)
    assert edges == [(Button.CLEAR, False)]


def test_an_exception_does_not_silence_the_buttons(rig):
    box, edges = rig(), []

    def clumsy(button, down):
        edges.append(button)
        raise RuntimeError

    box.parts.listen(clumsy)
    box.buses.press(Button.ADD, True)
    box.buses.press(Button.ROLL, True)
    assert edges == [Button.ADD, Button.ROLL]


def test_a_busy_pin_is_named_and_the_others_are_let_go(rig):
    box = rig()
    with (
        LED(22, pin_factory=box.buses.pin_factory()),
        pytest.raises(UserError, match=r"GPIO 22, for the CLEAR button.*buttons\.clear"),
    ):
        box.parts.listen(print)
    box.parts.listen(lambda *_: None)
    box.buses.press(Button.ADD, True)
    assert box.parts.is_down(Button.ADD)
