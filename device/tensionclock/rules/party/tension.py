"""Earning and paying party Tension."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Game
from tensionclock.rules.party.state import Party
from tensionclock.rules.settings import set_given
from tensionclock.rules.words import Name, is_visible

Names = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=20)]


def in_use(game: Game) -> Party:
    """Using the mechanic switches it on."""
    game.party.on = True
    return game.party


def gain(party: Party, amount: int, reason: str) -> Events:
    party.tension += amount
    words = f"Party Tension +{amount}: {reason}"
    yield public("tension_gained", words, party.tension, change=amount, detail=reason)


def pay(party: Party, price: int, what: str) -> Events:
    if price > party.tension:
        message = f"That costs {price} Tension, and the party has {party.tension}."
        raise Refused("not_enough_tension", message)
    party.tension -= price
    if price:
        words = f"Party Tension -{price}: {what}"
        yield public("tension_paid", words, party.tension, change=-price, detail=what)


class GainTension(GameCommand, frozen=True, tag="gain_tension"):
    """The party earns Tension from a setback."""

    label = "gain Tension"
    amount: Annotated[int, Meta(ge=1, le=99)] = 1
    reason: Annotated[str, Meta(max_length=200)] = ""

    def play(self, game: Game, dice: Dice) -> Events:
        reason = self.reason.strip() if is_visible(self.reason) else "The GM's call"
        yield from gain(in_use(game), self.amount, reason)


class ConfigureParty(GameCommand, frozen=True, tag="configure_party_tension"):
    """Switch party Tension on or off, correct it, or edit the usual reasons and activities."""

    label = "change party Tension"
    on: bool | None = None
    tension: Annotated[int, Meta(ge=0, le=9999)] | None = None
    reasons: Names | None = None
    activities: Names | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        set_given(game.party, self)
        yield public("settings", "Party Tension changed")
