"""What the ring and the screen do for news of Overflow."""

from tensionclock.panel.overflow.reports import SHORT_S
from tensionclock.panel.reaction import Reaction
from tensionclock.panel.ring import animations
from tensionclock.panel.ring.sequence import LONGEST, Motion
from tensionclock.panel.scenes import Notice
from tensionclock.panel.slides import Slide
from tensionclock.rules.events import Kind, News
from tensionclock.rules.overflow.state import OUTCOME_NAMES
from tensionclock.rules.words import counted

_LAST_ROUND = Notice("Last round", "End the game from the menu.")


def _result(news: News) -> Slide:
    title = OUTCOME_NAMES[news.outcome] if news.outcome else news.text
    cost = f"\n{counted(news.count, 'consequence')}" if news.count else ""
    return Slide(Notice(title, news.detail + cost), SHORT_S, protected=True)


REACTIONS: dict[Kind, Reaction] = {
    "success": Reaction(Motion(animations.ripple, 0.7, weight=1), _result),
    "failure": Reaction(Motion(animations.strike, 0.7, weight=2), _result),
    "broken": Reaction(None, lambda news: Slide(Notice("Spent", news.text))),
    "bet": Reaction(None, lambda news: Slide(Notice("The bet", news.text))),
    "last_round": Reaction(Motion(animations.toll, 1.2, weight=1), lambda _: Slide(_LAST_ROUND)),
    "ending_sank": Reaction(Motion(animations.founder, LONGEST, weight=3)),
    "ending_overflowed": Reaction(Motion(animations.flood, LONGEST, weight=3)),
    "ending_both": Reaction(Motion(animations.wreck, LONGEST, weight=3)),
    "ending_neither": Reaction(Motion(animations.bell, 1.2, weight=1)),
}
