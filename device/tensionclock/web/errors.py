"""Errors as the API gives them."""

import re

import msgspec
from msgspec import Struct


class Problem(Struct, frozen=True, omit_defaults=True):
    """A code for programs, and a message for people. `plain` says it without the API's terms."""

    code: str
    message: str
    plain: str = ""


class ErrorBody(Struct, frozen=True):
    """The body of every refusal."""

    error: Problem


class HttpError(Exception):
    """A refusal, with its status."""

    def __init__(
        self, status: int, code: str, message: str, *, retry_after: int = 0, plain: str = ""
    ) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after
        self.body = ErrorBody(Problem(code, message, plain))


def malformed(error: Exception, plain: str) -> HttpError:
    if not isinstance(error, msgspec.ValidationError):
        example = '{"type": "add"}'
        return HttpError(
            400, "malformed", f"Send plain JSON in UTF-8, such as {example}.", plain=plain
        )
    message = re.sub(r"`str` matching regex '.*'", "one line of text, not blank", str(error))
    message = message.replace("`$.", "`").replace(" - at ", " at ")[:300]
    return HttpError(
        400, "invalid", f"{message}. Correct that field and send it again.", plain=plain
    )
