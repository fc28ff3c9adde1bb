"""What each command does to the saves in memory, and the writes that make it last."""

import asyncio
from dataclasses import dataclass
from functools import singledispatch

from tensionclock.engine import commands
from tensionclock.engine.sensed import Calibrate, RecordTrace
from tensionclock.rules.command import Command, GameCommand, Refused
from tensionclock.rules.dice import D6, Roll
from tensionclock.rules.events import Event, News
from tensionclock.rules.game import Game
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.play import play
from tensionclock.rules.ready.characters import AddCharacter, RemoveCharacter
from tensionclock.rules.telling_time import moment
from tensionclock.storage import journal
from tensionclock.storage.database import Write, is_damage
from tensionclock.storage.history import Step, unpack
from tensionclock.storage.saves import UNREADABLE, Saves

MOST_CAMPAIGNS = 100


@dataclass
class CommandResult:
    writes: list[Write]
    news: tuple[News, ...] = ()
    rolls: tuple[Roll, ...] = ()
    position: int | None = None
    moment: str = ""
    events: tuple[Event, ...] = ()


@dataclass
class Turn:
    """What a command may use."""

    saves: Saves
    dice: D6
    saved: bool


@singledispatch
async def run(command: Command, turn: Turn) -> CommandResult:
    """Either raises `Refused` before anything has changed, or changes `turn.saves`."""
    raise TypeError(f"{command!r} is not a command that the table knows")


@run.register
async def _play(command: GameCommand, turn: Turn) -> CommandResult:
    campaign = turn.saves.campaign
    when = moment(campaign.game)
    outcome = play(campaign.game, command, turn.dice, turn.saves.library.draw)
    campaign.game = outcome.game
    step = campaign.history.push(command.label, bool(outcome.news), outcome.game)
    writes = [*journal.step(campaign, step), turn.saves.standing()]
    if isinstance(command, AddCharacter | RemoveCharacter):
        # A newcomer must not inherit the seat of an undone character with the same key.
        writes += turn.saves.seats.forget_character(command.character)
    return CommandResult(writes, outcome.news, outcome.rolls, step.position, when, outcome.events)


@run.register
async def _undo(command: commands.Undo, turn: Turn) -> CommandResult:
    move = turn.saves.campaign.history.to_undo(command.public)
    if move is None:
        raise Refused("nothing_to_undo", "There is nothing to undo.")
    return _move(turn.saves, *move, News("undo", f"Undid: {move[0].label}"))


@run.register
async def _redo(command: commands.Redo, turn: Turn) -> CommandResult:
    move = turn.saves.campaign.history.to_redo(command.public)
    if move is None:
        raise Refused("nothing_to_redo", "There is nothing to redo.")
    return _move(turn.saves, *move, News("redo", f"Redid: {move[0].label}"))


def _move(saves: Saves, step: Step, position: int, news: News) -> CommandResult:
    campaign = saves.campaign
    try:
        campaign.game = unpack(campaign.history.step(position).game)
    except UNREADABLE as error:
        raise Refused("damaged", "That step is damaged. Set the dice by hand instead.") from error
    campaign.history.move_to(position)
    return CommandResult([saves.standing()], (news,) if step.public else ())


@run.register
async def _no_sensor(command: Calibrate | RecordTrace, turn: Turn) -> CommandResult:
    raise Refused("no_sensor", "The box has no sensor. Set one up in the configuration.")


@run.register
async def _set_device(command: commands.SetDevice, turn: Turn) -> CommandResult:
    given = {name: getattr(command, name) for name in commands.Device.__struct_fields__}
    settings = turn.saves.settings
    return CommandResult([settings.put(name, it) for name, it in given.items() if it is not None])


def _require_saved(turn: Turn) -> None:
    """A campaign that is put away lives only on disk."""
    if not turn.saved:
        raise Refused("not_saving", "The box is not saving. Free some disk space first.")


def _numbers(saves: Saves) -> dict[str, int]:
    return {name: number for number, name in saves.names.items()}


def _opened(saves: Saves, writes: list[Write]) -> CommandResult:
    return CommandResult(writes, (News("campaign", saves.name),))


@run.register
async def _new_campaign(command: commands.NewCampaign, turn: Turn) -> CommandResult:
    _require_saved(turn)
    claim(_numbers(turn.saves), command.name, "campaign", MOST_CAMPAIGNS)
    return _opened(turn.saves, turn.saves.begin_campaign(command.name, Game()))


@run.register
async def _open_campaign(command: commands.OpenCampaign, turn: Turn) -> CommandResult:
    _require_saved(turn)
    number = find(_numbers(turn.saves), command.name, "campaign")

    def read() -> journal.Campaign:
        with turn.saves.database.reading() as connection:
            return journal.read_campaign(connection, number)

    try:
        campaign = await asyncio.to_thread(read)
    except UNREADABLE as error:
        remedy = "Restore a backup." if is_damage(error) else "Check the disk, and try again."
        raise Refused("unreadable", f"That campaign cannot be read. {remedy}") from error
    return _opened(turn.saves, turn.saves.take_up(campaign))


@run.register
async def _rename_campaign(command: commands.RenameCampaign, turn: Turn) -> CommandResult:
    saves = turn.saves
    if command.name != saves.name:
        claim(_numbers(saves), command.name, "campaign", MOST_CAMPAIGNS + 1)
    saves.names[saves.campaign.id] = command.name
    return CommandResult([saves.standing()])


@run.register
async def _delete_campaign(command: commands.DeleteCampaign, turn: Turn) -> CommandResult:
    number = find(_numbers(turn.saves), command.name, "campaign")
    if number == turn.saves.campaign.id:
        raise Refused("campaign_open", "That campaign is open. Open another one first.")
    del turn.saves.names[number]
    return CommandResult([*journal.deletion(number), *turn.saves.seats.forget_campaign(number)])
