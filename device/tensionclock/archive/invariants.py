"""Whether a game from a file is one that the rules could have made.

A new mechanic lists here whatever its commands guarantee and its types do not.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import json, structs

from tensionclock.engine.catalogue import COMMANDS
from tensionclock.engine.commands import Device
from tensionclock.engine.system_dice import SystemDice
from tensionclock.engine.views.box import BoxStatus, peek
from tensionclock.engine.views.gm import gm_view
from tensionclock.engine.views.player import player_view
from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.complications import MOST_PENDING
from tensionclock.rules.dice import FULL, Roll, SeenRoll
from tensionclock.rules.effects import MOST_EFFECTS
from tensionclock.rules.game import SCALES, Calendar, Game
from tensionclock.rules.overflow.lifecycle import MOST_PLAYERS
from tensionclock.rules.overflow.state import Overflow
from tensionclock.rules.party.bars import MOST_BARS
from tensionclock.rules.party.state import Party
from tensionclock.rules.places import MOST_PLACES
from tensionclock.rules.play import play
from tensionclock.rules.ready.characters import MOST_CHARACTERS, MOST_GROUPS
from tensionclock.rules.ready.state import Ready
from tensionclock.rules.real_dice import AnswerRoll
from tensionclock.rules.settings import MOST_WATCH_SETS
from tensionclock.rules.words import MOST_TEXT, Key, Name
from tensionclock.storage.database import Database
from tensionclock.storage.saves import Saves

_HUGE = re.compile(rb"\d{16}")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')


class InvalidGame(Exception):
    """Its text completes "it has …"."""


def _invariants(game: Game) -> Iterator[tuple[bool, str]]:
    """What must hold, and what the game has if it does not."""
    yield all(0 <= dice < FULL for dice in game.pools.values()), "a pool outside 0 to 5 dice"
    for mode, scales in SCALES.items():
        yield game.scales.get(mode) in (scales or (None,)), f"a wrong scale for {mode}"
    counts = (game.clock_days, game.delve_hours, game.time_hours, game.headlines.beat, game.hits)
    yield min(counts) >= 0, "a count below zero"

    for watches in (game.watches, *game.watch_sets.values()):
        yield len(watches.names) == FULL, "a day without six Watch names"
        yield _fit((*watches.names, watches.word), Name), "a Watch with an unusable name"
    yield _keyed(game.watch_sets, Name, MOST_WATCH_SETS), "unusable sets of Watch names"
    for part in ("day_names", "month_names", "season_names"):
        names = getattr(game.calendar, part)
        whole = len(names) == len(getattr(Calendar(), part)) and _fit(names, Name)
        yield whole, f"a calendar with wrong {part.replace('_', ' ')}"

    yield _keyed(game.effects, Key, MOST_EFFECTS), "unusable effects"
    for effect in game.effects.values():
        yield effect.hours_left > 0 and _fit([effect.name], Name), "an impossible effect"

    yield _keyed(game.places, Name, MOST_PLACES), "unusable places"
    yield game.place is None or game.place in game.places, "a place that does not exist"

    ids = {waiting.id for waiting in game.pending if 0 < waiting.id <= game.hits}
    yield len(ids) == len(game.pending) <= MOST_PENDING, "misnumbered Complications"
    yield all(len(it.text) <= MOST_TEXT for it in game.pending), "an overlong Complication"
    told = (news.roll for news in game.headlines.items if news.kind == "roll")
    rolls = (game.last_roll, *(it.roll for it in game.pending), *told)
    yield all(_possible(roll) for roll in rolls if roll), "an impossible roll"
    if game.awaiting:
        faces = (face for answer in game.awaiting.answers for face in answer.faces or ())
        yield 0 < game.awaiting.count <= FULL and all(map(_is_face, faces)), "an impossible throw"
    if game.overflow:
        yield _afloat(game.overflow), "an impossible game of Overflow"
    yield _pools_hold(game.ready), "impossible Ready Pools"
    yield _party_holds(game.party, game.ready), "impossible party Tension"


def _pools_hold(ready: Ready) -> bool:
    counts = [ready.round, *structs.astuple(ready.limits)]
    for it in ready.characters.values():
        counts += [it.points, it.ready, it.experience, *it.special.values(), *it.aspects.values()]
    groups = ready.groups.values()
    return (
        min([*counts, *(group.ready for group in groups)]) >= 0
        and max(structs.astuple(ready.limits)) < 100
        and all(it.shown or it.side == "gm" for it in ready.characters.values())
        and _keyed(ready.characters, Key, MOST_CHARACTERS)
        and _keyed(ready.groups, Key, MOST_GROUPS)
        and all({*it.members, *it.asks, *it.consents} <= ready.characters.keys() for it in groups)
    )


def _party_holds(party: Party, ready: Ready) -> bool:
    named = {*party.asks, *(party.interlude.picks if party.interlude else ())}
    return (
        min([party.tension, party.bonus_dice, *(it.price for it in party.offers.values())]) >= 0
        and _keyed(party.bars, Key, MOST_BARS)
        and all(0 <= it.marked <= it.size <= 100 and it.size for it in party.bars.values())
        and all(0 <= it.charges <= it.most < 100 for it in party.artefacts.values())
        and named <= {"", *(key for key, it in ready.characters.items() if it.side == "party")}
    )


def _afloat(game: Overflow) -> bool:
    players = game.players.values()
    named = (
        game.resistible,
        game.reclaimer,
        *(it.player for it in (game.declared, game.last) if it),
    )
    counts = (game.boat_stones, game.consequences, *(min(it.stones, it.afloat) for it in players))
    return (
        0 < len(players) <= MOST_PLAYERS
        and min(counts) >= 0
        and all(key is None or key in game.players for key in named)
        and _fit([it.name for it in players], Name)
    )


def _is_face(face: int) -> bool:
    return 1 <= face <= 6


def _possible(roll: Roll | SeenRoll) -> bool:
    shown = roll.faces is None or (len(roll.faces) == roll.count and all(map(_is_face, roll.faces)))
    return 0 < roll.count <= FULL and shown


def _fit(words: object, kind: Any) -> bool:
    try:
        msgspec.convert(words, list[kind])
    except msgspec.ValidationError:
        return False
    return True


def _keyed(things: dict[str, Any], key: Any, most: int) -> bool:
    return len(things) <= most and _fit(list(things), key)


def _bare_commands() -> Iterator[GameCommand]:
    for command in COMMANDS.values():
        if issubclass(command, GameCommand):
            with suppress(TypeError, ValueError):
                yield command()


class GameChecker:
    def __init__(self) -> None:
        self._saves = Saves(Database(Path()), None)
        """In memory only, for the GM view to be built from."""

    def examine(self, game: Game, *, thoroughly: bool = False) -> None:
        """Raises `Unsound`. Thoroughly, it also tries every command that needs no fields."""
        for holds, fault in _invariants(game):
            if not holds:
                raise InvalidGame(fault)
        encoded = json.encode(game)
        if _HUGE.search(encoded) and _HUGE.search(_STRING.sub(b"", encoded)):
            raise InvalidGame("a number that is too large")
        trials = [*_bare_commands()] if thoroughly else []
        if game.awaiting:
            trials.append(AnswerRoll(any_one=True))
        try:
            self._show(game)
            for command in trials:
                with suppress(Refused):
                    self._show(play(game, command, SystemDice()).game)
        except Exception as error:
            raise InvalidGame("a game that cannot be played") from error

    def _show(self, game: Game) -> None:
        self._saves.campaign.game = game
        status = BoxStatus(Device(), self._saves.name, ())
        json.encode((player_view(game), gm_view(self._saves, status), peek(game)))
