"""The menu's items for party Tension and Ready Pools."""

from dataclasses import replace
from functools import partial

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.gestures import Gesture, tap
from tensionclock.panel.lists import MenuPage, Option, Picker, sending, step_of
from tensionclock.panel.points.reactions import boxes
from tensionclock.panel.scenes import Boxes, Chips, Notice, Scene
from tensionclock.rules.party.tension import GainTension
from tensionclock.signals import Button

_BACK = ("", "", "Back", "")
_KEYS = ("", "Prev", "Back", "Next")


def _standings(view: PlayerView) -> list[Chips | Boxes]:
    cards: list[Chips | Boxes] = []
    if view.party.on:
        cards.append(Chips("Party Tension", view.party.tension, "to spend"))
        for bar in view.party.bars:
            cards.append(boxes(bar.name, bar.marked, bar.marked if bar.full else bar.size))
    if view.ready_pools.on:
        for each in view.characters:
            cards.append(Chips(each.name, each.ready, f"ready, {each.points} in reserve"))
            pools = (pool for pool in each.special.items() if pool[1])
            cards += [Chips(each.name, held, f"ready for {purpose}") for purpose, held in pools]
        cards += [Chips(group.name, group.ready, "ready, shared") for group in view.groups]
    return cards


class _Standings(MenuPage):
    """Reads the view afresh, so that it follows the phones."""

    _place = 0

    def tapped(self, gesture: Gesture) -> None:
        if gesture == tap(Button.CLEAR):
            self.close()
        elif cards := _standings(self.context.view):
            self._place = (self._place + step_of(gesture)) % len(cards)

    def scene(self) -> Scene:
        if not (cards := _standings(self.context.view)):
            return Notice("Standings", "Nobody has points yet.", _BACK)
        return replace(cards[min(self._place, len(cards) - 1)], keys=_KEYS if cards[1:] else _BACK)


def _gain(context: DialogContext) -> None:
    reasons = context.view.party.reasons
    options = [Option(reason, sending(context, GainTension(reason=reason))) for reason in reasons]
    context.open(Picker(context, "+1 Tension, for", options))


def points_options(context: DialogContext) -> list[Option]:
    options = [Option("Gain Tension", partial(_gain, context))] if context.view.party.on else []
    if context.view.party.on or context.view.ready_pools.on:
        options.append(Option("Standings", lambda: context.open(_Standings(context))))
    return options
