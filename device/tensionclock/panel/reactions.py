"""What the ring and the screen do for each kind of news. A mechanic adds its mapping here."""

from collections.abc import Sequence
from functools import partial

from tensionclock.engine.views.box import BoxStatus, Peek
from tensionclock.engine.views.player import PlayerView
from tensionclock.panel import reports, secrets
from tensionclock.panel.overflow import reactions as overflow
from tensionclock.panel.points import reactions as points
from tensionclock.panel.reaction import Reaction
from tensionclock.panel.ring import animations
from tensionclock.panel.ring.sequence import Motion
from tensionclock.panel.scenes import Notice, Throw
from tensionclock.panel.slides import Slide
from tensionclock.rules.events import Kind, News
from tensionclock.rules.game import MODE_NAMES

SECRET_THROW_S, OPEN_THROW_S = 1.5, 4.0
MAX_ASIDE_SLIDES = 6
NO_CONSOLE = "Secret throws are answered on the GM's console. Pair a phone, or turn Real dice off."


def _throw(news: News) -> Slide:
    if news.roll is None or news.roll.complication is None:
        return Slide(Throw(news.count, None, "Rolled in secret"), SECRET_THROW_S, protected=True)
    verdict = reports.verdict(news.roll.complication)
    return Slide(Throw(news.count, news.roll.faces, verdict), OPEN_THROW_S, protected=True)


def _text_under(title: str, news: News) -> Slide:
    return Slide(Notice(title, news.text), protected=news.kind == "reveal")


def _detail_under(title: str, news: News) -> Slide:
    return Slide(Notice(title, news.detail))


REACTIONS: dict[Kind, Reaction] = {
    "add": Reaction(Motion(animations.drop, 0.45)),
    "roll": Reaction(Motion(animations.rattle, 0.65, weight=1, settles=False), _throw),
    "clear": Reaction(Motion(animations.drain, 0.45)),
    "watch": Reaction(Motion(animations.bell, 0.4)),
    "correction": Reaction(None, lambda news: Slide(Notice(news.text))),
    "scale": Reaction(Motion(animations.wipe, 0.6)),
    "mode": Reaction(Motion(animations.wipe, 0.9), lambda news: _detail_under(news.name, news)),
    "pause": Reaction(Motion(animations.freeze, 0.7)),
    "resume": Reaction(Motion(animations.thaw, 0.6)),
    "reveal": Reaction(Motion(animations.loom, 1.7, 2), partial(_text_under, "Complication")),
    "effect": Reaction(None, partial(_text_under, "Effect")),
    "light": Reaction(None, lambda news: Slide(Notice(news.text))),
    "last_die": Reaction(
        None, lambda news: Slide(Notice(news.text, "This is its last die."), waits=True)
    ),
    "settings": Reaction(None, partial(_text_under, "Settings")),
    "undo": Reaction(Motion(animations.backward, 0.65, 1), partial(_detail_under, "Undid")),
    "redo": Reaction(Motion(animations.forward, 0.65, 1), partial(_detail_under, "Redid")),
    "campaign": Reaction(Motion(animations.wipe, 0.9)),
    **overflow.REACTIONS,
    **points.REACTIONS,
}
MOTIONS = {kind: it.motion for kind, it in REACTIONS.items() if it.motion}
_SLIDES = {kind: it.slide for kind, it in REACTIONS.items() if it.slide}


def is_aside(news: Sequence[News]) -> bool:
    return bool(news) and all(REACTIONS.get(item.kind, Reaction()).aside for item in news)


def aside_slides(news: Sequence[News]) -> list[Slide]:
    """When an interlude advances many bars, those that fill are the last to be left out."""
    shown = [item for item in news if item.kind in _SLIDES]
    while len(shown) > MAX_ASIDE_SLIDES:
        shown.remove(next((item for item in shown[::-1] if item.kind == "bar"), shown[-1]))
    return [_SLIDES[item.kind](item) for item in shown]


def slides_for(
    news: Sequence[News], was: PlayerView, view: PlayerView, status: BoxStatus, peek: Peek
) -> list[Slide]:
    kinds = {item.kind for item in news}
    if "campaign" in kinds:
        return [reports.recap(MODE_NAMES[view.mode], view, status)]
    slides: list[Slide] = []
    for item in (item for item in news if item.kind in _SLIDES):
        slide = _SLIDES[item.kind](item)
        # An open roll may have no faces either, if the GM said only whether there was a 1.
        secret = item.kind == "reveal" or (item.roll and item.roll.complication is None)
        if secret and status.device.screen_faces == "gm":
            slide = Slide(secrets.result(peek), protected=True)
        if not item.roll or slide not in slides[-1:]:
            slides.append(slide)
    # After an undo, the view's news is that of an earlier command.
    if view.news.skipped and kinds.isdisjoint(("undo", "redo")):
        slides.insert(0 if "time" in kinds else len(slides), reports.time_passed(view.news.skipped))
    if view.date and view.date != was.date:
        slides.append(reports.date(view.date))
    secret_throws = view.mode == "clock" and status.real_dice != "off"
    if secret_throws and not status.paired and kinds & {"settings", "mode"}:
        slides.insert(0, Slide(Notice("No console", NO_CONSOLE)))
    if endings := reports.endings([item for item in news if item.kind == "effect_ended"]):
        slides.append(endings)
    return slides
