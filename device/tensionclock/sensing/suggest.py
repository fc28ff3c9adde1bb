"""Turns weight events into a suggested outcome for the move in hand.

A weight settles seconds after the move that made it, and the Referee may confirm or declare a
move meanwhile. So an event counts for the current move only if it began after the last move was
settled, and ended after this one was declared. The detector also joins moves that come close
together; the part that an earlier move has already counted is subtracted. Times are the pod's.

Undeclared moves wait, and are offered in turn. So is a move that was undone, since its stone or
its water is still in the bowls. A declaration takes the first that waits, until it has a weight
of its own.
"""

from math import inf

from tensionclock.rules.overflow.state import Result
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.sensing.events import EventKind, Suggestion, WeightEvent
from tensionclock.sensing.judging import NEGLIGIBLE_G, arrived_g, judge

_MAX_EVENTS = 32
_BACKDATING_S = 0.35
"""An event may be dated from the last still reading before it."""
_DRIP_G = 2.0

_Move = list[WeightEvent]


class MoveSuggester:
    """Collects weight events, sorts them into moves, and suggests the outcome of the first."""

    def __init__(self) -> None:
        self._events: dict[float, WeightEvent] = {}
        self._held_over: list[_Move] = []
        """Moves that were undone, or were waiting at an undo or a declaration."""
        self._latest: WeightEvent | None = None
        self._counted: WeightEvent | None = None
        self._starts_after = self._ends_after = -inf

    def start_afresh(self, now: float, moving: bool) -> None:
        self._held_over.clear()
        self.discard_events(now, moving)

    def discard_events(self, now: float, moving: bool) -> None:
        """A change that has already begun goes with them, however late it ends."""
        self._count_from(now)
        self._starts_after = now if moving else now - _BACKDATING_S
        if moving:
            self._latest = self._counted = None

    def move_declared(self, before: OverflowView, now: float) -> None:
        """A pour that is still running counts, since players often start before this."""
        self._held_over += [move for move in self._moves() if judge(move, before)]
        self._count_from(now)

    def _count_from(self, now: float) -> None:
        self._events.clear()
        self._ends_after = now
        self._counted = self._latest

    def move_settled(self, game: OverflowView, now: float, moving: bool) -> None:
        """The move that was offered in `game` has been confirmed or ignored."""
        move = self._in_hand(game)
        if held := next((it for it in self._held_over if move and it[0] is move[0]), None):
            self._held_over.remove(held)
            if move == held and not _was_undone(held):
                return  # It was over already, so what moves now is another.
        if game.declared or not _has_weight(move):
            self.discard_events(now, moving)
            return
        self._events = {at: it for at, it in self._events.items() if at > move[-1].start_s}
        if self._latest and not any(at >= self._latest.start_s for at in self._events):
            self._counted = self._latest

    def move_undone(self, result: Result) -> None:
        undone = [_events_of(result)] if result.grams else []
        self._held_over = [*undone, *self._held_over, *self._moves()]
        self._count_from(-inf)
        self._starts_after = -inf

    def move_redone(self, result: Result) -> None:
        if self._held_over and self._held_over[0] == _events_of(result):
            del self._held_over[0]

    def late_weight(self, event: WeightEvent, overflowed: bool) -> float | None:
        """The weight of the move that was last settled, if this event is that move."""
        if self._counted or event.start_s >= self._starts_after:
            return None
        grams = arrived_g([event]) if overflowed else event.grams * event.is_addition
        return round(grams, 1) if grams > NEGLIGIBLE_G else None

    def add(self, event: WeightEvent, game: OverflowView | None) -> None:
        self._latest = event
        if self._counted and event.start_s == self._counted.start_s:
            event = _new_part(self._counted, event)
        elif event.start_s < self._starts_after:
            return
        if event.end_s < self._ends_after:
            return
        knock = event.kind == "bump" and event.held_g < _DRIP_G
        if knock or (game and not game.reclaimer and self._takes_back(event)):
            self._events.pop(event.start_s, None)
            return
        self._events[event.start_s] = event
        if len(self._events) > _MAX_EVENTS:
            del self._events[next(iter(self._events))]

    def tray_wetted(self, now: float) -> None:
        self._events[now] = WeightEvent("overflow", now, now, 0)

    def suggestion(self, game: OverflowView) -> Suggestion | None:
        return judge(self._in_hand(game), game)

    def _in_hand(self, game: OverflowView) -> _Move:
        if game.declared is None:
            return next((it for it in (*self._held_over, *self._moves()) if judge(it, game)), [])
        since = [event for move in self._moves() for event in move]
        fishing = game.declared.move == "reclaim"
        held = next((it for it in self._held_over if (it[0].kind == "removed") == fishing), [])
        return [*held, *since] if _was_undone(held) or not _has_weight(since) else since

    def _moves(self) -> list[_Move]:
        """Each change of weight, with any overflow that it caused."""
        moves: list[_Move] = []
        for _, event in sorted(self._events.items()):
            if moves and event.is_overflow and event.held_g < _DRIP_G:
                moves[-1].append(event)
            else:
                moves.append([event])
        return moves

    def _takes_back(self, removal: WeightEvent) -> bool:
        """A stone that is lifted out before it is confirmed was no move, and is forgotten."""
        for move in reversed([*self._held_over, *self._moves()]):
            stone = move[0]
            same = abs(stone.grams + removal.grams) < _DRIP_G
            if same and (stone.kind, removal.kind) == ("stone", "removed"):
                if move in self._held_over:
                    self._held_over.remove(move)
                else:
                    del self._events[stone.start_s]
                return True
        return False


def _has_weight(move: _Move) -> bool:
    return any(event.grams or event.held_g for event in move)


def _was_undone(move: _Move) -> bool:
    return any(event.start_s == -inf for event in move)


def _events_of(result: Result) -> _Move:
    """A move in the books, as the sensor would have felt it."""
    grams = result.grams or 0
    kind: EventKind = "pour" if result.move == "stamina" else "stone"
    if result.move == "reclaim":
        kind, grams = "removed", -grams
    spill = [WeightEvent("overflow", -inf, -inf, 0)] * result.outcome.endswith("overflowed")
    return [WeightEvent(kind, -inf, -inf, grams), *spill]


def _new_part(counted: WeightEvent, event: WeightEvent) -> WeightEvent:
    """The part of a joined event that an earlier move has not counted."""
    grams = event.grams - counted.grams
    held = event.held_g - counted.grams if event.held_g > counted.held_g else 0
    event = event._replace(grams=grams, held_g=held)
    if abs(grams) < _DRIP_G:
        return event._replace(kind="bump")
    if event.kind == "bump":
        return event._replace(kind="removed" if grams < 0 else "stone")
    return event
