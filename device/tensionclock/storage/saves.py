"""The save as the engine keeps it in memory."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from msgspec import structs

from tensionclock.rules.command import Command
from tensionclock.rules.events import Event
from tensionclock.rules.game import Game
from tensionclock.storage import journal
from tensionclock.storage.access.pairings import Pairings
from tensionclock.storage.access.seats import Seats
from tensionclock.storage.database import Database, Write
from tensionclock.storage.history import History
from tensionclock.storage.journal import Campaign, Contents
from tensionclock.storage.key_value import KeyValueStore
from tensionclock.storage.library import Library

FIRST_CAMPAIGN = "Campaign 1"
MAX_CAMPAIGNS = 100
_IMPORTING = "arriving"
"""The setting that holds the id of a campaign whose import is not finished."""


class Saves:
    """The open campaign, the names of the others, and all that belongs to the box.

    A change to any of it changes memory at once, and queues the writes that make it last. The
    engine takes the queue after each command and commits it as one transaction.
    """

    campaign: Campaign

    def __init__(self, database: Database, connection: sqlite3.Connection | None) -> None:
        """With no connection, this is a new save."""
        contents = journal.read_contents(connection) if connection else Contents()
        self.database = database
        self.notice = ""
        """What the GM should be told about how the save was found."""
        self.queue = contents.queue
        self.names = contents.names
        self.requests = contents.requests
        self.seq = contents.seq
        self.commands = contents.commands
        """How many the box has ever accepted."""
        self.settings: KeyValueStore[Any] = KeyValueStore(contents, "setting", object)
        self.pairings = Pairings(contents)
        self.seats = Seats(contents, lambda: self.campaign)
        self.library = Library(contents)
        contents.require_all_taken()
        self._last_request = contents.last_request
        self._last_campaign = max([0, *self.names, self.settings.get(_IMPORTING, 0)])
        if connection:
            self.drop_import()
            self.campaign = journal.read_campaign(connection, self.settings["campaign"])
        else:
            self.new_campaign(FIRST_CAMPAIGN)

    @property
    def name(self) -> str:
        return self.names[self.campaign.id]

    def take_writes(self) -> list[Write]:
        writes = self.queue.copy()
        self.queue.clear()
        return writes

    def rewrite(self) -> None:
        """Write all that memory holds over a repaired save."""
        # A step that was damaged before the start is damaged in memory too.
        self.campaign.history = self.campaign.history.readable_part() or self.campaign.history
        self.rewrite_campaign()
        self.queue.append(journal.command_count(self.commands))
        self.library.rewrite()
        for store in (self.settings, self.pairings.store, self.seats.store):
            store.rewrite()

    def record(
        self, command: Command, position: int | None, moment: str, events: Sequence[Event]
    ) -> None:
        """Add an accepted command to the journal."""
        self.seq += 1
        self.commands += 1
        entry = journal.entry(self.seq, self.campaign.id, command, position, moment, events)
        self.queue += [entry, journal.command_count(self.commands)]

    def remember_request(self, key: str, rolls: object) -> None:
        self.requests[key] = journal.text(rolls)
        if len(self.requests) > journal.REQUESTS_KEPT:
            del self.requests[next(iter(self.requests))]
        self._last_request += 1
        self.queue += journal.request(self._last_request, key, self.requests[key])

    # The open campaign's history.

    def push_step(self, label: str, public: bool, game: Game) -> int:
        """Make `game` the present one, and give its position."""
        self.campaign.game = game
        self.queue += journal.new_step(
            self.campaign, self.campaign.history.push(label, public, game)
        )
        self._write_campaign_row()
        return self.campaign.history.cursor

    def amend(self, **fields: object) -> None:
        """Change the game in its present step, with no new one. Not for the pending list."""
        self.campaign.game = structs.replace(self.campaign.game, **fields)
        self.queue.append(journal.step_row(self.campaign.id, self.campaign.history.amend(**fields)))

    def move_to(self, position: int) -> None:
        """The GM's note comes along, and an undo does not make the GM unsee anything."""
        was, back = self.campaign.game, position < self.campaign.history.cursor
        game = self.campaign.game = self.campaign.history.game_at(position)
        self.campaign.history.move_to(position)
        expired = [it for it in game.expired if it in was.expired or not back]
        if (game.note, game.expired) != (was.note, expired):
            self.amend(note=was.note, expired=expired)
        self._write_campaign_row()

    def end_public_redo(self) -> None:
        self.campaign.history.ceiling = self.campaign.history.cursor
        self._write_campaign_row()

    def rewrite_campaign(self) -> None:
        self.queue += journal.all_steps(self.campaign.id, self.campaign.history)
        self._write_campaign_row()

    def _write_campaign_row(self) -> None:
        self.queue.append(journal.campaign_row(self.campaign, self.name))

    # Campaigns.

    def new_campaign(self, name: str) -> None:
        self._last_campaign += 1
        game = Game()
        campaign = Campaign(self._last_campaign, History.starting_at(game), game)
        self.names[campaign.id] = name
        self.open_campaign(campaign)
        self.rewrite_campaign()

    def open_campaign(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.settings["campaign"] = campaign.id
        self._write_campaign_row()

    def rename_campaign(self, name: str) -> None:
        self.names[self.campaign.id] = name
        self._write_campaign_row()

    def delete_campaign(self, id: int) -> None:
        del self.names[id]
        self.queue += journal.deletion(id)
        self.seats.forget_campaign(id)

    def begin_import(self) -> int:
        """Give an id to a campaign that is written in pieces, and has no name until it is whole."""
        self.drop_import()
        self._last_campaign += 1
        self.settings[_IMPORTING] = self._last_campaign
        return self._last_campaign

    def finish_import(self, campaign: Campaign, name: str) -> None:
        self.names[campaign.id] = name
        self.queue.append(journal.campaign_row(campaign, name))
        del self.settings[_IMPORTING]

    def drop_import(self) -> None:
        """Clean up after an import that failed, or that a power cut stopped."""
        if _IMPORTING in self.settings:
            self.queue += journal.deletion(self.settings.pop(_IMPORTING))
        self.library.drop_unused_pieces()
