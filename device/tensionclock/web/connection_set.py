"""Who is connected, who must make room, and whose turn it is."""

import asyncio
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from tensionclock.web import limits


class Member(Protocol):
    """A connection, known by the address that it comes from."""

    address: str


M = TypeVar("M", bound=Member)


class ConnectionSet(Generic[M]):
    """Members by address, with the longest unheard-from first."""

    def __init__(self) -> None:
        self._by_address: dict[str, dict[M, None]] = {}
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def share(self, address: str) -> int:
        return len(self._by_address.get(address, ()))

    def add(self, member: M) -> None:
        self.discard(member)
        self._by_address.setdefault(member.address, {})[member] = None
        self._count += 1

    def discard(self, member: M) -> None:
        own = self._by_address.get(member.address, {})
        if member in own:
            del own[member]
            self._count -= 1
            if not own:
                del self._by_address[member.address]

    def oldest(self, address: str) -> M:
        return next(iter(self._by_address[address]))

    def oldest_of_largest(self) -> M:
        """The oldest from the address that has the most."""
        return next(iter(max(self._by_address.values(), key=len)))

    def find(self, suits: Callable[[M], bool]) -> M | None:
        return next((it for own in self._by_address.values() for it in own if suits(it)), None)

    def take_in_rotation(self) -> M:
        address = next(iter(self._by_address))
        own = self._by_address[address] = self._by_address.pop(address)
        member = next(iter(own))
        self.discard(member)
        return member


class FairQueue(Generic[M]):
    """Lets one through at a time, address by address, so a press never waits behind a crowd."""

    def __init__(self) -> None:
        self._queue: ConnectionSet[M] = ConnectionSet()
        self._turns: dict[M, asyncio.Future[None]] = {}
        self._waiting = False

    async def wait(self, member: M) -> None:
        if not self._waiting:
            self._pause()
            return
        self._queue.add(member)
        turn = self._turns[member] = asyncio.get_running_loop().create_future()
        await turn

    def leave(self, member: M) -> None:
        self._queue.discard(member)
        if (turn := self._turns.pop(member, None)) and not turn.done():
            turn.set_exception(ConnectionResetError())

    def _pause(self) -> None:
        self._waiting = True
        asyncio.get_running_loop().call_later(limits.TURN_SECONDS, self._next)

    def _next(self) -> None:
        self._waiting = False
        if self._queue:
            self._pause()
            if not (turn := self._turns.pop(self._queue.take_in_rotation())).done():
                turn.set_result(None)
