"""Claiming a character, playing it from a phone, and the GM's say in who does."""

import asyncio
import time
from typing import Literal, get_args

import msgspec
from aiohttp import web
from msgspec import Struct

from tensionclock.engine.catalogue import SeatCommand
from tensionclock.engine.engine import Engine
from tensionclock.engine.seat_rules import NotYours
from tensionclock.engine.views.player import PlayerView
from tensionclock.rules.dice import SeenRoll, seen
from tensionclock.rules.words import Key, Name
from tensionclock.storage.access.seats import MAX_CLAIMS, Claim, Seat, SeatEnding
from tensionclock.storage.access.tokens import digest, new_token
from tensionclock.web.access import cookie, phone, set_cookie
from tensionclock.web.live import Sockets, only_changes
from tensionclock.web.rate_limit import RateLimit
from tensionclock.web.routing import SOCKET, Call, Route, answer, decode
from tensionclock.web.server import RouteGroup

CLAIM_SECONDS = 300.0
CLAIMS_EACH = 12
"""A minute, from one address."""
COMMANDS_EACH = 20
COMMANDS_IN_ALL = 120
COMMAND_SECONDS = 10.0
MAX_BODY = 16 * 1024

_TYPES = {command.__struct_config__.tag for command in get_args(SeatCommand)}


class Wish(Struct, frozen=True, forbid_unknown_fields=True):
    """The character that a phone asks to play, and its player's name."""

    character: Key
    name: Name | None = None


class Approval(Struct, frozen=True, forbid_unknown_fields=True):
    """The claim that the GM approves."""

    id: Key


class SeatState(Struct, frozen=True):
    """Where this phone stands, and which characters are taken."""

    status: Literal["none", "waiting", "seated"]
    character: str | None
    code: str | None
    """While waiting: what the console shows for this phone."""
    taken: tuple[str, ...]
    """Characters that have a phone. One can still be claimed, and the GM decides."""
    ended: SeatEnding | None = None
    """How this phone lost its claim or seat, until it leaves or claims again."""


class SeatReply(Struct, frozen=True):
    """A seat's rolls, and the player view after its command."""

    rolls: tuple[SeenRoll, ...]
    state: PlayerView


class Seating(Struct, frozen=True):
    """The seats and the waiting claims."""

    seats: tuple[Seat, ...]
    claims: tuple[Claim, ...]


class _Typed(Struct):
    type: str


def _read_command(body: bytes) -> object:
    """Any other command is forbidden, however well or badly it is filled in."""
    if decode(body, _Typed).type not in _TYPES:
        raise NotYours
    return decode(body, SeatCommand)


class SeatRoutes(RouteGroup):
    """Claims, seats, and commands from a seat."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._seats = engine, engine.seats
        self._claims = RateLimit(each=CLAIMS_EACH, in_all=MAX_CLAIMS, seconds=60)
        self._commands = RateLimit(
            each=COMMANDS_EACH, in_all=COMMANDS_IN_ALL, seconds=COMMAND_SECONDS
        )
        self._lapsing: set[asyncio.Task[None]] = set()
        self._phones = Sockets()
        self.sockets = [self._phones]
        self.routes = [
            Route("GET", "/api/seat", "anyone", self.state, answers=SeatState),
            Route("POST", "/api/seat", "anyone", self.claim, Wish, SeatState, MAX_BODY),
            Route("DELETE", "/api/seat", "anyone", self.leave, answers=SeatState),
            Route("GET", "/api/seat/live", "anyone", self.live, answers=SOCKET),
            Route(
                *("POST", "/api/seat/commands", "seat", self.command),
                takes=SeatCommand,
                answers=SeatReply,
                max_body=MAX_BODY,
                reader=_read_command,
            ),
            Route("POST", "/api/gm/seats", "gm", self.approve, Approval, Seating),
            Route("DELETE", "/api/gm/seats/{id}", "gm", self.free, answers=Seating),
        ]
        engine.listen(lambda news: self._phones.wake())

    def _state(self, phone: str) -> SeatState:
        seated = self._seats.seated
        taken = tuple(seat.character for seat in seated.values())
        if seat := seated.get(phone):
            return SeatState("seated", seat.character, None, taken)
        if claim := self._seats.waiting.get(phone):
            return SeatState("waiting", claim.character, claim.code, taken)
        return SeatState("none", None, None, taken, self._seats.ending(phone))

    async def state(self, call: Call) -> SeatState:
        """Whether this phone has a seat or waits for one, and which characters are taken."""
        return self._state(phone(call.request))

    async def live(self, call: Call) -> web.StreamResponse:
        """WebSocket: this phone's seat at once, and again whenever it changes. Open it again
        after a claim, which may set a new cookie."""
        own = phone(call.request)
        changes = only_changes(lambda: msgspec.json.encode(self._state(own)))
        return await self._phones.serve(call.request, changes)

    async def claim(self, call: Call) -> web.Response:
        """Ask to play one of the party. The cookie that this sets works once the GM approves.
        Too many requests get 429, with Retry-After."""
        self._claims.count(call.request.remote or "", time.monotonic())
        # A known phone keeps its token, and so its seats in other campaigns.
        known = self._seats.knows(phone(call.request))
        token = cookie(call.request, "seat") if known else new_token()

        def ask() -> None:
            if claim := self._seats.claim(digest(token), call.body.character, call.body.name or ""):
                lapsing = asyncio.create_task(self._lapse(claim.id))
                self._lapsing.add(lapsing)
                lapsing.add_done_callback(self._lapsing.discard)

        await self._engine.commit(ask)
        response = answer(self._state(digest(token)))
        set_cookie(call.request, response, "seat", token)
        return response

    async def _lapse(self, id: str) -> None:
        await asyncio.sleep(CLAIM_SECONDS)
        await self._engine.commit(lambda: self._seats.lapse(id))

    async def leave(self, call: Call) -> SeatState:
        """Leave this phone's seat, withdraw its claim, or clear `ended`."""
        own = phone(call.request)
        if self._state(own).status != "none" or self._seats.ending(own):
            await self._engine.commit(lambda: self._seats.leave(own))
        return self._state(own)

    async def command(self, call: Call) -> SeatReply:
        """Run one command for this seat's character, and answer once it is saved. Any other
        command or character gets 403. Too many get 429, with Retry-After."""
        self._commands.count(call.caller, time.monotonic())
        rolls = await self._engine.submit_from_seat(call.body, call.caller)
        return SeatReply(tuple(map(seen, rolls)), self._engine.player_view)

    def _seating(self) -> Seating:
        return Seating(self._engine.gm_view.seats, self._engine.gm_view.claims)

    async def approve(self, call: Call) -> Seating:
        """Approve a claim. It replaces any seat that the character had."""
        await self._engine.commit(lambda: self._seats.approve(call.body.id))
        return self._seating()

    async def free(self, call: Call) -> Seating:
        """Free a seat, or turn a claim down."""
        await self._engine.commit(lambda: self._seats.free(call.request.match_info["id"]))
        return self._seating()
