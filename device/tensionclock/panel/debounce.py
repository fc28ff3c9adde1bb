"""Bouncing edges in, clean ones out. The first edge counts at once, and a lockout follows."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from tensionclock.signals import Button


class ButtonChange(NamedTuple):
    """A clean press or release."""

    at: float
    button: Button
    down: bool


@dataclass(slots=True)
class _Contact:
    down: bool
    locked_until: float = -inf
    to_read: bool = False
    ignored: ButtonChange | None = None
    """The last edge that fell inside the lockout."""


class Debouncer:
    """Filters the four buttons' edges."""

    def __init__(self, is_down: Callable[[Button], bool], lockout: float) -> None:
        self._is_down = is_down
        self._lockout = lockout
        self._debouncer = {button: _Contact(is_down(button)) for button in Button}

    @property
    def down(self) -> list[Button]:
        return [button for button, contact in self._debouncer.items() if contact.down]

    @property
    def deadline(self) -> float | None:
        return min((c.locked_until for c in self._debouncer.values() if c.to_read), default=None)

    def edge(self, button: Button, down: bool, now: float) -> list[ButtonChange]:
        contact = self._debouncer[button]
        if now < contact.locked_until:
            contact.ignored, contact.to_read = ButtonChange(now, button, down), True
            return []
        changes = self._overdue(now)
        if down != contact.down:
            changes.append(ButtonChange(now, button, down))
        self._lock(contact, down, now)
        return changes

    def settle(self, now: float) -> list[ButtonChange]:
        """Read each pin whose lockout has ended: a short slap is over before its lockout is."""
        changes = []
        for button, contact in self._debouncer.items():
            if contact.to_read and now >= contact.locked_until:
                down, ignored = self._is_down(button), contact.ignored
                contact.to_read, contact.ignored = False, None
                if down != contact.down:
                    at = ignored.at if ignored and ignored.down == down else now
                    changes.append(ButtonChange(at, button, down))
                    self._lock(contact, down, now)
        return sorted(changes)

    def _overdue(self, now: float) -> list[ButtonChange]:
        """A busy box may hear a new edge before it has read the pins again.

        They have moved on by then, so go by the last edge of each lockout that has ended.
        """
        changes = []
        for contact in self._debouncer.values():
            if contact.ignored and contact.to_read and now >= contact.locked_until:
                if contact.ignored.down != contact.down:
                    changes.append(contact.ignored)
                contact.down, contact.ignored = contact.ignored.down, None
        return sorted(changes)

    def _lock(self, contact: _Contact, down: bool, now: float) -> None:
        contact.down, contact.ignored = down, None
        contact.locked_until, contact.to_read = now + self._lockout, True
