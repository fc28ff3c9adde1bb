"""Torches, spells and all else that runs out."""

from typing import Annotated, Literal

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Effect, Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.telling_time import DAY_HOURS, WEEK_DAYS
from tensionclock.rules.words import Key, Name

MAX_EFFECTS = 100

Amount = Annotated[int, Meta(ge=1, le=999)]
Unit = Literal["hours", "days", "weeks"]
UNIT_HOURS: dict[Unit, int] = {"hours": 1, "days": DAY_HOURS, "weeks": WEEK_DAYS * DAY_HOURS}


def tick(game: Game, hours: int) -> Events:
    for effect in game.effects.values():
        effect.hours_left -= hours
    yield from end_within(game, minutes=0)


def end_within(game: Game, minutes: int) -> Events:
    """End each effect that has no more than `minutes` left."""
    for key, effect in list(game.effects.items()):
        if effect.hours_left * 60 <= minutes:
            yield from _end(game, key)


def _end(game: Game, key: str) -> Events:
    name = game.effects.pop(key).name
    yield public("effect_ended", f"{name} ends", name=name)


class AddEffect(GameCommand, frozen=True, tag="add_effect"):
    """Start an effect."""

    label = "start an effect"
    effect: Key
    name: Name
    amount: Amount
    unit: Unit

    def play(self, game: Game, dice: Dice) -> Events:
        claim(game.effects, self.effect, "effect", MAX_EFFECTS)
        game.effects[self.effect] = Effect(self.name, self.amount * UNIT_HOURS[self.unit])
        yield public("effect", f"{self.name} begins")


class EditEffect(GameCommand, frozen=True, tag="edit_effect"):
    """Rename an effect, or say how long it has left."""

    label = "change an effect"
    effect: Key
    name: Name | None = None
    amount: Amount | None = None
    unit: Unit = "hours"

    def play(self, game: Game, dice: Dice) -> Events:
        effect = find(game.effects, self.effect, "effect")
        if self.name is None and self.amount is None:
            raise Refused("no_change", "Give the effect a new name or a new amount.")
        effect.name = self.name or effect.name
        if self.amount is not None:
            effect.hours_left = self.amount * UNIT_HOURS[self.unit]
        yield public("effect", f"{effect.name} changes")


class EndEffect(GameCommand, frozen=True, tag="end_effect"):
    """End an effect early."""

    label = "end an effect"
    effect: Key

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.effects, self.effect, "effect")
        yield from _end(game, self.effect)
