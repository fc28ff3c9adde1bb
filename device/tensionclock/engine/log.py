"""The history of a campaign in game time: what stands, with undone commands left out."""

import gzip
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct, json

from tensionclock.importers.escaping import csv_lines, markdown_text
from tensionclock.rules.events import Event
from tensionclock.storage import journal
from tensionclock.storage.database import Database
from tensionclock.storage.journal import GAP, NoSuchCampaign, Played, read_events

PAGE = 50
"""Commands to a page."""

Form = Literal["md", "csv"]


_PREFIXES = {"reveal": "Complication: "}


class LogLine(Struct, frozen=True):
    """One event, as the GM knows it."""

    text: str
    players: str | None
    """What players were told instead, or as well; null if they were told nothing."""
    secret: bool
    """It holds something that players were not told."""


class LogMoment(Struct, frozen=True):
    """The events of one moment of game time."""

    moment: str
    lines: tuple[LogLine, ...]


class LogPage(Struct, frozen=True):
    """A page of the GM's log."""

    moments: tuple[LogMoment, ...]
    """Oldest first."""
    before: int | None
    """Pass this as `before` for the page of earlier moments; null at the beginning."""
    saved: bool
    """False while the latest commands are not on disk, and so are missing here."""


class LogFile(NamedTuple):
    """A whole log. It is kept gzipped, since a long campaign's would not fit in a Pi's memory."""

    packed: bytes
    size: int


def _is_secret(event: Event, entry: Played) -> bool:
    if event.news is None or (event.roll and event.roll.secret):
        return True
    if event.news.kind == "reveal" and event.withheld is None:
        return not json.decode(entry.command).get("with_text")
    return bool(event.withheld)


def _gm_lines(played: Iterable[Played]) -> Iterator[tuple[str, LogLine]]:
    for entry in played:
        for event in read_events(entry.events):
            told = event.news.text if event.news else None
            yield entry.moment, LogLine(event.text, told, _is_secret(event, entry))


def _played(folder: Path, campaign: int) -> Iterator[Played]:
    # A campaign is not on disk at all if the disk has been full since it began.
    with suppress(NoSuchCampaign), Database(folder).reading() as connection:
        _, cursor, _ = journal.read_campaign_row(connection, campaign)
        yield from journal.read_played(connection, campaign, cursor)


def page(database: Database, campaign: int, before: int | None, saved: bool) -> LogPage:
    played = []
    with suppress(NoSuchCampaign), database.reading() as connection:
        _, cursor, _ = journal.read_campaign_row(connection, campaign)
        end = cursor + 1 if before is None else min(before, cursor + 1)
        played = list(islice(journal.read_played_before(connection, campaign, end), PAGE + 1))
    shown = played[:PAGE][::-1]
    moments = tuple(
        LogMoment(moment, tuple(line for _, line in lines))
        for moment, lines in groupby(_gm_lines(shown), itemgetter(0))
    )
    return LogPage(moments, shown[0].position if len(played) > PAGE else None, saved)


def gm_log(folder: Path, campaign: int, name: str, form: Form) -> LogFile:
    lines = _gm_lines(_played(folder, campaign))
    if form == "csv":
        rows = ((moment, line.text, line.players or "") for moment, line in lines)
        return _file(csv_lines(chain([("When", "What happened", "Players were told")], rows)))
    marked = (
        (moment, markdown_text(line.text) + " *(secret)*" * line.secret) for moment, line in lines
    )
    return _file(_markdown(f"{markdown_text(name)}: the GM's log", marked))


def _told(played: Iterable[Played]) -> Iterator[tuple[str, str]]:
    whole = True
    for entry in played:
        whole &= entry.command != GAP
        for event in read_events(entry.events):
            if event.news:
                yield entry.moment, _PREFIXES.get(event.news.kind, "") + event.news.text
    # At the end, since a gap's place could show where a private command was.
    if not whole:
        yield "Note", "Some lines are missing from this log"


def players_log(folder: Path, campaign: int, form: Form) -> LogFile:
    """Only news and its moment. No number goes in, since private commands are numbered too."""
    told = _told(_played(folder, campaign))
    if form == "csv":
        return _file(csv_lines(chain([("When", "What happened")], told)))
    lines = ((moment, markdown_text(text)) for moment, text in told)
    return _file(_markdown("The story so far", lines))


def _markdown(title: str, lines: Iterable[tuple[str, str]]) -> Iterator[str]:
    yield f"# {title}\n"
    for moment, group in groupby(lines, itemgetter(0)):
        yield f"\n## {markdown_text(moment)}\n\n"
        yield from (f"- {text}\n" for _, text in group)


def _file(lines: Iterable[str]) -> LogFile:
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        size = sum(file.write(line.encode()) for line in lines)
    return LogFile(packed.getvalue(), size)
