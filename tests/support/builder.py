"""A builder at a miswired box, who knows only what the ring, the glass and the speaker give off."""

import asyncio

from PIL import Image

from tensionclock.app import terminal_self_test
from tensionclock.config import Config
from tensionclock.config.wiring import with_values
from tensionclock.drivers.parts import Parts
from tensionclock.panel.scenes import Choice, Notice, Picture
from tensionclock.panel.screen import paint
from tensionclock.signals import SCREEN_SIZE, Button
from tensionclock.sim.buses import SimBuses
from tests.support.box import ADD, CLEAR, SCALE, VirtualBox, VirtualClock

KEYS = ("a", "", "", "")
LISTS = ["How is this screen?", "Which way does it run?", "Hear the bell?"]
LISTS += [f"Ring's colour? {number} of 3" for number in (1, 2, 3)]
NOTICES = ["Find the top", "Mend these?", "No sound", "Ring is dark", "Bad pixel", "Chain is cut"]
NOTICES += ["Lamp on", "Lamp off", "Lamp is dark", "Lamp stays lit"]
NOTICES += [f"{button.name} is {fault}" for button in Button for fault in ("dead", "stuck")]
NOTICES += [f"Pixel {number} of {count}" for count in (6, 12) for number in range(1, count + 1)]


def wired(**keys):
    return with_values(Config(), {key.replace("_", ".", 1): value for key, value in keys.items()})


def heading(image):
    return image.crop((0, 0, 128, 8)).tobytes()


HEADINGS = {
    heading(paint(Picture(scene))): scene.title
    for scene in [
        *(Notice(f"Press {button.name}", "text") for button in Button),
        *(Choice(title, ("",), 0) for title in LISTS),
        *(Notice(title, "text", KEYS) for title in NOTICES),
    ]
}


class MiswiredBox(VirtualBox):
    """The buses follow `wired`, and the program follows `config`."""

    def __init__(self, folder, wired, config=None):
        self.wired = wired
        super().__init__(folder, config or Config())

    def make_buses(self):
        return SimBuses(self.wired)


class Terminal(VirtualBox):
    """The command, in virtual time."""

    def __init__(self, monkeypatch, file, data, wired):
        self.buses, self.clock, self.lines = SimBuses(wired), VirtualClock(), []
        self._loop = asyncio.new_event_loop()
        monkeypatch.setattr(terminal_self_test, "Parts", self._open_parts)
        test = terminal_self_test.run_in_terminal(
            file, data, self.buses, self.lines.append, self.clock
        )
        self.task = self._loop.create_task(test)
        self.wait(0)

    def _open_parts(self, *arguments):
        self.parts = Parts(*arguments)
        return self.parts

    async def _settle(self):
        await asyncio.sleep(0)
        self.parts.flush()

    def _switch_off(self):
        self.task.cancel()
        self._loop.run_until_complete(asyncio.wait([self.task]))

    @property
    def printed(self):
        return "\n".join(self.lines)


class Builder:
    def __init__(self, box, dead=(), dead_pixels=(), agrees=True, lamp=lambda driven: driven):
        self.box, self.dead, self.dead_pixels, self.agrees = box, dead, dead_pixels, agrees
        self.lamp, self.seen = lamp, []

    def read(self):
        """The heading on the glass, and whether it is upright."""
        glass = Image.frombytes("1", SCREEN_SIZE, self.box.buses.screen_bits())
        self.glass = glass
        if title := HEADINGS.get(heading(glass)):
            return title, True
        return HEADINGS.get(heading(glass.rotate(180))), False

    def lit(self):
        """The colours in sight, by their place clockwise from the top."""
        pixels, layout = self.box.buses.pixels(), self.box.buses.layout()
        return {
            place: pixels[pixel]
            for place, pixel in enumerate(layout)
            if any(pixels[pixel]) and pixel not in self.dead_pixels
        }

    def pick(self, line):
        self.box.slap(SCALE, times=line)
        self.box.slap(ADD)

    def work(self, until=None):
        self.box.wait(0.5)
        for _ in range(60):
            title, upright = self.read()
            if title == until:
                self.box.wait(0.5)
                return
            self.seen.append(title)
            self.answer(title, upright)
        raise AssertionError(f"It never ends: {self.seen}")

    def answer(self, title, upright):
        box, lit = self.box, self.lit()
        if title.startswith("Press"):
            button = Button[title.split()[1]]
            box.wait(20) if button in self.dead else box.slap(button)
        elif title.startswith("How"):
            self.pick(0 if upright else 1)
        elif title.startswith("Ring's"):
            colours = set(lit.values())
            if len(colours) == 1:
                (colour,) = colours
                self.pick(colour.index(max(colour)))
            else:
                self.pick(3 if colours else 4)
        elif title.startswith("Pixel"):
            box.slap(ADD if [len(set(colour)) for colour in lit.values()] == [1] else CLEAR)
        elif title == "Find the top":
            box.slap(ADD if 0 in lit else SCALE)
        elif title.startswith("Which"):
            box.wait(0.4)
            (before,), (after,) = lit, self.lit()
            self.pick(0 if after == before + 1 else 1)
        elif title.startswith("Hear"):
            self.pick(0 if "bell" in box.buses.sounds() else 2)
        elif title in ("Lamp on", "Lamp off"):
            box.slap(ADD if self.lamp(box.buses.lamp_lit()) == (title == "Lamp on") else CLEAR)
        else:
            box.slap(ADD if self.agrees or title != "Mend these?" else CLEAR)
