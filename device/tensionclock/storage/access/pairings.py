"""The browsers and scripts that may act as the GM."""

import secrets
from typing import Literal

from msgspec import Struct, structs

from tensionclock.rules.command import Refused
from tensionclock.storage.access.tokens import digest
from tensionclock.storage.journal import Contents
from tensionclock.storage.key_value import KeyValueStore

MAX_PAIRINGS = 50
"""Of each kind."""

PairingKind = Literal["browser", "token"]


class Pairing(Struct, frozen=True):
    """A browser or a script that may act as the GM."""

    id: str
    name: str
    kind: PairingKind = "browser"


class Pairings:
    """The GM's devices, by the digest of each one's token. Oldest first."""

    def __init__(self, contents: Contents) -> None:
        self.store = KeyValueStore(contents, "pairing", Pairing)

    @property
    def all(self) -> tuple[Pairing, ...]:
        return tuple(self.store.values())

    def find(self, token: str) -> Pairing | None:
        return self.store.get(digest(token))

    def add_browser(self, token_digest: str, name: str) -> None:
        """Beyond the limit the oldest makes room, so that the GM is never locked out."""
        self.store[token_digest] = Pairing(secrets.token_hex(8), name, "browser")
        for old in self._of("browser")[:-MAX_PAIRINGS]:
            del self.store[old]

    def add_token(self, token_digest: str, name: str) -> None:
        if len(self._of("token")) >= MAX_PAIRINGS:
            raise Refused("too_many", f"The box keeps {MAX_PAIRINGS} tokens. Revoke one first.")
        self.store[token_digest] = Pairing(secrets.token_hex(8), name, "token")

    def rename(self, id: str, name: str) -> None:
        key = self._key(id)
        self.store[key] = structs.replace(self.store[key], name=name)

    def revoke(self, id: str) -> None:
        del self.store[self._key(id)]

    def _of(self, kind: PairingKind) -> list[str]:
        return [key for key, pairing in self.store.items() if pairing.kind == kind]

    def _key(self, id: str) -> str:
        for key, pairing in self.store.items():
            if pairing.id == id:
                return key
        raise Refused("no_such_device", "That device is not paired. Look at the list again.")
