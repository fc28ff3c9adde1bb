"""A game of Overflow, as it is saved."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Using = Literal["resolve", "stamina"]
Outcome = Literal[
    "success",
    "critical",
    "spilled",
    "dropped",
    "exhausted",
    "sank",
    "overflowed",
    "sank_and_overflowed",
]
Ending = Literal["sank", "overflowed", "both"]
Move = Literal["resolve", "stamina", "resist", "reclaim"]
Grams = Annotated[float, Meta(gt=0, le=100_000)]

_DISASTERS: tuple[Outcome, ...] = ("sank", "overflowed", "sank_and_overflowed")
OUTCOMES: dict[Move, tuple[Outcome, ...]] = {
    "resolve": ("success", "dropped", *_DISASTERS, "exhausted"),
    "stamina": ("success", "critical", "spilled", *_DISASTERS, "exhausted"),
    "resist": ("success", "dropped", *_DISASTERS),
    "reclaim": ("success", "dropped", "spilled", *_DISASTERS),
}
"""How each move can turn out."""
OUTCOME_NAMES: dict[Outcome, str] = {
    "success": "Success",
    "critical": "Critical",
    "spilled": "Spilled",
    "dropped": "Dropped",
    "exhausted": "Empty glass",
    "sank": "The Boat sank",
    "overflowed": "Overflowed",
    "sank_and_overflowed": "Sank and overflowed",
}
ENDINGS: dict[Ending | None, str] = {
    "sank": "The characters are lost, and the world is saved.",
    "overflowed": "The characters survive, and the world pays.",
    "both": "The characters are lost, and the world pays.",
    None: "The Boat still floats, and the water holds.",
}


class Bowls(Struct, frozen=True, forbid_unknown_fields=True):
    """What the gauges count against. Without a sensor, each move weighs the usual amount."""

    boat_holds_g: Grams = 150
    """The stones that sink or ground the Boat."""
    vessel_holds_g: Grams = 700
    """What brings the water to the rim. A stone in a floating Boat counts as its own weight."""
    stone_g: Grams = 8
    pour_g: Grams = 30


class Player(Struct):
    """One player's stones, water and bet."""

    name: str
    stones: int
    broken: bool = False
    glass_empty: bool = False
    bet: int | None = None
    """In the variant: how many stones this player's own Boat will take."""
    afloat: int = 0
    """In the variant: how many it has taken without sinking."""
    sunk: bool = False


class Declaration(Struct, frozen=True):
    """The move that a player is about to make."""

    player: str
    move: Move


class Result(Struct, frozen=True):
    """A move that was made, and how it turned out."""

    player: str
    move: Move
    outcome: Outcome
    grams: float | None


class Overflow(Struct):
    """One game of Overflow, under way or ended."""

    players: dict[str, Player]
    bowls: Bowls
    variant: bool = False
    boat_stones: int = 0
    boat_g: float = 0
    added_g: float = 0
    tests: int = 0
    declared: Declaration | None = None
    last: Result | None = None
    consequences: int = 0
    resistible: str | None = None
    """The player whose failure can still be resisted."""
    reclaimer: str | None = None
    """The player whose critical has earned a try for a stone."""
    sank: bool = False
    overflowed: bool = False
    ended: bool = False

    @property
    def ending(self) -> Ending | None:
        if not self.ended or not (self.sank or self.overflowed):
            return None
        return "both" if self.sank and self.overflowed else "sank" if self.sank else "overflowed"
