"""A first evening: install, reboot, play a day, and shut down from the menu."""

import base64
import json
from array import array
from collections.abc import Iterator

from reliability.harness import require
from tensionclock.signals import Button
from virtual_pi.board import Board, press
from virtual_pi.cards import Cards
from virtual_pi.machine import TOKEN, Machine, booted

MOST_EXPOSURE = 2.5
NO_PI = {"board-unsupported", "power-unknown", "pod-absent", "box-running"}
BEGAN = "ExecMainStartTimestampMonotonic"
EXPECTED_LOG = {"Listening on http://0.0.0.0:8642", "Wi-Fi is unavailable: no_radio"}
AUDIBLE = 1000
"""Of 32,767."""


def _loudest(machine: Machine, board: Board, *slaps: Button) -> int:
    machine.run(
        "arecord -q -D plughw:Loopback,1 -t raw -f S16_LE -r 48000 -c 2 -d 3 /run/heard &\n"
        "echo $! >/run/recorder; sleep 0.5"
    )
    board.slap(*slaps)
    heard = machine.run("tail --pid $(</run/recorder) -f /dev/null; base64 /run/heard")
    return max(map(abs, array("h", base64.b64decode(heard))))


def _day(machine: Machine, board: Board) -> Iterator[str]:
    refused, _ = machine.attempt("aplay -q -D plughw:vc4hdmi -d 1 /dev/zero")
    require(refused, "The HDMI card opened, so it tests nothing.")
    quiet, loud = _loudest(machine, board), _loudest(machine, board, Button.ADD)
    require(quiet == 0 and loud > AUDIBLE, f"The card peaked at {quiet} at rest, {loud} at a slap.")
    yield "A die is heard on the loopback card, beside a card that will not open."

    screens = set()
    for slap in range(1, 7):
        if slap > 1:
            board.slap(Button.ADD)
        machine.run("sleep 4")
        seen = machine.ask("/api/state")["dice"], board.dice()
        require(seen == (slap % 6,) * 2, f"After slap {slap}, the dice and the lights were {seen}.")
        screens.add(board.screen().tobytes())
    require(len(screens) == 6, "The screen did not change at every slap.")
    require(len(machine.ask("/api/gm/state")["last_roll"]["faces"]) == 6, "The day was not rolled.")
    yield "Six slaps through the kernel's GPIO filled the ring over SPI, and the screen over I2C."


def _health(machine: Machine) -> Iterator[str]:
    in_terminal = json.loads(machine.attempt("tensionclock doctor --json")[1])
    for report in in_terminal, machine.ask("/api/gm/doctor"):
        found = [it for it in report["findings"] if it["level"] != "ok"]
        require({it["code"] for it in found} <= NO_PI, f"The doctor found: {found}")
    require(TOKEN not in json.dumps(machine.ask("/api/gm/report")), "The report has the token.")
    yield "The doctor, in a terminal and in the sandbox, finds only what this machine lacks."

    exposure = machine.run("systemd-analyze security tensionclock | tail -1").split(": ")[1]
    score = float(exposure.split()[0])
    require(score <= MOST_EXPOSURE, f"The unit's exposure is {exposure}.")
    yield f"The unit's exposure score is {score}."


def run(cards: Cards, seed: int) -> Iterator[str]:
    card = cards.copy()
    with booted(card) as machine:
        machine.await_box()
        box, network = (
            int(machine.service(BEGAN, it)) for it in ("tensionclock", "NetworkManager")
        )
        said = machine.run("journalctl --boot --identifier tensionclock --output cat")
        faults = set(said.splitlines()) - EXPECTED_LOG
        require(not faults, f"It did not start cleanly:\n{said}")
        require(box < network, "The box waited for the network.")
        yield "Installed, and started by itself after a reboot, before the network."
        board = Board(machine)
        yield from _day(machine, board)
        yield from _health(machine)
        board.slap(Button.ADD, Button.ADD)
        require(machine.service("NRestarts") == "0", "The box had to be restarted.")
        board.hold(Button.SCALE)
        board.slap(Button.ROLL, Button.ADD, Button.SCALE)  # Shut down? Yes.
        machine.switch_off(press(Button.ADD))
    with booted(card) as machine:
        machine.await_box()
        require(machine.ask("/api/state")["dice"] == 2, "The game was not kept.")
        said = machine.run("journalctl --boot -1 --unit tensionclock --output cat")
        require("Listening" in said and "Traceback" not in said, f"The journal has:\n{said}")
    yield "The menu switched the machine off. The game and the journal were there next time."
