"""What the guest is given: a fresh card, the sources of the box, and wheels for them."""

import shutil
import sys
import tomllib
from functools import cache
from pathlib import Path

from packaging.requirements import Requirement

from virtual_pi.host import REPO, cached, run

RELEASE = "5670599"
IMAGE = Path(__file__).with_name("image")
SOURCES = ("device", "firmware", "systemd", "pyproject.toml", "constraints.txt")
GUEST_PYTHON = "3.13"
LGPIO = "adafruit-lgpio"
"""It has no wheel for x86, so it is built along with the card."""


def _download(folder: Path, *arguments: str | Path) -> None:
    run(sys.executable, "-m", "pip", "download", "--dest", folder, *arguments)


@cache
def fresh_card() -> Path:
    """A folder with `card.img`, `kernel`, `initramfs` and lgpio's wheel."""
    bootstrap, pins = IMAGE / "bootstrap", REPO / "constraints.txt"
    debian = cached("debian", [bootstrap], lambda to: run(bootstrap, to / "tar", as_root=True))
    (pin,) = (line.split()[0] for line in pins.read_text().splitlines() if line.startswith(LGPIO))

    def build(folder: Path) -> None:
        _download(folder, "--no-deps", "--ignore-requires-python", "--no-binary", LGPIO, pin)
        (source,) = folder.glob("*.tar.gz")
        run(IMAGE / "make-disk", debian / "tar", source, folder, as_root=True)

    return cached("card", [IMAGE, pin], build)


def _wheels(source: Path) -> Path:
    pins, project = source / "constraints.txt", source / "pyproject.toml"
    settings = tomllib.loads(project.read_text())
    wanted = [
        *settings["build-system"]["requires"],
        *settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"]["pi"],
        "uv",
    ]
    names = [Requirement(line).name for line in wanted if "lgpio" not in line]
    options = ["--only-binary=:all:", f"--python-version={GUEST_PYTHON}", f"--constraint={pins}"]
    return cached(
        f"wheels-{source.name}", [pins, *names], lambda to: _download(to, *options, *names)
    )


def _copy_working_tree(to: Path) -> None:
    listed = ["--cached", "--others", "--exclude-standard", "-z", *SOURCES, "LICENSE"]
    for name in run("git", "-C", REPO, "ls-files", *listed, "README.md").split("\0"):
        if (REPO / name).is_file():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPO / name, to / name)


def _copy_release(to: Path) -> None:
    to.mkdir()
    archive = to.with_suffix(".tar")
    run("git", "-C", REPO, "archive", "-o", archive, RELEASE, *SOURCES, "LICENSE", "README.md")
    run("tar", "-xf", archive, "-C", to)
    archive.unlink()


def gather(folder: Path) -> None:
    """Fills it with the sources `present` and `release`, their `wheels`, and a `disk` of all."""
    files = folder / "files"
    _copy_working_tree(files / "present")
    _copy_release(files / "release")
    (files / "wheels").mkdir()
    for origin in fresh_card(), _wheels(files / "present"), _wheels(files / "release"):
        for wheel in origin.glob("*.whl"):
            shutil.copy(wheel, files / "wheels")
    run("mke2fs", "-q", "-t", "ext2", "-d", files, folder / "disk", "512M")
