"""Overflow as everyone sees it: the game has no secrets."""

from msgspec import Struct

from tensionclock.rules.overflow.state import (
    BetResult,
    Bowls,
    Declaration,
    Ending,
    Overflow,
    Result,
)
from tensionclock.rules.viewing import view_of

NEARLY = 0.95
"""A gauge is an estimate, so only the Referee's word fills it."""


class SeenPlayer(Struct, frozen=True):
    """A player of Overflow, in the views."""

    player: str
    name: str
    stones: int
    broken: bool
    glass_empty: bool
    bet: int | None
    afloat: int
    sunk: bool
    bet_result: BetResult | None
    dealt: int | None
    """The stones that the player began with."""

    @property
    def may_resolve(self) -> bool:
        return not (self.broken or self.sunk)


class OverflowView(Struct, frozen=True):
    """A game of Overflow, in the views."""

    players: tuple[SeenPlayer, ...]
    boat_stones: int
    consequences: int
    ending: Ending | None
    water: float
    """How near the water is to the rim, from 0 to 1."""
    boat: float
    """How near the Boat is to sinking. In the variant, the nearest of those afloat."""
    brimming: bool
    bowls: Bowls
    variant: bool
    tests: int
    declared: Declaration | None
    last: Result | None
    resistible: str | None
    reclaimer: str | None
    sank: bool
    overflowed: bool
    last_round: bool
    ended: bool


def _gauge(grams: float, holds: float, happened: bool) -> float:
    return 1.0 if happened else round(min(max(grams / holds, 0.0), NEARLY), 3)


def overflow_view(game: Overflow, brimming: bool = False) -> OverflowView:
    bowls, players = game.bowls, game.players.values()
    boat_g, added_g = game.boat_g, game.added_g
    if game.variant:
        boat_g = max((it.afloat for it in players if not it.sunk), default=0) * bowls.stone_g
        added_g /= len(players)
    return view_of(
        OverflowView,
        game,
        players=tuple(view_of(SeenPlayer, it, player=key) for key, it in game.players.items()),
        water=max(_gauge(added_g, bowls.vessel_holds_g, game.overflowed), NEARLY * brimming),
        boat=_gauge(boat_g, bowls.boat_holds_g, game.sank),
        brimming=brimming,
        last_round=(game.sank or game.overflowed) and not game.ended,
    )
