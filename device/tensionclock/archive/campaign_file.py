"""A campaign as one file: gzipped lines of JSON, from a header to a checksum."""

import codecs
import gzip
import hashlib
import io
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct, json

from tensionclock.errors import UserError
from tensionclock.rules.game import Complication, Game, Place
from tensionclock.rules.invariants import all_fit
from tensionclock.rules.table_links import with_linked
from tensionclock.rules.tables import RandomTable
from tensionclock.rules.words import Key, KnownName, Name
from tensionclock.storage import journal
from tensionclock.storage.database import Database
from tensionclock.storage.history import History, unpack
from tensionclock.storage.journal import Played
from tensionclock.storage.library import Library

FORMAT = 2
"""In format 1, each step holds its whole pending list."""
SUFFIX = ".tensionclock"
MB = 1_000_000
MAX_FILE = 32 * MB
MAX_UNPACKED = 400 * MB
MAX_LINE = 32 * MB
MAX_LINES = 1_000_000

Position = Annotated[int, Meta(ge=0, le=10**12)]
Short = Annotated[str, Meta(max_length=400)]


class _Line(Struct, frozen=True, forbid_unknown_fields=True, tag_field="is"):
    pass


class Header(_Line, frozen=True, tag="tensionclock campaign"):
    """The first line: the campaign's name, and the step at which it stands."""

    format: int
    name: Name
    cursor: Position
    ceiling: Position
    log_starts_at: Position = 0
    """Above 0 if the log was too long for a file, and its beginning is left out."""


class StepLine(_Line, frozen=True, tag="step"):
    """One step of the undo history."""

    position: Position
    label: Short
    public: bool
    game: Raw
    dropped: tuple[int, ...] | None = None
    """The ids that left the pending list, whose `game` then holds only what is new or changed.
    None if `game` holds the whole list."""


class TableLine(_Line, frozen=True, tag="table"):
    """A random table that the campaign uses, or that one of those links to."""

    key: Key
    table: RandomTable


class EntryLine(_Line, frozen=True, tag="entry"):
    """One command of the log."""

    position: Position
    command: Raw
    moment: Short
    events: Raw


class _End(_Line, frozen=True, tag="end"):
    sha256: str


class _Stamp(Struct):
    """All that every format's header will have in common."""

    kind: str = msgspec.field(name="is")
    format: int


Line = Header | TableLine | StepLine | EntryLine
_decode = json.Decoder(Line | _End).decode


def damaged(why: str) -> UserError:
    return UserError(
        f"That campaign file is damaged or has been edited: {why}. Nothing was imported. "
        "Download it again from the box that made it."
    )


def newer() -> UserError:
    return UserError("That campaign comes from a newer tensionclock. Upgrade this box first.")


class TooLarge(UserError):
    """The file would pass one of the limits."""


def too_large() -> UserError:
    return TooLarge(
        f"That campaign is too large. A file holds {MAX_FILE // MB} MB ({MAX_UNPACKED // MB} MB "
        f"unpacked) and {MAX_LINES:,} lines. Copy the box's data folder instead."
    )


def tables_used(game: Game) -> set[str]:
    keys = (*game.scale_tables.values(), *(place.table for place in game.places.values()))
    return {key for key in keys if key}


def point_at(game: Game, moved: dict[str, str]) -> None:
    """Follow tables to their new keys. This and `tables_used` know where a game names one."""
    for scale, key in game.scale_tables.items():
        game.scale_tables[scale] = key and moved.get(key, key)
    for name, place in game.places.items():
        game.places[name] = Place(place.table and moved.get(place.table, place.table), place.scale)


