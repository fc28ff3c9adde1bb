"""Cards with the box installed on them, by its own installer."""

from functools import cached_property
from pathlib import Path

from reliability.harness import require
from virtual_pi import supplies
from virtual_pi.host import cached
from virtual_pi.machine import Machine, booted, overlay

CONFIG = "/etc/tensionclock/config.toml"
SOUND = '[sound]\ndevice = "Loopback"\ni2s = false\n'


def run_installer(machine: Machine, source: str) -> tuple[int, str]:
    """The machine must have been booted with the supplies, which appear in /mnt."""
    return machine.attempt(f"""
        mountpoint -q /mnt || mount -o ro /dev/vdb /mnt
        export PIP_NO_INDEX=1 PIP_FIND_LINKS=/mnt/wheels UV_OFFLINE=1 UV_FIND_LINKS=/mnt/wheels
        {source}/systemd/install
    """)


def upgrade(machine: Machine) -> None:
    status, said = run_installer(machine, "/mnt/present")
    require(status == 0, f"The upgrade failed:\n{said}")


def live_version(machine: Machine) -> str:
    return machine.run("readlink /opt/tensionclock/current")


class Cards:
    """Makes the disks of one run, in a scratch folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def supplies(self) -> Path:
        supplies.gather(self.folder / "supplies")
        return self.folder / "supplies/disk"

    def installed(self, version: str = "present") -> Path:
        """A card as the installer left it, which is kept for later runs. Boot only copies of it."""
        fresh, source = supplies.fresh_card(), self.supplies.parent / "files" / version

        def build(folder: Path) -> None:
            disk = overlay(fresh / "card.img", folder / "card.qcow2")
            with booted(disk, supplies=self.supplies) as machine:
                status, said = run_installer(machine, f"/mnt/{version}")
                require(status == 0 and "reboot is needed" in said, f"The installer said:\n{said}")
                machine.write(CONFIG, SOUND)
                machine.switch_off()

        return cached(f"installed-{version}", [fresh.name, SOUND, source], build) / "card.qcow2"

    def copy(self, version: str = "present") -> Path:
        return overlay(self.installed(version), self.folder / "copy.qcow2")

    def on(self, image: Path) -> Path:
        """A card that starts as this image, which it takes over."""
        return overlay(image.replace(self.folder / "taken.img"), self.folder / "copy.qcow2")
