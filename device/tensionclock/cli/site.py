"""Wiring the web server to a box. Importing this imports the whole web stack."""

import os
from typing import NamedTuple

from aiohttp import web

from tensionclock.cli.assembly import Assembly
from tensionclock.web.access import Access
from tensionclock.web.game_routes import GameRoutes
from tensionclock.web.library_routes import LibraryRoutes
from tensionclock.web.openapi import OpenApiRoutes
from tensionclock.web.pages import PageRoutes
from tensionclock.web.pairing_routes import PairingRoutes
from tensionclock.web.plan_routes import PlanRoutes
from tensionclock.web.record_routes import RecordRoutes
from tensionclock.web.scale_routes import ScaleRoutes
from tensionclock.web.seat_routes import SeatRoutes
from tensionclock.web.server import Section, application

TOKEN_VARIABLE = "TENSIONCLOCK_GM_TOKEN"


class Site(NamedTuple):
    app: web.Application
    link: str
    """The path that pairs a browser with the simulator; empty on a real box."""


def site(assembly: Assembly, host: str, *, simulated: bool) -> Site:
    table, config = assembly.table, assembly.config
    access = Access(table, (host, *config.web.names), os.environ.get(TOKEN_VARIABLE, "").strip())
    sections: list[Section] = [
        GameRoutes(table),
        LibraryRoutes(table),
        RecordRoutes(table),
        PlanRoutes(),
        ScaleRoutes(assembly.scale),
        PairingRoutes(table, assembly.box.knocks, access),
        SeatRoutes(table),
        PageRoutes(config, table, access),
    ]
    link = ""
    if simulated:
        from tensionclock.sim.buses import SimBuses
        from tensionclock.sim.dice import ForcedDice
        from tensionclock.web.sim_routes import SimRoutes
        from tensionclock.web.vessel_routes import VesselRoutes

        buses, dice = assembly.buses, assembly.dice
        assert isinstance(buses, SimBuses)
        assert isinstance(dice, ForcedDice)
        simulator = SimRoutes(table, assembly.box, assembly.parts, buses, dice, access)
        sections += [simulator, VesselRoutes(buses, table)]
        link = simulator.link
    sections.append(OpenApiRoutes([route for section in sections for route in section.routes]))
    return Site(application(access, sections), link)
