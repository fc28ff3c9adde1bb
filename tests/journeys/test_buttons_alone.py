"""A whole evening with no dice, no pencil and no phone. A hold or a chord is one press."""

from contextlib import contextmanager

from tensionclock.panel.scenes import Rest
from tests.support.box import ADD, CLEAR, ROLL, SCALE, VirtualBox


class CountingBox(VirtualBox):
    presses = 0

    def press(self, *buttons, down=True):
        self.presses += down
        super().press(*buttons, down=down)

    def pick(self, *path):
        """Hold ADD, and go the shorter way round each list."""
        self.hold(ADD)
        for label in path:
            options = self.scene.options
            at = next(at for at, it in enumerate(options) if it.startswith(label))
            forward = (at - self.scene.picked) % len(options)
            back = len(options) - forward
            self.slap(SCALE if forward <= back else ROLL, times=min(forward, back))
            self.slap(ADD)

    @contextmanager
    def taking(self, presses):
        before = self.presses
        yield
        assert self.presses - before == presses
        self.wait(20)

    def switch_clock(self):
        self.slap(SCALE)
        self.wait(2)

    @property
    def running(self):
        self.wait(20)
        return [it.name for it in self.scene.effects]


def test_an_evening_on_the_four_buttons(tmp_path):
    with CountingBox(tmp_path) as box:
        # A morning in town.
        with box.taking(6):
            box.pick("Where", "Town")
        box.slap(ADD)
        box.next_faces(1)
        with box.taking(1):
            box.slap(ROLL)
        assert box.buses.lamp_lit()
        assert box.gm.pending[0].source.endswith("on Town")
        box.press(ROLL)
        box.wait(1.1)
        box.slap(CLEAR)
        box.release(ROLL)
        assert not box.buses.lamp_lit()

        # Three days on the road.
        box.pick("Where", "Wilderness")
        box.next_faces(*[4] * 19)
        with box.taking(6):
            box.pick("Several days", "3 days")
        assert (len(box.dice.faces), box.gm.moment) == (1, "Day 4, Morning")
        assert not box.buses.lamp_lit()

        # A dungeon, with two torches and a spell.
        box.switch_clock()
        with box.taking(2):
            box.pick("Light Torch")
        box.slap(ADD, times=4)
        box.pick("Other timers", "Start Spell")
        assert box.running == ["Torch", "Spell"]
        box.slap(ADD, times=2)
        assert (box.running, box.scene.burnt, "ended" in box.sounds) == (["Spell"], 6, True)
        with box.taking(2):
            box.pick("Light Torch")
        box.slap(ADD, times=2)
        assert box.running == ["Torch"]
        with box.taking(2):
            box.pick("Relight Torch")
        assert box.scene.burnt == 0

        # A hit is learned, revealed and read.
        box.next_faces(1)
        box.slap(ROLL)
        (hit,) = box.gm.pending
        assert box.buses.lamp_lit()
        assert hit.source.endswith("on Dungeon")
        with box.taking(1):
            box.press(ROLL)
            box.wait(1.1)
            assert (box.scene.verdict, box.scene.headline) == ("Complication", hit.headline)
            box.release(ROLL)
        box.slap(ROLL, CLEAR)
        assert not box.buses.lamp_lit()
        box.press(ROLL)
        box.wait(1.1)
        assert box.scene.cards[0].endswith(hit.text)
        box.release(ROLL)

        # A night's rest, and a lantern for next time.
        box.switch_clock()
        with box.taking(4):
            box.pick("Until Dawn")
        assert (box.gm.moment, box.gm.table, box.running) == ("Day 5, Dawn", "wilderness", [])
        box.pick("Other timers", "Light Lantern")

        box.restart()
        box.wait(300)
        assert box.scene.text.startswith("Dawn, 0 dice\nRunning: Lantern")
        box.slap(ADD)
        assert box.running == ["Lantern"]
        assert isinstance(box.scene, Rest)
        assert box.scene.title == "Morning"
