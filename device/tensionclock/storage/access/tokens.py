"""Secrets that name a caller. Only their digests are stored."""

import hashlib
import secrets
from collections.abc import Container


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code(taken: Container[str]) -> str:
    """Four digits, for a person to compare on two screens."""
    while (code := str(secrets.choice(range(1000, 10_000)))) in taken:
        pass
    return code
