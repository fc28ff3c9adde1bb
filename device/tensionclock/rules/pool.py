"""The dice of the Tension Pool, which the Time Pool and the Tension Clock share."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules import complications, effects
from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import FULL, Dice, Roll, seen
from tensionclock.rules.events import Event, Events, News, public
from tensionclock.rules.game import DICE_MODES, MODE_NAMES, POOL_HOURS, Game, Scale
from tensionclock.rules.places import table_in_use
from tensionclock.rules.telling_time import DAY_MINUTES, die_minutes, span, watch_name
from tensionclock.rules.words import counted, dice_words

YEAR_MINUTES = 365 * DAY_MINUTES
MAX_DAYS = 30

Count = Annotated[int, Meta(ge=1, le=60)]


def require_no_throw(game: Game) -> None:
    if game.awaiting:
        raise Refused("awaiting_throw", "The box is waiting for a throw. Answer it, or undo.")


def require_pool(game: Game) -> None:
    require_no_throw(game)
    if game.mode not in DICE_MODES:
        raise Refused("wrong_mode", f"{MODE_NAMES[game.mode]} has no dice. Change the mode first.")


def require_play(game: Game) -> None:
    require_pool(game)
    if game.paused:
        raise Refused("paused", "The game is paused. Resume it first.")


def roll(game: Game, dice: Dice, count: int, cause: str) -> Events:
    shown = dice.throw(count, real=game.options.real_dice != "off")
    # Drawn for a miss too, so that a hit takes no longer.
    drawn = dice.draw(table_in_use(game))
    result = game.last_roll = Roll(count, shown.faces, shown.any_one, secret=game.mode == "clock")
    faces = " ".join(map(str, shown.faces)) if shown.faces else dice_words(count)
    verdict = "a Complication" if result.complication else "nothing"
    account = f"Rolled {faces}: {verdict}"
    seen_text = f"{dice_words(count)} rolled in secret" if result.secret else account
    game.dismissed = []
    yield Event(account, News("roll", seen_text, count, seen(result)), result)
    if result.complication:
        yield from complications.arise(game, result, cause, drawn)


def clear(game: Game, dice: Dice, cause: str, rolls: int = 1) -> Events:
    """Roll the pool, then empty it."""
    count = game.dice
    complications.wait_through_a_clear(game)
    # A sixth die has no Watch of its own, so a hit is dated by the one before.
    game.put_dice(min(count, FULL - 1))
    for _ in range(rolls):
        yield from roll(game, dice, count, cause)
    game.put_dice(0)
    yield public("clear", "A new day" if game.scale == "daily" else "The pool empties", count)
    yield from _pools_pass(game, 1)


def _pools_pass(game: Game, pools: int) -> Events:
    if game.scale is None:
        return
    hours = pools * POOL_HOURS[game.scale]
    if game.scale == "daily":
        game.clock_days += pools
    elif game.scale == "delve":
        game.delve_hours += hours
    else:
        game.time_hours += hours
    effects.tick(game, "clears", hours * 60)
    yield from effects.end_spent(game)


def _add(game: Game, dice: Dice, count: int, last_rolls: int = 1) -> Events:
    """Add dice; whenever the sixth goes in, all six are rolled and the pool empties."""
    while count:
        going_in = min(count, FULL - game.dice)
        count -= going_in
        game.put_dice(game.dice + going_in)
        yield public("add", f"{dice_words(going_in)} added", going_in)
        if game.scale is not None:
            effects.tick(game, "dice", going_in * die_minutes(game.scale))
            yield from effects.end_spent(game, die_minutes(game.scale))
        if game.dice == FULL:
            yield from clear(game, dice, "The sixth die", 1 if count else last_rolls)


def _pass(game: Game, dice: Dice, scale: Scale, minutes: int) -> Events:
    pools, rest = divmod(minutes, POOL_HOURS[scale] * 60)
    if pools:
        complications.wait_through_a_clear(game)
        yield from roll(game, dice, FULL, "Time passing")
        effects.tick(game, "dice", minutes - rest)
        yield from _pools_pass(game, pools)
    yield from _add(game, dice, -(-rest // die_minutes(scale)))


def _require_time(game: Game) -> Scale:
    require_play(game)
    if game.scale is None:
        raise Refused("wrong_mode", "The Tension Pool keeps no time. Add dice instead.")
    return game.scale


def _time_passes(length: str) -> Event:
    return public("time", f"Time passes: {length}", detail=length)


def ring_the_bell(game: Game) -> Events:
    if game.scale == "daily":
        yield public("watch", watch_name(game), name=watch_name(game))


def _risk(game: Game) -> str:
    return "A Risky action" if game.mode == "clock" else "A Reckless action"


class Add(GameCommand, frozen=True, tag="add"):
    """A Time-Consuming action: dice go in, one at a time."""

    label = "add"
    count: Count = 1

    def play(self, game: Game, dice: Dice) -> Events:
        require_play(game)
        yield from _add(game, dice, self.count)
        yield from ring_the_bell(game)


class RollPool(GameCommand, frozen=True, tag="roll"):
    """A Risky action: roll the pool and put it back. An empty pool rolls one die."""

    label = "roll"

    def play(self, game: Game, dice: Dice) -> Events:
        require_play(game)
        yield from roll(game, dice, max(game.dice, 1), _risk(game))


class AddAndRoll(GameCommand, frozen=True, tag="add_and_roll"):
    """Add, then roll. If the last die is the sixth, its roll serves for both."""

    label = "add and roll"
    count: Count = 1

    def play(self, game: Game, dice: Dice) -> Events:
        require_play(game)
        yield from _add(game, dice, self.count, last_rolls=2 if game.options.roll_twice else 1)
        if game.dice:
            yield from roll(game, dice, game.dice, _risk(game))
        yield from ring_the_bell(game)


class Clear(GameCommand, frozen=True, tag="clear"):
    """End the stretch early: roll what is there, then empty the pool."""

    label = "clear"

    def play(self, game: Game, dice: Dice) -> Events:
        require_play(game)
        if not game.dice:
            raise Refused("empty_pool", "There are no dice to clear.")
        if game.scale is not None:
            effects.tick(game, "dice", (FULL - game.dice) * die_minutes(game.scale))
        yield from clear(game, dice, "An early clear")
        yield from ring_the_bell(game)


class PassTime(GameCommand, frozen=True, tag="pass_time"):
    """Let time pass. Whole pools make one roll of six; the rest is added as dice, rounded up."""

    label = "pass time"
    minutes: Annotated[int, Meta(ge=1, le=YEAR_MINUTES)]

    def play(self, game: Game, dice: Dice) -> Events:
        scale = _require_time(game)
        if whole := self.minutes - self.minutes % (POOL_HOURS[scale] * 60):
            yield _time_passes(span(game, whole))
        yield from _pass(game, dice, scale, self.minutes)
        yield from ring_the_bell(game)


class PassDays(GameCommand, frozen=True, tag="pass_days"):
    """Let days pass one by one, so that each has its own roll and each hit its own date."""

    label = "pass days"
    count: Annotated[int, Meta(ge=1, le=MAX_DAYS)]

    def play(self, game: Game, dice: Dice) -> Events:
        scale = _require_time(game)
        yield _time_passes(counted(self.count, "day"))
        for _ in range(self.count):
            yield from _pass(game, dice, scale, DAY_MINUTES)
        yield from ring_the_bell(game)


class UntilDawn(GameCommand, frozen=True, tag="until_dawn"):
    """Add the dice that fill the Daily clock."""

    label = "rest until Dawn"

    def play(self, game: Game, dice: Dice) -> Events:
        require_play(game)
        if game.scale != "daily":
            raise Refused("wrong_mode", "Only the Daily clock has a Dawn. Switch to it first.")
        yield from _add(game, dice, FULL - game.dice)
        yield from ring_the_bell(game)


class SetDice(GameCommand, frozen=True, tag="set_dice"):
    """Correct the count, with no roll and no time passing."""

    label = "set the dice"
    count: Annotated[int, Meta(ge=0, le=FULL - 1)]

    def play(self, game: Game, dice: Dice) -> Events:
        require_pool(game)
        game.put_dice(self.count)
        yield public("correction", f"Set to {dice_words(self.count)}")


class Pause(GameCommand, frozen=True, tag="pause"):
    """Put the dice aside for a fight, a chase or a negotiation."""

    label = "pause"

    def play(self, game: Game, dice: Dice) -> Events:
        require_no_throw(game)
        if game.paused:
            raise Refused("paused", "The game is paused already.")
        game.paused = True
        yield public("pause", "Paused")


class Resume(GameCommand, frozen=True, tag="resume"):
    """Take the dice up again."""

    label = "resume"

    def play(self, game: Game, dice: Dice) -> Events:
        if not game.paused:
            raise Refused("not_paused", "The game is not paused.")
        game.paused = False
        yield public("resume", "Resumed")
