"""What belongs to the box and not to a campaign. Undo never touches it."""

from collections.abc import Iterator, MutableMapping
from typing import TypeVar

from msgspec import json

from tensionclock.storage import journal

T = TypeVar("T")


class KeyValueStore(MutableMapping[str, T]):
    """A dictionary of one kind of value. Each change queues the write that saves it."""

    def __init__(self, contents: journal.Contents, kind: str, holds: type[T]) -> None:
        self._kind, self._queue = kind, contents.queue
        saved = contents.values.pop(kind, {})
        self._values = {key: json.decode(value, type=holds) for key, value in saved.items()}

    def __getitem__(self, key: str) -> T:
        return self._values[key]

    def __setitem__(self, key: str, value: T) -> None:
        self._values[key] = value
        self._queue.append(journal.value(self._kind, key, journal.text(value)))

    def __delitem__(self, key: str) -> None:
        del self._values[key]
        self._queue.append(journal.value(self._kind, key, None))

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def rewrite(self) -> None:
        """Make the disk hold these values, and no others of their kind."""
        self._queue.append(journal.no_values(self._kind))
        self.update(dict(self._values))
