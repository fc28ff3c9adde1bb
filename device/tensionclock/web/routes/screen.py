"""What the box's screen can draw."""

from msgspec import Struct

from tensionclock.panel.screen.lettering import undrawable
from tensionclock.rules.words import MAX_NAME
from tensionclock.web.errors import HttpError
from tensionclock.web.routing import Call, Route
from tensionclock.web.server import RouteGroup


class Undrawable(Struct, frozen=True):
    """The characters that the screen would draw as empty boxes, each once."""

    characters: tuple[str, ...]


class ScreenRoutes(RouteGroup):
    """Lets a page warn of a name that the screen cannot show."""

    def __init__(self) -> None:
        path = "/api/screen/undrawable"
        self.routes = [
            Route("GET", path, "anyone", self.check, answers=Undrawable, query=("text",))
        ]

    async def check(self, call: Call) -> Undrawable:
        """Which characters of `text`, a name, the box's screen cannot draw."""
        text = call.request.query.get("text", "")
        if len(text) > MAX_NAME:
            raise HttpError(400, "invalid", f"Give at most {MAX_NAME} characters.")
        return Undrawable(undrawable(text))
