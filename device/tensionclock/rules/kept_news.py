"""The news that stays in front of the players after the command that made it.

It is worked out from news alone, so no secret can move it.
"""

from typing import NamedTuple

from tensionclock.rules.events import Kind
from tensionclock.rules.game import Game, KeptNews


class _Stay(NamedTuple):
    most: int
    until: frozenset[Kind]


_STAYS: dict[Kind, _Stay] = {
    "reveal": _Stay(3, frozenset({"roll", "mode"})),
    "spend": _Stay(1, frozenset({"roll", "mode", "conflict"})),
    "fortune": _Stay(1, frozenset({"roll", "mode", "conflict"})),
}
MAX_KEPT = sum(stay.most for stay in _STAYS.values())


def kept_news(game: Game) -> tuple[KeptNews, ...]:
    """Oldest first: the latest reveals, action dice and fortune roll."""
    kept = [it for it in game.earlier_news if it.news.kind in _STAYS]
    for news in game.headlines.items:
        kept = [it for it in kept if news.kind not in _STAYS[it.news.kind].until]
        # A spend without dice leaves nothing to read.
        if news.kind in _STAYS and (news.roll or news.kind == "reveal"):
            kept.append(KeptNews(game.headlines.beat, news))
            alike = [it for it in kept if it.news.kind == news.kind]
            if len(alike) > _STAYS[news.kind].most:
                kept.remove(alike[0])
    return tuple(kept)
