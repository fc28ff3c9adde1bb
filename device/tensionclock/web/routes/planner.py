"""The set-up planner for Overflow."""

from tensionclock.planner.planning import Plan, plan
from tensionclock.planner.setup import Setup
from tensionclock.web.offload import offload
from tensionclock.web.routing import Call, Route
from tensionclock.web.server import RouteGroup


class PlanRoutes(RouteGroup):
    """Overflow's planner."""

    def __init__(self) -> None:
        self.routes = [
            Route("POST", "/api/gm/overflow/plan", "gm", self.plan, takes=Setup, answers=Plan)
        ]

    async def plan(self, call: Call) -> Plan:
        """Work out what a pair of bowls will do in a game of Overflow. Nothing is changed."""
        return await offload(plan, call.body)
