"""The gesture card: black on white, and small enough for both A4 and Letter."""

from html import escape

from tensionclock.panel.gestures import Gesture, chord, hold, meanwhile, tap
from tensionclock.signals import Button

ADD, ROLL, CLEAR, SCALE = Button
WIDTH, HEIGHT = 186, 252
"""In millimetres."""

SECTIONS: dict[tuple[str, str], dict[Gesture, tuple[str, str]]] = {
    ("Tap", "under half a second"): {
        tap(ADD): ("Add a die", "The sixth rolls all six and empties the pool."),
        tap(ROLL): ("Roll", "The dice stay. Any 1 is a Complication."),
        tap(CLEAR): ("Roll and clear", "A stretch ends early."),
        tap(SCALE): ("Next clock or scale", "In the Tension Pool: the odds."),
    },
    ("Hold", "one second, until the ring is full; then let go"): {
        hold(ADD): ("Scene list", "Torch, timers, rest, travel, and where the party is."),
        hold(ROLL): ("Peek", "Keep it down, and cup a hand over the screen."),
        hold(CLEAR): ("Undo", "Redo is in the menu."),
        hold(SCALE): ("Menu", "Redo, mode, campaign, set-up, shut down."),
    },
    ("Together", "in either order"): {
        chord(ADD, ROLL): ("Add and roll", "Slow and risky at once."),
        chord(ROLL, CLEAR): ("Reveal", "The oldest waiting Complication."),
        chord(ADD, SCALE): ("Pause or resume", "For a fight."),
    },
    ("While peeking", "keep ROLL down, and tap"): {
        meanwhile(CLEAR): ("Dismiss", "The oldest Complication goes, unseen."),
        meanwhile(ADD): ("Bring back", "What you dismissed waits again."),
        meanwhile(SCALE): ("Next page", "The whole text, and hidden timers."),
    },
}
ELSEWHERE = {
    "In any list": ("choose", "previous", "back", "next"),
    "Real dice: faces": ("enter", "down", "back", "up"),
    "Real dice: any 1?": ("", "yes", "call off", "no"),
    "Overflow": ("Resolve", "Stamina", "", "next player"),
    "Overflow: outcome": ("confirm", "previous", "call off", "next"),
}


def _text(x: float, y: float, words: str, size: float = 3.6, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" {style}>{escape(words)}</text>'


def _heading(y: float, title: str, note: str) -> list[str]:
    return [
        _text(2, y, title, 5, 'font-weight="bold"'),
        _text(WIDTH - 2, y, note, 3.6, 'text-anchor="end" font-style="italic"'),
        f'<path d="M2 {y + 1.8:g}H{WIDTH - 2}" stroke="#000" stroke-width=".4"/>',
    ]


def _buttons(y: float, gesture: Gesture) -> list[str]:
    """All four in their order, with those to press in black."""
    parts = []
    for place, button in enumerate(Button):
        x, down = 2 + place * 15, button in gesture.buttons
        paint = 'fill="#000"' if down else 'fill="none" stroke="#888" stroke-width=".2"'
        parts.append(f'<rect x="{x}" y="{y - 4.6:g}" width="14" height="6.8" rx="3.4" {paint}/>')
        if down:
            style = 'fill="#fff" font-weight="bold" text-anchor="middle"'
            parts.append(_text(x + 7, y - 0.1, button.name, 3.1, style))
    return parts


def svg() -> str:
    parts = [_text(2, 10, "tensionclock: the four buttons", 8, 'font-weight="bold"')]
    y = 23.0
    for (title, note), rows in SECTIONS.items():
        parts += _heading(y, title, note)
        for gesture, (does, more) in rows.items():
            y += 8.8
            parts += _buttons(y, gesture)
            parts += [_text(65, y, does, 3.9, 'font-weight="bold"'), _text(108, y, more, 3.3)]
        y += 12.5
    parts += _heading(y, "When the box asks", "holding CLEAR still undoes")
    y += 8
    for place, button in enumerate(Button):
        parts.append(_text(65 + place * 30, y, button.name, 3.6, 'font-weight="bold"'))
    for title, keys in ELSEWHERE.items():
        y += 7.5
        parts.append(_text(2, y, title, 3.9, 'font-weight="bold"'))
        parts += [_text(65 + place * 30, y, key or "–") for place, key in enumerate(keys)]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}mm" height="{HEIGHT}mm"'
            f' viewBox="0 0 {WIDTH} {HEIGHT}" font-family="Helvetica, Arial, sans-serif">',
            "<title>tensionclock gesture card</title>",
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )
