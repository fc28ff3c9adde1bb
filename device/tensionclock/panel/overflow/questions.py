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

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The likeliest comes first."""
        outcomes = OUTCOMES[self.move]
        if self.player.glass_empty and "exhausted" in outcomes:
            barred = ("success", "critical", "exhausted")
            return ("exhausted", *(outcome for outcome in outcomes if outcome not in barred))
        return outcomes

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


def guessed(weighed: Suggestion, invited: Invitation | None) -> Move | None:
    """The move that was made, when none was declared."""
    if invited and (weighed.kind, invited.move) in (("stone", "resist"), ("removed", "reclaim")):
        return invited.move
    if weighed.kind == "removed":
        return None
    return weighed.using or ("resolve" if weighed.kind == "stone" else "stamina")
