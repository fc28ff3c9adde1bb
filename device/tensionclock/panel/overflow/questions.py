"""What the box asks the Referee, worked out from the game and the latest weighing."""

from typing import NamedTuple

from tensionclock.rules.command import Command
from tensionclock.rules.overflow.moves import OverflowTest, ReclaimStone, Resist
from tensionclock.rules.overflow.state import OUTCOMES, Move, Outcome
from tensionclock.rules.overflow.view import OverflowView, SeenPlayer
from tensionclock.sensing.events import Suggestion


class Verdict(NamedTuple):
    """How did this move turn out?"""

    player: SeenPlayer
    move: Move
    vessel_full: bool = False
    other_moves: tuple[Move, ...] = ()
    """What else it could have been, if it was not declared."""

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The likeliest comes first."""
        outcomes = OUTCOMES[self.move]
        if self.player.glass_empty and "exhausted" in outcomes:
            barred = ("success", "critical", "exhausted")
            return ("exhausted", *(outcome for outcome in outcomes if outcome not in barred))
        if self.vessel_full and self.move == "stamina":
            return ("overflowed", *(outcome for outcome in outcomes if outcome != "overflowed"))
        return outcomes

    @property
    def answers(self) -> tuple[Outcome | Move, ...]:
        """The other moves come second, where the screen shows them without a step."""
        return (self.outcomes[0], *self.other_moves, *self.outcomes[1:])

    def command(self, outcome: Outcome, grams: float | None) -> Command:
        key = self.player.player
        if self.move == "resist":
            return Resist(player=key, outcome=outcome, grams=grams)
        if self.move == "reclaim":
            return ReclaimStone(player=key, outcome=outcome, grams=grams)
        return OverflowTest(player=key, using=self.move, outcome=outcome, grams=grams)


class Invitation(NamedTuple):
    """Will one of these players make this move?"""

    move: Move
    players: tuple[SeenPlayer, ...]


def seated(game: OverflowView, key: str | None) -> SeenPlayer:
    return next((each for each in game.players if each.player == key), game.players[0])


def invitation(game: OverflowView) -> Invitation | None:
    if game.reclaimer:
        player = seated(game, game.reclaimer)
        if player.afloat if game.variant else game.boat_stones:
            return Invitation("reclaim", (player,))
    able = tuple(
        each
        for each in game.players
        if each.stones and not each.sunk
        if each.player != game.resistible
    )
    return Invitation("resist", able) if game.resistible and able else None


def fits(weighed: Suggestion, move: Move) -> bool:
    """Only a try for a stone takes weight away."""
    return weighed.kind == "overflow" or (weighed.kind == "removed") == (move == "reclaim")


def movers(game: OverflowView, move: Move, invited: Invitation | None) -> tuple[SeenPlayer, ...]:
    """The players who may make this move now."""
    if move in ("resolve", "stamina"):
        return tuple(each for each in game.players if move == "stamina" or each.may_resolve)
    return invited.players if invited and invited.move == move else ()


def guesses(game: OverflowView, weighed: Suggestion, invited: Invitation | None) -> list[Move]:
    """The moves that could have been made, when none was declared. The likeliest comes first."""
    moves: tuple[Move, ...] = ("stamina", "resolve", "resist")
    if weighed.kind == "removed":
        moves = ("reclaim",)
    elif weighed.kind == "stone" or weighed.using == "resolve":
        moves = ("resist", "resolve", "stamina")
    return [move for move in moves if movers(game, move, invited)]
