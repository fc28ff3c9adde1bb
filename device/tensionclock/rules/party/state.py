"""Party Tension and all that it buys, as it is saved."""

from typing import Literal

from msgspec import Struct

BarSide = Literal["party", "antagonist"]


class Bar(Struct):
    """A progress bar: a plot of the party's, or an antagonist's."""

    name: str
    size: int
    side: BarSide
    size_hidden: bool
    marked: int = 0

    @property
    def full(self) -> bool:
        return self.marked == self.size


class Artefact(Struct):
    """A magic item that regains a charge in each interlude."""

    name: str
    charges: int
    most: int


class Offer(Struct, frozen=True):
    """A lucky break that waits for the party's answer."""

    text: str
    price: int
    bonus_dice: int


class Pastimes(Struct):
    """One character's part in an interlude."""

    activity: str | None = None
    for_coin: list[str] = []


class Interlude(Struct):
    """The activities on offer in an interlude, and who has picked which."""

    activities: tuple[str, ...]
    coin: bool
    picks: dict[str, Pastimes] = {}


class Party(Struct):
    """The party's Tension, and all that it can be spent on."""

    on: bool = False
    tension: int = 0
    reasons: tuple[str, ...] = (
        "Defeat in a scene",
        "A setback in a character's arc",
        "An antagonist's milestone",
        "The GM's call",
    )
    activities: tuple[str, ...] = ("Recover", "Unwind", "Gather information", "Acquire", "Prepare")
    bars: dict[str, Bar] = {}
    artefacts: dict[str, Artefact] = {}
    asks: dict[str, str] = {}
    """Lucky breaks asked for, by character. The party as a whole is the empty key."""
    offers: dict[str, Offer] = {}
    bonus_dice: int = 0
    interlude: Interlude | None = None

    def forget(self, character: str) -> None:
        self.asks.pop(character, None)
        if self.interlude:
            self.interlude.picks.pop(character, None)
