"""The browsers and scripts that may act as the GM."""

import secrets
from typing import Literal

from msgspec import Struct, structs

from tensionclock.rules.command import Refused
from tensionclock.storage.access.tokens import digest
from tensionclock.storage.database import Write
from tensionclock.storage.journal import Contents
from tensionclock.storage.key_value import KeyValueStore

MOST_PAIRINGS = 50
"""Of each kind."""

PairingKind = Literal["browser", "token"]


class Pairing(Struct, frozen=True):
    id: str
    name: str
    kind: PairingKind = "browser"


class Pairings:
    def __init__(self, contents: Contents) -> None:
        self._by_digest = KeyValueStore(contents, "pairing", Pairing)

    @property
    def all(self) -> tuple[Pairing, ...]:
        """Oldest first."""
        return tuple(self._by_digest.values())

    def find(self, token: str) -> Pairing | None:
        return self._by_digest.get(digest(token))

    def add_browser(self, token_digest: str, name: str) -> list[Write]:
        """Beyond the limit the oldest makes room, so that the GM is never locked out."""
        writes = [self._put(token_digest, name, "browser")]
        return writes + [
            self._by_digest.remove(old) for old in self._of("browser")[:-MOST_PAIRINGS]
        ]

    def add_token(self, token_digest: str, name: str) -> list[Write]:
        if len(self._of("token")) >= MOST_PAIRINGS:
            raise Refused("too_many", f"The box keeps {MOST_PAIRINGS} tokens. Revoke one first.")
        return [self._put(token_digest, name, "token")]

    def rename(self, id: str, name: str) -> list[Write]:
        key = self._key(id)
        return [self._by_digest.put(key, structs.replace(self._by_digest[key], name=name))]

    def rewrite(self) -> list[Write]:
        return self._by_digest.rewrite()

    def revoke(self, id: str) -> list[Write]:
        return [self._by_digest.remove(self._key(id))]

    def _put(self, token_digest: str, name: str, kind: PairingKind) -> Write:
        return self._by_digest.put(token_digest, Pairing(secrets.token_hex(8), name, kind))

    def _of(self, kind: PairingKind) -> list[str]:
        return [key for key, pairing in self._by_digest.items() if pairing.kind == kind]

    def _key(self, id: str) -> str:
        for key, pairing in self._by_digest.items():
            if pairing.id == id:
                return key
        raise Refused("no_such_device", "That device is not paired. Look at the list again.")
