"""What the detector finds, and what is suggested from it. Light enough to load at every start."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tensionclock.rules.overflow.state import Outcome, Using

Addition = Literal["stone", "pour"]
LastingKind = Literal[Addition, "removed", "overflow"]
EventKind = Literal[LastingKind, "bump"]


class WeightEvent(NamedTuple):
    """One change of weight. `grams` is the lasting change: negative for a loss."""

    kind: EventKind
    start_s: float
    end_s: float
    grams: float
    held_g: float = 0
    """The most that was gained for a moment: what arrived, before any water ran off."""
    sudden: bool = False
    """That gain came at once, as a stone's does."""

    @property
    def is_addition(self) -> bool:
        return self.kind in ("stone", "pour")

    @property
    def is_overflow(self) -> bool:
        return self.kind == "overflow"


class Suggestion(Struct, frozen=True):
    """What the weight says of the move in hand. Only the Referee can make it count."""

    kind: LastingKind
    grams: float
    """The weight moved: never negative."""
    outcome: Outcome
    using: Using | None
    """What it looks like, for when nothing was declared."""
