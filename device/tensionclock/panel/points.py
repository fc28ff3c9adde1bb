"""What the screen says of party Tension, bars and Ready Pools."""

from collections.abc import Callable, Sequence

from tensionclock.engine.views.player import PlayerView
from tensionclock.panel.scenes import Boxes, Chips, Pips
from tensionclock.panel.slides import Slide
from tensionclock.rules.events import Kind, News

BRIEFLY = 2.5
STUDY = 4.0
MOST_SLIDES = 6


def boxes(name: str, marked: int, size: int | None) -> Boxes:
    caption = f"{marked} of {size}" if size else f"{marked} marked"
    return Boxes(name, marked, size, "Complete!" if marked == size else caption)


def _tension(news: News) -> Slide:
    title, _, reason = news.text.partition(": ")
    return Slide(Chips(title, news.count, reason), BRIEFLY)


def _bar(news: News) -> Slide:
    return Slide(boxes(news.text.rpartition(": ")[0], news.count, news.of or None), BRIEFLY)


def _fortune(news: News) -> Slide:
    result, _, gain = news.text.partition(": ")
    faces = news.roll and news.roll.faces
    return Slide(Pips(f"Fortune: {result}", faces or (), gain), STUDY, studied=True)


def _spend(news: News) -> Slide:
    if not (faces := news.roll and news.roll.faces):
        return Slide(Chips("Spent", news.count, news.text), BRIEFLY)
    scene = Pips(f"Bonus +{sum(faces)}", faces, news.text.rpartition(": ")[0])
    return Slide(scene, STUDY, studied=True)


def _offer(news: News) -> Slide:
    return Slide(Chips("A lucky break, for", news.count, news.text.partition(": ")[2]), STUDY)


SLIDES: dict[Kind, Callable[[News], Slide]] = {
    "tension_gained": _tension,
    "tension_paid": _tension,
    "bar": _bar,
    "bar_full": _bar,
    "fortune": _fortune,
    "spend": _spend,
    "offer": _offer,
}
QUIET: tuple[Kind, ...] = ("cast", "conflict", "ready", "consent", "party")


def is_aside(news: Sequence[News]) -> bool:
    """It leaves the dice alone, and may come from a phone while the GM is busy with the box."""
    return bool(news) and all(item.kind in SLIDES or item.kind in QUIET for item in news)


def with_corrections(news: Sequence[News], was: PlayerView, view: PlayerView) -> Sequence[News]:
    """Tension that the GM corrects arrives as a setting, but shows like any other change."""
    change = view.party.tension - was.party.tension
    if not (change and view.party.on and [item.kind for item in news] == ["settings"]):
        return news
    kind: Kind = "tension_gained" if change > 0 else "tension_paid"
    return [News(kind, f"Party Tension {change:+}: A correction", view.party.tension)]


def news_slides(news: Sequence[News]) -> list[Slide]:
    """When an interlude advances many bars, those that fill are the last to be left out."""
    shown = [item for item in news if item.kind in SLIDES]
    while len(shown) > MOST_SLIDES:
        shown.remove(next((item for item in shown[::-1] if item.kind == "bar"), shown[-1]))
    return [SLIDES[item.kind](item) for item in shown]
