"""What players may know. The panel, the players' routes and subscribers get only this.

It is a type of its own, not the GM's view with fields removed, and holds no counter, id or time
that a secret could move. So two games that differ only in their secrets have equal player views.
"""

from typing import Any

from msgspec import Struct

from tensionclock.engine.views.cues import TimedCue, cues_for
from tensionclock.rules import telling_time
from tensionclock.rules.dice import SeenRoll, odds, seen
from tensionclock.rules.game import (
    DiceMode,
    Game,
    Headlines,
    KeptNews,
    Mode,
    RealDice,
    Scale,
    Watches,
)
from tensionclock.rules.kept_news import kept_news
from tensionclock.rules.overflow.view import OverflowView, overflow_view
from tensionclock.rules.party.view import PartyView, party_view
from tensionclock.rules.ready import view as ready
from tensionclock.rules.time_left import on_last_die, players_words, torch_burnt
from tensionclock.rules.viewing import view_of


class SeenEffect(Struct, frozen=True, omit_defaults=True):
    """An effect as players know it: its time left is in words."""

    name: str
    words: str
    light: bool = False
    last_die: bool = False
    """The next die ends it."""


class Awaited(Struct, frozen=True):
    """The real dice that the GM is to throw."""

    count: int
    secret: bool
    wants: RealDice


class CommonView(Struct, frozen=True):
    """The fields that have the same type in both views."""

    campaign: str
    mode: Mode
    scale: Scale | None
    dice: int
    label: str
    detail: str
    paused: bool
    odds: float
    torch: bool
    torch_burnt: int
    """How far the Delve torch has burnt down: 0 to 5, or 6 when it is out."""
    watches: Watches
    date: telling_time.Date | None
    awaiting: Awaited | None
    overflow: OverflowView | None
    dice_mode: DiceMode
    """The mode that Overflow last took the ring from."""
    ready_pools: ready.ReadyView
    characters: tuple[ready.SeenCharacter, ...]
    groups: tuple[ready.SeenGroup, ...]
    party: PartyView
    news: Headlines
    cues: tuple[TimedCue, ...]
    """The sounds of that news."""
    kept_news: tuple[KeptNews, ...]
    """The reveals, action dice and fortune roll that still stand, oldest first."""

    @property
    def overflow_under_way(self) -> OverflowView | None:
        game = self.overflow
        return game if game and not game.ended and self.mode == "overflow" else None


class PlayerView(CommonView, frozen=True):
    """The game as players may know it."""

    last_roll: SeenRoll | None
    effects: tuple[SeenEffect, ...]


def common_fields(game: Game, campaign: str, brimming: bool, *, secrets: bool) -> dict[str, Any]:
    return {
        "campaign": campaign,
        "mode": game.mode,
        "scale": game.scale,
        "dice": game.dice,
        "label": telling_time.label(game),
        "detail": telling_time.detail(game),
        "paused": game.paused,
        "odds": odds(game.dice),
        "torch": game.scale == "delve" and game.options.show_torch,
        "torch_burnt": torch_burnt(game),
        "watches": game.watches,
        "date": telling_time.date(game) if game.calendar.shown else None,
        "awaiting": game.awaiting
        and Awaited(game.awaiting.count, game.mode == "clock", game.options.real_dice),
        "overflow": game.overflow and overflow_view(game.overflow, brimming),
        "dice_mode": game.dice_mode,
        "ready_pools": view_of(ready.ReadyView, game.ready),
        "characters": ready.characters(game.ready, secrets=secrets),
        "groups": ready.groups(game.ready, secrets=secrets),
        "party": party_view(game.party, secrets=secrets),
        "news": game.headlines,
        "cues": cues_for(game.headlines.items),
        "kept_news": kept_news(game),
    }


def player_view(game: Game, campaign: str = "", brimming: bool = False) -> PlayerView:
    return PlayerView(
        **common_fields(game, campaign, brimming, secrets=False),
        last_roll=seen(game.last_roll) if game.last_roll else None,
        effects=tuple(
            SeenEffect(it.name, players_words(game, it), it.light, on_last_die(game, it))
            for it in game.effects.values()
            if not it.hidden
        ),
    )
