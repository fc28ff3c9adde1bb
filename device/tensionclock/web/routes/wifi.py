"""The box's network, which only the GM may see or change."""

import re
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from tensionclock.box.wifi.manager import WifiManager
from tensionclock.box.wifi.view import WifiView
from tensionclock.rules.command import Refused
from tensionclock.web.errors import HttpError
from tensionclock.web.live import ViewSockets
from tensionclock.web.routing import SOCKET, Call, Route
from tensionclock.web.server import RouteGroup

NAME_BYTES = 32
NetworkName = Annotated[str, Meta(min_length=1, max_length=4 * NAME_BYTES)]
"""A byte that is not UTF-8 is listed as four characters."""


class ForgetNetwork(Struct, frozen=True, forbid_unknown_fields=True):
    """A known network."""

    name: NetworkName


class JoinNetwork(Struct, frozen=True, forbid_unknown_fields=True):
    """A network. Leave out the password if it is open, or to use the one that the box knows."""

    name: NetworkName
    password: str | None = None


class WifiCountry(Struct, frozen=True, forbid_unknown_fields=True):
    """A two-letter code, such as GB."""

    country: Annotated[str, Meta(max_length=2)]


class WifiCountries(Struct, frozen=True):
    """Each country's name, by its code."""

    countries: dict[str, str]


def _invalid(message: str) -> HttpError:
    return HttpError(400, "invalid", message)


def _is_password(text: str) -> bool:
    raw_key = re.fullmatch(r"[0-9a-fA-F]{64}", text) is not None
    return raw_key or (text.isprintable() and 8 <= len(text.encode()) <= 63)


class WifiRoutes(RouteGroup):
    """Each change is answered at once, and made a second later."""

    def __init__(self, wifi: WifiManager) -> None:
        self._wifi = wifi
        self._pages = ViewSockets(lambda: wifi.view)
        wifi.listeners.append(self._pages.wake)
        self.sockets = [self._pages]
        self.routes = [
            Route("GET", "/api/wifi", "gm", self.view, answers=WifiView),
            Route("GET", "/api/wifi/live", "gm", self.live, answers=SOCKET),
            Route("POST", "/api/wifi/scan", "gm", self.scan, answers=WifiView),
            Route("POST", "/api/wifi/join", "gm", self.join, JoinNetwork, WifiView),
            Route("POST", "/api/wifi/forget", "gm", self.forget, ForgetNetwork, WifiView),
            Route("POST", "/api/wifi/hotspot", "gm", self.hotspot, answers=WifiView),
            Route("GET", "/api/wifi/countries", "gm", self.countries, answers=WifiCountries),
            Route("PUT", "/api/wifi/country", "gm", self.country, WifiCountry, WifiView),
        ]

    async def view(self, call: Call) -> WifiView:
        """The box's network, those nearby and those that it knows."""
        return self._wifi.view

    async def live(self, call: Call) -> web.StreamResponse:
        """WebSocket: the same at once, then again whenever it changes."""
        return await self._pages.follow(call.request)

    async def scan(self, call: Call) -> WifiView:
        """Look for networks. The hotspot, if it is on, stops for some seconds."""
        self._wifi.scan()
        return self._wifi.view

    async def join(self, call: Call) -> WifiView:
        """Join a network, and remember it. If that fails, the hotspot starts."""
        name, password, view = call.body.name, call.body.password or None, self._wifi.view
        security = next((it.security for it in view.nearby if it.name == name), None)
        known = name in view.known
        if not (security or known) and len(name.encode()) > NAME_BYTES:
            raise _invalid(f"A network's name has at most {NAME_BYTES} bytes. Check it.")
        if password and not _is_password(password):
            raise _invalid("A Wi-Fi password has 8 to 63 characters. Check it.")
        if security == "password" and not (password or known):
            raise _invalid("That network needs its password.")
        if security == "unsupported" and (password or not known):
            raise Refused("unsupported", "That network needs a login or WEP. Use the hotspot.")
        self._wifi.join(name, None if security == "open" else password)
        return self._wifi.view

    async def forget(self, call: Call) -> WifiView:
        """Forget a network. If the box is on it, it joins another or starts the hotspot."""
        if call.body.name not in self._wifi.view.known:
            raise Refused("unknown_network", "The box does not know that network.")
        self._wifi.forget(call.body.name)
        return self._wifi.view

    async def hotspot(self, call: Call) -> WifiView:
        """Leave the network, and start the hotspot. Only the box's screen shows its password."""
        self._wifi.start_hotspot()
        return self._wifi.view

    async def countries(self, call: Call) -> WifiCountries:
        """The countries to choose from."""
        return WifiCountries(await self._wifi.radio.countries())

    async def country(self, call: Call) -> WifiView:
        """Set the country, which decides the channels that the radio may use."""
        if call.body.country not in await self._wifi.radio.countries():
            raise _invalid("Give a country's two-letter code in capitals, such as GB.")
        self._wifi.set_country(call.body.country)
        return self._wifi.view
