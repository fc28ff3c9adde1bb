"""Pulling the plug on a busy box. Each round boots from the last cut of the round before."""

import asyncio
import logging
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from reliability.harness import require
from reliability.scripted_game import opened
from tensionclock.storage.database import open_immutable, passes_integrity_check
from tensionclock.storage.writer import SaveWriter
from virtual_pi.cards import Cards
from virtual_pi.machine import Machine, booted
from virtual_pi.write_log import Entry, Replay, copy_out, entries

ROUNDS, CUTS, CUTS_IN_BOOT, COMMANDS = 4, 50, 5, 150
DATA = "/var/lib/tensionclock"
PLAYS = ("add", "add_and_roll", "gain_tension", "undo", "add", "undo", "redo")
COMPARED = ("dice", "moment", "last_roll", "pending", "undo", "redo", "notice", "saved")


class Answer(NamedTuple):
    """The game as the box acknowledged it, and how long the log of writes was by then."""

    logged: int
    game: dict[str, Any]


def _game(view: dict[str, Any]) -> dict[str, Any]:
    return {key: view[key] for key in COMPARED}


def _play(machine: Machine, log: Path) -> list[Answer]:
    answers = [Answer(0, _game(machine.ask("/api/gm/state")))]
    for number in range(COMMANDS):
        view = machine.ask("/api/commands", {"type": PLAYS[number % len(PLAYS)]})["state"]
        answers.append(Answer(log.stat().st_size, _game(view)))
        if number % 60 == 59:
            machine.run(f"sleep {SaveWriter.backup_delay + 2}")  # So that cuts fall on backups too.
    machine.run(f"ls {DATA}/backup-*")  # Fails if none was made.
    return answers


async def _open(data: Path) -> tuple[int, dict[str, Any]]:
    async with opened(data) as session:
        view = msgspec.json.encode(session.engine.gm_view)
        return session.played, _game(msgspec.json.decode(view))


def _found(image: Path) -> tuple[int, dict[str, Any]]:
    """How many commands the card holds, and its game."""
    data = copy_out(image, DATA, image.with_name("saves"))
    for backup in data.glob("backup-*"):
        with open_immutable(backup) as database:
            sound = passes_integrity_check(database)
            require(sound and backup.stat().st_size, f"{backup.name} is damaged.")
    return asyncio.run(_open(data))


def _check(image: Path, before: int, answers: list[Answer], cut: Entry) -> tuple[int, Any]:
    played, game = _found(image)
    acknowledged = sum(answer.logged <= cut.end for answer in answers) - 1
    kept = played - before
    require(0 <= kept - acknowledged <= 1, f"{acknowledged} acknowledged, but {kept} on the card.")
    require(game == answers[kept].game, f"The game became {game}, not {answers[kept].game}.")
    return played, game


def run(cards: Cards, seed: int) -> Iterator[str]:
    logging.disable(logging.WARNING)
    random, card = Random(seed), cards.copy()
    played, game, dropped = 0, None, 0
    for _ in range(ROUNDS):
        replay, before = Replay(card, cards.folder), played
        with booted(card, write_log=replay.log) as machine:
            machine.await_box()
            answers = _play(machine, replay.log)
        require(game in (None, answers[0].game), f"It booted with {answers[0].game}, not {game}.")
        log = list(entries(replay.log, answers[-1].logged))
        # Most fall in play. The others fall on the boot, which recovers from the cut before.
        start = sum(entry.end <= answers[1].logged for entry in log)
        moments = random.sample(range(1, start), CUTS_IN_BOOT)
        moments += random.sample(range(start, len(log)), CUTS - CUTS_IN_BOOT)
        for moment in sorted(moments):
            image = replay.cut(log[:moment], Random(moment))
            played, game = _check(image, before, answers, log[moment - 1])
        dropped += replay.dropped
        card = cards.on(replay.cut(log[:moment], Random(moment)))  # Not mended, this time.
    with booted(card) as machine:
        machine.await_box()
        require(_game(machine.ask("/api/gm/state")) == game, "The last card booted differently.")
    yield f"{ROUNDS * CUTS} cuts dropped {dropped:,} unsynced blocks, and no acknowledged command."
