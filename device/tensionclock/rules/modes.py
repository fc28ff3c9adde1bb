"""Changing mode, scale and clock."""

from tensionclock.rules import pool
from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import FULL, Dice
from tensionclock.rules.events import Events, public
from tensionclock.rules.game import MODE_NAMES, SCALES, Game, Mode, Scale
from tensionclock.rules.telling_time import time_pool_minutes

WATCH_HOURS = 4


class SetMode(GameCommand, frozen=True, tag="set_mode"):
    """Give the ring to another mode. Nothing is rolled, and each mode keeps its dice."""

    label = "change mode"
    mode: Mode

    def play(self, game: Game, dice: Dice) -> Events:
        if self.mode != game.mode:
            pool.require_no_throw(game)
            game.switch_to(self.mode)
            yield public("mode", MODE_NAMES[self.mode], name=MODE_NAMES[self.mode])


class SetScale(GameCommand, frozen=True, tag="set_scale"):
    """Switch clocks, which never rolls, or the Time Pool's scale, which clears the pool."""

    label = "change scale"
    scale: Scale
    may_roll: bool = True
    """False refuses a change that would roll, should dice have come in since it was chosen."""

    def play(self, game: Game, dice: Dice) -> Events:
        scales = SCALES[game.mode]
        if self.scale not in scales:
            has = " or ".join(scales) if scales else "no scales"
            raise Refused("wrong_mode", f"{MODE_NAMES[game.mode]} has {has}. Change mode first.")
        if self.scale == game.scale:
            return
        pool.require_play(game)
        if game.mode == "time" and game.dice:
            if not self.may_roll:
                raise Refused("would_roll", "Dice came in, so this would roll. Choose it again.")
            now = time_pool_minutes(game)
            yield from pool.clear(game, dice, "A change of scale")
            # Unlike any other clear, this one does not skip to the end of the pool's time.
            game.time_hours, game.time_minutes = divmod(now, 60)
        game.scales[game.mode] = self.scale
        yield public("scale", self.scale.capitalize(), name=self.scale.capitalize())
        if self.scale == "daily":
            yield from _back_to_daylight(game)


def _back_to_daylight(game: Game) -> Events:
    """The day moves on by the hours spent below, with no roll and no second tick of effects."""
    hours = game.delve_hours if game.options.delve_moves_day else 0
    watches, game.delve_hours = divmod(hours, WATCH_HOURS)
    if watches:
        days, watch = divmod(game.dice + watches, FULL)
        game.clock_days += days
        game.put_dice(watch)
        yield from pool.ring_the_bell(game)
