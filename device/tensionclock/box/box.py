"""The running box: edges go to the panel, its commands to the table, its frames to the parts."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial

from tensionclock.box.clock import Clock, Timer
from tensionclock.box.health import HealthMonitor
from tensionclock.box.reflex import Reflex
from tensionclock.box.self_test import SelfTestRun
from tensionclock.drivers.parts import Fault, Parts
from tensionclock.engine.engine import Engine
from tensionclock.errors import Mistake
from tensionclock.panel import screen
from tensionclock.panel.actions import ApprovePairing, SelfTest, ShutDown
from tensionclock.panel.dialogs import Asker
from tensionclock.panel.panel import Panel
from tensionclock.panel.scenes import Picture
from tensionclock.panel.self_test.dialog import SelfTestDialog
from tensionclock.panel.self_test.steps import Wiring
from tensionclock.panel.timers import earliest
from tensionclock.rules.command import Command, Refused
from tensionclock.rules.events import News
from tensionclock.signals import Button, Cue
from tensionclock.storage.access.pairing_requests import PairingRequests

__all__ = ["Box", "Clock", "Timer"]

log = logging.getLogger(__name__)


class Box:
    def __init__(
        self,
        engine: Engine,
        parts: Parts,
        *,
        clock: Clock,
        lockout: float,
        shut_down: Callable[[], Awaitable[None]],
    ) -> None:
        self._engine = engine
        self._parts = parts
        self._reflex = Reflex(parts)
        self._clock = clock
        self._shut_down = shut_down
        self._loop = asyncio.get_running_loop()
        self._timer: Timer | None = None
        self._watch = HealthMonitor(parts)
        self._picture: Picture | None = None
        self._in_flight: set[asyncio.Task[None]] = set()
        self._refreshed = asyncio.Event()
        self._status = engine.status
        self._closed = False
        self.find_address: Callable[[], str] | None = None
        self.keep_mend: Callable[[Wiring], None] | None = None
        self.trial: SelfTestRun | None = None
        """The self-test, while it has the parts. The game goes on unseen behind it."""
        self.pairing_requests = PairingRequests(clock.time, self._refresh)
        parts.listen(self._stamp)
        self.panel = Panel(
            engine.player_view,
            engine.status,
            peek=engine.peek,
            is_down=parts.is_down,
            lockout=lockout,
            recap=engine.player_view.news.beat > 0,
            now=clock.time(),
        )
        self.panel.note_real_dice(engine.gm_view.options.real_dice)
        engine.listen(self._table_changed)
        engine.alert = self.alert
        if engine.saves.notice:
            self.alert("Saves", engine.saves.notice)
        self._refresh()

    def alert(self, title: str, text: str) -> None:
        log.warning("%s: %s", title, text)
        self.panel.alert(title, text, self._clock.time())
        self._refresh()

    def fault(self, fault: Fault) -> None:
        if fault.message:
            self.alert(fault.part.capitalize(), fault.message)
        else:
            log.warning("The %s works again.", fault.part)

    async def saved(self) -> None:
        """Wait until every edge so far is read, and each command that it made is answered."""
        await asyncio.sleep(0)
        while self._in_flight:
            await asyncio.wait(self._in_flight)

    async def steady(self) -> None:
        """Wait until a further edge would not be taken for a bounce."""
        await asyncio.sleep(0)
        while self.panel.bouncing or (self.trial and self.trial.dialog.bouncing):
            self._refreshed.clear()
            await self._refreshed.wait()

    async def close(self) -> None:
        await self.saved()
        self._closed = True
        self._watch.stop()
        self._reflex.disarm()
        if self.trial:
            self.trial.stop()
        if self._timer:
            self._timer.cancel()

    def _stamp(self, button: Button, down: bool) -> None:
        """Runs on the pins' thread."""
        when = self._clock.time()
        self._reflex.edge(down)
        self._loop.call_soon_threadsafe(self._edge, button, down, when)

    def _edge(self, button: Button, down: bool, when: float) -> None:
        self._reflex.edge_read()
        if self.trial and not self._closed:
            self.trial.edge(button, down, when)
            return
        self.panel.edge(button, down, when)
        self._refresh()
        if down:
            self._parts.sound.warm()
        if down and button is Button.SCALE and self.find_address:
            self._start(self._look_up(self.find_address))

    async def _look_up(self, find_address: Callable[[], str]) -> None:
        """Done by the time that the hold opens the menu."""
        self.panel.address = await asyncio.to_thread(find_address)

    def tick(self) -> None:
        self.panel.tick(self._clock.time())
        self._refresh()

    def _table_changed(self, news: Sequence[News]) -> None:
        now, engine = self._clock.time(), self._engine
        if briefed := engine.status != self._status:
            self._status = engine.status
            self.panel.gauge(engine.player_view.overflow, now)
            self.panel.brief(engine.status, now)
        if news:
            self.panel.note_real_dice(engine.gm_view.options.real_dice)
            self.panel.show(engine.player_view, news, now)
        self.panel.secrets_changed(now)
        # Even one extra frame of a running animation would betray a private command.
        if news or briefed or self.panel.picture(now) != self._picture:
            self._refresh()

    def _refresh(self) -> None:
        if self._closed:
            return
        now, device = self._clock.time(), self._status.device
        if not self.trial:
            frame = self.panel.ring(now)
            self._reflex.show(frame, self.panel.ring_if_pressed(now), device.brightness)
        for action in self.panel.drain():
            if isinstance(action, Cue):
                if not self.trial:
                    self._parts.sound.play(action, device.volume)
            elif isinstance(action, SelfTest):
                self._reflex.disarm()
                self.trial = SelfTestRun(self._parts, self._clock, self._trial_changed)
                self.trial.tick()
            elif isinstance(action, ShutDown):
                self._start(self._switch_off())
            elif isinstance(action, ApprovePairing):
                self._start(self._pair(action.code))
            else:
                self._start(self._submit(action))
        pairing_requests = self.pairing_requests.waiting
        self.panel.note_askers(Asker(knock.code, knock.name) for knock in pairing_requests)
        if not self.trial and (picture := self.panel.picture(now)) != self._picture:
            self._picture = picture
            self._parts.screen.show(partial(screen.paint, picture), picture.dim)
        if self._timer:
            self._timer.cancel()
        wake = earliest(self.panel.next_wake(now), *(knock.expires for knock in pairing_requests))
        self._timer = None if wake is None else self._clock.call_at(wake, self.tick)
        self._watch.stir()
        self._refreshed.set()

    def _trial_changed(self) -> None:
        self._refreshed.set()
        if not (self.trial and self.trial.over):
            return
        dialog, now = self.trial.dialog, self._clock.time()
        self.trial = self._picture = None
        for button in Button:
            if not self._parts.is_down(button):  # One that was stuck may have been freed.
                self.panel.edge(button, False, now)
        if dialog.script.agreed:
            self._start(self._mend(dialog))
        else:
            self.panel.say(*dialog.verdict, now)
        for title, text in dialog.script.faults:
            self.alert(title, text)
        self._refresh()

    async def _mend(self, dialog: SelfTestDialog) -> None:
        try:
            if self.keep_mend:
                await asyncio.to_thread(self.keep_mend, dialog.script.found)
        except Mistake as mistake:
            self.alert("Mended for now", str(mistake))
        else:
            text = "Kept until you change the same keys in the file."
            self.panel.say("Mended", text, self._clock.time())
            self._refresh()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(work)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _switch_off(self) -> None:
        try:
            await self._shut_down()
        except Mistake as mistake:
            self.alert("Still on", str(mistake))

    async def _pair(self, code: str) -> None:
        knock = next((knock for knock in self.pairing_requests.waiting if knock.code == code), None)
        if knock is None:
            self.panel.say(f"{code} has lapsed", "Ask again on the phone.", self._clock.time())
            self._refresh()
            return
        pairings = self._engine.saves.pairings
        await self._engine.keep(lambda: pairings.add_browser(knock.token_digest, knock.name))
        self.panel.say("Paired", knock.name, self._clock.time())
        self.pairing_requests.remove(knock)

    async def _submit(self, command: Command) -> None:
        try:
            await self._engine.submit(command)
        except Refused as refusal:
            self.panel.refused(refusal, self._clock.time())
        except Exception:
            log.exception("%r failed; the game stands where it was.", command)
            self.panel.refused(Refused("failed", "That failed. See the log."), self._clock.time())
        self.panel.answered(command, self._clock.time())
        self._refresh()
