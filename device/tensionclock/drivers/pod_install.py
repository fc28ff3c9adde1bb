"""Putting the firmware on a Pico, through mpremote."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import serial

from tensionclock.drivers.pod import cannot_open
from tensionclock.drivers.usb import picos
from tensionclock.errors import UserError

FILES = ("hx711.py", "main.py")
STOP = b"TC1 STOP"
TIMEOUT_S = 60
# Runs on the Pico. Importing rp2 turns away any other kind of board before a file is touched.
SET_ASIDE = f"""
import os, rp2
names = os.listdir()
if "main.py" not in names or b"tensionclock" not in open("main.py", "rb").read(80):
    for name in {FILES}:
        if name in names:
            spare = name + ".old"
            while spare in names:
                spare += ".old"
            os.rename(name, spare)
            print("TC1 KEPT", name, spare)
"""


def firmware() -> Path:
    """Inside the package once installed; beside it in a checkout."""
    package = Path(__file__).parents[1]
    packed = package / "firmware"
    return packed if packed.is_dir() else package.parents[1] / "firmware"


def install(port: str | None) -> str:
    if find_spec("mpremote") is None:
        raise UserError(
            "Installing the firmware needs mpremote, from tensionclock's pod extra. "
            f"Run: {sys.executable} -m pip install mpremote"
        )
    port = port or _only_pico()
    try:
        # A running pod ignores Ctrl-C, which is all that mpremote would send.
        with serial.serial_for_url(port, 115200, write_timeout=2, exclusive=True) as connection:
            connection.write(STOP)
    except Exception as error:  # termios.error shares no base with pyserial's own.
        raise UserError(cannot_open(port, error, "--port")) from None
    # Without "resume", a soft reset would stop the timer that feeds the watchdog.
    steps = ["connect", f"port:{port}", "sleep", "0.3", "resume", "exec", SET_ASIDE]
    for name in FILES:
        steps += ["+", "fs", "cp", name, f":{name}"]
    printed = _mpremote(port, [*steps, "+", "reset"])
    renamed = re.findall(r"^TC1 KEPT (\S+) (\S+)", printed, re.MULTILINE)
    kept = [f"Kept the Pico's own {name} as {spare}." for name, spare in renamed]
    return "\n".join([*kept, f"The firmware is on {port}, and the pod is restarting."])


def _only_pico() -> str:
    found = picos()
    if not found:
        raise UserError(
            "No Pico with MicroPython is plugged in. Use a USB data cable. For a new Pico, hold "
            "BOOTSEL as you plug it in, and copy MicroPython's UF2 file to the drive that appears."
        )
    if len(found) > 1:
        raise UserError(f"There are Picos on {' and '.join(found)}. Choose one with --port.")
    return found[0]


def _mpremote(port: str, steps: list[str]) -> str:
    remedy = "Check that it is a Pico with MicroPython, plug it in again, and repeat the command."
    try:
        done = subprocess.run(
            [sys.executable, "-m", "mpremote", *steps],
            cwd=firmware(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=TIMEOUT_S,
        )
    except subprocess.TimeoutExpired:
        raise UserError(f"{port} did not answer in {TIMEOUT_S} seconds. {remedy}") from None
    if done.returncode:
        reason = done.stdout.strip().rpartition("\n")[2][:200]
        raise UserError(f"The firmware could not be put on {port} ({reason}). {remedy}")
    return done.stdout
