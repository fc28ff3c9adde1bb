"""How long an effect has left: in dice, and in words for the players and for the GM."""

from tensionclock.rules.dice import FULL
from tensionclock.rules.game import Effect, Game, Scale
from tensionclock.rules.telling_time import DAY_HOURS, die_minutes, exact_span, span
from tensionclock.rules.words import counted, dice_words

OUT = FULL
"""How far the Delve torch has burnt when it is out."""


def lights(game: Game) -> dict[str, Effect]:
    """Those that players know of."""
    return {key: it for key, it in game.effects.items() if it.light and not it.hidden}


def _clears_left(effect: Effect, scale: Scale) -> tuple[int, bool]:
    """How many clears it lasts, and whether it then lasts until the next die."""
    clears, rest = divmod(effect.minutes_left, FULL * die_minutes(scale))
    return (clears + 1, False) if rest > die_minutes(scale) else (clears, rest > 0)


def dice_left(game: Game, effect: Effect) -> int | None:
    """How many more dice end it, or None where no time is kept."""
    if game.scale is None:
        return None
    if effect.counts == "dice":
        return -(-effect.minutes_left // die_minutes(game.scale))
    clears, and_a_die = _clears_left(effect, game.scale)
    return max(0, clears * FULL - game.dice) + and_a_die


def on_last_die(game: Game, effect: Effect) -> bool:
    return dice_left(game, effect) == 1


def torch_burnt(game: Game) -> int:
    """From 0 to `OUT`. It follows the light that lasts longest, and with none the hour itself."""
    if left := [dice_left(game, it) or FULL for it in lights(game).values()]:
        return max(0, FULL - max(left))
    return OUT if game.dark else game.dice


def _ending(game: Game, effect: Effect, scale: Scale, *, exact: bool) -> str:
    clears, and_a_die = _clears_left(effect, scale)
    at = "just after" if and_a_die else "at"
    if not clears:
        return "ends with the next die"
    if clears == 1:
        return f"ends {at} {'dawn' if scale == 'daily' else 'the next clear'}"
    if not exact:
        return f"ends in {span(game, effect.minutes_left)}"
    if scale == "daily":
        return f"ends {at} dawn in {clears} days"
    if scale in ("delve", "minutes") and clears > 2 * DAY_HOURS:
        return f"ends in about {round(clears / DAY_HOURS)} days"
    return f"ends in {counted(clears, 'clear')}" + " and a die" * and_a_die


def players_words(game: Game, effect: Effect) -> str:
    if game.scale and effect.counts == "clears":
        return _ending(game, effect, game.scale, exact=game.mode == "time")
    return f"{span(game, effect.minutes_left)} left"


def gm_words(game: Game, effect: Effect) -> str:
    if game.scale and effect.counts == "clears":
        return _ending(game, effect, game.scale, exact=True)
    dice = dice_left(game, effect)
    if dice and dice <= 2 * FULL:
        return f"{dice_words(dice)} left"
    return f"{exact_span(effect.minutes_left)} left"
