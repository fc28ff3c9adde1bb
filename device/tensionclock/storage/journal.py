"""The save's SQL: `read_*` functions run a query, and the others return writes to be queued.

Format 1 fixes two odd names: the SQL table `shelf` is the key-value store, and `tally` holds the
count of commits.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import json

from tensionclock.errors import UserError
from tensionclock.rules.command import Command
from tensionclock.rules.events import Event
from tensionclock.rules.game import Game
from tensionclock.storage.database import Damage, Write, read_commit_count
from tensionclock.storage.history import History, Step, unpack

REQUESTS_KEPT = 10_000


class NoSuchCampaign(UserError, LookupError):
    """The campaign was deleted while it was being read."""


@dataclass
class Campaign:
    """One campaign: its undo history, and the game at the step where it stands."""

    id: int
    history: History
    game: Game


@dataclass
class Contents:
    """All that a start needs. Its size does not grow with a campaign's length."""

    names: dict[int, str] = field(default_factory=dict)
    values: dict[str, dict[str, str]] = field(default_factory=dict)
    """The key-value store, by kind and then key."""
    requests: dict[str, str] = field(default_factory=dict)
    seq: int = 0
    last_request: int = 0
    commands: int = 0
    queue: list[Write] = field(default_factory=list)
    """Shared by all that is built from these contents: the writes that are not yet taken."""


class Played(NamedTuple):
    """A game command's entry. The command and its events are JSON."""

    position: int
    command: str
    moment: str
    events: str


def text(value: object) -> str:
    return json.encode(value).decode()


def read_contents(connection: sqlite3.Connection) -> Contents:
    contents = Contents(
        names=dict(connection.execute("SELECT id, name FROM campaigns ORDER BY id")),
        requests=dict(connection.execute("SELECT key, rolls FROM requests ORDER BY number")),
        seq=connection.execute("SELECT max(seq) FROM entries").fetchone()[0] or 0,
        last_request=connection.execute("SELECT max(number) FROM requests").fetchone()[0] or 0,
        commands=read_commit_count(connection).commands,
    )
    for kind, key, value in connection.execute("SELECT * FROM shelf ORDER BY rowid"):
        contents.values.setdefault(kind, {})[key] = value
    return contents


def read_campaign_row(connection: sqlite3.Connection, campaign: int) -> tuple[str, int, int]:
    """A campaign's name, cursor and ceiling."""
    query = "SELECT name, cursor, ceiling FROM campaigns WHERE id = ?"
    for name, cursor, ceiling in connection.execute(query, (campaign,)):
        return name, cursor, ceiling
    raise NoSuchCampaign("That campaign has been deleted.")


def read_played(connection: sqlite3.Connection, campaign: int, last: int) -> Iterator[Played]:
    """The latest entry for each position up to `last`, oldest first."""
    latest = "SELECT max(seq) FROM entries WHERE campaign = ? AND position <= ? GROUP BY position"
    columns = ", ".join(Played._fields)
    query = f"SELECT {columns} FROM entries WHERE seq IN ({latest}) ORDER BY seq"
    return map(Played._make, connection.execute(query, (campaign, last)))


def read_played_before(
    connection: sqlite3.Connection, campaign: int, position: int
) -> Iterator[Played]:
    """As `read_played`, but newest first, and reading no further than the caller does."""
    seq = 2**63 - 1
    query = (
        f"SELECT seq, {', '.join(Played._fields)} FROM entries "
        "WHERE seq < ? AND campaign = ? AND position < ? ORDER BY seq DESC LIMIT 1"
    )
    while row := connection.execute(query, (seq, campaign, position)).fetchone():
        seq, position = row[:2]
        yield Played._make(row[1:])


def read_campaign(connection: sqlite3.Connection, campaign: int) -> Campaign:
    _, cursor, ceiling = read_campaign_row(connection, campaign)
    rows = connection.execute(
        "SELECT position, label, public, game FROM steps WHERE campaign = ? ORDER BY position",
        (campaign,),
    )
    steps = [Step(position, label, bool(public), game) for position, label, public, game in rows]
    positions = [step.position for step in steps]
    if cursor not in positions or positions != list(range(positions[0], positions[0] + len(steps))):
        raise Damage("undo steps are missing")
    history = History(steps, cursor, ceiling)
    return Campaign(campaign, history, unpack(history.step(cursor).game))


def entry(
    seq: int,
    campaign: int,
    command: Command,
    position: int | None,
    moment: str,
    events: Sequence[Event],
) -> Write:
    """Every accepted command has an entry. Only a game command has a position."""
    values = (seq, campaign, position, text(command), moment, text(events))
    return "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)", values


def command_count(commands: int) -> Write:
    return "UPDATE tally SET commands = ?", (commands,)


def entries(first_seq: int, campaign: int, played: str) -> Write:
    """Many entries in one statement, from a JSON list of `Played`."""
    columns = ", ".join(f"json_extract(value, '$[{at}]')" for at in range(len(Played._fields)))
    statement = f"INSERT OR REPLACE INTO entries SELECT ? + key, ?, {columns} FROM json_each(?)"
    return statement, (first_seq, campaign, played)


def step_row(campaign: int, step: Step) -> Write:
    return "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", (campaign, *step)


def new_step(campaign: Campaign, new: Step) -> list[Write]:
    """Add a step, and drop those that redo and undo can no longer reach."""
    oldest = campaign.history.steps[0].position
    return [
        ("DELETE FROM steps WHERE campaign = ? AND position > ?", (campaign.id, new.position)),
        ("DELETE FROM steps WHERE campaign = ? AND position < ?", (campaign.id, oldest)),
        step_row(campaign.id, new),
    ]


def all_steps(campaign: Campaign) -> list[Write]:
    return [
        ("DELETE FROM steps WHERE campaign = ?", (campaign.id,)),
        *(step_row(campaign.id, step) for step in campaign.history.steps),
    ]


def campaign_row(campaign: Campaign, name: str) -> Write:
    values = (campaign.id, name, campaign.history.cursor, campaign.history.ceiling)
    return "INSERT OR REPLACE INTO campaigns VALUES (?, ?, ?, ?)", values


def deletion(campaign: int) -> list[Write]:
    return [
        ("DELETE FROM entries WHERE campaign = ?", (campaign,)),
        ("DELETE FROM steps WHERE campaign = ?", (campaign,)),
        ("DELETE FROM campaigns WHERE id = ?", (campaign,)),
    ]


def request(number: int, key: str, rolls: str) -> list[Write]:
    return [
        ("INSERT OR REPLACE INTO requests VALUES (?, ?, ?)", (number, key, rolls)),
        ("DELETE FROM requests WHERE number <= ?", (number - REQUESTS_KEPT,)),
    ]


def no_values(kind: str) -> Write:
    return "DELETE FROM shelf WHERE kind = ?", (kind,)


def value(kind: str, key: str, value: str | None) -> Write:
    if value is None:
        return "DELETE FROM shelf WHERE kind = ? AND key = ?", (kind, key)
    update = "ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value"
    return f"INSERT INTO shelf VALUES (?, ?, ?) {update}", (kind, key, value)
