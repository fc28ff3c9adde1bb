"""A box fresh from the bench, with its wires crossed."""

import asyncio

import pytest
from click.testing import CliRunner
from gpiozero import DigitalInputDevice

from tensionclock.app.assembly import assembled
from tensionclock.app.terminal_self_test import run_in_terminal
from tensionclock.cli.self_test import self_test
from tensionclock.config import Config, load
from tensionclock.config.overrides import WiringOverrides
from tensionclock.config.wiring import wiring_of
from tensionclock.drivers import pi
from tensionclock.errors import UserError
from tensionclock.sim.buses import SimBuses
from tensionclock.storage import folder
from tests.support.box import ADD, CLEAR, ROLL, SCALE, VirtualBox
from tests.support.builder import Builder, MiswiredBox, Terminal, wired

CROSSED = wired(
    buttons_add=22, buttons_clear=17, ring_direction="counterclockwise", ring_order="RGB"
)
LAMP = wired(lamp_pin=26)
FILE = """\
# My box
[buttons]
add = 17  # the green one

[ring]
order = "GRB"  # says the shop
"""


def start(box):
    """With ADD and CLEAR crossed, it is CLEAR that chooses."""
    choose = ADD if box.assembly.parts.config.buttons.add == box.wired.buttons.add else CLEAR
    box.hold(SCALE)
    for steps_back in (2, 1):  # Set-up, then Self-test.
        box.slap(ROLL, times=steps_back)
        box.slap(choose)


def looks(box):
    box.wait(20)
    pixels = box.buses.pixels()
    return [pixels[pixel] for pixel in box.buses.layout()], box.buses.screen_bits()


@pytest.fixture(scope="module")
def two_dice(tmp_path_factory):
    """How a box that is wired rightly looks after two slaps."""
    with VirtualBox(tmp_path_factory.mktemp("right")) as box:
        box.slap(ADD, times=2)
        return looks(box)


def test_the_menu_fixes_a_crossed_box_at_once_and_for_good(tmp_path, two_dice):
    with MiswiredBox(tmp_path, CROSSED) as box:
        before = box.gm
        start(box)
        Builder(box).work()
        assert box.scene.title == "Mended"
        assert box.gm == before
        box.slap(ADD, times=2)
        assert looks(box) == two_dice
        box.restart()
        box.slap(ADD, CLEAR)  # This means nothing, but ends the recap.
        assert looks(box) == two_dice
        box.slap(ADD)
        assert box.lit == 3


def test_the_command_fixes_the_file_and_keeps_its_comments(tmp_path, monkeypatch, two_dice):
    file, data = tmp_path / "config.toml", tmp_path / "data"
    file.write_text(FILE)
    file.chmod(0o640)
    with Terminal(monkeypatch, file, data, CROSSED) as terminal:
        Builder(terminal).work()
        assert terminal.task.result() is True
    assert "Press ADD" in terminal.printed
    assert "> Counterclockwise" in terminal.printed
    assert "[buttons]\nadd = 22\nclear = 17\n" in terminal.printed
    assert load(file) == CROSSED
    assert "add = 22  # the green one" in file.read_text()
    assert file.read_text().startswith("# My box")
    assert file.stat().st_mode & 0o777 == 0o640
    assert (tmp_path / "config.toml.1.bak").read_text() == FILE
    with MiswiredBox(data, CROSSED, load(file)) as box:
        box.slap(ADD, times=2)
        assert looks(box) == two_dice
        box.restart()
        box.slap(ADD, CLEAR)
        assert looks(box) == two_dice


