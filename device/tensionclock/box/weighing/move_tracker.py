"""Following the game of Overflow, so that each weight is laid to the move that made it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tensionclock.rules.events import News
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.sensing.suggest import Evidence

if TYPE_CHECKING:
    from tensionclock.box.weighing.readings import Weighing


class MoveTracker:
    def __init__(self) -> None:
        self.evidence = Evidence()
        self.game: OverflowView | None = None
        self.unweighed = False
        """The last move was confirmed before its weight had settled."""

    def follow(
        self, game: OverflowView | None, news: Sequence[News], weighing: "Weighing", running: bool
    ) -> None:
        before, self.game = self.game, game
        declared = game and game.declared
        afresh = any(it.kind in ("mode", "campaign") for it in news)
        if _progress(before) != _progress(game) or afresh:
            self.drop_evidence(weighing, running)
            moved = any(it.kind in ("success", "failure") for it in news)
            self.unweighed = bool(moved and game and game.last and game.last.grams is None)
        elif declared != (before and before.declared):
            if before and before.declared:
                self.drop_evidence(weighing, running)
            else:
                self.evidence.declared(weighing.seconds)
        weighing.expect(declared.move if declared else None)

    def drop_evidence(self, weighing: "Weighing", running: bool) -> None:
        self.unweighed = False
        if running:
            self.evidence.settled(weighing.seconds, weighing.moving)

    def tray_wetted(self) -> None:
        if self.game and not self.game.overflowed:
            self.evidence.tray_wetted()


def _progress(game: OverflowView | None) -> object:
    """Changes whenever a move is settled, undone or redone."""
    if game is None:
        return None
    stones = [(it.player, it.stones) for it in game.players]
    return (
        game.tests,
        game.last and (game.last.player, game.last.move),
        game.reclaimer,
        game.resistible,
        stones,
    )
