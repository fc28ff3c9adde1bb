"""Overflow's part of the menu: starting a game, emptying a glass, ending, and calibrating."""

from collections.abc import Callable, Sequence
from functools import partial

from tensionclock.engine.sensed import Calibrate
from tensionclock.panel.dialogs import DialogContext
from tensionclock.panel.lists import Option, Picker, sending
from tensionclock.rules.game import Mode
from tensionclock.rules.overflow.lifecycle import MAX_PLAYERS, EndOverflow, Entrant, StartOverflow
from tensionclock.rules.overflow.moves import EmptyGlass
from tensionclock.rules.overflow.view import OverflowView
from tensionclock.rules.words import counted

USUAL_PLAYERS, USUAL_STONES = 4, 5
MAX_STONES = 30
MEASURES = {"250 ml": 250, "500 ml": 500, "1 litre": 1000, "1 US cup": 237, "2 US cups": 473}
"""Amounts of water, and what they weigh in grams."""


def is_overflow(mode: Mode) -> bool:
    return mode == StartOverflow.mode


def start_if_needed(context: DialogContext, mode: Mode) -> bool:
    """Choosing Overflow with no game to go back to starts one."""
    game = context.view.overflow
    if needed := is_overflow(mode) and (game is None or game.ended):
        new_game(context)
    return needed


def _count(
    context: DialogContext,
    title: str,
    thing: str,
    most: int,
    usual: int,
    then: Callable[[int], None],
) -> None:
    options = [
        Option(counted(number, thing), partial(then, number)) for number in range(1, most + 1)
    ]
    context.open(Picker(context, title, options, usual - 1))


def new_game(context: DialogContext) -> None:
    last = context.view.overflow.players if context.view.overflow else ()

    def ask_stones(count: int) -> None:
        # The same number of players is taken to be the same people.
        seats = [(each.player, each.name) for each in last]
        if count != len(seats):
            seats = [(f"p{number}", f"Player {number}") for number in range(1, count + 1)]
        then = partial(_ask_variant, context, seats)
        dealt = (last[0].dealt if last else None) or USUAL_STONES
        _count(context, "How many stones each?", "stone", max(MAX_STONES, dealt), dealt, then)

    usual = len(last) or USUAL_PLAYERS
    _count(context, "How many players?", "player", MAX_PLAYERS, usual, ask_stones)


def _ask_variant(context: DialogContext, seats: Sequence[tuple[str, str]], stones: int) -> None:
    def start(bets: Sequence[int | None]) -> None:
        players = tuple(
            Entrant(key, name, stones, bet) for (key, name), bet in zip(seats, bets, strict=True)
        )
        sending(context, StartOverflow(players=players))()

    def ask_bets(*bets: int) -> None:
        if len(bets) == len(seats):
            start(bets)
        else:
            title = f"{seats[len(bets)][1]} bets on"
            _count(context, title, "stone", stones, (stones + 1) // 2, partial(ask_bets, *bets))

    options = [
        Option("One Boat for all", partial(start, [None] * len(seats))),
        Option("A bowl and a bet each", ask_bets),
    ]
    context.open(Picker(context, "Which game?", options))


def _empty_glass(context: DialogContext, game: OverflowView) -> None:
    options = [
        Option(each.name, sending(context, EmptyGlass(player=each.player)))
        for each in game.players
        if not each.glass_empty
    ]
    context.open(Picker(context, "Whose glass is empty?", options))


def _end_game(context: DialogContext) -> None:
    options = [
        Option("No, play on", sending(context, None)),
        Option("Yes, end it", sending(context, EndOverflow())),
    ]
    context.open(Picker(context, "End the game?", options))


def _calibrate(context: DialogContext) -> None:
    options = [
        Option(label, sending(context, Calibrate(action="begin", grams=grams)))
        for label, grams in MEASURES.items()
    ]
    context.open(Picker(context, "How much will you pour?", options, 1))


def overflow_options(context: DialogContext) -> list[Option]:
    if not is_overflow(context.mode):
        return []
    options = []
    if game := context.view.overflow_under_way:
        if not all(each.glass_empty for each in game.players):
            options.append(Option("Empty glass", partial(_empty_glass, context, game)))
        options.append(Option("End game", partial(_end_game, context)))
    options.append(Option("New game", partial(new_game, context)))
    return [*options, Option("Calibrate", partial(_calibrate, context))]
