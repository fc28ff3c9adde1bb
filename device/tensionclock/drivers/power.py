"""Switching the Pi off."""

import asyncio
from contextlib import suppress

from tensionclock.errors import UserError


async def switch_off() -> None:
    with suppress(OSError):
        process = await asyncio.create_subprocess_exec("systemctl", "--no-ask-password", "poweroff")
        if await process.wait() == 0:
            return
    raise UserError("The system would not shut down. Run: sudo poweroff")
