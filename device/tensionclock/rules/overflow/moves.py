"""What players do with their stones and water."""

from typing import Annotated

from msgspec import Meta, structs

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Event, Events, Kind, private, public
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import find
from tensionclock.rules.overflow.state import (
    OUTCOME_NAMES,
    OUTCOMES,
    Declaration,
    Move,
    Outcome,
    Overflow,
    Player,
    Result,
    Using,
)
from tensionclock.rules.words import Key

CONSEQUENCES = 2
PASSES = ("success", "critical")

Weighed = Annotated[float, Meta(ge=0, le=100_000, description="The weight moved, if measured")]


def in_play(game: Game) -> Overflow:
    if game.overflow is None or game.overflow.ended:
        raise Refused("no_overflow", "No game of Overflow is under way. Start one.")
    if game.mode != "overflow":
        raise Refused("wrong_mode", "Overflow is put away. Change the mode first.")
    return game.overflow


def _mover(overflow: Overflow, key: str, move: Move) -> Player:
    """The player, if the rules let them make this move now."""
    player = find(overflow.players, key, "player")
    if move == "resolve" and player.broken:
        raise Refused("broken", f"{player.name} is Broken, and can test only Stamina.")
    if move == "resist":
        if overflow.resistible is None:
            raise Refused("nothing_to_resist", "There is no failure that can be resisted.")
        if overflow.resistible == key:
            raise Refused("own_failure", "Only another player can resist a failure.")
        if not player.stones:
            raise Refused("no_stones", f"{player.name} has no stone to resist with.")
    if move == "reclaim":
        if overflow.reclaimer != key:
            raise Refused("no_critical", "Only a critical earns a try for a stone, and only one.")
        if not (player.afloat if overflow.variant else overflow.boat_stones):
            raise Refused("empty_boat", "There is no stone in the Boat.")
    if move in ("resolve", "resist") and player.sunk:
        raise Refused("sunk", f"{player.name}'s Boat has sunk, and takes no more stones.")
    return player


def _settle(overflow: Overflow, result: Result) -> Player:
    player = _mover(overflow, result.player, result.move)
    if result.outcome not in OUTCOMES[result.move]:
        allowed = ", ".join(OUTCOMES[result.move])
        raise Refused("wrong_outcome", f"That cannot end in {result.outcome}. Choose: {allowed}.")
    overflow.declared, overflow.last = None, result
    overflow.assumed_g = _usual_g(overflow, result)
    return player


def _usual_g(overflow: Overflow, result: Result) -> float:
    if result.move != "stamina":
        return overflow.bowls.stone_g
    return 0 if result.outcome == "exhausted" else overflow.bowls.pour_g


def _announce(player: Player, result: Result, action: str, consequences: int = 0) -> Event:
    kind: Kind = "success" if result.outcome in PASSES else "failure"
    fields = {"name": player.name, "detail": action, "move": result.move, "outcome": result.outcome}
    return public(kind, f"{action}: {OUTCOME_NAMES[result.outcome]}", consequences, None, **fields)


def _spend_stone(overflow: Overflow, player: Player, result: Result) -> Events:
    grams = _usual_g(overflow, result) if result.grams is None else result.grams
    player.stones -= 1
    if result.outcome != "dropped":
        overflow.boat_stones += 1
        overflow.boat_g += grams
        overflow.added_g += grams
        if overflow.variant and not result.outcome.startswith("sank"):
            player.afloat += 1
            if player.settle_bet():
                yield public("bet", f"{player.name} wins the bet")
    if not player.stones and not player.broken:
        player.broken = True
        yield public("broken", f"{player.name} Breaks")


def _disasters(overflow: Overflow, player: Player, outcome: Outcome) -> Events:
    sank, overflowed = outcome.startswith("sank"), outcome.endswith("overflowed")
    if overflow.variant:
        if sank and not player.sunk:
            player.sunk = True
            lost = ", and the bet is lost" if player.settle_bet() else ""
            yield public("bet", f"{player.name}'s Boat sinks{lost}")
        # The game's own Boat has sunk when nobody's is left afloat.
        sank = all(each.sunk for each in overflow.players.values())
    if (sank or overflowed) and not (overflow.sank or overflow.overflowed):
        yield public("last_round", "The last round begins")
    overflow.sank |= sank
    overflow.overflowed |= overflowed
    if overflowed:
        overflow.resistible = None


class Declare(GameCommand, frozen=True, tag="declare"):
    """Say who is about to do what, so that a sensor knows what it is weighing. Optional."""

    label = "declare"
    player: Key
    move: Move

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        player = _mover(overflow, self.player, self.move)
        overflow.declared = Declaration(self.player, self.move)
        yield public("declare", f"{player.name}: {self.move.capitalize()}")


