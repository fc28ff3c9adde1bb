"""The history of a campaign in game time: what stands, with undone commands left out."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Literal

from msgspec import Struct, json

from tensionclock.importers.escaping import csv_bytes, markdown_text
from tensionclock.rules.events import Event
from tensionclock.storage import journal
from tensionclock.storage.database import Database
from tensionclock.storage.journal import Played

PAGE = 50
"""Commands to a page."""

Form = Literal["md", "csv"]

read_events = json.Decoder(tuple[Event, ...]).decode

_PREFIXES = {"reveal": "Complication: "}


class LogLine(Struct, frozen=True):
    """One event, as the GM knows it."""

    text: str
    players: str | None
    """What players were told instead, or as well; null if they were told nothing."""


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


def _events(played: Iterable[Played]) -> Iterator[tuple[str, Event]]:
    return ((it.moment, event) for it in played for event in read_events(it.events))


def _gm_lines(played: Iterable[Played]) -> Iterator[tuple[str, LogLine]]:
    for moment, event in _events(played):
        yield moment, LogLine(event.text, event.news.text if event.news else None)


def _played(folder: Path, campaign: int) -> Iterator[Played]:
    with Database(folder).reading() as connection:
        _, cursor, _ = journal.read_campaign_row(connection, campaign)
        yield from journal.read_played(connection, campaign, cursor)


def page(database: Database, campaign: int, before: int | None, saved: bool) -> LogPage:
    with database.reading() as connection:
        _, cursor, _ = journal.read_campaign_row(connection, campaign)
        end = cursor + 1 if before is None else min(before, cursor + 1)
        played = list(islice(journal.read_played_before(connection, campaign, end), PAGE + 1))
    shown = played[:PAGE][::-1]
    moments = tuple(
        LogMoment(moment, tuple(line for _, line in lines))
        for moment, lines in groupby(_gm_lines(shown), itemgetter(0))
    )
    return LogPage(moments, shown[0].position if len(played) > PAGE else None, saved)


def gm_log(folder: Path, campaign: int, name: str, form: Form) -> bytes:
    lines = _gm_lines(_played(folder, campaign))
    if form == "csv":
        rows = ((moment, line.text, line.players or "") for moment, line in lines)
        return csv_bytes([("When", "What happened", "Players were told"), *rows])
    marked = (
        (moment, markdown_text(line.text) + " *(secret)*" * (line.players != line.text))
        for moment, line in lines
    )
    return _markdown(f"{markdown_text(name)}: the GM's log", marked)


def players_log(folder: Path, campaign: int, form: Form) -> bytes:
    """Only news and its moment. No number goes in, since private commands are numbered too."""
    events = _events(_played(folder, campaign))
    told = (
        (moment, _PREFIXES.get(event.news.kind, "") + event.news.text)
        for moment, event in events
        if event.news
    )
    if form == "csv":
        return csv_bytes([("When", "What happened"), *told])
    return _markdown("The story so far", ((moment, markdown_text(text)) for moment, text in told))


def _markdown(title: str, lines: Iterable[tuple[str, str]]) -> bytes:
    parts = [f"# {title}\n"]
    for moment, group in groupby(lines, itemgetter(0)):
        parts.append(f"\n## {markdown_text(moment)}\n\n")
        parts.extend(f"- {text}\n" for _, text in group)
    return "".join(parts).encode()
