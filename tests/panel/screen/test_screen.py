import subprocess
import sys
from dataclasses import replace
from itertools import groupby, product

import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tensionclock.panel.scenes import Address, Choice, Notice, Picture, Rest, Secret, Throw
from tensionclock.panel.screen import paint, reading_time, step_at
from tensionclock.panel.screen.lettering import BODY, BOLD, SMALL, TITLES

KEYS = ("Choose", "Prev", "Back", "Next")
PATROL = "A patrol of goblins rounds the corner, arguing about a stolen cheese. "
LONG_NAME = "The Hour of the Long Grey Wolf"
SCENES = [
    Rest("Evening", "Fourth Watch", 3),
    Rest("Ångström Йод", "Première veillée du très long hiver", 5, True, "Not saving"),
    Rest(LONG_NAME, "Half gone", 0, paused=True, torch=True),
    Throw(6, (1, 2, 3, 4, 5, 6), "A Complication"),
    Throw(2, None, PATROL),
    Notice("Complication", PATROL * 3),
    Notice(PATROL, "gyp", KEYS),
    Notice("Paused"),
    Choice("Campaign", ("Redo", LONG_NAME, "Mode", "Volume"), 1, KEYS),
    Secret((1, 4, 6, 2, 1, 3), "Complication", (PATROL,), small=False),
    Secret(None, "No roll yet", (), small=True),
]


def pixels(scene, step=0):
    return paint(Picture(scene, step)).tobytes()


def ink(image):
    return image.histogram()[255]


def steps(scene):
    """Each step and its moment, until the scene is still."""
    shown, now = [], 0.0
    while now is not None:
        step, then = step_at(scene, now)
        assert then is None or then > now
        shown.append((now, step))
        now = then
    return shown


@pytest.mark.parametrize("scene", SCENES)
def test_the_shift_moves_everything_and_crops_nothing(scene):
    for step in {step for _, step in steps(scene)[:12]}:
        still = paint(Picture(scene, step))
        assert (still.mode, still.size) == ("1", (128, 64))
        left, top, right, bottom = still.getbbox()
        for x, y in product((-2, 2), repeat=2):
            moved = paint(Picture(scene, step, (x, y)))
            assert moved.getbbox() == (left + x, top + y, right + x, bottom + y)
            assert ink(moved) == ink(still)


def test_the_rest_shows_its_count_pause_torch_and_warning():
    states = product(range(6), (False, True), ("", "Not saving"), (False, True))
    assert len({pixels(Rest("Delve", "", *state)) for state in states}) == 48


def test_the_torch_burns_down():
    torches = [paint(Picture(Rest("Delve", "", dice, torch=True))) for dice in range(6)]
    tops = [image.crop((0, 0, 20, 64)).getbbox()[1] for image in torches]
    assert tops == sorted(set(tops))


def test_a_name_shrinks_and_then_scrolls_for_a_while():
    def height(name):
        _, top, _, bottom = paint(Picture(Rest(name, "", 0))).crop((0, 0, 128, 38)).getbbox()
        return bottom - top

    assert height("Dawn") > height("Small Hours")
    assert step_at(Rest("Small Hours", "", 0), 0) == (0, None)
    scene = Rest(LONG_NAME, "", 0)
    shown = steps(scene)
    assert len({pixels(scene, step) for _, step in shown}) > 30
    assert shown[-1][0] < 60
    assert shown[-1][1] == 0


def test_ones_stand_out_and_secret_dice_are_blank():
    blank, *faces = (ink(paint(Picture(Throw(1, f, "")))) for f in (None, *zip(range(1, 7))))
    assert faces[0] > 2 * faces[5]
    assert [face - blank for face in faces[1:]] == [21 * pips for pips in range(2, 7)]


def test_a_long_text_is_paged_to_its_last_word():
    scene = Notice("Complication", (PATROL * 60)[:3996] + " end")
    read = [step for now, step in steps(scene) if now < reading_time(scene) - 0.01]
    assert read == list(range(len(read)))
    other = replace(scene, text=scene.text[:-3] + "eel")
    assert [step for step in read if pixels(scene, step) != pixels(other, step)] == read[-1:]


