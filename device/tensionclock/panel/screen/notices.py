"""Scenes made of words: a notice, a list to choose from, and a phone's code."""

from tensionclock.panel.scenes import Choice, Code, Notice
from tensionclock.panel.screen.canvas import WIDTH, Canvas
from tensionclock.panel.screen.lettering import BODY, BOLD, SMALL, TITLES, tidy
from tensionclock.panel.screen.pace import SCROLL_PIXELS, scrolling
from tensionclock.panel.screen.widgets import BAR_ROOM, Keys, Pages, scroll_bar


class NoticeLayout:
    """Draws a `Notice`."""

    def __init__(self, scene: Notice) -> None:
        self._keys = Keys(scene.keys)
        title, text = tidy(scene.title), scene.text.strip()
        fonts = (TITLES[-1], BOLD, BODY) if text else (*TITLES[2:], BOLD)
        if text and scene.keys:
            fonts = (BOLD, BODY)
        font = next((font for font in fonts if font.width(title) <= WIDTH), None)
        if font is None:
            # A heading too long for one line is read as the start of the text.
            title, text = "", f"{title}\n{text}"
        self._title, self._font = title, font or BODY
        above, below = self._font.reach(title)
        self._ruled = bool(title and text)
        self._baseline = above if text else (self._keys.top + above - below) // 2
        self._rule = above + max(below, 2)
        top = self._rule + 3 if self._ruled else 0
        box = (0, top, WIDTH, self._keys.top - top)
        self._pages = Pages(text, BODY, box, title, centred=True)
        self.pace = self._pages.pace

    def draw(self, canvas: Canvas, step: int) -> None:
        canvas.centred(0, WIDTH, self._baseline, self._title, self._font)
        if self._ruled:
            canvas.sprite(0, self._rule, ["# # " + "#" * (WIDTH - 8) + " # #"])
        self._pages.draw(canvas, step)
        self._keys.draw(canvas)


class ChoiceLayout:
    """Draws a `Choice`."""

    TOP = 10
    INDENT = 3
    BAND = WIDTH - BAR_ROOM

    def __init__(self, scene: Choice) -> None:
        self._scene = scene
        self._keys = Keys(scene.keys)
        self._options = [tidy(option) for option in scene.options] or [""]
        self._picked = scene.picked % len(self._options)
        self._room = self.BAND - 2 * self.INDENT
        picked = self._options[self._picked]
        self._surplus = BODY.width(picked) - self._room
        self.pace = scrolling(self._surplus, scene.title, picked)

    def draw(self, canvas: Canvas, step: int) -> None:
        count = len(self._options)
        rows = (self._keys.top - self.TOP) // BODY.line
        first = max(0, min(self._picked - rows // 2, count - rows))
        for row, option in enumerate(self._options[first : first + rows]):
            top = self.TOP + row * BODY.line
            if first + row == self._picked:
                self._draw_picked(canvas, top, option, step)
            else:
                canvas.text(self.INDENT, top + BODY.ascent, BODY.shorten(option, self._room), BODY)
        if count > rows:
            scroll_bar(canvas, WIDTH, self.TOP, rows * BODY.line, self._picked, count)
        title = SMALL.shorten(tidy(self._scene.title), WIDTH)
        canvas.text(0, SMALL.ascent, title, SMALL)
        rule = SMALL.width(title) + 4
        canvas.box(rule, 4, max(0, WIDTH - rule), 1)
        self._keys.draw(canvas)

    def _draw_picked(self, canvas: Canvas, top: int, option: str, step: int) -> None:
        gone = max(0, min(step * SCROLL_PIXELS, self._surplus))
        canvas.tile(0, top, self.BAND, BODY.line)
        shown = option if gone else BODY.shorten(option, self._room)
        canvas.text(self.INDENT - gone, top + BODY.ascent, shown, BODY, lit=False)


class CodeLayout:
    """Draws a pairing `Code`."""

    def __init__(self, scene: Code) -> None:
        self._scene = scene
        self._keys = Keys(scene.keys)
        self.pace = scrolling(0, scene.code, scene.name)

    def draw(self, canvas: Canvas, step: int) -> None:
        scene, bottom = self._scene, self._keys.top
        canvas.centred(0, WIDTH, SMALL.ascent, "Same code on your phone?", SMALL)
        font = TITLES[1]
        canvas.centred(0, WIDTH, (bottom + font.reach("")[0]) // 2, scene.code, font)
        # The name is a stranger's text, so it is small and cannot crowd out the count.
        place = f" ({scene.place})" if scene.place else ""
        name = SMALL.shorten(tidy(scene.name), WIDTH - SMALL.advance(place))
        canvas.centred(0, WIDTH, bottom - 2, name + place, SMALL)
        self._keys.draw(canvas)
