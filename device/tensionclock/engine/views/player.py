"""What players may know. The panel and the player routes are handed this and nothing else."""

from typing import Any

from msgspec import Struct

from tensionclock.rules import telling_time
from tensionclock.rules.dice import SeenRoll, odds, seen
from tensionclock.rules.game import Game, Headlines, Mode, RealDice, Scale, Watches
from tensionclock.rules.overflow.view import OverflowView, overflow_view
from tensionclock.rules.party.view import PartyView, party_view
from tensionclock.rules.ready.view import (
    ReadyView,
    SeenCharacter,
    SeenGroup,
    characters,
    groups,
    ready_view,
)


class SeenEffect(Struct, frozen=True):
    name: str
    words: str


class Awaited(Struct, frozen=True):
    """The real dice that the GM is to throw."""

    count: int
    secret: bool
    wants: RealDice


class Surface(Struct, frozen=True):
    """The fields that hold no secret, and so are the same in both views."""

    campaign: str
    mode: Mode
    scale: Scale | None
    dice: int
    label: str
    detail: str
    paused: bool
    odds: float
    torch: bool
    watches: Watches
    date: telling_time.Date | None
    awaiting: Awaited | None
    overflow: OverflowView | None
    ready_pools: ReadyView
    news: Headlines


class PlayerView(Surface, frozen=True):
    last_roll: SeenRoll | None
    effects: tuple[SeenEffect, ...]
    characters: tuple[SeenCharacter, ...]
    groups: tuple[SeenGroup, ...]
    party: PartyView


def surface(game: Game, campaign: str, brimming: bool) -> dict[str, Any]:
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
        "watches": game.watches,
        "date": telling_time.date(game) if game.calendar.shown else None,
        "awaiting": game.awaiting
        and Awaited(game.awaiting.count, game.mode == "clock", game.options.real_dice),
        "overflow": game.overflow and overflow_view(game.overflow, brimming),
        "ready_pools": ready_view(game.ready),
        "news": game.headlines,
    }


def player_view(game: Game, campaign: str = "", brimming: bool = False) -> PlayerView:
    return PlayerView(
        **surface(game, campaign, brimming),
        last_roll=seen(game.last_roll) if game.last_roll else None,
        characters=characters(game.ready, secrets=False),
        groups=groups(game.ready, secrets=False),
        party=party_view(game.party, secrets=False),
        effects=tuple(
            SeenEffect(effect.name, telling_time.span(game, effect.hours_left))
            for effect in game.effects.values()
        ),
    )
