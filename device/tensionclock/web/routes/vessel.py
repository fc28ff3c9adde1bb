"""The simulator's virtual vessel: what can be done to it, and how it stands."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct, to_builtins
from msgspec.structs import asdict

from tensionclock.engine.engine import Engine
from tensionclock.engine.views.player import PlayerView
from tensionclock.errors import UserError
from tensionclock.rules.events import News
from tensionclock.sim.buses import VESSEL_SETTING, SimBuses
from tensionclock.web.errors import HttpError
from tensionclock.web.live import ViewSockets
from tensionclock.web.routing import SOCKET, Call, Route
from tensionclock.web.server import RouteGroup

STONE_G, POUR_G = 8, 30
HEAVIEST_STONE_G = 200
FRAME_S = 0.1


class Deed(Struct, frozen=True, forbid_unknown_fields=True):
    """Something done to the simulator's bowls."""

    do: Literal["stone", "miss", "pour", "remove", "bump", "plug", "unplug", "reset"]
    grams: Annotated[float, Meta(ge=0.1, le=2000)] | None = None
    """For `stone`, `miss` and `pour`. `remove` takes the Boat's top stone, whatever it weighs."""

    def __post_init__(self) -> None:
        if self.do in ("stone", "miss") and (self.grams or 0) > HEAVIEST_STONE_G:
            raise ValueError(f"A stone weighs at most {HEAVIEST_STONE_G} g")


class VesselRoutes(RouteGroup):
    """The simulator's bowls."""

    def __init__(self, buses: SimBuses, engine: Engine) -> None:
        engine.subscribe(self._follow)
        self._buses, self._engine = buses, engine
        self._keeping: asyncio.Task[None] | None = None
        self._pages = ViewSockets(self._view)
        self._frame: asyncio.TimerHandle | None = None
        self.sockets = [self._pages]
        self.routes = [
            Route("GET", "/api/sim/vessel", "gm", self.look),
            Route("POST", "/api/sim/vessel", "gm", self.act, takes=Deed),
            Route("GET", "/api/sim/vessel/live", "gm", self.live, answers=SOCKET),
        ]

    def _follow(self, view: PlayerView, news: Sequence[News]) -> None:
        """A new game gets fresh bowls."""
        game = view.overflow_under_way
        if game and not game.tests and any(item.kind == "mode" for item in news):
            self._buses.vessel.reset()
            self._show()
            self._keeping = asyncio.create_task(self._keep())

    async def _keep(self) -> None:
        settings, vessel = self._engine.settings, self._buses.vessel
        await self._engine.commit(
            lambda: settings.update({VESSEL_SETTING: to_builtins(vessel.kept())})
        )

    def _view(self) -> dict[str, object]:
        from tensionclock.sim.vessel import BOAT, VESSEL, outline

        return asdict(self._buses.vessel.state()) | {
            "plugged": self._buses.pod.plugged,
            "outlines": {"vessel": outline(VESSEL), "boat": outline(BOAT)},
        }

    async def look(self, call: Call) -> object:
        """The virtual vessel's water, Boat and stones, in millimetres and grams."""
        return self._view()

    async def live(self, call: Call) -> web.StreamResponse:
        """WebSocket: the virtual vessel, whenever it changes."""
        return await self._pages.follow(call.request)

    async def act(self, call: Call) -> object:
        """Do something to the virtual vessel. A pour goes on after the answer."""
        try:
            self._do(call.body)
        except UserError as error:
            raise HttpError(409, "not_now", str(error)) from error
        self._show()
        await self._keep()
        return self._view()

    def _do(self, deed: Deed) -> None:
        vessel, pod = self._buses.vessel, self._buses.pod
        {
            "stone": lambda: vessel.drop(deed.grams or STONE_G),
            "miss": lambda: vessel.drop(deed.grams or STONE_G, in_boat=False),
            "pour": lambda: vessel.pour(deed.grams or POUR_G),
            "remove": vessel.remove_stone,
            "bump": vessel.bump,
            "reset": vessel.reset,
            "plug": pod.plug,
            "unplug": pod.unplug,
        }[deed.do]()

    def _show(self) -> None:
        """Wake the pages, and keep doing so only while water is moving."""
        if self._frame:
            self._frame.cancel()
        scene = self._buses.vessel.state()
        self._pages.wake()
        if scene.pouring or scene.spilling:
            self._frame = asyncio.get_running_loop().call_later(FRAME_S, self._show)
