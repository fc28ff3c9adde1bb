"""Follows the game of Overflow, so that each weight is matched to the move that made it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tensionclock.rules.events import News
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.sensing.suggest import MoveSuggester

if TYPE_CHECKING:
    from tensionclock.box.weighing.stream import WeightStream


class MoveTracker:
    """Tells the suggester and the detector when a move is declared, settled or undone."""

    def __init__(self) -> None:
        self.suggester = MoveSuggester()
        self.game: OverflowView | None = None
        self.awaits_weight = False
        """The last move was confirmed before its weight had settled."""

    def follow(
        self, game: OverflowView | None, news: Sequence[News], stream: "WeightStream", running: bool
    ) -> None:
        before, self.game = self.game, game
        declared = game and game.declared
        restarted = any(it.kind in ("mode", "campaign") for it in news)
        if _progress(before) != _progress(game) or restarted:
            self.discard_events(stream, running)
            moved = any(it.kind in ("success", "failure") for it in news)
            self.awaits_weight = bool(moved and game and game.last and game.last.grams is None)
        elif declared != (before and before.declared):
            if before and before.declared:
                self.discard_events(stream, running)
            else:
                self.suggester.move_declared(stream.seconds)
        stream.expect(declared.move if declared else None)

    def discard_events(self, stream: "WeightStream", running: bool) -> None:
        self.awaits_weight = False
        if running:
            self.suggester.move_settled(stream.seconds, stream.moving)

    def tray_wetted(self) -> None:
        if self.game and not self.game.overflowed:
            self.suggester.tray_wetted()


def _progress(game: OverflowView | None) -> object:
    """Changes whenever a move is settled, undone or redone."""
    if game is None:
        return None
    stones = [(it.player, it.stones) for it in game.players]
    last = game.last and (game.last.player, game.last.move)
    return game.tests, last, game.reclaimer, game.resistible, stones
