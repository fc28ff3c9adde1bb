"""Saving an imported campaign in small commits, between which the game goes on.

Only the last commit names the campaign and shelves its tables, so it is all or nothing.
"""

import zlib
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tensionclock.archive.unpacking import CheckedCampaign
from tensionclock.engine.engine import Engine
from tensionclock.engine.handlers import MOST_CAMPAIGNS
from tensionclock.rules.command import Refused
from tensionclock.rules.keyed import claim, suffixed
from tensionclock.storage import journal
from tensionclock.storage.database import Write
from tensionclock.storage.history import Step, unpack
from tensionclock.storage.library import PIECE
from tensionclock.storage.saves import Saves


class Imported(Struct, frozen=True):
    name: str
    """What the campaign is called on this box. It has not been opened."""
    tables_added: tuple[str, ...]
    tables_moved: dict[str, str]
    """The new key of each table whose own was taken."""


def require_saving(engine: Engine) -> None:
    if not engine.gm_view.saved:
        raise Refused("not_saving", "The box is not saving. Free some disk space first.")


async def take_in(engine: Engine, parcel: CheckedCampaign) -> Imported:
    """One at a time."""
    saves = engine.saves
    require_saving(engine)
    await engine.keep(saves.expect_arrival)
    number = saves.arriving
    try:
        for writes in _step_pieces(number, parcel.history.steps):
            await engine.keep(writes.copy)
            require_saving(engine)
        for count, packed in parcel.pieces:
            await engine.keep(partial(_entries, saves, count, packed))
            require_saving(engine)
        await engine.keep_tables(parcel.tables.values(), partial(_welcome, saves, parcel))
    except Exception:
        await engine.keep(saves.drop_arrival)
        raise
    return Imported(saves.names[number], tuple(parcel.tables), parcel.moved)


def _step_pieces(campaign: int, steps: list[Step]) -> Iterator[list[Write]]:
    writes, size = [], 0
    for step in steps:
        writes.append(journal.kept_step(campaign, step))
        size += len(step.game)
        if size >= PIECE or step is steps[-1]:
            yield writes
            writes, size = [], 0


def _entries(saves: Saves, count: int, packed: bytes) -> list[Write]:
    first, saves.seq = saves.seq + 1, saves.seq + count
    return [journal.entries(first, saves.arriving, zlib.decompress(packed).decode())]


def _welcome(saves: Saves, parcel: CheckedCampaign) -> list[Write]:
    taken = dict.fromkeys(saves.names.values())
    name = next(name for name in suffixed(parcel.name, " ({})", 80) if name not in taken)
    claim(taken, name, "campaign", MOST_CAMPAIGNS)
    if any(key in saves.library for key in parcel.tables):
        raise Refused("tables_changed", "A table was saved during the import. Import it again.")
    history = parcel.history
    campaign = journal.Campaign(saves.arriving, history, unpack(history.step(history.cursor).game))
    return [*saves.library.put(parcel.tables), *saves.welcome(campaign, name)]
