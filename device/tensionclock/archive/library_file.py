"""All of the GM's own random tables as one JSON file, each under its key."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct, json

from tensionclock.encoding import decode
from tensionclock.errors import UserError
from tensionclock.rules.keyed import suffixed
from tensionclock.rules.table_odds import require_usable
from tensionclock.rules.tables import RandomTable
from tensionclock.rules.words import Key
from tensionclock.storage.library import MAX_TABLES

FORMAT = 1
KIND = "tensionclock library"
MAX_FILE = 64_000_000
"""Room for a full library, even if JSON must spell each of its characters in six bytes."""

_REMEDY = "Choose a file that “Download all tables” made."


class _LibraryStamp(Struct):
    kind: str = msgspec.field(name="is")
    format: int


class _LibraryFile(_LibraryStamp, forbid_unknown_fields=True):
    tables: Annotated[dict[Key, Raw], Meta(max_length=MAX_TABLES)]


def write(tables: Mapping[str, RandomTable]) -> bytes:
    encoded = {key: Raw(json.encode(table)) for key, table in tables.items()}
    body = json.encode(_LibraryFile(KIND, FORMAT, encoded))
    # Unescaped, this character would be dropped on reading, as a byte-order mark.
    return body.replace("\ufeff".encode(), rb"\ufeff") + b"\n"


def read(body: bytes) -> dict[str, RandomTable]:
    text = decode(body, _REMEDY).text
    try:
        stamp = json.decode(text, type=_LibraryStamp)
    except (msgspec.DecodeError, RecursionError):
        stamp = None
    if stamp is None or stamp.kind != KIND:
        raise UserError(f"That is not a whole backup of tables. {_REMEDY}")
    if stamp.format > FORMAT:
        raise UserError("Those tables come from a newer tensionclock. Upgrade this box first.")
    try:
        tables = json.decode(text, type=_LibraryFile).tables
    except msgspec.DecodeError:
        raise UserError(f"That backup has been edited, and cannot be used. {_REMEDY}") from None
    return {key: _table(key, raw) for key, raw in tables.items()}


def _table(key: str, raw: Raw) -> RandomTable:
    try:
        table = json.decode(raw, type=RandomTable)
        require_usable(table)
    except (msgspec.DecodeError, UserError):
        message = f'The table "{key}" in that backup has been edited, and cannot be used.'
        raise UserError(f"{message} {_REMEDY}") from None
    return table


def keys_for(coming: Mapping[str, RandomTable], here: Mapping[str, RandomTable]) -> dict[str, str]:
    """Where each table goes. It keeps its key, which campaigns go by, unless another has it."""
    taken, keys = {**coming, **here}, {}
    for key, table in coming.items():
        keys[key] = next(it for it in suffixed(key, "-{}", 64) if taken.get(it, table) == table)
        taken[keys[key]] = table
    return keys
