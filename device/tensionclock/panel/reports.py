"""What the screen says of the game: at rest, after each piece of news, and in a recap."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from tensionclock.engine.views.box import BoxStatus, Peek
from tensionclock.engine.views.player import PlayerView
from tensionclock.panel import points
from tensionclock.panel.overflow.reports import news_slides
from tensionclock.panel.scenes import Notice, Rest, Secret, Throw
from tensionclock.panel.slides import Slide
from tensionclock.rules.events import Kind, News
from tensionclock.rules.game import MODE_NAMES
from tensionclock.rules.words import counted, dice_words
from tensionclock.signals import Button

SECRET_THROW = 1.5
OPEN_THROW = 4.0
GM_RESULT = 5.0
MOST_PEEKED = 5
_TITLE_LETTERS = 18


def rest(view: PlayerView, status: BoxStatus, stuck: Collection[Button], *, asked: bool) -> Rest:
    warnings = [] if status.saving else ["Not saving"]
    if stuck:
        warnings.append("+".join(button.name for button in Button if button in stuck) + " stuck")
    hint = "Phone? Hold SCALE" if asked else ""
    return Rest(
        view.label, view.detail, view.dice, view.paused, ", ".join(warnings), view.torch, hint
    )


def stuck_notice(button: Button) -> Slide:
    return Slide(Notice(f"{button.name} is stuck", "Free it, or check its wires."), kept=True)


def recap(title: str, view: PlayerView, status: BoxStatus) -> Slide:
    facts = [view.label, dice_words(view.dice), *(["paused"] if view.paused else [])]
    if view.mode == "overflow":
        facts = ["Overflow", *([counted(view.overflow.tests, "Test")] if view.overflow else [])]
    lines = [status.campaign, ", ".join(facts)]
    if view.mode == "time":
        lines.append(view.detail)
    if view.date:
        lines.append(view.date.words)
    return Slide(Notice(title, ". ".join(lines) + "."))


def secret(peek: Peek, *, small: bool) -> Secret:
    roll, pending = peek.last_roll, peek.pending[:MOST_PEEKED]
    more = len(peek.pending) - len(pending)
    if roll is None:
        return Secret(None, "No roll yet", pending, small, more)
    return Secret(roll.faces, _verdict(roll.complication), pending, small, more)


def _verdict(complication: bool | None) -> str:
    return "Complication" if complication else "All quiet"


def _throw(news: News) -> Slide:
    if news.roll is None or news.roll.complication is None:
        return Slide(Throw(news.count, None, "Rolled in secret"), SECRET_THROW)
    return Slide(Throw(news.count, news.roll.faces, _verdict(news.roll.complication)), OPEN_THROW)


def _headline(news: News) -> Slide:
    """The part of "Undid: add" before the colon is the heading."""
    title, _, text = news.text.partition(": ")
    return Slide(Notice(title, text))


def _under(title: str) -> Callable[[News], Slide]:
    return lambda news: Slide(Notice(title, news.text))


SLIDES: dict[Kind, Callable[[News], Slide]] = {
    "roll": _throw,
    "time": _headline,
    "correction": _headline,
    "mode": _headline,
    "reveal": _under("Complication"),
    "effect": _under("Effect"),
    "settings": _under("Settings"),
    "undo": _headline,
    "redo": _headline,
}
"""A kind that is left out speaks through the resting screen."""


def _endings(texts: Sequence[str]) -> Slide | None:
    if not texts:
        return None
    if len(texts) == 1 and len(texts[0]) <= _TITLE_LETTERS:
        notice = Notice(texts[0])
    else:
        notice = Notice("Effects" if texts[1:] else "Effect", ". ".join(texts) + ".")
    return Slide(notice, kept=True, ended=tuple(texts))


def still_true(slide: Slide, view: PlayerView) -> Slide | None:
    """After an undo, an effect that is running again must not be announced as ended."""
    running = {f"{effect.name} ends" for effect in view.effects}
    if running.isdisjoint(slide.ended):
        return slide
    return _endings([text for text in slide.ended if text not in running])


def slides_for(
    news: Sequence[News], view: PlayerView, status: BoxStatus, peek: Callable[[], Peek]
) -> list[Slide]:
    slides = news_slides(news) + points.news_slides(news)
    for item in news:
        if item.kind == "campaign":
            slides.append(recap(MODE_NAMES[view.mode], view, status))
        elif item.kind in SLIDES:
            slide = SLIDES[item.kind](item)
            if _is_secret(item) and status.device.screen_faces == "gm":
                slide = Slide(secret(peek(), small=False), GM_RESULT)
            slide = replace(slide, studied=item.kind in ("roll", "reveal"))
            if slide not in slides[-1:]:
                slides.append(slide)
    if endings := _endings([item.text for item in news if item.kind == "effect_ended"]):
        slides.append(endings)
    return slides


def _is_secret(news: News) -> bool:
    """An open roll may have no faces either, if the GM said only whether there was a 1."""
    return news.roll is not None and news.roll.complication is None
