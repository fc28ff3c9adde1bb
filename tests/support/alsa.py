"""Sound cards for the real ALSA library, made of nothing but its configuration."""

from tensionclock.drivers.pi import PiBuses
from tensionclock.sim.buses import SimBuses

HDMI = "vc4-hdmi, MAI PCM i2s-hifi-0"
AMPLIFIER = "MAX98357A, bcm2835-i2s-HiFi HiFi-0"

# A card can be reached only as dmix:N,0 or, the first, as the default.
SHARING = """
pcm.default card0
pcm.dmix {
    @args [ CARD DEV ]
    @args.CARD.type string
    @args.DEV.type string
    type empty
    slave.pcm { @func concat strings [ "card" $CARD ] }
}
"""


class AlsaBuses(SimBuses):
    audio = PiBuses.audio


def plug_cards(folder, monkeypatch, *names):
    """HDMI refuses to open, as with no monitor. The others play into the file that is returned."""
    recording, lines = folder / "heard.raw", [SHARING]
    for number, name in enumerate(names):
        plays = f'type file slave.pcm {{ type null }} format raw file "{recording}"'
        lines += [
            f'namehint.pcm.card{number} "hw:{number},0|{name}"',
            f"pcm.card{number} {{ {'type hw card 31' if name == HDMI else plays} }}",
        ]
    (folder / "asound.conf").write_text("\n".join(lines))
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "asound.conf"))
    return recording
