"""Each parser, what is fed to it, and what makes its result usable."""

import gzip
import hashlib
import json
import math
import re
from binascii import crc32
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, product
from pathlib import Path
from random import Random
from typing import Any

import msgspec

import tensionclock
from reliability.fuzzing import mutation, random_games, samples, workbooks
from reliability.harness import require
from tensionclock import config
from tensionclock.archive import campaign_file
from tensionclock.archive.unpacking import unpack_file
from tensionclock.cli.overflow import replay
from tensionclock.config.reading import LARGEST
from tensionclock.errors import UserError
from tensionclock.importers.choices import CHOICES, Choice
from tensionclock.importers.export import to_csv, to_markdown
from tensionclock.importers.reading import MAX_BYTES, read_tables
from tensionclock.planner.planning import plan
from tensionclock.planner.setup import Setup
from tensionclock.rules import entries, formula, tables
from tensionclock.rules.game import Game
from tensionclock.rules.table_links import keeping_their_links
from tensionclock.rules.table_odds import examine
from tensionclock.rules.words import MAX_TEXT
from tensionclock.sensing.lines import LineParser, pod_line
from tensionclock.storage.database import Database
from tensionclock.storage.history import unpack
from tensionclock.storage.journal import Contents
from tensionclock.storage.library import Library

Case = Callable[[], object]
"""A `partial`, whose arguments show the input."""
Cases = Iterator[Case]
_SAMPLE_CONFIG = Path(tensionclock.__file__).parents[2] / "systemd" / "config.toml"


def _use_table(table: tables.RandomTable) -> None:
    msgspec.json.decode(msgspec.json.encode(table), type=tables.RandomTable)
    try:
        require(sum(examine(table).odds) < 100.001, "a table's odds pass 100%")
        entries.draw(table, lambda _: table, Random(0).randrange)
    except UserError as error:
        raise AssertionError("a table was accepted, and cannot be used") from error
    require(to_csv(table) and to_markdown(table), "an export is empty")


def read_table(name: str, data: bytes, settled: dict[Choice, bool] | None = None) -> None:
    reading = read_tables(data, name, settled)
    msgspec.json.encode(reading)
    for table in reading.tables:
        _use_table(table)


def table_files(folder: Path, rng: Random) -> Cases:
    while True:
        name, good = rng.choice(samples.TABLES)
        if name == "a.json" and rng.random() < 0.7:
            written = json.dumps(
                mutation.tree(rng.choice((samples.FOUNDRY, samples.FIVETOOLS)), rng)
            )
        else:
            written = mutation.text(good, rng)
        settled = {choice: rng.random() < 0.5 for choice in CHOICES if rng.random() < 0.3}
        data = mutation.saved(written, rng)
        yield partial(read_table, rng.choice((name, name, "")), data, settled)


def _odd_cell(cell: object, rng: Random) -> object:
    if rng.random() < 0.85:
        return cell
    return rng.choice((mutation.text(str(cell), rng), rng.choice(mutation.NUMBERS), ""))


def workbook_files(folder: Path, rng: Random) -> Cases:
    """Odd cells in a sound workbook, a damaged part inside one, or a damaged archive."""
    while True:
        write, way = rng.choice((workbooks.xlsx, workbooks.ods)), rng.random()
        sheets = {
            name: [[_odd_cell(cell, rng) for cell in row] for row in rows]
            for name, rows in samples.SHEETS.items()
        }
        data = bytearray(write(sheets))
        if way < 0.4:
            parts = workbooks.unzipped(bytes(data))
            name = max(parts, key=lambda it: len(parts[it]) * rng.random())
            data[:] = workbooks.zipped(parts | {name: mutation.text(parts[name], rng)})
        elif way < 0.5:
            data[rng.randrange(4, len(data))] = rng.randrange(256)
        yield partial(read_table, "a.xlsx", bytes(data))


def draw_linked(texts: list[str]) -> None:
    library = Library(Contents())
    rows = [(tables.Row(text[:MAX_TEXT], 1, 1),) for text in texts]
    own = {name: tables.RandomTable(name, "1d1", it) for name, it in zip("ABC", rows, strict=True)}
    library.put({"old": tables.RandomTable("B", "1d1", (tables.Row("[[A]]", 1, 1),))})
    library.put(keeping_their_links(own, library.own))
    library.put(library.following_rename("C", msgspec.structs.replace(own["C"], name="[D]")))
    for key in library.own:
        drawn = library.draw(key)
        require(drawn and len(drawn.text) <= MAX_TEXT, "an entry passes its limit")
        _use_table(library[key])


def linked_entries(folder: Path, rng: Random) -> Cases:
    good = ("2d4+1 [[B]] or 7 (2d6) [[C]]", "[[A]]; [[A]] \\1d6×1,000", "[[ b ]][[1d6]] 4d6kh3")
    while True:
        yield partial(draw_linked, [mutation.text(text, rng) for text in good])


def read_formula(text: str) -> None:
    dice = formula.parse(text)
    ways = dice.distribution()
    require((min(ways), max(ways)) == (dice.low, dice.high), "a formula's ends are wrong")
    require(dice.roll(Random(0).randrange) in ways, "a formula rolls an impossible total")
    require(formula.parse(str(dice)) == dice, "a formula does not read back the same")


def formulas(folder: Path, rng: Random) -> Cases:
    while True:
        good = rng.choice("+-*").join(rng.sample(samples.FORMULAS, rng.randint(1, 2)))
        yield partial(read_formula, mutation.text(good, rng))