@pytest.mark.parametrize(
    ("said", "real"),
    [
        (Config(), wired(ring_first=5, screen_rotate=180, ring_order="BRG")),
        (Config(), wired(ring_order="RGBW", buttons_add=27, buttons_roll=23, buttons_scale=17)),
        (wired(ring_order="GRBW"), wired(ring_order="GBR")),
        (wired(ring_pixels=7, ring_skip=[0]), wired(ring_pixels=7, ring_skip=[0], ring_first=4)),
    ],
)
def test_with_no_file_the_command_keeps_the_overrides_with_the_saves(
    tmp_path, monkeypatch, said, real
):
    monkeypatch.setattr("tensionclock.app.terminal_self_test.load", lambda _: said)
    with Terminal(monkeypatch, None, tmp_path, real) as terminal:
        Builder(terminal).work()
        assert terminal.task.result() is True
    assert WiringOverrides(said, tmp_path).apply() == (real, "")


def test_a_healthy_box_passes(tmp_path):
    with MiswiredBox(tmp_path, Config()) as box:
        start(box)
        builder = Builder(box)
        builder.work()
        assert box.scene.title == "All is well"
    assert "Lamp on" not in builder.seen
    assert not (tmp_path / "mends.json").exists()


@pytest.mark.parametrize("face", [1, 4])
def test_the_lamp_is_borrowed_from_the_game_and_given_back(tmp_path, face):
    with MiswiredBox(tmp_path, LAMP, LAMP) as box:
        box.next_faces(face)
        box.slap(ROLL)
        start(box)
        builder = Builder(box)
        builder.work(until="Lamp off")
        box.do("set_dice", count=2)  # The game goes on behind the test.
        assert not box.buses.lamp_lit()
        builder.work()
        assert box.scene.title == "All is well"
        assert box.buses.lamp_lit() == (face == 1)


@pytest.mark.parametrize(
    ("lamp", "fault"),
    [
        (lambda driven: driven, None),
        (lambda driven: False, "Lamp is dark. Its long leg goes to GPIO 26"),
        (lambda driven: not driven, "Lamp stays lit. It belongs between GPIO 26 and ground"),
    ],
)
def test_the_command_tests_the_lamp(tmp_path, monkeypatch, lamp, fault):
    (tmp_path / "config.toml").write_text("lamp.pin = 26")
    with Terminal(monkeypatch, tmp_path / "config.toml", tmp_path / "data", LAMP) as terminal:
        Builder(terminal, lamp=lamp).work()
        assert terminal.task.result() is (fault is None)
    assert (fault or "Is the GM's lamp lit?") in terminal.printed


def test_a_declined_fix_leaves_the_box_as_it_was(tmp_path):
    with MiswiredBox(tmp_path, CROSSED) as box:
        before = looks(box)
        start(box)
        Builder(box, agrees=False).work()
        assert box.scene.title == "Not mended"
        assert looks(box) == before
    assert not (tmp_path / "mends.json").exists()


def test_dead_parts_are_named(tmp_path, monkeypatch):
    with Terminal(monkeypatch, None, tmp_path, wired(buttons_add=27, buttons_roll=17)) as terminal:
        terminal.buses.unplug("sound")
        Builder(terminal, dead=[ROLL], dead_pixels=range(8, 12)).work()
        assert terminal.task.result() is False
    assert "ROLL is dead. Check its wires to GPIO 17" in terminal.printed
    assert "Chain is cut. From pixel 9 on" in terminal.printed
    assert "No sound" in terminal.printed


def test_with_no_screen_and_no_ground_wire_the_terminal_tells_all(tmp_path, monkeypatch):
    with Terminal(monkeypatch, None, tmp_path, Config()) as terminal:
        terminal.buses.unplug("screen")
        terminal.wait(81)
        assert terminal.task.result() is False
    for pin in (17, 27, 22, 23):
        assert f"GPIO {pin} and to ground" in terminal.printed


def test_another_button_stands_in_for_a_dead_add(tmp_path, monkeypatch):
    with Terminal(monkeypatch, None, tmp_path, Config()) as terminal:
        Builder(terminal, dead=[ADD]).work(until="How is this screen?")
        assert "ROLL: Choose" in terminal.printed
        terminal.slap(ROLL)
        assert "Ring's colour? 1 of 3" in terminal.printed


