"""What the ring and the screen do for news of party Tension, bars and Ready Pools."""

from collections.abc import Sequence

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.reaction import Reaction
from tensionclock.panel.ring import signs
from tensionclock.panel.ring.sequence import Motion
from tensionclock.panel.scenes import Boxes, Chips, Pips
from tensionclock.panel.slides import Slide
from tensionclock.rules.events import Kind, News
from tensionclock.rules.party.bars import FORTUNES
from tensionclock.rules.words import counted

SHORT_S, LONG_S = 2.5, 4.0


def boxes(name: str, marked: int, size: int | None) -> Boxes:
    caption = f"{marked} of {size}" if size else f"{marked} marked"
    return Boxes(name, marked, size, "Complete!" if marked == size else caption)


def _tension(news: News) -> Slide:
    return Slide(Chips(f"Party Tension {news.change:+}", news.count, news.detail), SHORT_S)


def _bar(news: News) -> Slide:
    return Slide(boxes(news.name, news.count, news.of or None), SHORT_S)


def _fortune(news: News) -> Slide:
    faces = (news.roll and news.roll.faces) or ()
    gain = f"{counted(news.count, 'box', 'boxes')} for {news.name}"
    return Slide(Pips(f"Fortune: {FORTUNES[news.count]}", faces, gain), LONG_S, protected=True)


def _spend(news: News) -> Slide:
    if not (faces := news.roll and news.roll.faces):
        return Slide(Chips("Spent", news.count, news.text), SHORT_S)
    return Slide(Pips(f"Bonus +{sum(faces)}", faces, news.detail), LONG_S, protected=True)


def _offer(news: News) -> Slide:
    return Slide(Chips("A lucky break, for", news.count, news.detail), LONG_S)


REACTIONS: dict[Kind, Reaction] = {
    "tension_gained": Reaction(Motion(signs.gain, 1.2, weight=1), _tension, aside=True),
    "tension_paid": Reaction(Motion(signs.pay, 1.2, weight=1), _tension, aside=True),
    "bar": Reaction(Motion(signs.hidden_bar, 1.5, weight=2), _bar, aside=True),
    "bar_full": Reaction(Motion(signs.complete, 1.8, weight=3), _bar, aside=True),
    "fortune": Reaction(Motion(signs.fortune, 1.0, weight=1), _fortune, aside=True),
    "spend": Reaction(Motion(signs.spend, 1.1, weight=1), _spend, aside=True),
    "offer": Reaction(Motion(signs.offer, 1.0, weight=1), _offer, aside=True),
    **dict.fromkeys(("cast", "conflict", "ready", "consent", "party"), Reaction(aside=True)),
}


def with_corrections(news: Sequence[News], was: PlayerView, view: PlayerView) -> Sequence[News]:
    """Tension that the GM corrects arrives as a setting, but shows like any other change."""
    change = view.party.tension - was.party.tension
    if not (change and view.party.on and [item.kind for item in news] == ["settings"]):
        return news
    kind: Kind = "tension_gained" if change > 0 else "tension_paid"
    return [News(kind, news[0].text, view.party.tension, change=change, detail="A correction")]
