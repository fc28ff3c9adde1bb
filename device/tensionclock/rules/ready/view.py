"""Ready Pools in the views. Players are not told of hidden characters, or of their groups."""

from msgspec import Struct

from tensionclock.rules.ready.state import Lasts, Limits, Ready, Side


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


def ready_view(ready: Ready) -> ReadyView:
    return ReadyView(ready.on, ready.round, ready.limits)


def characters(ready: Ready, *, secrets: bool) -> tuple[SeenCharacter, ...]:
    return tuple(
        SeenCharacter(key, *(getattr(it, name) for name in SeenCharacter.__struct_fields__[1:]))
        for key, it in ready.characters.items()
        if secrets or it.shown
    )


def groups(ready: Ready, *, secrets: bool) -> tuple[SeenGroup, ...]:
    return tuple(
        SeenGroup(key, it.name, it.members, it.lasts, it.ready, it.asks, it.consents)
        for key, it in ready.groups.items()
        if secrets or ready.shown(*it.members)
    )
