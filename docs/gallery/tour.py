"""The order of the gallery. Each chapter is played on a fresh box."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest import mock

from docs.gallery import dice, games
from docs.gallery.camera import Album, Camera, Chapter, Sheet

DICE, OTHERS = "dice", "Overflow and points"
CHAPTERS: tuple[tuple[Chapter, str, str, str], ...] = (
    (dice.clocks, "Clocks and pools", "Count the bright lights: the hue only adds mood.", DICE),
    (dice.rolls, "Rolls, holds and real dice", "A secret hit looks just like a miss.", DICE),
    (dice.scenes, "Timers, rest and travel", "A flame marks a light.", DICE),
    (dice.menus, "The menu and pairing", "The labels say what each button does.", DICE),
    (dice.wifi, "Wi-Fi", "The next slap takes the screen back.", DICE),
    (dice.self_test, "The self-test", "Here it finds two buttons swapped.", DICE),
    (dice.faults, "Restarts, rest and faults", "Play goes on through all of these.", DICE),
    (games.overflow, "Overflow", "The ring's left half is the water, its right the Boat.", OTHERS),
    (games.economies, "Points and bars", "Each shows briefly, then the clock returns.", OTHERS),
)


def play() -> Album:
    album = Album({})
    for chapter, title, words, reel in CHAPTERS:
        sheet = album.sheets[chapter.__name__] = Sheet(title, words)
        strips = album.strips.setdefault(reel, [])
        same_rows = mock.patch("secrets.randbelow", lambda sides: sides // 2)
        same_password = mock.patch("secrets.choice", Random(1).choice)
        with (
            same_rows,
            same_password,
            TemporaryDirectory() as folder,
            Camera(Path(folder), sheet, strips) as box,
        ):
            chapter(box)
    return album
