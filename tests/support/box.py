"""The whole box, with real drivers and real SQLite, on fake buses and in virtual time."""

import asyncio

from reliability.harness import VirtualClock
from tensionclock.app.assembly import assembled
from tensionclock.config import Config
from tensionclock.signals import Button
from tensionclock.sim.buses import SimBuses, with_lamp
from tests.support.engine import EngineVerbs
from tests.support.evening import LoadedDice
from tests.support.waiting import LIMIT

ADD, ROLL, CLEAR, SCALE = Button


class VirtualBox(EngineVerbs):
    def __init__(self, folder, config=None, dice=None):
        self.folder, self.config = folder, config or with_lamp(Config())
        self.dice = dice or LoadedDice()
        self.clock = VirtualClock()
        self.switched_off = False
        self._loop = asyncio.new_event_loop()
        self._switch_on()

    def make_buses(self):
        return SimBuses(self.config)

    def _switch_on(self):
        self.buses = self.make_buses()
        self._life = assembled(
            self.config, self.folder, self.buses, self.dice, self._shut_down, self.clock
        )
        self.assembly = self._loop.run_until_complete(self._life.__aenter__())
        self.engine, self.box = self.assembly.engine, self.assembly.box
        self.wait(0)

    async def _shut_down(self):
        self.switched_off = True

    def _switch_off(self):
        self._loop.run_until_complete(self._life.__aexit__(None, None, None))

    def restart(self):
        self._switch_off()
        self._switch_on()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._switch_off()
        self._loop.close()

    def run(self, coroutine):
        try:
            return self._loop.run_until_complete(coroutine)
        finally:
            self._loop.run_until_complete(self._settle())

    async def _settle(self):
        self.assembly.parts.flush(LIMIT)
        await self.box.saved()
        self.assembly.parts.flush(LIMIT)

    def wait(self, seconds):
        async def let_pass(until):
            await self._settle()
            while callback := self.clock.take_due(until):
                callback()
                await self._settle()
            self.clock.now = until

        self.run(let_pass(self.clock.now + seconds))

    def press(self, *buttons, down=True):
        for button in buttons:
            self.buses.press(button, down)
            self.wait(0.05)

    def release(self, *buttons):
        self.press(*buttons, down=False)

    def slap(self, *buttons, times=1):
        """Several buttons make a chord."""
        for _ in range(times):
            self.press(*buttons)
            self.release(*buttons)

    def hold(self, button, seconds=1.1):
        self.press(button)
        self.wait(seconds)
        self.release(button)

    def choose(self, option):
        """Step through the list on the screen to the line that starts with `option`."""
        for _ in self.scene.options:
            if self.scene.options[self.scene.picked].startswith(option):
                return self.slap(ADD)
            self.slap(SCALE)
        raise AssertionError(f"{option!r} is not among {self.scene.options}")

    def menu(self, *options):
        self.hold(SCALE)
        for option in options:
            self.choose(option)

    @property
    def scene(self):
        return self.box.panel.picture(self.clock.now).scene

    @property
    def lit(self):
        """How many segments are lit, once the ring is still."""
        self.wait(2.1)
        return sum(max(segment) > 30 for segment in self.buses.segments())

    @property
    def sounds(self):
        return self.buses.sounds()
