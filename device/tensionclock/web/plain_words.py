"""What is wrong with a request, in words for the person who typed it into a page."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct, inspect, structs

from tensionclock.rules.words import VISIBLE, counted, is_visible

BLANK = "That is blank. Type something that can be seen."
NOT_UNDERSTOOD = "The box did not understand that. Reload the page, and try again."

_type_info = cache(inspect.type_info)


def blank_fields(value: object, field: str = "") -> Iterator[str]:
    """The fields of a decoded body that are marked `VISIBLE`, and hold text that is not."""
    if isinstance(value, Struct):
        for name in _marked_fields(type(value)):
            yield from blank_fields(getattr(value, name), name)
    elif isinstance(value, tuple):
        for item in value:
            yield from blank_fields(item, field)
    elif field and isinstance(value, str) and not is_visible(value):
        yield field


@cache
def _marked_fields(struct: type[Struct]) -> list[str]:
    return [field.name for field in structs.fields(struct) if _is_marked(field.type)]


def _is_marked(kind: Any) -> bool:
    if isinstance(kind, type) and issubclass(kind, Struct):
        return bool(_marked_fields(kind))
    return kind is VISIBLE or any(map(_is_marked, get_args(kind)))


def explain(body: bytes | bytearray | str, expected: Any) -> str:
    """The first limit of `expected` that a refused body breaks."""
    try:
        value = msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return NOT_UNDERSTOOD
    return next(_faults(value, _type_info(expected), ""), NOT_UNDERSTOOD)


def _faults(value: Any, kind: inspect.Type, field: str) -> Iterator[str]:
    match kind, value:
        case inspect.Metadata(), _:
            yield from _faults(value, kind.type, field)
        case inspect.UnionType(), _ if not (value is None and kind.includes_none):
            for option in kind.types:
                yield from _faults(value, option, field)
        case inspect.StructType(), dict() if kind.tag == value.get(kind.tag_field):
            for it in kind.fields:
                if it.encode_name in value:
                    yield from _faults(value[it.encode_name], it.type, it.name)
                elif it.required:
                    yield "Something was left blank. Fill it in."
        case inspect.CollectionType(), list():
            yield from _list_faults(value, kind, field.replace("_", " "))
        case inspect.StrType(), str():
            yield from _text_faults(value, kind)
        case inspect.IntType() | inspect.FloatType(), _:
            yield from _number_faults(value, kind)


def _list_faults(items: list[Any], kind: inspect.CollectionType, plural: str) -> Iterator[str]:
    one = re.sub("s$", "", re.sub("ies$", "y", plural))
    if len(items) < (kind.min_length or 0):
        yield f"Give at least {counted(kind.min_length or 0, one, plural)}."
    if kind.max_length and len(items) > kind.max_length:
        yield f"Give at most {counted(kind.max_length, one, plural)}."
    for number, item in enumerate(items, 1):
        for fault in _faults(item, kind.item_type, ""):
            yield f"{one.capitalize()} {number}: {fault}"


def _text_faults(text: str, kind: inspect.StrType) -> Iterator[str]:
    if kind.max_length and len(text) > kind.max_length:
        yield f"That is too long. Shorten it to {kind.max_length:,} characters."
    if (kind.pattern or kind.min_length) and not is_visible(text):
        yield BLANK
    if kind.pattern and not re.search(kind.pattern, text):
        yield "Write it on one line, with no tabs."


def _number_faults(value: object, kind: inspect.IntType | inspect.FloatType) -> Iterator[str]:
    whole = isinstance(kind, inspect.IntType)
    noun = "a whole number" if whole else "a number"
    if not isinstance(value, int | float) or (whole and isinstance(value, float)):
        yield f"Give {noun}."
    elif kind.ge is not None and value < kind.ge:
        yield f"Give {noun} of at least {kind.ge:,}."
    elif kind.gt is not None and value <= kind.gt:
        yield f"Give {noun} above {kind.gt:,}."
    elif kind.le is not None and value > kind.le:
        yield f"Give {noun} of at most {kind.le:,}."
