"""The table runs one command at a time, saves it, and only then shows it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from msgspec import DecodeError, json, structs

from tensionclock.engine import handlers
from tensionclock.engine.commands import Device
from tensionclock.engine.sensed import Sensed
from tensionclock.engine.views.box import BoxStatus, Peek, peek
from tensionclock.engine.views.gm import GmView, gm_view
from tensionclock.engine.views.player import PlayerView, player_view
from tensionclock.rules.command import Command, GameCommand, Refused
from tensionclock.rules.complications import Reveal
from tensionclock.rules.dice import D6, Roll
from tensionclock.rules.events import News
from tensionclock.rules.overflow.view import overflow_view
from tensionclock.rules.tables import RandomTable
from tensionclock.storage import journal
from tensionclock.storage.database import Write
from tensionclock.storage.saves import Saves
from tensionclock.storage.writer import SaveWriter

log = logging.getLogger(__name__)

SEAT_MOVES_EACH = 40
SEAT_MOVES_IN_ALL = 150
"""Between two of the GM's moves. Fewer than undo keeps, so phones cannot push the last one out."""


def _request_key(command: Command, caller: str) -> str:
    return f"{caller}\n{command.request_id}" if command.request_id else ""


class Listener(Protocol):
    def __call__(self, news: Sequence[News], /) -> None:
        """Something has changed. There is no news after a private command."""


class Engine:
    """Its views stand at the last saved command, even while the next is being saved."""

    status: BoxStatus
    player_view: PlayerView
    gm_view: GmView

    def __init__(self, saves: Saves, dice: D6, device: Device) -> None:
        self.saves = saves
        self._dice = dice
        self._configured = device
        self._scribe = SaveWriter(saves.database, self._saving_changed, self._mended)
        self._turn = asyncio.Lock()
        self._listeners: list[Listener] = []
        self._sensed = Sensed()
        self._seat_moves: Counter[str] = Counter()
        self.errands: dict[type[Command], Callable[[Any], list[Write]]] = {}
        """Commands that another part of the box carries out, such as calibration."""
        self.alert: Callable[[str, str], None] = partial(log.warning, "%s: %s")
        """Given a title and a text, when the saves need the GM's eye in mid-game."""
        self._take_views()

    async def open(self) -> None:
        await self.keep(lambda: self.saves.unwritten)

    async def close(self) -> None:
        async with self._turn:
            await self._scribe.close()

    async def responds(self) -> None:
        """Returns once a command could run."""
        async with self._turn:
            pass

    async def give_notice(self, text: str) -> None:
        """Show this on the console until the next start."""
        self.saves.notice = f"{self.saves.notice} {text}".strip()
        await self.keep(list)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def peek(self) -> Peek:
        return peek(self._shown)

    def sense(self, sensed: Sensed) -> None:
        """Show what the sensors say now."""
        if sensed == self._sensed:
            return
        self._sensed, game = sensed, self._shown.overflow
        overflow = game and overflow_view(game, sensed.brimming)
        self.status = structs.replace(self.status, sensed=sensed)
        self.player_view = structs.replace(self.player_view, overflow=overflow)
        self.gm_view = structs.replace(self.gm_view, overflow=overflow, sensed=sensed)
        self._tell(())

    async def submit(self, command: Command, caller: str = "box") -> tuple[Roll, ...]:
        """Run a command and give its rolls, or raise `Refused`."""
        async with self._turn:
            if (rolls := self._answered(command, caller)) is None:
                before = self.player_view
                rolls = await self._carry_out(command, caller)
                # Were a private command to count, a phone could tell that there had been one.
                if self.player_view.news != before.news:
                    self._seat_moves.clear()
            return rolls

    async def submit_from_seat(self, command: GameCommand, seat: str) -> tuple[Roll, ...]:
        """As `submit`. The seat is checked in the turn, since it may be freed while it waits."""
        caller, moves = f"seat {seat}", self._seat_moves
        async with self._turn:
            self.saves.seats.admit(seat, command)
            if (rolls := self._answered(command, caller)) is None:
                if moves[seat] >= SEAT_MOVES_EACH or moves.total() >= SEAT_MOVES_IN_ALL:
                    raise Refused("gm_first", "That is many moves in a row. Wait for the GM's.")
                self.saves.seats.refuse_the_unseen(command, self._dice)
                rolls = await self._carry_out(command, caller)
                moves[seat] += 1
            return rolls

    def _answered(self, command: Command, caller: str) -> tuple[Roll, ...] | None:
        rolls = self.saves.requests.get(_request_key(command, caller))
        try:
            return None if rolls is None else json.decode(rolls, type=tuple[Roll, ...])
        except (DecodeError, TypeError):
            return ()  # Its rolls are damaged, but it has run, and must not run again.

    async def _carry_out(self, command: Command, caller: str) -> tuple[Roll, ...]:
        saves, key = self.saves, _request_key(command, caller)
        change = await self._run(command)
        saves.seq += 1
        saves.commands += 1
        entry = journal.entry(
            saves.seq, saves.campaign.id, command, change.position, change.moment, change.events
        )
        request = saves.remember_request(key, journal.text(change.rolls)) if key else []
        await self._scribe.save([*change.writes, entry, *request, journal.counted(saves.commands)])
        self._take_views()
        self._tell(change.news)
        return change.rolls

    async def keep(self, change: Callable[[], Sequence[Write]]) -> None:
        """Make and save a change that is no command, such as a pairing."""
        async with self._turn:
            await self._scribe.save(change())
            self._take_views()
            self._tell(())

    async def keep_tables(
        self, tables: Iterable[RandomTable], change: Callable[[], Sequence[Write]]
    ) -> None:
        """As `keep`, for a change that saves these tables. Commands can slip in meanwhile."""
        for piece in self.saves.library.ahead(tables):
            await self.keep(piece)
        await self.keep(change)

    async def _run(self, command: Command) -> handlers.CommandResult:
        if errand := self.errands.get(type(command)):
            return handlers.CommandResult(errand(command))
        try:
            turn = handlers.Turn(self.saves, self._dice, self._scribe.saved)
            return await handlers.run(command, turn)
        except Refused as refusal:
            if refusal.private and not isinstance(command, Reveal):
                # Accepted, it would have emptied redo and waited for a commit. So must this.
                self.saves.campaign.history.end_public_redo()
                await self._scribe.save([self.saves.standing()])
            raise

    def _take_views(self) -> None:
        saves = self.saves
        chosen = {
            key: saves.settings[key] for key in Device.__struct_fields__ & saves.settings.keys()
        }
        self._shown = saves.campaign.game
        self.status = BoxStatus(
            structs.replace(self._configured, **chosen),
            saves.name,
            tuple(saves.names.values()),
            self._scribe.saved,
            self._sensed,
        )
        self.player_view = player_view(self._shown, saves.name, self._sensed.brimming)
        self.gm_view = gm_view(saves, self.status)

    def _mended(self, account: str) -> list[Write]:
        self.saves.notice = f"{self.saves.notice} {account}".strip()
        self.gm_view = structs.replace(self.gm_view, notice=self.saves.notice)
        self.alert("Saves", account)
        return self.saves.from_memory()

    def _saving_changed(self) -> None:
        self.status = structs.replace(self.status, saving=self._scribe.saved)
        self.gm_view = structs.replace(self.gm_view, saved=self._scribe.saved)
        self._tell(())

    def _tell(self, news: Sequence[News]) -> None:
        for listener in self._listeners:
            try:
                listener(news)
            except Exception:
                log.exception("A listener failed; the command stands.")
