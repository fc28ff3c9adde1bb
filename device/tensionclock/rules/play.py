"""Playing one command."""

from typing import NamedTuple

from msgspec import msgpack, structs

from tensionclock.rules.command import GameCommand
from tensionclock.rules.dice import D6, Dice, Drawer, Roll, Unanswered
from tensionclock.rules.effects import last_die_warnings
from tensionclock.rules.events import Event, News
from tensionclock.rules.game import Game, Headlines
from tensionclock.rules.kept_news import kept_news
from tensionclock.rules.real_dice import ask
from tensionclock.rules.telling_time import skipped

_decode = msgpack.Decoder(Game).decode


class PlayResult(NamedTuple):
    """The game after a command, and what happened."""

    game: Game
    events: tuple[Event, ...]

    @property
    def news(self) -> tuple[News, ...]:
        """Empty for a private command."""
        return tuple(event.news for event in self.events if event.news)

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return tuple(event.roll for event in self.events if event.roll)


def _draft(game: Game) -> Game:
    # The pending list can run to megabytes. Its items are frozen, so they need no copying.
    draft = _decode(msgpack.encode(structs.replace(game, pending=[])))
    draft.pending = game.pending.copy()
    return draft


def play(game: Game, command: GameCommand, d6: D6, drawer: Drawer | None = None) -> PlayResult:
    """Play on a copy, so that a refusal half-way through changes nothing."""
    draft = _draft(game)
    try:
        events = tuple(command.play(draft, Dice(d6, drawer)))
    except Unanswered as unanswered:
        draft = _draft(game)
        events = tuple(ask(draft, command, unanswered))
    outcome = PlayResult(draft, (*events, *last_die_warnings(game, draft)))
    if any(it.kind == "roll" for it in outcome.news):
        draft.hits_before = game.hits
    if news := outcome.news:
        draft.earlier_news = kept_news(game)
        draft.headlines = Headlines(game.headlines.beat + 1, news, skipped(game, draft, news))
    return outcome
