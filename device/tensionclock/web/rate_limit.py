"""So many tries in a span of time, from each address and from all of them."""

import math
from collections import deque

from tensionclock.web.errors import HttpError


class RateLimit:
    """A refused try is not counted, so one address can use up only its own share."""

    def __init__(self, *, each: int, in_all: int, seconds: float) -> None:
        self._each, self._in_all, self._seconds = each, in_all, seconds
        self._tries: deque[tuple[float, str]] = deque()

    def count(self, address: str, now: float) -> None:
        """Count a try, or refuse it with the seconds until one will be allowed."""
        tries = self._tries
        while tries and tries[0][0] <= now:
            tries.popleft()
        own = [lapses for lapses, source in tries if source == address]
        if len(own) >= self._each or len(tries) >= self._in_all:
            wait = math.ceil((own[0] if len(own) >= self._each else tries[0][0]) - now)
            message = f"Too many requests. Ask again in {wait} s."
            raise HttpError(429, "too_many_requests", message, retry_after=wait)
        tries.append((now + self._seconds, address))
