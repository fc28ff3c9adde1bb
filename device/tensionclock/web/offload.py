"""Heavy work in a short-lived process, since a thread would share the buttons' interpreter."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple, cast
from weakref import WeakKeyDictionary

from tensionclock.errors import UserError

MAX_AT_ONCE = 2
TIMEOUT_S = 300.0
NICENESS = 10

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_slots: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


async def offload(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call a module-level function. What it raises is raised here."""
    async with _slots.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(MAX_AT_ONCE)):
        job = await asyncio.to_thread(pickle.dumps, (function, arguments))
        try:
            output = await run_module(__name__, job, TIMEOUT_S)
        except TimeoutError:
            raise UserError("That took too long. Try a smaller file.") from None
    result = await asyncio.to_thread(pickle.loads, output)
    if isinstance(result, Exception):
        raise result
    return cast(T, result)


async def run_module(name: str, given: bytes, seconds: float) -> bytes:
    """Run it at a low priority, with `given` on its standard input, and return what it prints."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", name),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        if sys.platform != "win32":
            with suppress(OSError):  # It has ended, or its priority is lower already.
                os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
        output, _ = await asyncio.wait_for(process.communicate(given), seconds)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if not output:
        raise ChildProcessError(f"{name} ended with status {process.returncode}")
    return output


def _work() -> None:
    function, arguments = pickle.load(sys.stdin.buffer)
    try:
        result = function(*arguments)
    except UserError as error:
        result = UserError(str(error))
    except Exception as error:
        result = error
    sys.stdout.buffer.write(pickle.dumps(result))


if __name__ == "__main__":
    _work()
