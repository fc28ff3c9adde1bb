"""The engine runs one command at a time, saves it, and only then shows it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import DecodeError, json, structs

from tensionclock.engine import handlers, log
from tensionclock.engine.commands import DeleteCampaign, Device
from tensionclock.engine.seat_rules import SeatRules, as_from_seat
from tensionclock.engine.sensed import Sensed
from tensionclock.engine.views.box import BoxStatus, Peek, SceneChoices, peek, scene_choices
from tensionclock.engine.views.gm import GmView, gm_view
from tensionclock.engine.views.player import PlayerView, player_view
from tensionclock.errors import UserError
from tensionclock.rules.command import Command, GameCommand, Refused
from tensionclock.rules.complications import Reveal
from tensionclock.rules.dice import D6, Roll
from tensionclock.rules.events import News
from tensionclock.rules.overflow.view import overflow_view
from tensionclock.rules.tables import RandomTable
from tensionclock.storage.database import UNREADABLE, Write, is_damage
from tensionclock.storage.importing import CampaignImport, CheckedCampaign, Imported
from tensionclock.storage.journal import NO_CHANGE
from tensionclock.storage.saves import Saves
from tensionclock.storage.writer import SaveWriter

logger = logging.getLogger(__name__)

T = TypeVar("T")
Subscriber = Callable[[PlayerView, Sequence[News]], None]


class Engine:
    """The one writer. Its views stand at the last saved command while the next is being saved.

    `pairings`, `seats`, `library` and `settings` may be read at any time, but changed only
    inside `commit`.
    """

    status: BoxStatus
    player_view: PlayerView
    gm_view: GmView

    def __init__(self, saves: Saves, dice: D6, device: Device) -> None:
        self.pairings, self.seats = saves.pairings, saves.seats
        self.library, self.settings = saves.library, saves.settings
        self.folder = saves.database.path.parent
        self.handlers: dict[type[Command], Callable[[Any], None]] = {}
        """Commands that another part of the box carries out, such as calibration."""
        self.alert: Callable[[str, str], None] = partial(logger.warning, "%s: %s")
        """Given a title and a text, when the save needs the GM's attention in mid-game."""
        self._saves, self._dice, self._configured = saves, dice, device
        self._writer = SaveWriter(saves.database, self._saving_changed, self._repaired)
        self._seat_rules = SeatRules(saves, dice)
        self._lock = asyncio.Lock()
        self._listeners: list[Callable[[Sequence[News]], None]] = []
        self._sensed = Sensed()
        self._repair_may_help = True
        self._build_views()

    async def open(self) -> None:
        """Write to the save at once, so that a disk that takes no writes shows from the start."""
        await self.commit(lambda: self._saves.queue.append(NO_CHANGE))

    async def close(self) -> None:
        async with self._lock:
            await self._writer.close()

    async def responds(self) -> None:
        """Returns once a command could run."""
        async with self._lock:
            pass

    # Following the game.

    def subscribe(self, subscriber: Subscriber) -> None:
        """Hand over the player view and the news whenever they change.

        A private command changes neither, so a subscriber is not even called for one.
        """
        seen = self.player_view

        def relay(news: Sequence[News]) -> None:
            nonlocal seen
            if news or self.player_view != seen:
                seen = self.player_view
                subscriber(seen, news)

        self.listen(relay)

    def listen(self, listener: Callable[[Sequence[News]], None]) -> None:
        """Call this after every change, private ones too. What players see uses `subscribe`."""
        self._listeners.append(listener)

    def peek(self) -> Peek:
        return peek(self._shown)

    def scene_choices(self) -> SceneChoices:
        return scene_choices(self._shown)

    @property
    def campaign_id(self) -> int:
        return self._saves.campaign.id

    async def log_page(self, before: int | None) -> log.LogPage:
        database, campaign = self._saves.database, self.campaign_id
        return await self.read_save(
            lambda: asyncio.to_thread(log.page, database, campaign, before, self._writer.saved)
        )

    async def read_save(self, read: Callable[[], Awaitable[T]]) -> T:
        """Read from the save on disk, which is repaired first if it is deleted or damaged."""
        await self._restore_files()
        try:
            return await read()
        except UNREADABLE as error:
            if isinstance(error, UserError) or not is_damage(error):
                raise
        try:
            # Each repair keeps a copy of the save, so one that did not help is not repeated.
            if self._repair_may_help:
                await self._writer.repair()
            return await read()
        except (OSError, *UNREADABLE) as error:
            self._repair_may_help &= isinstance(error, OSError)
            message = "The save is damaged there. Check the disk space, and restart the box."
            raise Refused("damaged", message) from error

    async def _restore_files(self) -> None:
        if self._saves.database.is_missing:
            await self.open()

    # Commands.

    async def submit(
        self, command: Command, caller: str = "box", campaign_id: int | None = None
    ) -> tuple[Roll, ...]:
        """Run a command and give its rolls, or raise `Refused`.

        `campaign_id` is the campaign that the caller takes to be open.
        """
        if isinstance(command, handlers.NEED_THE_DISK):
            await self._restore_files()
        async with self._lock:
            if (rolls := self._earlier_answer(command, caller)) is None:
                if campaign_id is not None:
                    handlers.require_campaign(command, self._saves, campaign_id)
                before = self.player_view
                rolls = await self._carry_out(command, caller)
                # Were a private command to count, a phone could tell that there had been one.
                if self.player_view.news != before.news:
                    self._seat_rules.moves.clear()
            return rolls

    async def submit_from_seat(self, command: GameCommand, seat: str) -> tuple[Roll, ...]:
        """As `submit`. The seat is checked under the lock, since it may be freed meanwhile."""
        caller = f"seat {seat}"
        async with self._lock:
            self._seat_rules.require_own(seat, command)
            if (rolls := self._earlier_answer(command, caller)) is None:
                self._seat_rules.require_allowed_now(seat, command)
                rolls = await self._carry_out(as_from_seat(command), caller)
                self._seat_rules.moves[seat] += 1
            return rolls

    def _earlier_answer(self, command: Command, caller: str) -> tuple[Roll, ...] | None:
        rolls = self._saves.requests.get(_request_key(command, caller))
        try:
            return None if rolls is None else json.decode(rolls, type=tuple[Roll, ...])
        except (DecodeError, TypeError):
            return ()  # Its rolls are damaged, but it has run, and must not run again.

    async def _carry_out(self, command: Command, caller: str) -> tuple[Roll, ...]:
        result = await self._run(command)
        self._saves.record(command, result.position, result.moment, result.events)
        if key := _request_key(command, caller):
            self._saves.remember_request(key, result.rolls)
        await self._save_and_show(result.news)
        if result.notice:
            self._warn(result.notice)
        if isinstance(command, DeleteCampaign):
            await self._writer.compact()
        return result.rolls

    async def _run(self, command: Command) -> handlers.CommandResult:
        if handler := self.handlers.get(type(command)):
            handler(command)
            return handlers.CommandResult()
        if isinstance(command, handlers.NEED_THE_DISK):
            self.require_saving()
        try:
            return await handlers.run(command, self._saves, self._dice)
        except Refused as refusal:
            if refusal.private and not isinstance(command, Reveal):
                # Dismissing a hit empties redo and waits for a commit. Dismissing after a miss is
                # refused, but must do both too, or players could tell the two apart.
                self._saves.end_public_redo()
                await self._writer.save(self._saves.take_writes())
            raise

    # Changes that are not commands.

    async def commit(self, change: Callable[[], T]) -> T:
        """Make a change between two commands, such as a pairing, and save it."""
        async with self._lock:
            result = change()
            await self._save_and_show(())
            return result

    async def commit_tables(self, tables: Iterable[RandomTable], change: Callable[[], T]) -> T:
        """As `commit`, for a change that saves these tables. Commands can slip in meanwhile."""
        for piece in self.library.pieces_ahead(tables):
            await self.commit(piece)
        return await self.commit(change)

    async def import_campaign(self, campaign: CheckedCampaign) -> Imported:
        """Add a campaign beside the others. Only one import may run at a time."""
        self.require_saving()
        job = await self.commit(partial(CampaignImport, self._saves, campaign))
        try:
            for change in job.changes():
                await self.commit(change)
                self.require_saving()
            return await self.commit(job.finish)
        except Exception:
            await self.commit(self._saves.drop_import)
            raise

    def require_saving(self) -> None:
        if not self._writer.saved:
            raise Refused("not_saving", "The box is not saving. Free some disk space first.")

    def give_notice(self, text: str) -> None:
        """Show this on the console until the next start."""
        self._saves.notice = f"{self._saves.notice} {text}".strip()
        self.gm_view = structs.replace(self.gm_view, notice=self._saves.notice)
        self._notify(())

    def sense(self, sensed: Sensed) -> None:
        """Show what the sensors say now."""
        if sensed == self._sensed:
            return
        self._sensed, game = sensed, self._shown.overflow
        overflow = game and overflow_view(game, sensed.brimming)
        self.status = structs.replace(self.status, sensed=sensed)
        self.player_view = structs.replace(self.player_view, overflow=overflow)
        self.gm_view = structs.replace(self.gm_view, overflow=overflow, sensed=sensed)
        self._notify(())

    async def _save_and_show(self, news: Sequence[News]) -> None:
        await self._writer.save(self._saves.take_writes())
        self._build_views()
        self._notify(news)

    def _build_views(self) -> None:
        saves, settings = self._saves, self.settings
        chosen = {key: settings[key] for key in Device.__struct_fields__ & settings.keys()}
        self._shown = game = saves.campaign.game
        self.status = BoxStatus(
            structs.replace(self._configured, **chosen),
            saves.name,
            tuple(saves.names.values()),
            self._writer.saved,
            self._sensed,
            game.options.real_dice,
            bool(self.pairings.all),
        )
        self.player_view = player_view(game, saves.name, self._sensed.brimming)
        self.gm_view = gm_view(saves, self.status)

    def _warn(self, message: str) -> None:
        self.give_notice(message)
        self.alert("Saves", message)

    def _repaired(self, message: str) -> list[Write]:
        self._warn(message)
        self._saves.rewrite()
        return self._saves.take_writes()

    def _saving_changed(self) -> None:
        self.status = structs.replace(self.status, saving=self._writer.saved)
        self.gm_view = structs.replace(self.gm_view, saved=self._writer.saved)
        self._notify(())

    def _notify(self, news: Sequence[News]) -> None:
        for listener in self._listeners:
            try:
                listener(news)
            except Exception:
                logger.exception("A listener failed; the command stands.")


def _request_key(command: Command, caller: str) -> str:
    return f"{caller}\n{command.request_id}" if command.request_id else ""
