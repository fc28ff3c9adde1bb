"""Scenes for a phone's camera, with the same in letters beside them."""

from tensionclock.panel.scenes import Address, JoinCode
from tensionclock.panel.screen.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from tensionclock.panel.screen.lettering import BODY, SMALL, tidy
from tensionclock.panel.screen.pace import scrolling
from tensionclock.panel.screen.widgets import Pages
from tensionclock.signals import SCREEN_SIZE

CODE_SIDE = SCREEN_SIZE[1]
LONGEST_CODED = 271
"""Bytes in the largest QR code that fits, at one pixel to a module."""
_LEFT = CODE_SIDE + MARGIN
_ROOM = WIDTH - _LEFT


def _draw_code(canvas: Canvas, content: bytes) -> None:
    import segno

    canvas.code(segno.make_qr(content, error="L").matrix, CODE_SIDE)


def _draw_caption(canvas: Canvas, caption: str) -> None:
    canvas.centred(_LEFT, _ROOM, SMALL.ascent, SMALL.shorten(tidy(caption), _ROOM), SMALL)
    canvas.box(_LEFT, SMALL.line + 1, _ROOM, 1)


class AddressLayout:
    """Draws an `Address`."""

    def __init__(self, scene: Address) -> None:
        self._url = scene.url.encode(errors="replace")
        self._coded = len(self._url) <= LONGEST_CODED
        self._caption = scene.caption if self._coded else ""
        left, top = _LEFT if self._coded else 0, SMALL.line + 3 if self._caption else 0
        words = scene.url.removeprefix("http://").removesuffix("/")
        if SMALL.width(words) > WIDTH - left:
            words = "\n:".join(words.rsplit(":", 1))  # So that the port is not broken in two.
        self._pages = Pages(words, SMALL, (left, top, WIDTH - left, HEIGHT - top), centred=True)
        self.pace = self._pages.pace

    def draw(self, canvas: Canvas, step: int) -> None:
        if self._coded:
            _draw_code(canvas, self._url)
        if self._caption:
            _draw_caption(canvas, self._caption)
        self._pages.draw(canvas, step)


class JoinCodeLayout:
    """Draws a `JoinCode`. The name and the password have no marks that a code must escape."""

    def __init__(self, scene: JoinCode) -> None:
        self._hotspot = scene.hotspot
        self.pace = scrolling(0, scene.hotspot.name, scene.hotspot.password)

    def draw(self, canvas: Canvas, step: int) -> None:
        name, password = self._hotspot.name, self._hotspot.password
        _draw_code(canvas, f"WIFI:T:WPA;S:{name};P:{password};;".encode())
        _draw_caption(canvas, "1. Join")
        half = len(password) // 2
        canvas.centred(_LEFT, _ROOM, 20, name, SMALL)
        canvas.centred(_LEFT, _ROOM, 34, "password", SMALL)
        canvas.centred(_LEFT, _ROOM, 46, password[:half], BODY)
        canvas.centred(_LEFT, _ROOM, 57, password[half:], BODY)
