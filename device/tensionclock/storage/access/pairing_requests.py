"""Browsers that are asking to be the GM's. A restart forgets them."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from tensionclock.storage.access.tokens import new_code

LIFETIME_S = 180.0
_RECENT_CODES = 200


class PairingRequest(NamedTuple):
    """A browser that is asking to be the GM's."""

    code: str
    name: str
    address: str
    token_digest: str
    """The browser already holds the token, which is worth nothing until the GM agrees."""
    expires: float


class PairingRequests:
    """The requests that wait for the GM to confirm their codes on the box."""

    def __init__(self, time: Callable[[], float], changed: Callable[[], None]) -> None:
        self.time = time
        self._changed = changed
        self._requests: list[PairingRequest] = []
        # A lapsed code may still be on a sleeping phone's screen, so it is not reused soon.
        self._recent: deque[str] = deque(maxlen=_RECENT_CODES)

    @property
    def waiting(self) -> tuple[PairingRequest, ...]:
        """Oldest first."""
        now = self.time()
        return tuple(request for request in self._requests if request.expires > now)

    def find(self, token_digest: str) -> PairingRequest | None:
        return next((it for it in self.waiting if it.token_digest == token_digest), None)

    def add(self, name: str, address: str, token_digest: str) -> PairingRequest:
        code = new_code(self._recent)
        self._recent.append(code)
        request = PairingRequest(code, name, address, token_digest, self.time() + LIFETIME_S)
        self._requests = [*self.waiting, request]
        self._changed()
        return request

    def remove(self, request: PairingRequest) -> None:
        self._requests = [other for other in self.waiting if other != request]
        self._changed()
