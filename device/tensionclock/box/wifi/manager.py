"""When to make the hotspot and when to leave it. One task does everything, a step at a time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from msgspec.structs import replace

from tensionclock.box.clock import Clock, wait
from tensionclock.box.wifi.hotspot import own_hotspot
from tensionclock.box.wifi.view import WifiView, strongest
from tensionclock.config.sections import Wifi
from tensionclock.drivers.wifi.radio import NetworkLink, Radio, WifiError
from tensionclock.engine.engine import Engine
from tensionclock.panel.wifi_status import Hotspot, WifiProblemCode, WifiStatus
from tensionclock.rules.command import Refused

ANSWER_S = 1.0
"""The answer to a request must reach the phone before its network goes."""
COUNT_PHONES_S = 5.0
FIRST_RETRY_S, SLOWEST_RETRY_S = 2.0, 300.0

log = logging.getLogger(__name__)
Step = Callable[[], Awaitable[None]]


class WifiManager:
    """Its requests return at once, and their results show in `view` and `status`."""

    def __init__(self, radio: Radio, config: Wifi, engine: Engine, clock: Clock) -> None:
        self.radio = radio
        self.view = WifiView()
        self.listeners: list[Callable[[], None]] = []
        self._config, self._engine, self._clock = config, engine, clock
        self._woken = asyncio.Event()
        self._request: Step | None = None
        self._hotspot: Hotspot | None = None
        self._has_phones = self._hotspot_next = False
        self._refused: set[str] = set()
        """Known networks whose password has changed. Another try would only cut phones off."""
        self._since = clock.time()
        """When the box last had a network, or its hotspot a phone."""
        radio.on_change = self._woken.set

    @property
    def status(self) -> WifiStatus:
        view, hosting = self.view, self.view.state == "hotspot"
        own = (self._hotspot, self._has_phones) if hosting else (None, False)
        return WifiStatus(view.state, view.network, view.address, view.problem, *own)

    def join(self, name: str, password: str | None) -> None:
        self._ask(partial(self._join, name, password))

    def forget(self, name: str) -> None:
        self._ask(partial(self._forget, name))

    def scan(self) -> None:
        self._ask(self._scan_for_gm)

    def set_country(self, code: str) -> None:
        self._ask(partial(self._set_country, code))

    def start_hotspot(self) -> None:
        self._since = self._clock.time()
        if self.view.state != "hotspot":
            self._ask(self._scan_and_host)

    def start_hotspot_when_free(self) -> None:
        if self._request:
            self._hotspot_next = True
        else:
            self.start_hotspot()

    def _ask(self, step: Step) -> None:
        if self.view.state == "off":
            raise Refused("wifi_off", "The box is set to leave the network alone. See [wifi].")
        if self._request:
            raise Refused("wifi_busy", "The box is still changing its Wi-Fi. Wait for that.")
        self._request = step
        lasting = self.view.state == "unavailable"
        self._show(busy=True, problem=self.view.problem if lasting else None)
        self._woken.set()

    def _show(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)
        for listener in self.listeners:
            listener()

    @asynccontextmanager
    async def running(self, url_of: Callable[[str], str]) -> AsyncIterator[None]:
        """`url_of` makes a link of the box's address. The network is left as it is at the end."""
        self._url_of = url_of
        self._show(state="searching")
        task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])
            await self.radio.close()

    async def _run(self) -> None:
        self._show(country=await self.radio.country())
        retry = FIRST_RETRY_S
        while True:
            self._woken.clear()
            try:
                await self._answer()
                pause, retry = await self._tend(), FIRST_RETRY_S
            except Exception as error:
                self._give_up(error)
                pause, retry = retry, min(2 * retry, SLOWEST_RETRY_S)
            await wait(self._clock, pause, self._woken)

    def _give_up(self, error: Exception) -> None:
        known = error if isinstance(error, WifiError) else WifiError("failed")
        if known.problem != self.view.problem:
            why = {"shareable": f"Wi-Fi is unavailable: {known}"}
            log.warning("Wi-Fi is unavailable: %s", error, exc_info=known is not error, extra=why)
        if known.problem.code != "failed":  # That may be a network going while it is read.
            self._show(state="unavailable", network="", address="", problem=known.problem)

    async def _answer(self) -> None:
        if self._request is None:
            return
        try:
            await wait(self._clock, ANSWER_S)
            await self._attempt(self._request)
            await self._look()
        finally:
            self._request = None
            self._show(busy=False)
            if self._hotspot_next:
                self._hotspot_next = False
                self.start_hotspot()

    async def _attempt(self, step: Step) -> WifiProblemCode | None:
        try:
            await step()
        except WifiError as error:
            log.warning("Wi-Fi: %s", error, extra={"shareable": f"Wi-Fi: {error}"})
            self._show(problem=error.problem)
            return error.problem.code
        return None

    async def _look(self) -> NetworkLink:
        link, was = await self.radio.link(), self.view
        known = tuple(sorted(set(await self.radio.known())))
        alone = "wired" if link.wired else "searching"
        state = alone if link.kind == "none" else link.kind
        if state == "hotspot":
            self._hotspot = await own_hotspot(self._engine)
        if state == "connected":
            self._refused.clear()
        if state != was.state:
            self._since = self._clock.time()
        trouble = was.problem.code if was.problem else None
        mended = (
            was.state == "unavailable"
            or (state == "connected" and was.state != "connected" and trouble != "not_remembered")
            or (state == "hotspot" and trouble == "no_hotspot")
        )
        self._show(
            state=state,
            network=link.name,
            address="" if state == "searching" else self._url_of(link.address or link.wired),
            known=known,
            problem=None if mended else was.problem,
        )
        return link

    async def _tend(self) -> float | None:
        """Do what is due, and say how soon to look again if the radio has no news."""
        link = await self._look()
        if self.view.state == "searching":
            if (left := self._since + self._config.wait_s - self._clock.time()) > 0:
                return left
        elif self.view.state == "hotspot":
            phones = await self.radio.phones()
            self._has_phones = bool(phones)
            self._show()
            if phones != 0 or not (self._worth_trying() or link.wired):
                self._since = self._clock.time()
            if self._clock.time() < self._since + self._config.return_after_s:
                return COUNT_PHONES_S
        else:
            return None
        await self._attempt(self._find_network)
        self._since = self._clock.time()
        return 0

    async def _scan(self) -> None:
        """One radio cannot scan while it hosts, so this stops the hotspot."""
        if (await self.radio.link()).kind == "hotspot":
            await self.radio.stop_hotspot()
        self._show(nearby=strongest(await self.radio.scan()))

    async def _connected(self) -> bool:
        link = await self.radio.link()
        return link.kind == "connected" or bool(link.wired)

    def _worth_trying(self) -> set[str]:
        return set(self.view.known) - self._refused

    async def _find_network(self) -> None:
        await self._scan()
        for name in [it.name for it in self.view.nearby if it.name in self._worth_trying()]:
            if await self._connected():
                return
            if await self._attempt(partial(self.radio.join, name, None)) == "wrong_password":
                self._refused.add(name)
        if not await self._connected():
            await self._host()

    async def _host(self) -> None:
        self._has_phones = False
        try:
            await self.radio.start_hotspot(await own_hotspot(self._engine))
        except WifiError as error:
            if error.problem.code in ("blocked", "no_radio", "no_manager", "not_allowed"):
                raise
            raise WifiError("no_hotspot", detail=str(error)) from None
        finally:
            self._since = self._clock.time()

    async def _scan_and_host(self) -> None:
        await self._attempt(self._scan)
        await self._host()

    async def _scan_for_gm(self) -> None:
        await (self._scan_and_host() if self.view.state == "hotspot" else self._scan())

    async def _join(self, name: str, password: str | None) -> None:
        if (self.view.state, self.view.network, password) == ("connected", name, None):
            return
        self._show(state="joining", network=name, address="")
        problem = await self._attempt(partial(self.radio.join, name, password))
        if problem not in (None, "not_remembered"):
            await self._scan_and_host()

    async def _forget(self, name: str) -> None:
        await self.radio.forget(name)
        if (self.view.state, self.view.network) == ("connected", name):
            await self._look()
            await self._find_network()

    async def _set_country(self, code: str) -> None:
        await self.radio.set_country(code)
        self._show(country=await self.radio.country())
