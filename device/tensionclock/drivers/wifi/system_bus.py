"""Calls to NetworkManager over D-Bus. Unlike nmcli, this keeps passwords off command lines."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, message_bus, new_method_call
from jeepney.auth import AuthenticationError
from jeepney.io.asyncio import open_dbus_router
from jeepney.io.common import RouterClosed
from jeepney.wrappers import unwrap_msg

from tensionclock.drivers.wifi.radio import WifiError
from tensionclock.panel.wifi_status import WifiProblemCode

SERVICE = "org.freedesktop.NetworkManager"
ANSWER_S = 30.0
_ERRORS: dict[str, WifiProblemCode] = {
    "ServiceUnknown": "no_manager",
    "NameHasNoOwner": "no_manager",
    "AccessDenied": "not_allowed",
    "PermissionDenied": "not_allowed",
}


def _wanted_signals() -> list[MatchRule]:
    restarted = MatchRule(sender=message_bus.bus_name, member="NameOwnerChanged")
    restarted.add_arg_condition(0, SERVICE)
    # An address may come after its device is up, and may change while it stays up.
    address = MatchRule(sender=SERVICE, member="PropertiesChanged")
    address.add_arg_condition(0, f"{SERVICE}.IP4Config")
    state = MatchRule(sender=SERVICE, interface=f"{SERVICE}.Device", member="StateChanged")
    profiles = MatchRule(sender=SERVICE, interface=f"{SERVICE}.Settings")
    return [restarted, address, state, profiles]


class SystemBus:
    """Connects at the first call, and again after a failure: the box starts before D-Bus does."""

    def __init__(self, on_signal: Callable[[Any], None]) -> None:
        self._on_signal = on_signal
        self._held = AsyncExitStack()
        self._router: Any = None

    async def call(self, path: str, method: str, signature: str | None = None, *body: Any) -> Any:
        """`method` is named from NetworkManager's own interface on, as "Settings.Delete"."""
        interface, _, name = f"{SERVICE}.{method}".rpartition(".")
        address = DBusAddress(path, SERVICE, interface)
        return await self._send(new_method_call(address, name, signature, body))

    async def properties(self, path: str, interface: str = "") -> dict[str, Any]:
        address = DBusAddress(path, SERVICE, "org.freedesktop.DBus.Properties")
        whole = f"{SERVICE}.{interface}".rstrip(".")
        (found,) = await self._send(new_method_call(address, "GetAll", "s", (whole,)))
        return {name: value for name, (_, value) in found.items()}

    async def _send(self, message: Any) -> Any:
        try:
            async with asyncio.timeout(ANSWER_S):
                self._router = self._router or await self._connect()
                return unwrap_msg(await self._router.send_and_get_reply(message))
        except DBusErrorResponse as error:
            # Only its name is kept, since its text may quote a setting.
            code = _ERRORS.get(error.name.rpartition(".")[2], "failed")
            raise WifiError(code, detail=error.name) from None
        except (OSError, EOFError, RouterClosed, AuthenticationError) as error:
            await self.close()
            raise WifiError("no_manager", detail=type(error).__name__) from None

    async def _connect(self) -> Any:
        router = await self._held.enter_async_context(open_dbus_router("SYSTEM"))
        signals = router.filter(MatchRule(type="signal"), queue=asyncio.Queue())
        listener = asyncio.create_task(self._listen(self._held.enter_context(signals)))
        self._held.callback(listener.cancel)
        for rule in _wanted_signals():
            await router.send_and_get_reply(message_bus.AddMatch(rule))
        return router

    async def _listen(self, signals: asyncio.Queue[Any]) -> None:
        while True:
            self._on_signal(await signals.get())

    async def close(self) -> None:
        self._router = None
        with suppress(OSError, EOFError):
            await self._held.aclose()