class Withdraw(GameCommand, frozen=True, tag="withdraw_declaration"):
    """Call off the declared move."""

    label = "withdraw"

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        if overflow.declared is None:
            raise Refused("nothing_declared", "Nothing is declared.")
        overflow.declared = None
        yield public("declare", "Called off")


class OverflowTest(GameCommand, frozen=True, tag="overflow_test"):
    """A Test: a stone into the Boat for Resolve, or a splash into the Vessel for Stamina."""

    label = "Test"
    player: Key
    using: Using
    outcome: Outcome = "success"
    grams: Weighed | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        result = Result(self.player, self.using, self.outcome, self.grams)
        player = _settle(overflow, result)
        passed = self.outcome in PASSES
        if passed and player.glass_empty:
            message = f"{player.name}'s glass is empty, so every Test fails. Choose exhausted."
            raise Refused("glass_empty", message)
        overflow.tests += 1
        overflow.consequences = 0 if passed else CONSEQUENCES
        overflow.resistible = None if passed else self.player
        overflow.reclaimer = self.player if self.outcome == "critical" else None
        action = f"{player.name}, {self.using.capitalize()}"
        yield _announce(player, result, action, overflow.consequences)
        if self.outcome == "exhausted":
            player.glass_empty = True
        if self.using == "resolve":
            yield from _spend_stone(overflow, player, result)
        else:
            overflow.added_g += _usual_g(overflow, result) if self.grams is None else self.grams
        yield from _disasters(overflow, player, self.outcome)


class Resist(GameCommand, frozen=True, tag="resist"):
    """Add a stone of your own to cancel one consequence of another's failure. Once per failure."""

    label = "resist"
    player: Key
    outcome: Outcome = "success"
    grams: Weighed | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        result = Result(self.player, "resist", self.outcome, self.grams)
        player = _settle(overflow, result)
        landed = self.outcome != "dropped"
        overflow.resistible = None
        overflow.consequences -= landed
        yield _announce(player, result, f"{player.name} resists", overflow.consequences)
        yield from _spend_stone(overflow, player, result)
        yield from _disasters(overflow, player, self.outcome)


class ReclaimStone(GameCommand, frozen=True, tag="reclaim_stone"):
    """After a critical, one try at fishing a stone out of the Boat. Only a success gets it."""

    label = "reclaim a stone"
    player: Key
    outcome: Outcome = "success"
    grams: Weighed | None = None

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        result = Result(self.player, "reclaim", self.outcome, self.grams)
        player = _settle(overflow, result)
        overflow.reclaimer = None
        if self.outcome == "success":
            # The last stone takes the Boat's whole load with it, whatever was measured.
            measured = self.grams if overflow.boat_stones > 1 else None
            grams = min(measured or overflow.boat_g / overflow.boat_stones, overflow.boat_g)
            overflow.boat_g -= grams
            overflow.added_g -= grams
            overflow.boat_stones -= 1
            player.afloat -= overflow.variant
            player.stones += 1
        yield _announce(player, result, f"{player.name} fishes for a stone")
        yield from _disasters(overflow, player, self.outcome)


class WeighMove(GameCommand, frozen=True, tag="weigh_move"):
    """Give the weight of the last stone or pour, if it was confirmed before the weight settled."""

    label = "weigh a move"
    grams: Weighed

    def play(self, game: Game, dice: Dice) -> Events:
        overflow = in_play(game)
        last = overflow.last
        if last is None or last.move == "reclaim" or last.outcome == "dropped":
            raise Refused("nothing_to_weigh", "The last move put nothing in the bowls.")
        booked = (last.grams, overflow.assumed_g, _usual_g(overflow, last))
        more = self.grams - next(grams for grams in booked if grams is not None)
        overflow.added_g += more
        overflow.boat_g += 0 if last.move == "stamina" else more
        overflow.last = structs.replace(last, grams=self.grams)
        # Private, so that the box's undo takes it back together with its move.
        yield private(f"That weighed {self.grams:g} g")


class EmptyGlass(GameCommand, frozen=True, tag="empty_glass"):
    """A player's glass is empty: all their Tests fail from now on."""

    label = "empty a glass"
    player: Key

    def play(self, game: Game, dice: Dice) -> Events:
        player = find(in_play(game).players, self.player, "player")
        if player.glass_empty:
            raise Refused("glass_empty", f"{player.name}'s glass is empty already.")
        player.glass_empty = True
        yield public("broken", f"{player.name}'s glass is empty")
