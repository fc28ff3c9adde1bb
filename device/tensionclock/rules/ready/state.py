"""Characters and their pools, as they are saved."""

from typing import Literal

from msgspec import Struct, field

Side = Literal["party", "gm"]
Lasts = Literal["conflict", "scene", "subplot", "adventure"]
PERIODS: tuple[Lasts, ...] = ("conflict", "scene", "subplot", "adventure")
MAX_ACTION_DICE = 99


class Limits(Struct):
    """The published limits, unless house rules change them."""

    least_per_move: int = 1
    most_per_move: int = 1
    capacity: int = 0
    """What one pool can hold; 0 for no limit."""
    spend_cap: int = 3
    per_adventure: int = 3


class Character(Struct):
    """A character's totals and pools."""

    name: str
    side: Side
    shown: bool
    points: int
    """Action points, less those readied."""
    allowance: int = 0
    """What a new adventure restores, if the GM gave this character more than the limit."""
    ready: int = 0
    special: dict[str, int] = {}
    """Specialised pools, by purpose."""
    moved: bool = False
    """Has readied in this round."""
    experience: int = 0
    aspects: dict[str, int] = {}
    """Experience pools, by aspect."""
    action_dice: tuple[int, ...] = ()
    """The faces of their latest spend, if players saw it."""
    key_secret: bool = False
    """Their key spells a former name, so players get another."""


class Group(Struct):
    """A pool that several characters share."""

    name: str
    members: tuple[str, ...]
    lasts: Lasts
    ready: int = 0
    asks: dict[str, int] = {}
    """How many points each would-be spender has asked for."""
    consents: dict[str, dict[str, bool]] = {}
    """For each spender, the members' answers."""


class Ledger(Struct):
    """All points that were ever granted are in a total, in a pool, spent or expired."""

    granted: int = 0
    spent: int = 0
    expired: int = 0


class Ready(Struct):
    """The characters, their pools, and the conflict under way."""

    on: bool = False
    limits: Limits = field(default_factory=Limits)
    characters: dict[str, Character] = {}
    groups: dict[str, Group] = {}
    round: int = 0
    """0 outside a conflict."""
    ledger: Ledger = field(default_factory=Ledger)

    def shown(self, *characters: str) -> bool:
        return all(self.characters[key].shown for key in characters)
