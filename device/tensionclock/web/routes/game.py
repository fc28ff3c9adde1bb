"""The two views, and commands."""

import re

from aiohttp import web
from msgspec import Struct

from tensionclock.engine.catalogue import AnyCommand
from tensionclock.engine.engine import Engine
from tensionclock.engine.views.gm import GmView
from tensionclock.engine.views.player import PlayerView
from tensionclock.errors import UserError
from tensionclock.rules.dice import Roll
from tensionclock.web.live import ViewSockets
from tensionclock.web.routing import SOCKET, Call, Route
from tensionclock.web.server import RouteGroup

CAMPAIGN_ID = "Campaign-Id"


class Reply(Struct, frozen=True):
    """A command's rolls, and the GM view after it."""

    rolls: tuple[Roll, ...]
    state: GmView


class GameRoutes(RouteGroup):
    """The views and commands."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._players = ViewSockets(lambda: engine.player_view)
        self._gms = ViewSockets(lambda: engine.gm_view)
        self.sockets = [self._players, self._gms]
        self.routes = [
            Route("GET", "/api/state", "anyone", self.state, answers=PlayerView),
            Route("GET", "/api/live", "anyone", self.live, answers=SOCKET),
            Route("GET", "/api/gm/state", "gm", self.gm_state, answers=GmView),
            Route("GET", "/api/gm/live", "gm", self.gm_live, answers=SOCKET),
            Route(
                "POST",
                "/api/commands",
                "gm",
                self.command,
                AnyCommand,
                Reply,
                headers=(CAMPAIGN_ID,),
            ),
        ]
        engine.subscribe(lambda view, news: self._players.wake())
        engine.listen(lambda news: self._gms.wake())

    async def state(self, call: Call) -> PlayerView:
        """The player view."""
        return self._engine.player_view

    async def live(self, call: Call) -> web.StreamResponse:
        """WebSocket: the player view at once, and again whenever it changes."""
        return await self._players.follow(call.request)

    async def gm_state(self, call: Call) -> GmView:
        """The GM view."""
        return self._engine.gm_view

    async def gm_live(self, call: Call) -> web.StreamResponse:
        """WebSocket: the GM view at once, and again whenever it changes."""
        return await self._gms.follow(call.request)

    async def command(self, call: Call) -> Reply:
        """Run one command, and answer once it is saved. With the GM view's `campaign_id` as
        Campaign-Id, it is refused if another campaign has been opened since."""
        given = call.request.headers.get(CAMPAIGN_ID)
        if given is not None and not re.fullmatch(r"[0-9]{1,15}", given):
            raise UserError(f"Give {CAMPAIGN_ID} as the GM view's `campaign_id`, or leave it out.")
        campaign_id = None if given is None else int(given)
        rolls = await self._engine.submit(call.body, call.caller, campaign_id)
        return Reply(rolls, self._engine.gm_view)
