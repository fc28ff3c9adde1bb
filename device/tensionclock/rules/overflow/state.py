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
BetResult = Literal["won", "lost"]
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
    bet_result: BetResult | None = None
    dealt: int | None = None
    """The stones that the player began with. Older saves do not say."""

    def settle_bet(self, *, ended: bool = False) -> bool:
        """Whether this settled it. A bet is settled once, and then stays so."""
        if self.bet is None or self.bet_result:
            return False
        if self.afloat >= self.bet:
            self.bet_result = "won"
        elif self.sunk or ended:
            self.bet_result = "lost"
        return self.bet_result is not None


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
    assumed_g: float | None = None
    """What the last move was taken to weigh, for want of a measure. Older saves do not say."""
    consequences: int = 0
    resistible: str | None = None
    """The player whose failure can still be resisted."""
    reclaimer: str | None = None
    """The player whose critical has earned a try for a stone."""
    sank: bool = False
    overflowed: bool = False
    ended: bool = False

    def __post_init__(self) -> None:
        for player in self.players.values():  # Older saves hold no results.
            player.settle_bet(ended=self.ended)

    @property
    def ending(self) -> Ending | None:
        if not self.ended or not (self.sank or self.overflowed):
            return None
        return "both" if self.sank and self.overflowed else "sank" if self.sank else "overflowed"
