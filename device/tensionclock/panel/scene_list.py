"""The list behind a hold of ADD: timers, rest, travel, and where the party is."""

from functools import partial

from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.lists import Option, Picker, sending
from tensionclock.rules.dice import FULL
from tensionclock.rules.effects import SHORT_UNITS, EndEffect, StartPreset, effect_key
from tensionclock.rules.game import Counts, Preset, Scale
from tensionclock.rules.places import SetPlace
from tensionclock.rules.pool import MAX_DAYS, Add, PassDays, PassTime, UntilDawn
from tensionclock.rules.rests import SPANS, TRAVEL_SCALES
from tensionclock.rules.settings import Configure
from tensionclock.rules.time_left import OUT
from tensionclock.rules.words import dice_words


def open_scene_list(context: DialogContext) -> None:
    """Where comes last, so that it is one step back from the top."""
    options = _timers(context) if context.scale else []
    if not context.paused:
        options += _time(context, context.scale)
    _sublist(context, "Scene", [*options, _sublist(context, "Where", _places(context))]).choose()


def _sublist(context: DialogContext, title: str, options: list[Option]) -> Option:
    return Option(title, lambda: context.open(Picker(context, title, options)))


def _timers(context: DialogContext) -> list[Option]:
    choices = context.choices()

    def start(key: str, preset: Preset, counts: Counts | None = None) -> Option:
        verbs = ("Light", "Relight") if preset.light else ("Start", "Restart")
        label = f"{verbs[effect_key(key) in choices.running]} {preset.name}"
        label += ", by dice" * bool(counts) + " (1 die)" * choices.lasts_one_die(preset, counts)
        return Option(label, sending(context, StartPreset(preset=key, counts=counts)))

    starts = [start(key, it) for key, it in choices.presets.items()]
    others = starts[1:]
    if context.mode == "time":
        long = ((key, it) for key, it in choices.presets.items() if it.unit not in SHORT_UNITS)
        others += [start(key, it, "dice") for key, it in long]
    for key, name in choices.running.items():
        others.append(Option(f"End {name}", sending(context, EndEffect(effect=key))))
    if context.view.torch and context.view.torch_burnt == OUT:
        others.append(Option("Stop tracking lights", sending(context, Configure(show_torch=True))))
    return starts[:1] + ([_sublist(context, "Other timers", others)] if others else [])


def _time(context: DialogContext, scale: Scale | None) -> list[Option]:
    if scale is None:
        return [Option("Add six dice", sending(context, Add(count=FULL)))]
    rests = [
        Option(f"{it.name}: {it.cost}", sending(context, PassTime(minutes=it.minutes)))
        for it in SPANS[scale]
    ]
    options = [_sublist(context, "A rest", rests)]
    if scale == "daily":
        label = f"Until Dawn: {dice_words(FULL - context.view.dice)}"
        options.insert(0, Option(label, sending(context, UntilDawn())))
    if scale in TRAVEL_SCALES:
        each = "dice" if scale == "days" else "rolls"
        days = [
            Option(f"{count} days: {count} {each}", sending(context, PassDays(count=count)))
            for count in range(2, MAX_DAYS + 1)
        ]
        options.append(_sublist(context, "Several days", days))
    return options


def _places(context: DialogContext) -> list[Option]:
    """The list does not mark the present place, which the console may have changed in secret."""

    def go(label: str, name: str | None, scale: str | None) -> None:
        sending(context, SetPlace(name=name))()
        here = scale in (None, context.scale or context.mode)
        when = "now" if here else f"on {str(scale).capitalize()}"
        # Undo would take back the last public command with it.
        context.say(label, f"Hits draw from here {when}. A slip? Don't undo: choose again.")

    places = [(name, name, it.scale) for name, it in context.choices().places.items()]
    return [Option(it[0], partial(go, *it)) for it in (*places, ("The usual table", None, None))]
