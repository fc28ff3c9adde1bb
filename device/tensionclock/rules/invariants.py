"""What the commands guarantee of a game and its types do not. An imported game must meet it all.

A mechanic with state of its own has an `invariants` module too, which is found by that name.
"""

from collections.abc import Iterator
from typing import Any

import msgspec

from tensionclock.rules.complications import MAX_PENDING
from tensionclock.rules.dice import FULL, Roll, SeenRoll
from tensionclock.rules.effects import MAX_EFFECTS, MAX_PRESETS, Amount
from tensionclock.rules.game import SCALES, Calendar, Game
from tensionclock.rules.kept_news import MAX_KEPT
from tensionclock.rules.places import MAX_PLACES, TableScale, all_places
from tensionclock.rules.ready.state import MAX_ACTION_DICE
from tensionclock.rules.settings import MAX_NOTE, MAX_WATCH_SETS
from tensionclock.rules.words import MAX_HEADLINE, MAX_TEXT, Key, Name

Invariants = Iterator[tuple[bool, str]]
"""Whether each holds, and what the game has if it does not."""


def invariants(game: Game) -> Invariants:
    yield all(0 <= dice < FULL for dice in game.pools.values()), "a pool outside 0 to 5 dice"
    for mode, scales in SCALES.items():
        yield game.scales.get(mode) in (scales or (None,)), f"a wrong scale for {mode}"
    counts = (game.clock_days, game.delve_hours, game.time_hours, game.headlines.beat, game.hits)
    yield min(counts) >= 0, "a count below zero"
    yield 0 <= game.time_minutes < 60, "an impossible time of day"

    for watches in (game.watches, *game.watch_sets.values()):
        yield len(watches.names) == FULL, "a day without six Watch names"
        yield all_fit((*watches.names, watches.word), Name), "a Watch with an unusable name"
    yield keys_fit(game.watch_sets, Name, MAX_WATCH_SETS), "unusable sets of Watch names"
    for part in ("day_names", "month_names", "season_names"):
        names = getattr(game.calendar, part)
        whole = len(names) == len(getattr(Calendar(), part)) and all_fit(names, Name)
        yield whole, f"a calendar with wrong {part.replace('_', ' ')}"

    yield keys_fit(game.effects, Key, 2 * MAX_EFFECTS), "unusable effects"
    for effect in game.effects.values():
        yield effect.minutes_left > 0 and all_fit([effect.name], Name), "an impossible effect"
    yield keys_fit(game.presets, Key, MAX_PRESETS), "unusable presets"
    for it in game.presets.values():
        yield all_fit([it.name], Name) and all_fit([it.amount], Amount), "an impossible preset"
    names = [it.name for it in game.expired]
    yield len(names) <= MAX_EFFECTS and all_fit(names, Name), "an impossible effect"
    yield len(game.note) <= MAX_NOTE, "an overlong note"

    yield keys_fit(game.places, Name, MAX_PLACES), "unusable places"
    ties = [it.scale for it in game.places.values() if it.scale]
    yield all_fit(ties, TableScale), "unusable places"
    visited = {game.place, *game.scale_places.values()} - {None}
    yield visited <= all_places(game).keys(), "a place that does not exist"

    waiting = (*game.pending, *game.dismissed)
    ids = {it.id for it in waiting if 0 < it.id <= game.hits}
    yield len(ids) == len(waiting) <= MAX_PENDING, "misnumbered Complications"
    kept = (*waiting, game.last_revealed) if game.last_revealed else waiting
    short = all(len(it.text) <= MAX_TEXT and len(it.headline) <= MAX_HEADLINE for it in kept)
    yield short, "an overlong Complication"
    yield not game.last_draw or len(game.last_draw.text) <= MAX_TEXT, "an overlong draw"
    announced = (news.roll for news in game.headlines.items if news.kind == "roll")
    rolls = (game.last_roll, *(it.roll for it in kept), *announced)
    yield all(_possible(roll) for roll in rolls if roll), "an impossible roll"
    yield len(game.earlier_news) <= MAX_KEPT, "too much old news"
    told = (*game.headlines.items, *(it.news for it in game.earlier_news))
    yield all(_possible(it.roll, MAX_ACTION_DICE) for it in told if it.roll), "an impossible roll"
    if game.awaiting:
        faces = (face for answer in game.awaiting.answers for face in answer.faces or ())
        yield 0 < game.awaiting.count <= FULL and all(map(_is_face, faces)), "an impossible throw"


def _is_face(face: int) -> bool:
    return 1 <= face <= 6


def _possible(roll: Roll | SeenRoll, most: int = FULL) -> bool:
    shown = roll.faces is None or (len(roll.faces) == roll.count and all(map(_is_face, roll.faces)))
    return 0 < roll.count <= most and shown


def all_fit(words: object, kind: Any) -> bool:
    try:
        msgspec.convert(words, list[kind])
    except msgspec.ValidationError:
        return False
    return True


def keys_fit(things: dict[str, Any], key: Any, most: int) -> bool:
    return len(things) <= most and all_fit(list(things), key)
