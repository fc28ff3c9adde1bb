"""Games of random commands, with values made from the commands' own types."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec
from msgspec import inspect, json

from reliability.harness import Failure, require
from tensionclock.archive.game_checks import GameChecker
from tensionclock.engine.catalogue import COMMANDS
from tensionclock.engine.views.player import player_view
from tensionclock.rules import entries
from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Draw
from tensionclock.rules.game import Game
from tensionclock.rules.play import PlayResult, play
from tensionclock.storage.history import pack, unpack
from tensionclock.storage.journal import read_events
from tensionclock.storage.library import built_in

KINDS = {tag: inspect.type_info(it) for tag, it in COMMANDS.items() if issubclass(it, GameCommand)}
_OPENING = ("add_character", "add_character", "start_overflow")
_checker = GameChecker()


def value(kind: inspect.Type, rng: Random) -> Any:
    """Mostly small numbers and the same few keys, so that commands meet each other's work."""
    extreme = rng.random() < 0.15
    match kind:
        case inspect.Metadata():
            return value(kind.type, rng)
        case inspect.UnionType():
            return value(rng.choice(kind.types), rng)
        case inspect.NoneType():
            return None
        case inspect.BoolType():
            return rng.random() < 0.6
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.IntType() | inspect.FloatType():
            low = next((it for it in (kind.ge, kind.gt) if it is not None), -(10**30))
            high = next((it for it in (kind.le, kind.lt) if it is not None), 10**30)
            usual = min(max(rng.choice((0, 1, 1, 2, 3, 6, 30)), low), high)
            return rng.choice((low, high)) if extreme else usual
        case inspect.StrType():
            odd = ("", "dungeon", " a", '"\\<b>', "ß" * (kind.max_length or 5000), "1" * 20)
            return rng.choice(odd if extreme else "aaab")
        case inspect.VarTupleType() | inspect.ListType() | inspect.CollectionType():
            size = (kind.max_length or 50) if extreme else rng.randint(1, 2)
            size = max(size, kind.min_length or 0)
            return [value(kind.item_type, rng) for _ in range(size)]
        case inspect.TupleType():
            return [value(item, rng) for item in kind.item_types]
        case inspect.DictType():
            size = rng.randrange(3)
            return {value(kind.key_type, rng): value(kind.value_type, rng) for _ in range(size)}
        case inspect.StructType():
            given = (it for it in kind.fields if it.required or rng.random() < 0.5)
            return {it.encode_name: value(it.type, rng) for it in given}
    raise Failure(f"No values can be made for {kind}")


class _SeededDice:
    def __init__(self, rng: Random) -> None:
        self._below = rng.randrange
        self._tables = built_in()

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self._below(6) + 1 for _ in range(count))

    def draw(self, key: str) -> Draw | None:
        table = self._tables.get(key)
        return entries.draw(table, self._tables.get, self._below) if table else None


def random_game(game: Game, length: int, rng: Random) -> Iterator[tuple[GameCommand, PlayResult]]:
    """The commands that the rules allow, of `length` tried. Each game favours one mechanic."""
    dice, theme = _SeededDice(rng), COMMANDS[rng.choice(list(KINDS))].__module__
    favoured = [tag for tag in KINDS if COMMANDS[tag].__module__ == theme]
    for turn in range(length):
        tag = rng.choice(favoured if rng.random() < 0.4 else list(KINDS))
        if turn < 6:
            tag = _OPENING[turn % 3]
        elif game.awaiting and rng.random() < 0.3:
            tag = "answer_roll"
        try:
            command: Any = msgspec.convert(value(KINDS[tag], rng), COMMANDS[tag])
        except msgspec.ValidationError:
            continue
        try:
            outcome = play(game, command, dice, dice.draw)
            _check(game, tag, outcome)
        except Refused:
            continue
        except Exception as error:
            error.add_note(f"after {command!r:.300}")
            raise
        game = outcome.game
        yield command, outcome


def _check(before: Game, tag: str, outcome: PlayResult) -> None:
    _checker.check(outcome.game)
    require(unpack(pack(outcome.game)) == outcome.game, "the game changes when it is saved")
    read_events(json.encode(outcome.events))
    if not outcome.news and tag != "weigh_move":
        same = player_view(before) == player_view(outcome.game)
        require(same, f"{tag} has no news, and changes what players see")


def played(game: Game, length: int, rng: Random) -> Counter[str]:
    return Counter(str(it.__struct_config__.tag) for it, _ in random_game(game, length, rng))
