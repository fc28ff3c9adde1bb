"""Opening the data folder: everything that the table keeps in memory."""

import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from tensionclock.errors import Mistake
from tensionclock.rules.game import Game
from tensionclock.storage import folder, journal, sqlite_format
from tensionclock.storage.access.pairings import Pairings
from tensionclock.storage.access.seats import SavedSeat, Seats
from tensionclock.storage.commit_count import CommitCount
from tensionclock.storage.database import (
    Damage,
    Database,
    Write,
    is_damage,
    read_commit_count,
    unchanging,
)
from tensionclock.storage.history import History
from tensionclock.storage.journal import Campaign, Contents
from tensionclock.storage.key_value import KeyValueStore
from tensionclock.storage.library import Library

FIRST_CAMPAIGN = "Campaign 1"
_ARRIVING = "arriving"

UNREADABLE = (
    *(sqlite3.DatabaseError, zlib.error, msgspec.DecodeError),
    *(LookupError, TypeError, ValueError),
)
"""Damage can surface as any of these, depending on where in the file it fell."""


class Saves:
    campaign: Campaign

    def __init__(self, database: Database, connection: sqlite3.Connection | None) -> None:
        contents = journal.read_contents(connection) if connection else Contents()
        self.database = database
        self.notice = ""
        """What the GM should be told about how the saves were found."""
        self.names = contents.names
        self.requests = contents.requests
        self.seq = contents.seq
        self.last_request = contents.last_request
        self.commands = contents.commands
        """How many the box has ever accepted."""
        self.settings: KeyValueStore[Any] = KeyValueStore(contents, "setting", object)
        self.pairings = Pairings(contents)
        self.seats = Seats(contents, lambda: self.campaign)
        self.library = Library(contents)
        self.unwritten: list[Write] = []
        self._last_campaign = max([0, *self.names, self.settings.get(_ARRIVING, 0)])
        if connection:
            self.unwritten = self.drop_arrival()
            self.campaign = journal.read_campaign(connection, self.settings["campaign"])
        else:
            self.unwritten = self.begin_campaign(FIRST_CAMPAIGN, Game())

    @staticmethod
    def check_shelf(contents: Contents) -> None:
        """Raises one of `UNREADABLE` if anything on it would stop a start."""
        KeyValueStore(contents, "setting", object)
        KeyValueStore(contents, "seat", SavedSeat)
        Pairings(contents)
        Library(contents)

    def from_memory(self) -> list[Write]:
        """The open campaign, the settings and who may play, to be written over a mended save."""
        campaign = self.campaign
        return [
            *journal.all_steps(campaign),
            self.standing(),
            *self.settings.rewrite(),
            *self.pairings.rewrite(),
            *self.seats.rewrite(),
            journal.counted(self.commands),
        ]

    @property
    def name(self) -> str:
        return self.names[self.campaign.id]

    def begin_campaign(self, name: str, game: Game) -> list[Write]:
        campaign = Campaign(self._next_campaign(), History.starting_at(game), game)
        self.names[campaign.id] = name
        return [*journal.step(campaign, campaign.history.steps[0]), *self.take_up(campaign)]

    def _next_campaign(self) -> int:
        self._last_campaign += 1
        return self._last_campaign

    def expect_arrival(self) -> list[Write]:
        """Number a campaign that will be written in pieces, and has no name until it is whole."""
        return [*self.drop_arrival(), self.settings.put(_ARRIVING, self._next_campaign())]

    @property
    def arriving(self) -> int:
        return int(self.settings[_ARRIVING])

    def welcome(self, campaign: Campaign, name: str) -> list[Write]:
        self.names[campaign.id] = name
        return [journal.standing(campaign, name), self.settings.remove(_ARRIVING)]

    def drop_arrival(self) -> list[Write]:
        """Sweep up after an import that failed, or that a power cut stopped."""
        if _ARRIVING not in self.settings:
            return self.library.sweep()
        unfinished = journal.deletion(self.arriving)
        return [*unfinished, self.settings.remove(_ARRIVING), *self.library.sweep()]

    def take_up(self, campaign: Campaign) -> list[Write]:
        self.campaign = campaign
        return [self.standing(), self.settings.put("campaign", campaign.id)]

    def standing(self) -> Write:
        return journal.standing(self.campaign, self.name)

    def remember_request(self, key: str, rolls: str) -> list[Write]:
        self.requests[key] = rolls
        if len(self.requests) > journal.REQUESTS_KEPT:
            del self.requests[next(iter(self.requests))]
        self.last_request += 1
        return journal.request(self.last_request, key, rolls)


def open_saves(data: Path) -> Saves:
    """Nothing is written until the file has been read, so a damaged one is kept as it was."""
    database = Database(data)
    try:
        database.refuse_newer()
        return _open(database)
    except (OSError, *UNREADABLE) as error:
        if isinstance(error, OSError) or not is_damage(error):
            raise Mistake(
                f"{database.path} cannot be opened ({error}), and is untouched. "
                "Close any program that has it open, and check its permissions."
            ) from error
    return _recover(database)


def _open(database: Database) -> Saves:
    path, noted = database.path, database.tally_file.read()
    log = sqlite_format.log_of(path)
    if not sqlite_format.size(path):
        # SQLite would delete the log of an empty file.
        if sqlite_format.size(log) or (noted and (path.exists() or not noted.closed)):
            raise Damage("the save is missing")
        return _afresh(database)
    if sqlite_format.is_unwritable(path):
        raise Damage("the header is damaged")
    if sqlite_format.is_backup(path):
        noted = None
        if sqlite_format.size(log):
            # Left by the save that this one replaced. SQLite would mix the two.
            log.rename(sqlite_format.log_of(folder.free_name(path, "earlier")))
    saves, reached = _read(database)
    if noted and not noted.closed and reached.commits < noted.commits:
        raise Damage("commits are missing")
    return saves


def _read(database: Database) -> tuple[Saves, CommitCount]:
    with database.reading() as connection:
        # A cut before the first commit leaves no tables, or empty ones.
        if connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
            reached = read_commit_count(connection)
            if reached.commits or connection.execute("SELECT 1 FROM campaigns").fetchone():
                return Saves(database, connection), reached
        elif sqlite_format.size(database.path) > sqlite_format.PAGE:
            raise Damage("the tables are missing")
    return Saves(database, None), CommitCount()


def _afresh(database: Database) -> Saves:
    from tensionclock.storage import backups

    saves = Saves(database, None)
    with suppress(OSError):
        if retired := backups.retire(database.path.parent):
            saves.notice = f"This is a new game. The last backup of the old is {retired[0].name}."
    return saves


def _recover(database: Database) -> Saves:
    from tensionclock.storage.repair import recovery

    try:
        account = recovery.recover(database).account
        saves, _ = _read(database)
    except (OSError, sqlite3.OperationalError):
        # The disk is full or read-only. The scribe mends the save once it can.
        database.unsound = True
        backup = recovery.newest_backup(database.path.parent, None)
        saves = Saves(database, None)
        with suppress(*UNREADABLE):
            if backup:
                with unchanging(backup.path) as connection:
                    saves = Saves(database, connection)
            if (
                sqlite_format.size(database.path)
                and (left := _read(database)[0]).commands > saves.commands
            ):
                saves = left
        noted = database.tally_file.read()
        missing = f"{max(0, noted.commands - saves.commands):,}" if noted else "Some"
        account = (
            "The save is damaged, and cannot be mended while the disk is full or read-only. "
            f"{missing} commands are missing."
        )
    saves.notice = account
    return saves
