"""What happened: the GM's account of it, and the part that the table may know."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from tensionclock.rules.dice import Roll, SeenRoll, seen
from tensionclock.rules.overflow.state import Move, Outcome

Kind = Literal[
    "add",
    "roll",
    "throw",
    "clear",
    "watch",
    "time",
    "correction",
    "scale",
    "mode",
    "pause",
    "resume",
    "reveal",
    "effect",
    "light",
    "last_die",
    "effect_ended",
    "settings",
    "declare",
    "success",
    "failure",
    "broken",
    "bet",
    "last_round",
    "ending_sank",
    "ending_overflowed",
    "ending_both",
    "ending_neither",
    "cast",
    "conflict",
    "ready",
    "consent",
    "spend",
    "tension_gained",
    "tension_paid",
    "bar",
    "bar_full",
    "fortune",
    "offer",
    "party",
    "undo",
    "redo",
    "campaign",
]


class News(Struct, frozen=True, omit_defaults=True):
    """Something that everyone at the table may know.

    `text` is only for people to read, and may be reworded. A program goes by the other fields.
    News from a campaign's past may lack those after `of`.
    """

    kind: Kind
    text: str
    count: int = 0
    """How many dice, points or boxes. After a change of party Tension, how much there is."""
    roll: SeenRoll | None = None
    of: int = 0
    """A bar's size, or 0 while that is hidden."""
    name: str = ""
    """Of the mode, scale, Watch, effect, bar, character or player that it is about."""
    detail: str = ""
    """Words to show under a heading, such as a reason, an offer, or what was undone."""
    change: int = 0
    """The party Tension gained, or paid if negative."""
    move: Move | None = None
    outcome: Outcome | None = None
    """In Overflow: the move that was made, and how it turned out."""


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that a command did."""

    text: str
    """For the GM's eyes."""
    news: News | None = None
    """None for a private event."""
    roll: Roll | None = None
    withheld: bool | None = None
    """Of a reveal: whether it kept a text from players. Older logs do not say."""


Events = Iterator[Event]


def public(kind: Kind, text: str, count: int = 0, roll: Roll | None = None, **more: Any) -> Event:
    """An event that holds no secret. `more` gives other fields of its news."""
    return Event(text, News(kind, text, count, seen(roll) if roll else None, **more), roll)


def private(text: str) -> Event:
    """An event that only the GM learns of."""
    return Event(text)
