"""Turns weight events into a suggested outcome for the move in hand.

A weight settles seconds after the move that made it, and the Referee may confirm or declare a
move meanwhile. So an event counts for the current move only if it began after the last move was
settled, and ended after this one was declared. The detector also joins moves that come close
together; the part that an earlier move has already counted is subtracted. Times are the pod's.
"""

from math import inf

from tensionclock.rules.overflow.state import Using
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.sensing.events import Addition, Suggestion, WeightEvent

_MAX_EVENTS = 32
_BACKDATING_S = 0.35
"""An event may be dated from the last still reading before it."""
_NEGLIGIBLE_G = 1.0
_DRIP_G = 2.0


class MoveSuggester:
    """Collects the weight events of the current move, and suggests its outcome."""

    def __init__(self) -> None:
        self._events: dict[float, WeightEvent] = {}
        self._tray_wet = False
        self._latest: WeightEvent | None = None
        self._counted: WeightEvent | None = None
        self._starts_after = self._ends_after = -inf

    def move_settled(self, now: float, moving: bool) -> None:
        """A change that has already begun belongs to the settled move, however late it ends."""
        self.move_declared(now)
        self._starts_after = now if moving else now - _BACKDATING_S
        if moving:
            self._latest = self._counted = None

    def move_declared(self, now: float) -> None:
        """A pour that is still running counts, since players often start before this."""
        self._events.clear()
        self._tray_wet = False
        self._ends_after = now
        self._counted = self._latest

    def is_late(self, event: WeightEvent) -> bool:
        """Whether this is the weight of the move that was last settled."""
        began_before = self._counted is None and event.start_s < self._starts_after
        return began_before and event.is_addition

    def add(self, event: WeightEvent) -> None:
        self._latest = event
        if self._counted and event.start_s == self._counted.start_s:
            event = _new_part(self._counted, event)
        elif event.start_s < self._starts_after:
            return
        if event.end_s < self._ends_after:
            return
        if event.kind == "bump":
            self._events.pop(event.start_s, None)
            return
        self._events[event.start_s] = event
        if len(self._events) > _MAX_EVENTS:
            del self._events[next(iter(self._events))]

    def tray_wetted(self) -> None:
        self._tray_wet = True

    def suggestion(self, game: OverflowView) -> Suggestion | None:
        events = list(self._events.values())
        declared = game.declared
        if declared is None:
            events = _latest_move(events)
        added = [event for event in events if event.is_addition]
        gained = sum(event.grams for event in added)
        removed = -sum(event.grams for event in events if event.kind == "removed")
        kind: Addition = "pour" if any(event.kind == "pour" for event in added) else "stone"
        using: Using | None = None if not added else "stamina" if kind == "pour" else "resolve"
        spilled = self._tray_wet or any(event.is_overflow for event in events)
        # Once the Referee has called the overflow, its last drips are ignored.
        if spilled and (declared or added or not game.overflowed):
            # The game records these grams as the move's own, so the water lost is left out.
            return Suggestion("overflow", _tenths(gained), "overflowed", using)
        if declared.move == "reclaim" if declared else removed and game.reclaimer:
            if not removed:
                return None
            kept = removed - gained > _NEGLIGIBLE_G
            grams = removed - gained if kept else removed
            return Suggestion("removed", _tenths(grams), "success" if kept else "dropped", None)
        if not added or gained - removed <= _NEGLIGIBLE_G:
            return None
        glass_empty = (
            declared is not None
            and declared.move != "resist"
            and any(it.glass_empty for it in game.players if it.player == declared.player)
        )
        return Suggestion(
            kind, _tenths(gained - removed), "exhausted" if glass_empty else "success", using
        )


def _new_part(counted: WeightEvent, event: WeightEvent) -> WeightEvent:
    """The part of a joined event that an earlier move has not counted."""
    grams = event.grams - counted.grams
    if abs(grams) < _DRIP_G:
        return event._replace(kind="bump", grams=grams)
    if event.kind == "bump":
        return event._replace(kind="removed" if grams < 0 else "stone", grams=grams)
    return event._replace(grams=grams)


def _latest_move(events: list[WeightEvent]) -> list[WeightEvent]:
    """With nothing declared, only the latest move is offered, with any overflow that it caused."""
    moves = [index for index, event in enumerate(events) if not event.is_overflow]
    return events[moves[-1] :] if moves else events


def _tenths(grams: float) -> float:
    return round(min(max(grams, 0.0), 100_000), 1)
