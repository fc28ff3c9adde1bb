"""Conflicts, their rounds, and the longer periods that group pools last for."""

from typing import Literal

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import Game
from tensionclock.rules.ready.characters import if_shown
from tensionclock.rules.ready.state import PERIODS, Lasts, Ready
from tensionclock.rules.words import counted


def require_conflict(ready: Ready) -> None:
    if not ready.round:
        raise Refused("no_conflict", "There is no conflict. The GM starts one.")


def _begin_round(ready: Ready, number: int) -> None:
    ready.round = number
    for character in ready.characters.values():
        character.moved = False


def _end(ready: Ready, period: Lasts) -> Events:
    """End this period and every shorter one."""
    ready.on = True
    yield public("conflict", f"The {period} ends")
    _begin_round(ready, 0)
    for character in ready.characters.values():
        character.points += character.ready + sum(character.special.values())
        character.ready, character.special, character.action_dice = 0, {}, ()
        if period == "adventure":
            restored = max(character.allowance, ready.limits.per_adventure)
            ready.ledger.granted += restored - character.points
            character.points = restored
    for group in ready.groups.values():
        if PERIODS.index(group.lasts) <= PERIODS.index(period):
            lost, group.ready, group.asks, group.consents = group.ready, 0, {}, {}
            ready.ledger.expired += lost
            if lost:
                event = public("conflict", f"{group.name} loses {counted(lost, 'point')}")
                yield if_shown(ready, ready.shown(*group.members), event)


class StartConflict(GameCommand, frozen=True, tag="start_conflict"):
    """Begin a conflict, at its first round."""

    label = "start a conflict"

    def play(self, game: Game, dice: Dice) -> Events:
        if game.ready.round:
            raise Refused("in_conflict", "A conflict is under way. End it first.")
        game.ready.on = True
        game.party.interlude = None
        _begin_round(game.ready, 1)
        yield public("conflict", "A conflict begins")


class NextRound(GameCommand, frozen=True, tag="next_round"):
    """Everyone may ready points again."""

    label = "next round"

    def play(self, game: Game, dice: Dice) -> Events:
        require_conflict(game.ready)
        _begin_round(game.ready, game.ready.round + 1)
        yield public("conflict", f"Round {game.ready.round}")


class EndConflict(GameCommand, frozen=True, tag="end_conflict"):
    """Personal points go back to their totals. Group pools that last a conflict lose theirs."""

    label = "end a conflict"

    def play(self, game: Game, dice: Dice) -> Events:
        require_conflict(game.ready)
        yield from _end(game.ready, "conflict")


class EndPeriod(GameCommand, frozen=True, tag="end_period"):
    """End a period and the shorter ones. A new adventure restores action points."""

    label = "end a period"
    period: Literal["scene", "subplot", "adventure"]

    def play(self, game: Game, dice: Dice) -> Events:
        game.party.interlude = None
        yield from _end(game.ready, self.period)
