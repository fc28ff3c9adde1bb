"""The hotspot's name and password. They are made once, so that phones remember them."""

import secrets
from contextlib import suppress

import msgspec

from tensionclock.engine.engine import Engine
from tensionclock.panel.wifi_status import Hotspot

_SETTING = "hotspot"
_LETTERS = "acdefhkmnprtuwxy347"
"""None can be taken for another on the small screen. Twelve of them make about 50 bits."""


def _random(count: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(count))


async def own_hotspot(engine: Engine) -> Hotspot:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(engine.settings.get(_SETTING), Hotspot)
    hotspot = Hotspot(f"tension-{_random(3)}", _random(12))
    await engine.commit(lambda: engine.settings.update({_SETTING: msgspec.to_builtins(hotspot)}))
    return hotspot
