"""What the screen says to the GM alone: in a peek, or when it faces nobody else."""

from dataclasses import replace

from tensionclock.engine.views.box import Peek
from tensionclock.panel.scenes import Rest, Secret
from tensionclock.rules.game import Complication
from tensionclock.rules.words import opening_words

MAX_PEEKED = 5


def headline(complication: Complication) -> str:
    return complication.headline or "Make one up"


def waiting(peek: Peek) -> str:
    return f"{len(peek.pending):,} wait" + "s" * (len(peek.pending) == 1)


def ran_out(peek: Peek) -> str:
    return "Ran out: " + ", ".join(opening_words(it.name) for it in peek.expired)


def first_page(peek: Peek, *, small: bool) -> Secret:
    """The latest thing that happened, and how many Complications wait."""
    roll, pending = peek.last_roll, peek.pending
    if peek.just_revealed and peek.revealed and (pending or not peek.expired):
        verdict = f"Told, {waiting(peek)}" if pending else "Revealed"
        return Secret(None, verdict, (), small, headline(peek.revealed))
    if peek.fresh:
        verdict = f"Hit, {waiting(peek)}" if pending[1:] else "Complication"
        return Secret(peek.fresh.roll.faces, verdict, (), small, headline(peek.fresh))
    faces, hit = (roll.faces, roll.complication) if roll else (None, False)
    if pending:
        verdict = waiting(peek) if hit else f"Miss, {waiting(peek)}"
        return Secret(faces, verdict, (), small, headline(pending[0]))
    verdict = "None waiting" if hit else "All quiet" if roll else "No roll yet"
    # Several names might not fit, and would count as seen.
    timers = f"{len(peek.expired)} timers ran out" if peek.expired[1:] else ran_out(peek)
    return Secret(faces, verdict, (), small, timers if peek.expired else "")


def _text(complication: Complication) -> str:
    drawn = ": ".join(filter(None, (complication.tier, complication.text)))
    return drawn or f"{complication.cause}, {complication.when}"


def cards(peek: Peek) -> tuple[str, ...]:
    """The texts behind the first page. One that was just revealed is wanted first, to read out."""
    revealed = [f"Revealed. {_text(peek.revealed)}"] if peek.revealed else []
    texts = [ran_out(peek)] if peek.expired else []
    for number, it in enumerate(peek.pending[:MAX_PEEKED], 1):
        when = f" ({it.when})" if it.text and peek.pending[1:] else ""
        texts.append(f"{number}. " + "Overdue. " * it.overdue + _text(it) + when)
    if len(peek.pending) > MAX_PEEKED:
        texts.append(f"And {len(peek.pending) - MAX_PEEKED:,} more.")
    texts += ["\n".join(peek.hidden)] if peek.hidden else []
    texts = revealed + texts if peek.just_revealed else texts + revealed
    return (*texts, f"Where: {peek.where}") if peek.where else tuple(texts)


def result(peek: Peek) -> Secret:
    """For a screen that faces the GM: the newest hit, or what was just revealed, in full."""
    page = first_page(peek, small=False)
    newest = peek.revealed if peek.just_revealed else peek.pending[-1] if peek.pending else None
    return replace(page, headline=headline(newest), cards=(_text(newest),)) if newest else page


def with_waiting(rest: Rest, peek: Peek) -> Rest:
    """For a screen that faces the GM."""
    if peek.pending:
        return replace(rest, detail=f"{waiting(peek)}: {headline(peek.pending[-1])}")
    return replace(rest, detail=ran_out(peek)) if peek.expired else rest
