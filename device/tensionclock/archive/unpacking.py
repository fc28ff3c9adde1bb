"""Checking a campaign file, and cutting it into pieces that are quick to save."""

import zlib
from pathlib import Path

import msgspec
from msgspec import json

from tensionclock.archive import campaign_file
from tensionclock.archive.campaign_file import EntryLine, Header, StepLine, TableLine, damaged
from tensionclock.archive.game_checks import GameChecker, InvalidGame
from tensionclock.archive.library_file import keys_for
from tensionclock.errors import UserError
from tensionclock.rules.complications import MAX_PENDING
from tensionclock.rules.game import Complication, Game
from tensionclock.rules.table_links import keeping_their_links
from tensionclock.rules.table_odds import require_usable
from tensionclock.rules.tables import RandomTable
from tensionclock.storage import journal, library
from tensionclock.storage.database import Database
from tensionclock.storage.history import MAX_STEPS, History
from tensionclock.storage.importing import CheckedCampaign
from tensionclock.storage.journal import Played
from tensionclock.storage.library import PIECE

MAX_ENTRY = 1_000_000
MAX_HELD = 64 * campaign_file.MB


def unpack_file(folder: Path, body: bytes) -> CheckedCampaign:
    lines = campaign_file.read(body)
    header = next(lines)
    assert isinstance(header, Header)
    unpacker = _Unpacker(folder, header)
    try:
        for line in lines:
            match line:
                case TableLine():
                    unpacker.table(line)
                case StepLine():
                    unpacker.step(line)
                case EntryLine():
                    unpacker.entry(line)
                case _:
                    raise InvalidGame("two headers")
        return unpacker.finish()
    except InvalidGame as fault:
        raise damaged(f"it has {fault}") from fault
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(f"it has a wrong value ({str(error)[:200]})") from error


class _Unpacker:
    def __init__(self, folder: Path, header: Header) -> None:
        with Database(folder).reading() as connection:
            self._here = library.Library(journal.read_contents(connection))
        self._campaign = CheckedCampaign(header.name, History([], header.cursor, header.ceiling))
        self._checker = GameChecker()
        self._pending: dict[int, Complication] = {}
        self._coming: dict[str, RandomTable] = {}
        self._rows = self._held = self._position = self._piece_size = 0
        self._piece: list[Played] = []

    def table(self, line: TableLine) -> None:
        if self._campaign.history.steps or line.key in self._coming:
            raise InvalidGame("a table out of place")
        self._coming[line.key] = line.table
        self._rows += len(line.table.rows)
        self._hold(sum(len(row.text) for row in line.table.rows))
        if len(self._coming) > library.MAX_TABLES or self._rows > library.MAX_ROWS:
            raise InvalidGame("more tables than a box holds")
        try:
            require_usable(line.table)
        except UserError as error:
            raise InvalidGame(f"a table that cannot be rolled ({error})") from None

    def _place_tables(self) -> None:
        tables = keeping_their_links(self._coming, self._here.own)
        for old, key in keys_for(tables, self._here).items():
            if key not in self._here:
                self._campaign.tables[key] = tables[old]
            if key != old:
                self._campaign.moved[old] = key

    def step(self, line: StepLine) -> None:
        history = self._campaign.history
        steps = history.steps
        if len(steps) >= MAX_STEPS or (steps and line.position != steps[-1].position + 1):
            raise InvalidGame("undo steps out of order")
        if not steps:
            self._place_tables()
        game = json.decode(line.game, type=Game)
        understood = json.encode(game)
        if understood != bytes(line.game) and _lost(*map(json.decode, (line.game, understood))):
            raise campaign_file.newer()
        campaign_file.point_at(game, self._campaign.moved)
        # A Complication is checked once, at the step that brings it.
        self._checker.check(game)
        kept = {} if line.dropped is None else self._pending
        for id in line.dropped or ():
            kept.pop(id, None)
        self._pending = kept | {it.id: it for it in game.pending}
        if len(self._pending) > MAX_PENDING or max(self._pending, default=0) > game.hits:
            raise InvalidGame("misnumbered Complications")
        game.pending = [self._pending[id] for id in sorted(self._pending)]
        if line.position == history.cursor:
            self._checker.check(game, thoroughly=True)
        spans = history.append(line.position, line.label, line.public, game)
        new = (it.complication for it in spans if it.first == line.position)
        self._hold(len(steps[-1].game) + sum(len(json.encode(it)) for it in new))

    def entry(self, line: EntryLine) -> None:
        steps = self._campaign.history.steps
        if not steps or not self._position < line.position <= steps[-1].position:
            raise InvalidGame("a log out of order")
        size = len(line.command) + len(line.moment) + len(line.events)
        if size > MAX_ENTRY:
            raise InvalidGame("an overlong entry in its log")
        parts = bytes(line.command), line.moment.encode(), bytes(line.events)
        self._piece.append(journal.checked_entry(line.position, *parts))
        self._position = line.position
        self._piece_size += size
        if self._piece_size >= PIECE:
            self._cut()

    def finish(self) -> CheckedCampaign:
        history = self._campaign.history
        steps = history.steps
        if not (
            steps and steps[0].position <= history.cursor <= history.ceiling <= steps[-1].position
        ):
            raise InvalidGame("no game at the step where it stands")
        self._cut()
        return self._campaign

    def _cut(self) -> None:
        if self._piece:
            packed = zlib.compress(json.encode(self._piece), 1)
            self._hold(len(packed))
            self._campaign.pieces.append((len(self._piece), packed))
        self._piece, self._piece_size = [], 0

    def _hold(self, size: int) -> None:
        self._held += size
        if self._held > MAX_HELD:
            raise campaign_file.too_large()


def _lost(given: object, understood: object) -> bool:
    """Whether reading dropped a field, as it would one of a mechanic that this box lacks."""
    if isinstance(given, dict) and isinstance(understood, dict):
        return any(key not in understood or _lost(it, understood[key]) for key, it in given.items())
    if isinstance(given, list) and isinstance(understood, list):
        return any(map(_lost, given, understood))
    return False
