"""The gallery shows everything that the panel can, as it looks today."""

from pathlib import Path
from typing import get_args

import pytest
from PIL import Image

from docs.gallery import sheets, tour
from tensionclock.panel.menu import PLAY, SET_UP
from tensionclock.panel.reactions import MOTIONS
from tensionclock.panel.ring import sequence
from tensionclock.panel.scenes import Choice, Scene

DOCS = Path(__file__).parents[2] / "docs"
FOLDER = DOCS / "images" / "gallery"


@pytest.mark.slow
def test_the_gallery_is_whole_and_fresh():
    """One test, so that the tour is played once however the tests are shared out."""
    album = tour.play()
    shots = [shot for sheet in album.sheets.values() for shot in sheet.shots]
    strips = [strip for reel in album.strips.values() for strip in reel]

    assert {type(shot.scene) for shot in shots} == set(get_args(Scene))

    lists = [shot.scene for shot in shots if isinstance(shot.scene, Choice)]
    items = {*PLAY, *SET_UP, *(label for it in lists if it.title == "Menu" for label in it.options)}
    assert {f"Menu: {item}" for item in items} - {shot.caption for shot in shots} == set()

    assert set(MOTIONS) - {kind for strip in strips for kind in strip.news} == set()
    motions = [it for it in vars(sequence).values() if isinstance(it, sequence.Motion)]
    moves = {motion.animation for motion in (*motions, *MOTIONS.values())}
    assert moves - {move for strip in strips for move in strip.moves} == set()
    assert [strip.caption for strip in strips if len(set(strip.frames)) < 2] == []

    drawn = {}
    for path in FOLDER.glob("*.png"):
        with Image.open(path) as image:
            drawn[path.stem] = image.info["buses"]
    played = {name: sheets.digest(it) for name, it in sheets.contents(album).items()}
    assert drawn == played, "Run scripts/gallery"
    assert (DOCS / "gallery.md").read_text("utf-8") == sheets.markdown(album), "Run scripts/gallery"


def test_the_sheets_are_small():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) < 800_000
