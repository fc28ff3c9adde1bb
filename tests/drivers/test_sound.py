import io
import wave
from array import array

import pytest

from tensionclock.config import Config
from tensionclock.drivers import cues, piezo, speaker, synth
from tensionclock.drivers.sound import SoundDriver
from tensionclock.drivers.sound_card import open_audio
from tensionclock.errors import UserError
from tensionclock.signals import Cue
from tensionclock.sim.buses import SimBuses
from tests.support.waiting import until


def samples_of(cue):
    with wave.open(io.BytesIO(cues.wav(cue, Config()))) as file:
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.slow
@pytest.mark.parametrize("cue", Cue)
def test_each_cue_starts_at_once_and_fades_within_two_seconds(cue):
    samples = samples_of(cue)
    assert len(samples) < 2 * synth.RATE
    assert max(map(abs, samples[: synth.RATE // 100])) > 5000
    assert max(map(abs, samples[-20:])) < 400
    # The recording is the score, to within the rounding of another processor.
    scored = synth.render(synth.RECIPES[cue])
    assert all(abs(one - other) <= 1 for one, other in zip(samples, scored, strict=True))
    assert cue in piezo.TUNES


def test_the_die_drop_is_the_loudest_cue():
    assert max(Cue, key=lambda cue: max(map(abs, samples_of(cue)))) is Cue.DROP


@pytest.mark.parametrize("output", ["speaker", "piezo", "browser", "none"])
def test_the_last_twenty_cues_are_remembered(rig, output):
    box, many = rig(sound={"output": output}), list(Cue) * 4
    box.play(*many)
    assert box.buses.sounds() == ([] if output == "none" else many[-20:])
    assert box.faults == []


def test_a_users_own_file_is_mixed_scaled_and_clipped(rig, tmp_path):
    path = tmp_path / "hum.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(array("h", [12000] * 4))
    box = rig(sound={"files": {"drop": str(path)}})
    assert cues.wav(Cue.DROP, box.config) == path.read_bytes()
    box.play(Cue.DROP)
    assert box.buses.speaker.listen(2) == [12000, 12000]
    box.play(Cue.DROP, volume=50)
    assert box.buses.speaker.listen(6) == [15000, 15000, 3000, 3000, 0, 0]
    box.play(Cue.DROP, Cue.DROP, Cue.DROP)
    assert box.buses.speaker.listen(5) == [32767] * 4 + [0]
    box.play(Cue.DROP, volume=0)
    assert box.buses.speaker.listen(2) == [0, 0]


def test_real_miniaudio_draws_the_cue_then_rests_until_the_next_press(rig, monkeypatch):
    monkeypatch.setattr(speaker, "REST_AFTER_S", 0.3)
    drawn, devices, starts = [], [], []
    mix = speaker.Mixer.stream

    def overheard(mixer):
        starts.append(mixer)
        stream = mix(mixer)
        block = next(stream)
        while True:
            block = stream.send((yield block))
            drawn.extend(array("h", block))

    class NullCard(SimBuses):
        def audio(self, name):
            devices.append(open_audio(name, ["NULL"]))
            return devices[-1]

    monkeypatch.setattr(speaker.Mixer, "stream", overheard)
    box = rig(buses=NullCard, sound={"device": "null"})
    box.play(Cue.REFUSAL)
    [device] = devices
    until(lambda: not device.running)
    assert max(drawn) > 10000
    box.parts.output(SoundDriver).warm()
    until(lambda: len(starts) == 2)
    assert box.faults == []


def test_an_unknown_sound_card_is_named_with_those_found():
    with pytest.raises(UserError, match=r'"trumpet".*sound\.device.*found: NULL'):
        open_audio("trumpet", ["NULL"])


def test_the_piezo_plays_two_tunes_in_turn_and_falls_silent(rig):
    box, heard = rig(sound={"output": "piezo", "piezo_pin": 13}), []
    pin = box.buses.pin_factory().pin(13)
    pin.before_output = lambda: heard.append(pin.frequency)
    box.play(Cue.CLEAR, Cue.REFUSAL)
    until(lambda: heard[-2:] == [370, 370] and pin.state == 0)
    assert list(dict.fromkeys(heard))[-6:] == [3136, 2637, 2093, 1568, 440, 370]
    assert max(state for _, state in pin.states) == 0.5


def test_a_failing_piezo_is_reported_once_and_comes_back(rig):
    box = rig(sound={"output": "piezo"}, unplugged=["sound"])
    box.play(Cue.DROP)
    box.play(Cue.DROP)
    box.buses.plug("sound")
    box.parts.flush(20)
    box.play(Cue.BELL)
    assert "GPIO 12" in box.faults[0].message
    assert [fault.message for fault in box.faults[1:]] == [None]
    assert box.buses.sounds() == ["bell"]