def read_lines(data: bytes) -> None:
    lines, last = LineParser(), 0.0
    for at in range(0, len(data), 61):
        for reading in lines.feed(data[at : at + 61], at / 100):
            require(math.isfinite(reading.value) and reading.seconds >= last, f"gave {reading}")
            last = reading.seconds
    heard = lines.feed(b"\n" + pod_line(54321, 7, 1234, False, False), len(data))
    require(heard and heard[-1].value == 1234, "a good line is lost after bad ones")


def pod_lines(folder: Path, rng: Random) -> Cases:
    while True:
        bodies = (mutation.text(f"TC1,{n},{n}00,-52,0,1", rng).encode() for n in range(4))
        sealed = b"".join(b"$%s*%08X\r\n" % (body, crc32(body)) for body in bodies)
        hobby = mutation.text("\n" + "".join(samples.HOBBY_SCALE_LINES), rng)
        yield partial(read_lines, mutation.saved(hobby, rng) + sealed)


def read_config(folder: Path, data: bytes) -> None:
    (path := folder / "config.toml").write_bytes(data)
    msgspec.json.encode(config.load(path))


def configurations(folder: Path, rng: Random) -> Cases:
    sample = re.sub(r"(?m)^# (?=\w+ = )", "", _SAMPLE_CONFIG.read_text())
    sections = re.split(r"(?m)^(?=\[)", re.sub(r"(?m)^(#.*)?\n", "", sample))
    sections.append('[sound.files]\nroll = "roll.wav"\n')
    while True:
        written = mutation.text("".join(rng.sample(sections, 2)), rng)
        yield partial(read_config, folder, mutation.saved(written, rng))


def read_trace(folder: Path, data: bytes) -> None:
    (path := folder / "trace.csv").write_bytes(data)
    replay.main([str(path), "--json"], standalone_mode=False)


def traces(folder: Path, rng: Random) -> Cases:
    while True:
        written = mutation.text(rng.choice(samples.TRACES), rng)
        yield partial(read_trace, folder, mutation.saved(written, rng))


def read_setup(fields: Any) -> None:
    try:
        setup = msgspec.convert(fields, Setup)
    except msgspec.ValidationError as error:
        raise UserError(str(error)) from None
    json.dumps(msgspec.to_builtins(plan(setup)), allow_nan=False)


def setups(folder: Path, rng: Random) -> Cases:
    while True:
        yield partial(read_setup, mutation.tree(samples.SETUP, rng))


def sealed(lines: list[Any]) -> bytes:
    """A campaign file whose checksum is right, whatever it holds."""
    raw = [json.dumps(line, separators=(",", ":")).encode() for line in lines]
    end = b'{"is":"end","sha256":"%s"}' % hashlib.sha256(b"".join(raw)).hexdigest().encode()
    return gzip.compress(b"\n".join([*raw, end]), 1, mtime=0)


def campaign_lines(rng: Random) -> list[Any]:
    command, outcome = list(random_games.random_game(Game(), 200, rng))[-1]
    table = read_tables(samples.TABLES[0][1].encode()).tables[0]
    game, done, events = (
        msgspec.Raw(msgspec.json.encode(it)) for it in (outcome.game, command, outcome.events)
    )
    lines = (
        campaign_file.Header(campaign_file.FORMAT, "Road", 1, 1),
        campaign_file.TableLine("road", table),
        campaign_file.StepLine(1, command.label, True, game),
        campaign_file.EntryLine(1, done, "Dawn", events),
    )
    return [json.loads(msgspec.json.encode(line)) for line in lines]


def read_campaign(folder: Path, lines: list[Any]) -> None:
    parcel = unpack_file(folder, sealed(lines))
    for table in parcel.tables.values():
        _use_table(table)
    for step in parcel.history.steps:
        random_games.played(unpack(step.game), 30, Random(len(step.game)))


def campaigns(folder: Path, rng: Random) -> Cases:
    database = Database(folder)
    database.commit([])
    database.close()
    while True:
        good = campaign_lines(rng)
        unpack_file(folder, sealed(good))
        for _ in range(40):
            lines, at = list(good), rng.choice((0, 1, 2, 2, 2, 2, 3))
            lines[at] = mutation.tree(lines[at], rng)
            if rng.random() < 0.05:
                lines = rng.choices(lines, k=4)
            yield partial(read_campaign, folder, lines)


def commands(folder: Path, rng: Random) -> Cases:
    for seed in count(rng.getrandbits(32)):
        yield partial(random_games.played, Game(), 400, Random(seed))


def worst_cases(folder: Path, rng: Random, *, full: bool) -> Cases:
    """At full size, the runs are as long as a table file may be, or a cell of one."""
    size = MAX_BYTES if full else 50_000
    for name, data in samples.worst_tables(size):
        yield partial(read_table, name, data)
    for (name, before, after), run in product(samples.SETTINGS, samples.RUNS):
        if full or rng.random() < 0.1:
            length = size if rng.random() < 0.05 else min(size, 120_000)
            yield partial(read_table, name, samples.filled(before, run, after, length))
    for run in samples.RUNS if full else rng.sample(samples.RUNS, 4):
        for before in ("", 'a = "', "[ring]\nskip = [", "a."):
            yield partial(read_config, folder, samples.filled(before, run, "x", LARGEST))
        for before in ("", "time_s,grams\n0,"):
            yield partial(read_trace, folder, samples.filled(before, run, "x", 120_000))
        yield partial(draw_linked, [samples.filled("[[A]]", run, "d6", MAX_TEXT).decode()] * 3)
        yield partial(read_lines, samples.filled("\nreading:", run, "x", 120_000))
        yield partial(read_formula, samples.filled("", run, "d6", formula.MAX_LETTERS).decode())
        yield partial(read_setup, samples.SETUP | {"vessel": f"1{run * 30_000}x1"})
    for before in ("", "[", "[ring]\nskip."):
        yield partial(read_config, folder, samples.filled(before, "a.", "a = 1", LARGEST))
