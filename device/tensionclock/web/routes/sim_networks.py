"""The simulator's pretend networks."""

from msgspec import Struct

from tensionclock.rules.command import Refused
from tensionclock.sim.radio import NETWORKS, SimRadio
from tensionclock.web.routing import Call, Route
from tensionclock.web.server import RouteGroup


class Surroundings(Struct, frozen=True, forbid_unknown_fields=True):
    """Which networks are in range, by name, and whether a phone joins the hotspot."""

    in_range: dict[str, bool] = {}
    phone: bool | None = None


class SurroundingsView(Surroundings, frozen=True):
    """The same, with the pretend passwords."""

    passwords: dict[str, str | None] = {}


class SimNetworkRoutes(RouteGroup):
    """Carries the pretend box from one house to another."""

    def __init__(self, radio: SimRadio) -> None:
        self._radio = radio
        path = "/api/sim/networks"
        self.routes = [
            Route("GET", path, "gm", self.view, answers=SurroundingsView),
            Route("POST", path, "gm", self.change, Surroundings, SurroundingsView),
        ]

    async def view(self, call: Call) -> SurroundingsView:
        """The pretend networks."""
        return SurroundingsView(
            {name: name in self._radio.in_range for name in NETWORKS},
            self._radio.phone_joins,
            {name: it.password for name, it in NETWORKS.items()},
        )

    async def change(self, call: Call) -> SurroundingsView:
        """Change the surroundings. What is left out stays as it is."""
        if call.body.in_range.keys() - NETWORKS.keys():
            raise Refused("unknown_network", f"The pretend networks are: {', '.join(NETWORKS)}.")
        for name, in_range in call.body.in_range.items():
            self._radio.move(name, in_range=in_range)
        if call.body.phone is not None:
            self._radio.phone_joins = call.body.phone
        return await self.view(call)
