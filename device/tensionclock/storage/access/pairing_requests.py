"""Browsers that are asking to be the GM's. A restart forgets them."""

import secrets
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

LASTS = 180.0
CODES = range(1000, 10_000)
_RESTING_CODES = 200


class PairingRequest(NamedTuple):
    code: str
    name: str
    address: str
    token_digest: str
    """The browser already holds the token, which is worth nothing until the GM agrees."""
    expires: float


class PairingRequests:
    def __init__(self, time: Callable[[], float], changed: Callable[[], None]) -> None:
        self.time = time
        self._changed = changed
        self._knocks: list[PairingRequest] = []
        # A lapsed code may still be on a sleeping phone's screen, so it is not reused soon.
        self._recent: deque[str] = deque(maxlen=_RESTING_CODES)

    @property
    def waiting(self) -> tuple[PairingRequest, ...]:
        """Oldest first."""
        now = self.time()
        return tuple(knock for knock in self._knocks if knock.expires > now)

    def find(self, token_digest: str) -> PairingRequest | None:
        return next((it for it in self.waiting if it.token_digest == token_digest), None)

    def add(self, name: str, address: str, token_digest: str) -> PairingRequest:
        while (code := str(secrets.choice(CODES))) in self._recent:
            pass
        self._recent.append(code)
        knock = PairingRequest(code, name, address, token_digest, self.time() + LASTS)
        self._knocks = [*self.waiting, knock]
        self._changed()
        return knock

    def remove(self, knock: PairingRequest) -> None:
        self._knocks = [other for other in self.waiting if other != knock]
        self._changed()
