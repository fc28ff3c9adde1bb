"""Torches, spells and all else that runs out: starting, ticking and ending them."""

from typing import Annotated

from msgspec import Meta

from tensionclock.rules.command import GameCommand, Refused
from tensionclock.rules.dice import Dice
from tensionclock.rules.events import Event, Events, Kind, private, public
from tensionclock.rules.game import MODE_NAMES, Counts, Effect, Expired, Game, Preset, Unit
from tensionclock.rules.keyed import claim, find
from tensionclock.rules.telling_time import DAY_MINUTES, WEEK_DAYS, die_minutes
from tensionclock.rules.time_left import lights, on_last_die
from tensionclock.rules.words import MAX_KEY, Key, Name

MAX_EFFECTS = 100
"""Of those that players see, and as many hidden ones: a shared limit would give those away."""
MAX_PRESETS = 12

Amount = Annotated[int, Meta(ge=1, le=999)]
UNIT_MINUTES: dict[Unit, int] = {
    "minutes": 1,
    "hours": 60,
    "days": DAY_MINUTES,
    "weeks": WEEK_DAYS * DAY_MINUTES,
}
SHORT_UNITS: tuple[Unit, ...] = ("dice", "minutes")
"""These always count dice."""


def effect_key(preset: str) -> str:
    """Prefixed, since callers are likely to give an effect of their own a key such as `torch`."""
    return f"preset:{preset}"[:MAX_KEY]


def tick(game: Game, counts: Counts, minutes: int) -> None:
    for effect in game.effects.values():
        if effect.counts == counts:
            effect.minutes_left -= minutes


def end_spent(game: Game, die: int = 0) -> Events:
    """A die of so many minutes also ends what counts clears, and has no more than that left."""
    for key, effect in list(game.effects.items()):
        if effect.minutes_left <= (die if effect.counts == "clears" else 0):
            if effect.hidden:
                others = [it for it in game.expired if it.effect != key]
                game.expired = [*others, Expired(key, effect.name)][-MAX_EFFECTS:]
            yield _end(game, key)


def last_die_warnings(before: Game, after: Game) -> Events:
    for key, light in lights(after).items():
        was = lights(before).get(key)
        if on_last_die(after, light) and not (was and on_last_die(before, was)):
            yield _told(light, "last_die", "burns low")


def _told(effect: Effect, kind: Kind, what: str) -> Event:
    text = f"{effect.name} {what}"
    return private(text) if effect.hidden else public(kind, text, name=effect.name)


def _end(game: Game, key: str) -> Event:
    burnt = key in lights(game)
    effect = game.effects.pop(key)
    if burnt:
        game.dark = not lights(game)
    return _told(effect, "effect_ended", "goes out" if effect.light else "ends")


def _start(game: Game, key: str, effect: Effect) -> Event:
    alike = {key: it for key, it in game.effects.items() if it.hidden == effect.hidden}
    if key not in alike:
        claim(alike, key, "effect", MAX_EFFECTS)
    game.effects[key] = effect
    game.dark &= not lights(game)
    if effect.light:
        return _told(effect, "light", "is lit again" if key in alike else "is lit")
    return _told(effect, "effect", "begins again" if key in alike else "begins")


def _minutes(game: Game, amount: int, unit: Unit) -> int:
    if unit != "dice":
        return amount * UNIT_MINUTES[unit]
    if game.scale is None:
        message = f"{MODE_NAMES[game.mode]} keeps no time, so a die has no length. Give minutes."
        raise Refused("wrong_mode", message)
    return amount * die_minutes(game.scale)


def _counts(unit: Unit, wanted: Counts) -> Counts:
    return "dice" if unit in SHORT_UNITS else wanted


def from_preset(game: Game, preset: Preset, counts: Counts | None) -> Effect:
    counts = _counts(preset.unit, counts or ("clears" if game.mode == "time" else "dice"))
    return Effect(
        preset.name, _minutes(game, preset.amount, preset.unit), counts, light=preset.light
    )


class AddEffect(GameCommand, frozen=True, tag="add_effect"):
    """Start an effect."""

    label = "start an effect"
    effect: Key
    name: Name
    amount: Amount
    unit: Unit
    """`dice` are those of the present scale."""
    counts: Counts = "clears"
    """Whether each clear takes a full pool's time off it, or each die its own. The units `dice`
    and `minutes` always count dice."""
    hidden: bool = False
    light: bool = False

    def play(self, game: Game, dice: Dice) -> Events:
        claim(game.effects, self.effect, "effect", 2 * MAX_EFFECTS + 1)
        minutes, counts = _minutes(game, self.amount, self.unit), _counts(self.unit, self.counts)
        yield _start(game, self.effect, Effect(self.name, minutes, counts, self.hidden, self.light))


class EditEffect(GameCommand, frozen=True, tag="edit_effect"):
    """Rename an effect, or say how long it has left."""

    label = "change an effect"
    effect: Key
    name: Name | None = None
    amount: Amount | None = None
    unit: Unit = "hours"

    def play(self, game: Game, dice: Dice) -> Events:
        effect = find(game.effects, self.effect, "effect")
        if self.name is None and self.amount is None:
            raise Refused("no_change", "Give the effect a new name or a new amount.")
        effect.name = self.name or effect.name
        if self.amount is not None:
            effect.minutes_left = _minutes(game, self.amount, self.unit)
            effect.counts = _counts(self.unit, effect.counts)
        yield _told(effect, "effect", "changes")


class EndEffect(GameCommand, frozen=True, tag="end_effect"):
    """End an effect early."""

    label = "end an effect"
    effect: Key

    def play(self, game: Game, dice: Dice) -> Events:
        find(game.effects, self.effect, "effect")
        yield _end(game, self.effect)


class StartPreset(GameCommand, frozen=True, tag="start_preset"):
    """Start a preset's effect, afresh if it is running."""

    label = "start a timer"
    preset: Key
    counts: Counts | None = None
    """Left out, it is `clears` on the Time Pool and `dice` elsewhere."""

    def play(self, game: Game, dice: Dice) -> Events:
        effect = from_preset(game, find(game.presets, self.preset, "preset"), self.counts)
        yield _start(game, effect_key(self.preset), effect)


class SavePreset(GameCommand, frozen=True, tag="save_preset"):
    """Add a preset, or change one. The first is the first line of the box's scene list."""

    label = "save a preset"
    preset: Key
    name: Name
    amount: Amount
    unit: Unit
    light: bool = False

    def play(self, game: Game, dice: Dice) -> Events:
        if self.preset not in game.presets:
            claim(game.presets, self.preset, "preset", MAX_PRESETS)
        game.presets[self.preset] = Preset(self.name, self.amount, self.unit, self.light)
        yield private(f"Saved the preset {self.name}")


class RemovePreset(GameCommand, frozen=True, tag="remove_preset"):
    """Forget a preset. An effect that it started runs on."""

    label = "remove a preset"
    preset: Key

    def play(self, game: Game, dice: Dice) -> Events:
        name = find(game.presets, self.preset, "preset").name
        del game.presets[self.preset]
        yield private(f"Removed the preset {name}")
