"""Ready Pools in the views. Players are not told of hidden characters, or of their groups."""

from typing import TypeVar

from msgspec import Struct

from tensionclock.rules.ready.public_keys import public_keys
from tensionclock.rules.ready.state import Group, Lasts, Limits, Ready, Side
from tensionclock.rules.viewing import view_of

T = TypeVar("T")


class SeenCharacter(Struct, frozen=True):
    """A character, in the views."""

    character: str
    name: str
    side: Side
    shown: bool
    points: int
    ready: int
    special: dict[str, int]
    moved: bool
    experience: int
    aspects: dict[str, int]
    action_dice: tuple[int, ...]
    """The faces of their latest spend in this conflict or scene."""


class SeenGroup(Struct, frozen=True):
    """A group pool, in the views."""

    group: str
    name: str
    members: tuple[str, ...]
    lasts: Lasts
    ready: int
    asks: dict[str, int]
    consents: dict[str, dict[str, bool]]


class ReadyView(Struct, frozen=True):
    """Whether Ready Pools are on, the round, and the house rules."""

    on: bool
    round: int
    limits: Limits


def _keys(ready: Ready, secrets: bool) -> dict[str, str]:
    """The characters that a view has, and the key that it gives each."""
    return {key: key for key in ready.characters} if secrets else public_keys(ready)


def characters(ready: Ready, *, secrets: bool) -> tuple[SeenCharacter, ...]:
    keys = _keys(ready, secrets)
    return tuple(view_of(SeenCharacter, ready.characters[it], character=keys[it]) for it in keys)


def groups(ready: Ready, *, secrets: bool) -> tuple[SeenGroup, ...]:
    keys = _keys(ready, secrets)
    seen = (key for key, it in ready.groups.items() if secrets or ready.shown(*it.members))
    return tuple(_group(key, ready.groups[key], keys) for key in seen)


def _group(key: str, group: Group, keys: dict[str, str]) -> SeenGroup:
    def rekeyed(by_character: dict[str, T]) -> dict[str, T]:
        return {keys[it]: value for it, value in by_character.items() if it in keys}

    return view_of(
        SeenGroup,
        group,
        group=key,
        members=tuple(keys[it] for it in group.members),
        asks=rekeyed(group.asks),
        consents=rekeyed({it: rekeyed(answers) for it, answers in group.consents.items()}),
    )
