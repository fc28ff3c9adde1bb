"""What belongs to the box and not to a campaign. Undo never touches it."""

from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from msgspec import json

from tensionclock.storage import journal
from tensionclock.storage.database import Write

T = TypeVar("T")


class KeyValueStore(Mapping[str, T], Generic[T]):
    """Things of one kind, by key. A change gives the write that saves it."""

    def __init__(self, contents: journal.Contents, kind: str, holds: type[T]) -> None:
        self._kind = kind
        saved = contents.shelf.pop(kind, {})
        self._things = {key: json.decode(value, type=holds) for key, value in saved.items()}

    def __getitem__(self, key: str) -> T:
        return self._things[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def put(self, key: str, thing: T) -> Write:
        self._things[key] = thing
        return journal.shelved(self._kind, key, journal.text(thing))

    def rewrite(self) -> list[Write]:
        """Make the disk hold these things, and no others of their kind."""
        return [journal.emptied(self._kind), *(self.put(*item) for item in list(self.items()))]

    def remove(self, key: str) -> Write:
        del self._things[key]
        return journal.shelved(self._kind, key, None)
