"""The save's SQL: `read_*` functions run a query, and the others return writes to be queued.

The format fixes two odd names: the SQL table `shelf` is the key-value store, and `tally` holds the
count of commits.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct, json

from tensionclock.errors import UserError
from tensionclock.rules.command import Command
from tensionclock.rules.events import Event, private
from tensionclock.rules.game import Game
from tensionclock.storage.database import UNREADABLE, Damage, Write, read_commit_count
from tensionclock.storage.history import History, Pushed, Span, Step

REQUESTS_KEPT = 10_000
SPANS = "pending "
"""With a campaign's id after it, the kind under which its spans are in the key-value store."""
GAP = '{"type":"gap"}'
"""The command of an entry that only marks a gap in the log."""
PARTS = "CAST(command AS BLOB), CAST(moment AS BLOB), CAST(events AS BLOB)"
"""Read as bytes, since damaged text would stop a whole query."""
NO_CHANGE: Write = ("SELECT 1", ())

read_events = json.Decoder(tuple[Event, ...]).decode


class NoSuchCampaign(UserError, LookupError):
    """The campaign was deleted while it was being read, or could never be saved."""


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

    def require_all_taken(self) -> None:
        """Each store takes its own kind of value out."""
        if self.values:
            raise Damage("a value is of no known kind")


class Played(NamedTuple):
    """A game command's entry. The command and its events are JSON."""

    position: int
    command: str
    moment: str
    events: str


class _SavedCommand(Struct):
    type: str


def checked_entry(position: int, command: bytes, moment: bytes, events: bytes) -> Played:
    """Raises one of `UNREADABLE` if a part is damaged."""
    json.decode(command, type=_SavedCommand)
    read_events(events)
    return Played(position, command.decode(), moment.decode(), events.decode())


def gap(position: int, moment: str, why: str) -> Played:
    """Stands in the log for what is missing from it."""
    return Played(position, GAP, moment, text([private(why)]))


def text(value: object) -> str:
    return json.encode(value).decode()


def has_tables(connection: sqlite3.Connection) -> bool:
    """A save has none before its first commit."""
    return bool(connection.execute("SELECT 1 FROM sqlite_schema").fetchone())


def read_contents(connection: sqlite3.Connection) -> Contents:
    contents = Contents(
        names=dict(connection.execute("SELECT id, name FROM campaigns ORDER BY id")),
        requests=dict(connection.execute("SELECT key, rolls FROM requests ORDER BY number")),
        seq=connection.execute("SELECT max(seq) FROM entries").fetchone()[0] or 0,
        last_request=connection.execute("SELECT max(number) FROM requests").fetchone()[0] or 0,
        commands=read_commit_count(connection).commands,
    )
    query = f"SELECT * FROM shelf WHERE kind NOT LIKE '{SPANS}%' ORDER BY rowid"
    for kind, key, value in connection.execute(query):
        contents.values.setdefault(kind, {})[key] = value
    return contents


def read_campaign_row(connection: sqlite3.Connection, campaign: int) -> tuple[str, int, int]:
    """A campaign's name, cursor and ceiling."""
    query = "SELECT name, cursor, ceiling FROM campaigns WHERE id = ?"
    if has_tables(connection):
        for name, cursor, ceiling in connection.execute(query, (campaign,)):
            return name, cursor, ceiling
        is_open = "SELECT 1 FROM shelf WHERE kind = 'setting' AND key = 'campaign' AND value = ?"
        if connection.execute(is_open, (str(campaign),)).fetchone():
            raise Damage("the open campaign is missing")
    raise NoSuchCampaign("That campaign is not on the disk: it was deleted, or never saved.")


def _played(position: int, command: bytes, moment: bytes, events: bytes) -> Played:
    try:
        return checked_entry(position, command, moment, events)
    except (*UNREADABLE, AttributeError):
        return _damaged(position)


def _damaged(position: int) -> Played:
    return gap(position, "Unknown", "A line of the log is damaged, and is left out")


def read_played(
    connection: sqlite3.Connection, campaign: int, last: int, first: int = 0
) -> Iterator[Played]:
    """The latest entry for each position from `first` to `last`, oldest first, or a gap."""
    latest = "SELECT max(seq) FROM entries WHERE campaign = ? AND position BETWEEN ? AND ?"
    query = (
        f"SELECT position, {PARTS} FROM entries "
        f"WHERE seq IN ({latest} GROUP BY position) ORDER BY seq"
    )
    expected = max(first, 1)
    for row in connection.execute(query, (campaign, expected, last)):
        # Damage to a position puts its entry out of order.
        if (entry := _played(*row)).position >= expected:
            if entry.position > expected and entry.command != GAP:
                yield _damaged(entry.position - 1)
            yield entry
            expected = entry.position + 1
    if expected <= last:
        yield _damaged(last)


