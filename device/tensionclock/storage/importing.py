"""Saving an imported campaign in small commits, between which the game goes on.

Only the last commit names the campaign and adds its tables, so an import is all or nothing.
"""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from msgspec import Struct

from tensionclock.rules.command import Refused
from tensionclock.rules.keyed import claim, suffixed
from tensionclock.rules.tables import RandomTable
from tensionclock.storage import journal
from tensionclock.storage.history import History
from tensionclock.storage.library import PIECE
from tensionclock.storage.saves import MAX_CAMPAIGNS, Saves


@dataclass
class CheckedCampaign:
    """A campaign file that has passed every check, cut into pieces that are quick to save."""

    name: str
    history: History
    tables: dict[str, RandomTable] = field(default_factory=dict)
    """Those that this box lacks, under keys that were free."""
    moved: dict[str, str] = field(default_factory=dict)
    pieces: list[tuple[int, bytes]] = field(default_factory=list)
    """How many entries, and their compressed JSON."""


class Imported(Struct, frozen=True):
    """What an import added to the box."""

    name: str
    """What the campaign is called on this box. It has not been opened."""
    tables_added: tuple[str, ...]
    tables_moved: dict[str, str]
    """The new key of each table whose own was taken."""


class CampaignImport:
    """Commit each of `changes()` in turn, and then `finish`."""

    def __init__(self, saves: Saves, campaign: CheckedCampaign) -> None:
        self._saves, self._campaign = saves, campaign
        self._id = saves.begin_import()

    def changes(self) -> Iterator[Callable[[], None]]:
        batch, size = [], 0
        for write in journal.all_steps(self._id, self._campaign.history):
            batch.append(write)
            size += sum(len(it) for it in write[1] if isinstance(it, bytes))
            if size >= PIECE:
                yield partial(self._saves.queue.extend, batch)
                batch, size = [], 0
        yield partial(self._saves.queue.extend, batch)
        yield from (partial(self._add_entries, *piece) for piece in self._campaign.pieces)
        yield from self._saves.library.pieces_ahead(self._campaign.tables.values())

    def finish(self) -> Imported:
        saves, new, history = self._saves, self._campaign, self._campaign.history
        taken = dict.fromkeys(saves.names.values())
        name = next(name for name in suffixed(new.name, " ({})", 80) if name not in taken)
        claim(taken, name, "campaign", MAX_CAMPAIGNS)
        if any(key in saves.library for key in new.tables):
            raise Refused("tables_changed", "A table was saved during the import. Import it again.")
        game = history.game_at(history.cursor)
        saves.library.put(new.tables)
        saves.finish_import(journal.Campaign(self._id, history, game), name)
        return Imported(name, tuple(new.tables), new.moved)

    def _add_entries(self, count: int, packed: bytes) -> None:
        played = zlib.decompress(packed).decode()
        self._saves.queue.append(journal.entries(self._saves.seq + 1, self._id, played))
        self._saves.seq += count
