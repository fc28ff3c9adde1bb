"""Follows the game of Overflow, so that each weight is matched to the move that made it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from tensionclock.rules.command import Refused
from tensionclock.rules.events import News
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.sensing.events import WeightEvent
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
        self, game: OverflowView | None, news: Sequence[News], stream: "WeightStream"
    ) -> None:
        before, self.game = self.game, game
        kinds = {it.kind for it in news}
        if before is None or game is None or kinds & {"mode", "campaign"}:
            self.start_afresh(stream)
        elif _progress(before) != _progress(game):
            self.awaits_weight = False
            if "undo" in kinds and before.last:
                self.suggester.move_undone(before.last)
            elif "redo" in kinds and game.last:
                self.suggester.move_redone(game.last)
            elif game.last and kinds & {"success", "failure"}:
                self.suggester.move_settled(before, stream.seconds, stream.moving)
                self.awaits_weight = game.last.grams is None
            else:
                self.start_afresh(stream)
        elif game.declared and not before.declared:
            self.suggester.move_declared(before, stream.seconds)
        elif before.declared and not game.declared and "undo" not in kinds:
            # Called off. A declaration that is only corrected keeps its weight.
            self.awaits_weight = False
            self.suggester.discard_events(stream.seconds, stream.moving)
        stream.expect(game.declared.move if game and game.declared else None)

    def note_weight(self, game: OverflowView | None) -> None:
        """A late weight makes no news, but must be known if its move is undone."""
        if game and game.last and game.last.grams and _progress(game) == _progress(self.game):
            self.game = self.game and structs.replace(self.game, last=game.last)

    def add(self, event: WeightEvent) -> float | None:
        """Returns the weight of the last move, if this event brings it late."""
        late = None
        if self.awaits_weight and self.game:
            late = self.suggester.late_weight(event, self.game.overflowed)
        self.suggester.add(event, self.game)
        return late

    def ignore(self, stream: "WeightStream") -> None:
        game = self.game
        if game is None or self.suggester.suggestion(game) is None:
            raise Refused("nothing_weighed", "No weight is waiting.")
        self.suggester.move_settled(game, stream.seconds, stream.moving)

    def start_afresh(self, stream: "WeightStream") -> None:
        self.awaits_weight = False
        self.suggester.start_afresh(stream.seconds, stream.moving)

    def tray_wetted(self, stream: "WeightStream") -> None:
        if self.game and not self.game.overflowed:
            self.suggester.tray_wetted(stream.seconds)


def _progress(game: OverflowView | None) -> object:
    """Changes whenever a move is settled, undone or redone."""
    if game is None:
        return None
    stones = [(it.player, it.stones) for it in game.players]
    last = game.last and (game.last.player, game.last.move)
    return game.tests, last, game.reclaimer, game.resistible, stones