def test_a_cupped_hand_covers_every_page_of_a_small_secret():
    scene = Secret((1, 4, 6, 2, 1, 3), "Complication", (PATROL, "W" * 60), small=True)
    assert len(steps(scene)) > 3
    for _, step in steps(scene):
        left, top, right, bottom = paint(Picture(scene, step)).getbbox()
        assert 30 <= left < right <= 98
        assert 13 <= top < bottom <= 51


def test_every_line_of_a_menu_and_every_key_can_be_seen():
    menu = Choice("Menu", tuple("abcdefghi"), 0, KEYS)
    for picked in range(9):
        renamed = tuple("x" if at == picked else name for at, name in enumerate(menu.options))
        scene = replace(menu, picked=picked)
        assert pixels(scene) != pixels(replace(scene, options=renamed))
    for key in KEYS:
        keys = tuple(label[:-1] + "z" if label == key else label for label in KEYS)
        assert pixels(menu) != pixels(replace(menu, keys=keys))


def test_the_address_is_a_whole_code_dark_on_light_at_any_shift():
    url = "http://192.168.100.123:8080/"
    modules = [list(row) for row in segno.make_qr(url, error="L").matrix_iter(2, border=3)]
    for shift in ((0, 0), (-2, 2)):
        image = paint(Picture(Address(url), shift=shift))
        drawn = [[int(not image.getpixel((x, y))) for x in range(1, 63)] for y in range(1, 63)]
        assert drawn == modules


@pytest.mark.parametrize("font", [SMALL, BODY, BOLD, *TITLES])
def test_every_size_has_accents_greek_and_cyrillic(font):
    for letter in "ßÆøŁđþαβγδεζηθλμξπσςφψωΩΞбвгджзилфцчшщъыэюяЖЯє…—’":
        assert font.glyph(letter) != font.glyph("🐉"), letter
    for accented, bare in zip("éñüåčőșάώйёї", "enuacosαωиеі", strict=True):
        assert font.glyph(accented) != font.glyph(bare), accented


@pytest.mark.parametrize("font", [SMALL, BODY, BOLD, *TITLES])
def test_every_size_has_japanese_and_korean(font):
    letters = "夜明けのたいまつドラゴン竜새벽횃불용🐉"
    assert len({font.glyph(letter) for letter in letters}) == len(letters)


@pytest.mark.parametrize("font", [SMALL, BODY, TITLES[0], TITLES[-1]])
def test_the_kanji_for_one_two_and_three_have_that_many_strokes(font):
    for strokes, letter in enumerate("一二三", 1):
        glyph = font.glyph(letter)
        image = Image.frombytes("1", (glyph.width, glyph.height), glyph.bits)
        middle = [image.getpixel((glyph.width // 2, y)) for y in range(glyph.height)]
        assert sum(bool(lit) for lit, _ in groupby(middle)) == strokes


def test_an_accent_typed_separately_joins_its_letter():
    assert pixels(Rest("E\u0301veil", "", 0)) == pixels(Rest("Éveil", "", 0))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters() | st.sampled_from("Wi .:/-\n"), max_size=300))
def test_any_text_draws_and_wraps_without_loss(text):
    for scene in (
        Rest(text, text, 0, warning=text),
        Notice(text, text, (text, "", text, text)),
        Choice(text, (text,), 0),
        Secret(None, text, (text,), small=True),
        Address(text),
    ):
        assert len(pixels(scene, 1)) == 1024
    lines = BODY.wrap(text, 60)
    assert all(BODY.width(line) <= 60 for line in lines)
    assert "".join(lines).count("/") == text.count("/")


def test_timing_a_scene_does_not_load_pillow():
    script = (
        "import sys; from tensionclock.panel import ring, scenes, screen;"
        "screen.step_at(scenes.Rest('Dawn', '', 0), 0); sys.exit('PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