def read_played_before(
    connection: sqlite3.Connection, campaign: int, position: int
) -> Iterator[Played]:
    """As `read_played`, but newest first, and reading no further than the caller does."""
    seq, entry = 2**63 - 1, None
    earlier = (
        f"SELECT seq, position, {PARTS} FROM entries WHERE seq < ? AND campaign = ? "
        "AND position BETWEEN 1 AND ? - 1 ORDER BY {} seq DESC LIMIT 1"
    )
    while row := connection.execute(earlier.format(""), (seq, campaign, position)).fetchone():
        if row[1] != position - 1:
            # This is slow, so it is only for a position that is damaged or missing.
            query = earlier.format("position DESC,")
            row = connection.execute(query, (seq, campaign, position)).fetchone()
        if row[1] != position - 1:
            yield _damaged(position - 1)
        seq, position = row[:2]
        yield (entry := _played(*row[1:]))
    if position > 1 and not (entry and entry.command == GAP):
        yield _damaged(1)


def unpack_span(packed: bytes) -> Span:
    return json.decode(zlib.decompress(packed), type=Span)


def _read_history(connection: sqlite3.Connection, campaign: int) -> tuple[History, list[bytes]]:
    """With its spans still packed."""
    _, cursor, ceiling = read_campaign_row(connection, campaign)
    rows = connection.execute(
        "SELECT position, CAST(label AS BLOB), public, CAST(game AS BLOB) FROM steps "
        "WHERE campaign = ? ORDER BY position",
        (campaign,),
    )
    steps = [
        Step(position, (label or b"").decode(errors="replace"), bool(public), game)
        for position, label, public, game in rows
    ]
    query = "SELECT CAST(value AS BLOB) FROM shelf WHERE kind = ?"
    spans = [packed for (packed,) in connection.execute(query, (f"{SPANS}{campaign}",))]
    return History(steps, cursor, ceiling), spans


def read_campaign(connection: sqlite3.Connection, campaign: int) -> Campaign:
    """Raises one of `UNREADABLE` if the game cannot be read at the step where it stands."""
    history, spans = _read_history(connection, campaign)
    positions = [step.position for step in history.steps]
    if history.cursor not in positions or positions[-1] - positions[0] != len(positions) - 1:
        raise Damage("undo steps are missing")
    history.spans = list(map(unpack_span, spans))
    return Campaign(campaign, history, history.game_at(history.cursor))


def read_what_is_left(connection: sqlite3.Connection, campaign: int) -> tuple[Campaign, int]:
    """The campaign at its latest step that can be read, and how many steps back that is."""
    history, spans = _read_history(connection, campaign)
    left = history.readable_part()
    if left is None:
        raise Damage("no undo step can be read")
    for packed in spans:
        with suppress(*UNREADABLE):
            left.spans.append(unpack_span(packed))
    return Campaign(campaign, left, left.game_at(left.cursor)), history.cursor - left.cursor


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


def _span_row(campaign: int, span: Span, *, dropped: bool = False) -> Write:
    packed = None if dropped else zlib.compress(json.encode(span), 1)
    return value(f"{SPANS}{campaign}", f"{span.first} {span.complication.id}", packed)


def new_step(campaign: Campaign, pushed: Pushed) -> list[Write]:
    """Add a step, and drop those that redo and undo can no longer reach."""
    id, oldest = campaign.id, campaign.history.steps[0].position
    return [
        ("DELETE FROM steps WHERE campaign = ? AND position > ?", (id, pushed.step.position)),
        ("DELETE FROM steps WHERE campaign = ? AND position < ?", (id, oldest)),
        step_row(id, pushed.step),
        *(_span_row(id, span, dropped=True) for span in pushed.dropped),
        *(_span_row(id, span) for span in pushed.written),
    ]


def all_steps(campaign: int, history: History) -> Iterator[Write]:
    yield "DELETE FROM steps WHERE campaign = ?", (campaign,)
    yield no_values(f"{SPANS}{campaign}")
    yield from (step_row(campaign, step) for step in history.steps)
    yield from (_span_row(campaign, span) for span in history.spans)


def campaign_row(campaign: Campaign, name: str) -> Write:
    values = (campaign.id, name, campaign.history.cursor, campaign.history.ceiling)
    return "INSERT OR REPLACE INTO campaigns VALUES (?, ?, ?, ?)", values


def deletion(campaign: int) -> list[Write]:
    return [
        ("DELETE FROM entries WHERE campaign = ?", (campaign,)),
        ("DELETE FROM steps WHERE campaign = ?", (campaign,)),
        ("DELETE FROM campaigns WHERE id = ?", (campaign,)),
        no_values(f"{SPANS}{campaign}"),
    ]


def request(number: int, key: str, rolls: str) -> list[Write]:
    return [
        ("INSERT OR REPLACE INTO requests VALUES (?, ?, ?)", (number, key, rolls)),
        ("DELETE FROM requests WHERE number <= ?", (number - REQUESTS_KEPT,)),
    ]


def no_values(kind: str) -> Write:
    return "DELETE FROM shelf WHERE kind = ?", (kind,)


def value(kind: str, key: str, value: str | bytes | None) -> Write:
    if value is None:
        return "DELETE FROM shelf WHERE kind = ? AND key = ?", (kind, key)
    update = "ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value"
    return f"INSERT INTO shelf VALUES (?, ?, ?) {update}", (kind, key, value)
