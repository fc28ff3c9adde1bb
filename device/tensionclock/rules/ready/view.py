"""Ready Pools in the views. Players are not told of hidden characters, or of their groups."""

from msgspec import Struct

from tensionclock.rules.ready.state import Lasts, Limits, Ready, Side
from tensionclock.rules.viewing import view_of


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


def characters(ready: Ready, *, secrets: bool) -> tuple[SeenCharacter, ...]:
    seen = (key for key, it in ready.characters.items() if secrets or it.shown)
    return tuple(view_of(SeenCharacter, ready.characters[key], character=key) for key in seen)


def groups(ready: Ready, *, secrets: bool) -> tuple[SeenGroup, ...]:
    seen = (key for key, it in ready.groups.items() if secrets or ready.shown(*it.members))
    return tuple(view_of(SeenGroup, ready.groups[key], group=key) for key in seen)
