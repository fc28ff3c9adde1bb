"""A box that hangs comes back by itself, with its game."""

from collections.abc import Iterator

from reliability.harness import require
from tensionclock.signals import Button
from virtual_pi.board import Board
from virtual_pi.cards import Cards
from virtual_pi.machine import booted


def run(cards: Cards, seed: int) -> Iterator[str]:
    with booted(cards.copy()) as machine:
        machine.await_box()
        board = Board(machine)
        board.slap(Button.ADD, Button.ADD)
        machine.run("sleep 40")
        require(machine.service("NRestarts") == "0", "The watchdog restarted a healthy box.")
        began = machine.uptime()
        machine.run(f"kill -STOP {machine.service('MainPID')}")
        machine.until("the watchdog", lambda: machine.service("NRestarts") == "1")
        machine.await_box()
        took = machine.uptime() - began
        machine.run("journalctl --boot UNIT=tensionclock.service UNIT_RESULT=watchdog --grep .")
        board.slap(Button.ADD)
        machine.until("a third die on the ring", lambda: board.dice() == 3)
        yield f"A frozen box was playing again after {took:.0f} s, with its game."
