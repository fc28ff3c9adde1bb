"""Real miniaudio and real ALSA, on the cards of a Pi with no monitor."""

from array import array

import pytest

from tensionclock.signals import Cue
from tests.support.alsa import AMPLIFIER, HDMI, AlsaBuses, plug_cards
from tests.support.waiting import until

pytestmark = pytest.mark.slow


def loudest(recording):
    data = recording.read_bytes() if recording.exists() else b""
    return max(array("h", data[: len(data) // 2 * 2]), default=0)


@pytest.mark.parametrize("sound", [{"device": "max98357a"}, {}], ids=["named", "unset"])
def test_the_amplifier_plays_through_dmix_beside_a_card_that_will_not_open(
    rig, tmp_path, monkeypatch, sound
):
    recording = plug_cards(tmp_path, monkeypatch, HDMI, AMPLIFIER)
    box = rig(buses=AlsaBuses, sound=sound)
    box.play(Cue.DROP)
    assert box.faults == []
    until(lambda: loudest(recording) > 10000)


@pytest.mark.parametrize(
    ("sound", "words"),
    [
        ({"i2s": False}, "The default sound card will not open"),
        ({"device": "default"}, "The default sound card will not open"),
        ({"device": "hdmi"}, 'The sound card "hdmi" will not open'),
        ({"device": "Jabra"}, 'No sound card is called "Jabra"'),
    ],
)
def test_a_card_that_cannot_play_is_named_with_those_found(
    rig, tmp_path, monkeypatch, sound, words
):
    plug_cards(tmp_path, monkeypatch, HDMI, AMPLIFIER)
    box = rig(buses=AlsaBuses, sound=sound)
    box.play(Cue.DROP)
    [fault] = box.faults
    assert fault.message.startswith(words)
    assert f"sound.device to part of another's name (found: {HDMI}; {AMPLIFIER})" in fault.message


def test_of_two_cards_with_the_name_the_one_that_opens_plays(rig, tmp_path, monkeypatch):
    recording = plug_cards(tmp_path, monkeypatch, HDMI, "vc4-hdmi-1, with a monitor")
    rig(buses=AlsaBuses, sound={"device": "vc4-hdmi"}).play(Cue.DROP)
    until(lambda: loudest(recording) > 10000)


def test_with_no_amplifier_and_no_name_the_default_card_plays(rig, tmp_path, monkeypatch):
    recording = plug_cards(tmp_path, monkeypatch, "USB Audio")
    rig(buses=AlsaBuses).play(Cue.DROP)
    until(lambda: loudest(recording) > 10000)