def export(folder: Path, campaign: int) -> bytes:
    """A log that is too long for one file loses its beginning. The game itself is always whole."""
    with Database(folder).reading() as connection:
        name, _, _ = journal.read_campaign_row(connection, campaign)
        name = name if all_fit([name], KnownName) else "Recovered"
        # The game as it stands must be whole. A damaged older step only shortens undo.
        journal.read_campaign(connection, campaign)
        history = journal.read_what_is_left(connection, campaign)[0].history
        used = {key for step in history.steps for key in tables_used(unpack(step.game))}
        own = Library(journal.read_contents(connection)).own
        tables = [TableLine(key, own[key]) for key in with_linked(used, own)]
        last = history.steps[-1].position
        entries = min(last, MAX_LINES - len(tables) - len(history.steps) - 3)
        while True:
            first = last - entries + 1 if entries < last else 0
            header = Header(FORMAT, name, history.cursor, history.ceiling, first)
            log = _entries(journal.read_played(connection, campaign, last, first), first)
            try:
                return write(chain([header], tables, _steps(history), log))
            except TooLarge:
                if not entries:
                    raise
                entries //= 2


def log_starts_at(body: bytes) -> int:
    return json.decode(next(_raw_lines(body)), type=Header).log_starts_at


def _steps(history: History) -> Iterator[StepLine]:
    before: dict[int, Complication] = {}
    for step in history.steps:
        game = history.game_at(step.position)
        now = {it.id: it for it in game.pending}
        game.pending = [it for it in game.pending if before.get(it.id) != it]
        dropped = tuple(sorted(before.keys() - now.keys()))
        yield StepLine(step.position, step.label, step.public, Raw(json.encode(game)), dropped)
        before = now


def _entries(played: Iterable[Played], first: int) -> Iterator[EntryLine]:
    why = "The log up to here was too long for a backup file, and is left out"
    cut = [journal.gap(first - 1, "Earlier", why)] if first > 1 else []
    for it in chain(cut, played):
        yield EntryLine(it.position, Raw(it.command), it.moment, Raw(it.events))


def _within_limits(lines: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for number, line in enumerate(lines, 1):
        size += len(line)
        if len(line) > MAX_LINE or size > MAX_UNPACKED or number > MAX_LINES:
            raise too_large()
        yield line


def _sealed(lines: Iterable[Line]) -> Iterator[bytes]:
    checksum = hashlib.sha256()
    for line in map(json.encode, lines):
        checksum.update(line)
        yield line + b"\n"
    yield json.encode(_End(checksum.hexdigest())) + b"\n"


def write(lines: Iterable[Line]) -> bytes:
    """Refuses to make a file that `read` would refuse for its size."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=6, mtime=0) as file:
        file.writelines(_within_limits(_sealed(lines)))
    if buffer.tell() > MAX_FILE:
        raise too_large()
    return buffer.getvalue()


def _raw_lines(body: bytes) -> Iterator[bytes]:
    # Some browsers unzip what they download.
    file = gzip.GzipFile(fileobj=io.BytesIO(body)) if body[:2] == b"\x1f\x8b" else io.BytesIO(body)
    try:
        for line in _within_limits(iter(lambda: file.readline(MAX_LINE + 1), b"")):
            if bare := line.removeprefix(codecs.BOM_UTF8).strip():
                yield bare
    except (OSError, EOFError, zlib.error) as error:
        raise damaged("it cannot be unpacked") from error


def _require_format(first: bytes) -> None:
    try:
        stamp = json.decode(first, type=_Stamp)
    except (ValueError, msgspec.DecodeError, RecursionError):
        stamp = None
    if stamp is None or stamp.kind != Header.__struct_config__.tag:
        raise UserError(f"That is not a campaign file. Choose a backup, which ends in {SUFFIX}.")
    if stamp.format > FORMAT:
        raise newer()


def _verify(body: bytes) -> None:
    lines, checksum = _raw_lines(body), hashlib.sha256()
    last = next(lines, b"")
    _require_format(last)
    for line in lines:
        checksum.update(last)
        last = line
    if last != json.encode(_End(checksum.hexdigest())):
        raise damaged("its checksum is wrong or missing")


def read(body: bytes) -> Iterator[Line]:
    """The lines of a file whose size, format and checksum are right."""
    _verify(body)
    for number, raw in enumerate(_raw_lines(body), 1):
        try:
            line = _decode(raw)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise damaged(f"line {number:,} cannot be read") from error
        if not isinstance(line, _End):
            yield line
