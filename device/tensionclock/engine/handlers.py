"""What each kind of command does to the save in memory."""

import asyncio
from contextlib import suppress
from functools import singledispatch
from typing import NamedTuple

from tensionclock.engine import commands
from tensionclock.engine.sensed import Calibrate, IgnoreWeight, RecordTrace
from tensionclock.rules.command import Command, GameCommand, Refused
from tensionclock.rules.dice import D6, Roll
from tensionclock.rules.events import Event, News
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.play import play
from tensionclock.rules.ready.characters import AddCharacter, RemoveCharacter
from tensionclock.rules.settings import given_fields
from tensionclock.rules.telling_time import moment
from tensionclock.rules.words import counted
from tensionclock.storage import journal
from tensionclock.storage.database import UNREADABLE, is_damage
from tensionclock.storage.history import Step
from tensionclock.storage.saves import MAX_CAMPAIGNS, Saves

NEED_THE_DISK = (commands.NewCampaign, commands.OpenCampaign)
"""They close the open campaign, which then lives only on disk."""


def require_campaign(command: Command, saves: Saves, id: int) -> None:
    """Keep a command that was meant for one campaign out of another."""
    for_one = GameCommand | commands.Undo | commands.Redo | commands.RenameCampaign
    for_one |= commands.MarkSeen | commands.SetNote
    if id != saves.campaign.id and isinstance(command, for_one):
        message = f"The box has {saves.name} open now, so that was not done. Check the campaign."
        raise Refused("other_campaign", message)


class CommandResult(NamedTuple):
    """What an accepted command gave. Only a game command has more than news."""

    news: tuple[News, ...] = ()
    rolls: tuple[Roll, ...] = ()
    position: int | None = None
    moment: str = ""
    events: tuple[Event, ...] = ()
    notice: str = ""


@singledispatch
async def run(command: Command, saves: Saves, dice: D6) -> CommandResult:
    """Either raises `Refused` before anything has changed, or changes `saves`."""
    raise TypeError(f"{command!r} is not a command that the engine knows")


@run.register
async def _play(command: GameCommand, saves: Saves, dice: D6) -> CommandResult:
    when = moment(saves.campaign.game)
    outcome = play(saves.campaign.game, command, dice, saves.library.draw)
    position = saves.push_step(command.label, bool(outcome.news), outcome.game)
    if isinstance(command, AddCharacter | RemoveCharacter):
        # A newcomer must not inherit the seat of an undone character with the same key.
        saves.seats.forget_character(command.character)
    return CommandResult(outcome.news, outcome.rolls, position, when, outcome.events)


@run.register
async def _undo(command: commands.Undo, saves: Saves, dice: D6) -> CommandResult:
    move = saves.campaign.history.to_undo(command.public)
    if move is None:
        raise Refused("nothing_to_undo", "There is nothing to undo.")
    return _move(saves, *move, News("undo", f"Undid: {move[0].label}", detail=move[0].label))


@run.register
async def _redo(command: commands.Redo, saves: Saves, dice: D6) -> CommandResult:
    move = saves.campaign.history.to_redo(command.public)
    if move is None:
        raise Refused("nothing_to_redo", "There is nothing to redo.")
    return _move(saves, *move, News("redo", f"Redid: {move[0].label}", detail=move[0].label))


def _move(saves: Saves, step: Step, position: int, news: News) -> CommandResult:
    try:
        saves.move_to(position)
    except UNREADABLE as error:
        raise Refused("damaged", "That step is damaged. Set the dice by hand instead.") from error
    return CommandResult((news,) if step.public else ())


@run.register
async def _no_sensor(
    command: Calibrate | IgnoreWeight | RecordTrace, saves: Saves, dice: D6
) -> CommandResult:
    raise Refused("no_sensor", "The box has no sensor. Set one up in the configuration.")


@run.register
async def _set_device(command: commands.SetDevice, saves: Saves, dice: D6) -> CommandResult:
    saves.settings.update(given_fields(command, commands.Device))
    return CommandResult()


@run.register
async def _mark_seen(command: commands.MarkSeen, saves: Saves, dice: D6) -> CommandResult:
    # As a step it would empty redo, and so tell players that a hidden effect had run out.
    unseen = [it for it in saves.campaign.game.expired if it.effect not in command.effects]
    saves.amend(expired=unseen)
    return CommandResult()


@run.register
async def _set_note(command: commands.SetNote, saves: Saves, dice: D6) -> CommandResult:
    saves.amend(note=command.text)
    return CommandResult()


def _ids(saves: Saves) -> dict[str, int]:
    return {name: id for id, name in saves.names.items()}


@run.register
async def _new_campaign(command: commands.NewCampaign, saves: Saves, dice: D6) -> CommandResult:
    claim(_ids(saves), command.name, "campaign", MAX_CAMPAIGNS)
    saves.new_campaign(command.name)
    return CommandResult((News("campaign", saves.name),))


@run.register
async def _open_campaign(command: commands.OpenCampaign, saves: Saves, dice: D6) -> CommandResult:
    id = find(_ids(saves), command.name, "campaign")

    def read() -> tuple[journal.Campaign, int | None]:
        with saves.database.reading() as connection:
            with suppress(*UNREADABLE):
                return journal.read_campaign(connection, id), None
            return journal.read_what_is_left(connection, id)

    try:
        campaign, lost = await asyncio.to_thread(read)
    except UNREADABLE as error:
        remedy = "Restore a backup." if is_damage(error) else "Check the disk, and try again."
        raise Refused("unreadable", f"That campaign cannot be read. {remedy}") from error
    saves.open_campaign(campaign)
    notice = ""
    if lost is not None:
        saves.rewrite_campaign()
        cost = f"went back {counted(lost, 'command')}" if lost else "may have lost a Complication"
        notice = f"{saves.name} was damaged. It {cost}, and undo may not reach as far."
    return CommandResult((News("campaign", saves.name),), notice=notice)


@run.register
async def _rename(command: commands.RenameCampaign, saves: Saves, dice: D6) -> CommandResult:
    if command.name != saves.name:
        claim(_ids(saves), command.name, "campaign", MAX_CAMPAIGNS + 1)
    saves.rename_campaign(command.name)
    return CommandResult()


@run.register
async def _delete(command: commands.DeleteCampaign, saves: Saves, dice: D6) -> CommandResult:
    id = find(_ids(saves), command.name, "campaign")
    if id == saves.campaign.id:
        raise Refused("campaign_open", "That campaign is open. Open another one first.")
    saves.delete_campaign(id)
    return CommandResult()
