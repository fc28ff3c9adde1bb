"""Pulling the plug while the installer replaces the released version."""

from collections.abc import Iterator
from mmap import ACCESS_READ, mmap
from pathlib import Path
from random import Random

from reliability.harness import require
from virtual_pi.cards import Cards, live_version, upgrade
from virtual_pi.games import play_a_little, standing
from virtual_pi.host import REPO
from virtual_pi.machine import booted
from virtual_pi.write_log import Entry, Replay, entries

CUTS = 6
WENT_BACK = "ls /var/backups/tensionclock/*/saves-after-failure"


def _moments(file: Path, log: list[Entry], began: int, random: Random) -> list[int]:
    """One in the build, and the others spread over the switch from one version to the other."""
    with file.open("rb") as opened, mmap(opened.fileno(), 0, access=ACCESS_READ) as written:
        # The switch starts by copying this script.
        switch = written.find((REPO / "systemd/go-back").read_bytes()[:200], began)
    # Just before a flush is when most can be lost.
    flushes = {at: entry.end for at, entry in enumerate(log) if not entry.length}
    building = [at for at, end in flushes.items() if began < end < switch]
    switching = [at for at, end in flushes.items() if switch < end]
    share = len(switching) // (CUTS - 1)
    spans = [switching[at * share : (at + 1) * share] for at in range(CUTS - 1)]
    return [random.choice(span) for span in (building, *spans)]


def run(cards: Cards, seed: int) -> Iterator[str]:
    random, card = Random(seed), cards.copy("release")
    replay = Replay(card, cards.folder)
    with booted(card, supplies=cards.supplies, write_log=replay.log) as machine:
        machine.await_box()
        game, old = play_a_little(machine), live_version(machine)
        began = replay.log.stat().st_size
        upgrade(machine)
        log = list(entries(replay.log, replay.log.stat().st_size))
    moments = _moments(replay.log, log, began, random)
    undone = 0
    for moment in (*moments, len(log)):
        with booted(cards.on(replay.cut(log[:moment], random))) as machine:
            machine.await_box()
            require(standing(machine) == game, f"After write {moment}: {standing(machine)}")
            undone += machine.attempt(WENT_BACK)[0] == 0
            live = live_version(machine)
    require(undone, "No cut fell between the two versions. Try another seed.")
    require(live != old, "A cut just after the installer had finished undid its work.")
    yield f"After each of {CUTS} cuts in mid-upgrade, the box started with its game."
    yield f"{undone} of them had to be undone at boot. A cut just after the upgrade kept it."
