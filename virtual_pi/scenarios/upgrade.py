"""From the released version to this one, and then to one that does not start."""

from collections.abc import Iterator

from reliability.harness import require
from tensionclock.signals import Button
from virtual_pi.board import Board
from virtual_pi.cards import Cards, live_version, run_installer, upgrade
from virtual_pi.games import play_a_little, standing
from virtual_pi.machine import booted

# It passes the installer's first check, ruins the saves, and dies.
BROKEN = """
import pathlib, sys
if "run" in sys.argv:
    for file in pathlib.Path("/var/lib/tensionclock").glob("*.*"):
        file.write_text("ruined")
    sys.exit(1)
"""


def run(cards: Cards, seed: int) -> Iterator[str]:
    with booted(cards.copy("release"), supplies=cards.supplies) as machine:
        machine.await_box()
        game = play_a_little(machine)
        upgrade(machine)
        machine.ask("/api/wifi")  # The release has no such route.
        require(standing(machine) == game, "The upgrade changed the game.")
        board = Board(machine)
        board.slap(Button.ADD)
        machine.until("one more die", lambda: board.dice() == game["dice"] + 1)
        yield "The released version was upgraded, and played on with its saves."

        game, version = standing(machine), live_version(machine)
        machine.run("cp -r /mnt/present /root/broken")
        machine.write("/root/broken/device/tensionclock/__init__.py", BROKEN)
        status, said = run_installer(machine, "/root/broken")
        require(status != 0 and "Went back" in said, f"The broken version was kept:\n{said}")
        machine.run("grep -rqx ruined /var/backups/tensionclock/*/saves-after-failure")
        require(live_version(machine) == version, "Another is live.")
        require(standing(machine) == game, "Going back changed the game.")
        yield "A version that ruined the saves and died was rolled back, with the game as it was."
