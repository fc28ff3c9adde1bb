"""The HX711, clocked by PIO: a clock left high for 60 microseconds would power it down."""

import rp2
from machine import Pin

CYCLES_PER_SECOND = 1_000_000
RAILS = (-0x800000, 0x7FFFFF)


# The assembler supplies these names. Nothing here can stall while the clock is high.
# ruff: noqa: F821
@rp2.asm_pio(sideset_init=rp2.PIO.OUT_LOW, in_shiftdir=rp2.PIO.SHIFT_LEFT)
def conversion() -> None:
    wait(0, pin, 0).side(0)
    set(x, 23).side(0)
    label("bit")
    nop().side(1).delay(1)
    in_(pins, 1).side(0)
    jmp(x_dec, "bit").side(0)
    nop().side(1).delay(1)  # The 25th pulse asks for channel A at a gain of 128.
    push(noblock).side(0)
    wait(1, pin, 0).side(0)  # A data wire stuck low must not read as a weight of zero.


class Hx711:
    """The load cell's converter, read by a PIO state machine."""

    def __init__(self, data: int, clock: int) -> None:
        self._machine = rp2.StateMachine(
            0,
            conversion,
            freq=CYCLES_PER_SECOND,
            in_base=Pin(data, Pin.IN, Pin.PULL_UP),  # With no chip, it is never ready.
            sideset_base=Pin(clock),
        )
        self._machine.active(1)

    def take(self) -> list[int]:
        """The conversions made since the last call. Never waits."""
        counts = []
        while self._machine.rx_fifo():
            word = self._machine.get()
            counts.append((word ^ 0x800000) - 0x800000)
        return counts


def average(counts: list[int]) -> int | None:
    """One figure for a line. A board set to 80 a second is averaged, unless it saturated."""
    for rail in RAILS:
        if rail in counts:
            return rail
    return sum(counts) // len(counts) if counts else None