@pytest.mark.parametrize("title", ["Test left", "Test timed out"])
def test_it_can_be_left_and_never_touches_the_game(tmp_path, title):
    with MiswiredBox(tmp_path, wired(ring_order="RGB")) as box:
        box.slap(ADD, times=2)
        before, seen = box.gm, looks(box)
        start(box)
        Builder(box).work(until="Pixel 2 of 12")
        if title == "Test left":
            box.hold(CLEAR, 3)
            box.slap(CLEAR)  # A bounce, not an undo or a roll.
            box.wait(0.5)
        else:
            box.wait(120)
        assert box.scene.title == title
        assert (box.gm, looks(box)) == (before, seen)


def test_the_file_wins_once_the_owner_edits_an_overridden_key(tmp_path):
    WiringOverrides(Config(), tmp_path).save(wiring_of(CROSSED))
    assert WiringOverrides(wired(web_port=80), tmp_path).apply().config.buttons == CROSSED.buttons
    with MiswiredBox(tmp_path, CROSSED, wired(buttons_add=5)) as box:
        assert box.scene.text == "The configuration file now sets the buttons."
        assert box.assembly.config.buttons == wired(buttons_add=5).buttons
        assert box.assembly.config.ring == CROSSED.ring
    assert WiringOverrides(Config(), tmp_path).apply().config.buttons == Config().buttons


def test_an_edit_that_does_not_start_loses_no_override(tmp_path):
    WiringOverrides(Config(), tmp_path).save(wiring_of(CROSSED))
    buses = SimBuses(CROSSED)
    box = assembled(wired(buttons_add=5), tmp_path, buses, None, None)
    with DigitalInputDevice(5, pin_factory=buses.pin_factory()), pytest.raises(UserError):
        asyncio.run(box.__aenter__())
    assert WiringOverrides(Config(), tmp_path).apply().config == CROSSED


def test_the_command_says_to_stop_a_running_box(tmp_path):
    with folder.claimed(tmp_path), pytest.raises(UserError, match="systemctl stop tensionclock"):
        asyncio.run(run_in_terminal(None, tmp_path, SimBuses(Config()), print))


def test_the_command_says_to_stop_whatever_holds_the_pins(tmp_path, monkeypatch):
    buses = SimBuses(Config())
    (tmp_path / "model").write_text("Raspberry Pi 4")
    (tmp_path / "config.toml").write_text(FILE)
    monkeypatch.setattr(pi, "MODEL", tmp_path / "model")
    monkeypatch.setattr(pi, "PiBuses", lambda: buses)
    options = ["--data", str(tmp_path), "--config", str(tmp_path / "config.toml")]
    with DigitalInputDevice(17, pin_factory=buses.pin_factory()):
        result = CliRunner().invoke(self_test, options)
    assert "GPIO 17" in str(result.exception)
    assert "systemctl stop tensionclock" in str(result.exception)


def test_off_a_pi_the_command_points_to_the_simulator(tmp_path, monkeypatch):
    monkeypatch.setattr(pi, "MODEL", tmp_path / "none")
    assert "tensionclock sim" in str(CliRunner().invoke(self_test).exception)


def test_a_stuck_button_is_named_and_does_not_end_the_test(tmp_path):
    with MiswiredBox(tmp_path, Config()) as box:
        box.press(CLEAR)
        box.wait(31)
        start(box)
        builder = Builder(box, dead=[CLEAR])
        builder.work(until="CLEAR is stuck")
        assert box.box.self_test.dialog.scene.text.startswith("GPIO 22 is always down")


def test_a_fix_that_cannot_be_saved_still_works_and_says_so(tmp_path):
    with MiswiredBox(tmp_path, CROSSED) as box:
        (tmp_path / "mends.json").mkdir()
        start(box)
        Builder(box).work()
        assert box.scene.title == "Mended for now"
        box.slap(ADD)
        assert box.lit == 1
