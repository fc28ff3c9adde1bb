"""The clock at rest: its name, a line under it, and the dice."""

from tensionclock.panel.scenes import Rest
from tensionclock.panel.screen import torch
from tensionclock.panel.screen.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from tensionclock.panel.screen.lettering import BODY, SMALL, TITLES, tidy
from tensionclock.panel.screen.pace import SCROLL_PIXELS, scrolling
from tensionclock.rules.dice import FULL

TITLE_BOTTOM = 36
DETAIL_BASELINE = 45
BANNER = 10
DIE, DIE_PITCH = 9, 12
DICE_TOP = HEIGHT - DIE
MARK = 8
FLAME = ("  #", "  ##", " ###", "#####", "## ##", "## ##", " ###")
HOURGLASS = ("#####", "#   #", " # #", "  #", " ###", "#####", "#####")
FLOURISH = ("            #  ", "# # ###### ### ", "            #  ")


class RestLayout:
    """Draws the clock at `Rest`."""

    def __init__(self, scene: Rest) -> None:
        self._scene = scene
        self._title = title = tidy(scene.title)
        self._left = torch.ROOM if scene.torch else 0
        self._room = WIDTH - self._left
        top = BANNER + 1 if scene.warning or scene.hint or scene.effects else 0
        height = TITLE_BOTTOM - top
        fitting = (
            font
            for font in TITLES
            if font.width(title) <= self._room and sum(font.reach(title)) <= height
        )
        self._font = font = next(fitting, TITLES[-1])
        # Centred on its capitals, so that names with and without tails share a baseline.
        above, below = font.reach(title)
        baseline = top + (height + font.reach("")[0]) // 2
        self._baseline = max(top + above, min(baseline, TITLE_BOTTOM - below))
        self._surplus = font.width(title) - self._room
        self.pace = scrolling(self._surplus, title, scene.detail, scene.warning)

    def draw(self, canvas: Canvas, step: int) -> None:
        scene = self._scene
        self._draw_title(canvas, step)
        detail = tidy(scene.detail)
        font = BODY if BODY.width(detail) <= self._room else SMALL
        detail = font.shorten(detail, self._room)
        canvas.centred(self._left, self._room, DETAIL_BASELINE, detail, font)
        self._draw_dice(canvas)
        if scene.torch:
            torch.draw(canvas, scene.dice if scene.burnt is None else scene.burnt)
        if scene.warning:
            warning = tidy(scene.warning)
            font = BODY if BODY.width(warning) <= WIDTH - 4 else SMALL
            warning = font.shorten(warning, WIDTH - 4)
            canvas.tile(0, 0, WIDTH, BANNER)
            canvas.text((WIDTH - font.width(warning)) // 2, 8, warning, font, lit=False)
        elif scene.hint:
            canvas.centred(self._left, self._room, SMALL.ascent, scene.hint, SMALL)
        else:
            self._draw_effects(canvas)

    def _draw_effects(self, canvas: Canvas) -> None:
        """As many as fit, and a count of the others. One on its last die is drawn solid."""
        effects, x = self._scene.effects, self._left
        for at, effect in enumerate(effects):
            others = len(effects) - at - 1
            room = WIDTH - x - MARK - 2 - (SMALL.advance(f" +{others}") if others else 0)
            if at and SMALL.width(tidy(effect.name)) > room:
                canvas.text(x, SMALL.ascent + 1, f"+{others + 1}", SMALL)
                break
            name, lit = SMALL.shorten(tidy(effect.name), room), not effect.last_die
            width = MARK + SMALL.width(name) + 2
            canvas.tile(x, 0, width, BANNER, lit=not lit)
            canvas.sprite(x + 1, 1, FLAME if effect.light else HOURGLASS, lit)
            canvas.text(x + MARK, SMALL.ascent + 1, name, SMALL, lit)
            x += width + 3

    def _draw_title(self, canvas: Canvas, step: int) -> None:
        font, title = self._font, self._title
        if self._surplus <= 0:
            canvas.centred(self._left, self._room, self._baseline, title, font)
        elif step == 0:
            canvas.text(self._left, self._baseline, font.shorten(title, self._room), font)
        else:
            gone = min(step * SCROLL_PIXELS, self._surplus)
            canvas.text(self._left - gone, self._baseline, title, font)
            canvas.box(-2 * MARGIN, 0, self._left + 2 * MARGIN, HEIGHT, lit=False)
            canvas.box(WIDTH, 0, 2 * MARGIN, HEIGHT, lit=False)

    def _draw_dice(self, canvas: Canvas) -> None:
        span = (FULL - 1) * DIE_PITCH + DIE
        left = self._left + (self._room - span) // 2
        for place in range(FULL):
            x = left + place * DIE_PITCH
            if place < self._scene.dice:
                canvas.tile(x, DICE_TOP, DIE, DIE)
            else:
                canvas.frame(x, DICE_TOP, DIE, DIE)
        if self._scene.paused:
            for x in (self._left + 1, self._left + 6, WIDTH - 9, WIDTH - 4):
                canvas.box(x, DICE_TOP - 2, 3, DIE + 2)
        elif not self._scene.torch:
            canvas.sprite(left - 19, DICE_TOP + 3, FLOURISH)
            canvas.sprite(left + span + 4, DICE_TOP + 3, [row[::-1] for row in FLOURISH])
