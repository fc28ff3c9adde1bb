"""The tensionclock sensor pod: ten lines a second of weight, float switch and tray probe."""

import select
import sys
from binascii import crc32
from time import sleep_ms, sleep_us, ticks_diff, ticks_ms

import micropython
from hx711 import Hx711, average
from machine import WDT, Pin, Timer

DATA_PIN, CLOCK_PIN, FLOAT_PIN, TRAY_PIN = 2, 3, 4, 5

SETTLE_MS = 1000
PERIOD_MS = 100
EARLY_MS = 15  # The HX711 keeps its own time, and may run fast.
SILENT_MS = 500
GRACE_MS = 5000
WATCHDOG_MS = 8000
STOP = b"TC1 STOP"


class Host:
    """The USB port, which must never hold the pod up."""

    def __init__(self) -> None:
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable.register(sys.stdout, select.POLLOUT)
        self._heard = b""
        self._sequence = 0

    def send(self, now: int, counts: int | None, float_up: bool, tray_wet: bool) -> None:
        weight = "" if counts is None else counts
        body = f"TC1,{self._sequence},{now},{weight},{int(float_up)},{int(tray_wet)}"
        self._sequence = (self._sequence + 1) & 0xFFFF
        # Writing to a port that nobody reads would block for half a second.
        if self._writable.poll(0):
            check = crc32(body.encode())
            sys.stdout.buffer.write(f"${body}*{check:08X}\r\n".encode())

    def asks_to_stop(self) -> bool:
        """Drains the input, a little at a time so that a flood delays no reading."""
        for _ in range(64):
            if not self._readable.poll(0):
                break
            self._heard = (self._heard + sys.stdin.buffer.read(1))[-len(STOP) :]
            if self._heard == STOP:
                return True
        return False


def tray_is_wet(probe: Pin) -> bool:
    """The probe is live only for this moment, since a steady current would corrode it."""
    probe.init(Pin.IN, Pin.PULL_UP)
    sleep_us(500)
    wet = not probe.value()
    probe.init(Pin.OUT, value=0)
    return wet


def serve() -> WDT | None:
    """Runs until the host asks it to stop, and returns the watchdog if that is armed."""
    host, cell = Host(), Hx711(DATA_PIN, CLOCK_PIN)
    switch, probe = Pin(FLOAT_PIN, Pin.IN, Pin.PULL_UP), Pin(TRAY_PIN, Pin.OUT, value=0)
    started = ticks_ms()
    sleep_ms(SETTLE_MS)
    cell.take()
    watchdog, counts, silent, sent = None, [], False, ticks_ms()
    while not host.asks_to_stop():
        now = ticks_ms()
        counts += cell.take()
        due = PERIOD_MS - EARLY_MS if counts else PERIOD_MS if silent else SILENT_MS
        if ticks_diff(now, sent) >= due:
            host.send(now, average(counts), not switch.value(), tray_is_wet(probe))
            counts, silent, sent = [], not counts, now
        if watchdog:
            watchdog.feed()
        elif ticks_diff(now, started) >= GRACE_MS:
            # Until now Ctrl-C reached the REPL, so a pod can always be rescued.
            micropython.kbd_intr(-1)
            watchdog = WDT(timeout=WATCHDOG_MS)
        sleep_ms(4)
    return watchdog


armed = serve()
micropython.kbd_intr(3)
if armed:
    # A watchdog cannot be stopped, so keep it fed while new firmware is copied.
    feeder = Timer(period=1000, callback=lambda _: armed.feed())
