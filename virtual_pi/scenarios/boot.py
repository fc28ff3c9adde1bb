"""How soon the box is of use, beside a bare service. This measures, and sets no limit."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from virtual_pi.board import LIT, WIRING, Board
from virtual_pi.cards import Cards
from virtual_pi.machine import booted, overlay

BOOTS = 3
BARE = Path(__file__).parents[1] / "bare"


def _boot(card: Path) -> tuple[float, float]:
    """Seconds to the first light and to the first die, with ADD being slapped from the start."""
    copy = overlay(card, card.with_name("once.qcow2"))
    with booted(copy, kernel_options=[f"SLAP_PIN={WIRING.buttons.add}"]) as machine:
        board = Board(machine)

        def first(level: int) -> float | None:
            machine.run("sleep 5")  # Looking takes time from the box.
            return next((at for at, levels in board.ring_frames() if max(levels) > level), None)

        die = machine.until("a die", lambda: first(LIT))
        return first(0) or die, die


def _measure(cards: Cards, *, bare: bool) -> list[float]:
    card = cards.copy()
    with booted(card) as machine:  # A first boot does more than later ones.
        machine.await_box()
        if bare:
            machine.write("/opt/bare.py", (BARE / "bare.py").read_text())
            machine.write("/etc/systemd/system/bare.service", (BARE / "bare.service").read_text())
            machine.run("systemctl disable tensionclock; systemctl enable bare")
        machine.switch_off()
    return [median(times) for times in zip(*(_boot(card) for _ in range(BOOTS)), strict=True)]


def run(cards: Cards, seed: int) -> Iterator[str]:
    times = _measure(cards, bare=False), _measure(cards, bare=True)
    for what, box, bare in zip(("First light", "First slap taken"), *times, strict=True):
        yield f"{what}: {box:.1f} s, against {bare:.1f} s for the bare service ({box / bare:.2f}×)."
