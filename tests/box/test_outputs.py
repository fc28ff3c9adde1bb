"""An output is a driver and a line in a list."""

from collections.abc import Mapping

from tensionclock.drivers import parts
from tensionclock.drivers.output import Output
from tensionclock.signals import Cue
from tests.support.box import ADD, VirtualBox


class Mirror(Output):
    """A second ring, that also notes each cue."""

    part = "ring"
    broken = closed = False
    heard = ()

    def _open(self):
        pass

    def present(self, frame):
        self.heard = [*self.heard, *frame.cues]
        if not isinstance(frame.ring, Mapping):
            self._submit(frame.ring)

    def _write(self, ring):
        if self.broken:
            raise OSError("unplugged")
        self.lit = sum(max(colour) > 128 for colour in ring)

    def _darken(self):
        self.closed = True

    def _release(self):
        pass

    def _explain(self, error):
        return "Plug the mirror in."


def test_a_listed_output_is_shown_frames_and_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "OUTPUTS", [*parts.OUTPUTS, Mirror])
    with VirtualBox(tmp_path) as box:
        mirror = box.assembly.parts.output(Mirror)
        box.slap(ADD, times=2)
        assert (box.lit, mirror.lit) == (2, 2)
        assert mirror.heard == [Cue.DROP, Cue.BELL] * 2
    assert mirror.closed


def test_a_listed_output_that_fails_is_reported_and_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "OUTPUTS", [Mirror, *parts.OUTPUTS])
    with VirtualBox(tmp_path) as box:
        box.assembly.parts.output(Mirror).broken = True
        box.slap(ADD)
        assert box.scene.text == "Plug the mirror in."
        assert box.lit == 1
