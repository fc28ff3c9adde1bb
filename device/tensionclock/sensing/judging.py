"""What the weight events of one move say of its outcome."""

from collections.abc import Sequence

from tensionclock.rules.overflow.state import Outcome, Using
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.sensing.events import Addition, Suggestion, WeightEvent

NEGLIGIBLE_G = 1.0
_RAN_OFF_G = 3.0


def judge(events: Sequence[WeightEvent], game: OverflowView) -> Suggestion | None:
    declared = game.declared
    added = [event for event in events if event.is_addition]
    gained = sum(event.grams for event in added)
    removed = -sum(event.grams for event in events if event.kind == "removed")
    kind: Addition = "pour" if any(event.kind == "pour" for event in added) else "stone"
    using: Using | None = None if not added else "stamina" if kind == "pour" else "resolve"
    spilled = any(event.is_overflow for event in events)
    ran_off = [it for it in events if min(it.held_g, it.held_g - it.grams) > _RAN_OFF_G]
    if game.overflowed:
        # A full Vessel loses what it gains, and its last drips are no move.
        spilled = bool(ran_off) or (spilled and bool(declared or added))
    if spilled:
        if ran_off:  # What stayed says nothing of what came.
            using = "resolve" if ran_off[0].sudden else "stamina"
        return Suggestion("overflow", _tenths(arrived_g(events)), "overflowed", using)
    if declared.move == "reclaim" if declared else removed and game.reclaimer:
        if not removed:
            return None
        kept = removed - gained > NEGLIGIBLE_G
        grams = removed - gained if kept else removed
        return Suggestion("removed", _tenths(grams), "success" if kept else "dropped", None)
    if not added or gained - removed <= NEGLIGIBLE_G:
        return None
    return Suggestion(kind, _tenths(gained - removed), _outcome(game, using), using)


def arrived_g(events: Sequence[WeightEvent]) -> float:
    """What went into the bowls, though water ran off. It is short by any that left at once."""
    most = gained = 0.0
    for event in events:
        most = max(most, gained + max(event.held_g, event.grams))
        gained += max(event.grams, 0)
    return most


def _outcome(game: OverflowView, using: Using | None) -> Outcome:
    declared = game.declared
    testing = declared.player if declared and declared.move != "resist" else None
    if any(it.glass_empty for it in game.players if it.player == testing):
        return "exhausted"
    poured = (declared.move if declared else using) == "stamina"
    return "overflowed" if poured and game.overflowed else "success"


def _tenths(grams: float) -> float:
    return round(min(max(grams, 0.0), 100_000), 1)
