"""The whole box with its Wi-Fi running, on the pretend radio and in virtual time."""

import asyncio

from tensionclock.app.wifi import wifi_for
from tensionclock.sim.radio import SimRadio
from tests.support.box import VirtualBox


class WifiBox(VirtualBox):
    radio = wifi = None

    def _switch_on(self):
        super()._switch_on()
        self.radio = self.radio or SimRadio(self.clock)
        self.wifi = wifi_for(self.assembly, self.radio, self.clock)
        self._running = self.wifi.running(lambda at: f"http://{at or '192.0.2.1'}:8642")
        self.run(self._running.__aenter__())

    def _switch_off(self):
        self.run(self._running.__aexit__(None, None, None))
        super()._switch_off()

    async def _settle(self):
        # A step of the Wi-Fi may save the hotspot's password, which waits for the disk.
        for _ in range(2):
            await asyncio.sleep(0)
            await self.engine.responds()
        await asyncio.sleep(0)
        await super()._settle()

    def carry(self, **in_range):
        for name, there in in_range.items():
            self.radio.move(name, in_range=there)
        self.wait(0)

    @property
    def on(self):
        view = self.wifi.view
        return view.network if view.state == "connected" else view.state
