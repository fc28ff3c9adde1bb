"""Pulling the plug while the installer replaces the released version."""

from collections.abc import Iterator
from random import Random

from reliability.harness import require
from virtual_pi.cards import Cards, run_installer
from virtual_pi.games import play_a_little, standing
from virtual_pi.machine import booted
from virtual_pi.write_log import Replay, entries

CUTS = 6
LIVE = "readlink /opt/tensionclock/current"


def run(cards: Cards, seed: int) -> Iterator[str]:
    random, card = Random(seed), cards.copy("release")
    replay = Replay(card, cards.folder)
    with booted(card, supplies=cards.supplies, write_log=replay.log) as machine:
        machine.await_box()
        game, old = play_a_little(machine), machine.run(LIVE)
        began = replay.log.stat().st_size
        status, said = run_installer(machine, "/mnt/present")
        require(status == 0, f"The upgrade failed:\n{said}")
        log = list(entries(replay.log, replay.log.stat().st_size))
    # Just before a flush is when most can be lost, and most flushes come with the switch-over.
    flushes = [at for at, entry in enumerate(log) if entry.end > began and not entry.length]
    share = len(flushes) // CUTS
    moments = [random.choice(flushes[at * share : (at + 1) * share]) for at in range(CUTS)]
    undone = 0
    for moment in (*moments, len(log)):
        with booted(cards.on(replay.cut(log[:moment], random))) as machine:
            machine.await_box()
            require(standing(machine) == game, f"After write {moment}: {standing(machine)}")
            undone += machine.service("ConditionResult", "tensionclock-go-back") == "yes"
            live = machine.run(LIVE)
    require(undone, "No cut fell between the two versions. Try another seed.")
    require(live != old, "A cut just after the installer had finished undid its work.")
    yield f"After each of {CUTS} cuts in mid-upgrade, the box started with its game."
    yield f"{undone} of them had to be undone at boot. A cut just after the upgrade kept it."
