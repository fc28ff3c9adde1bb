"""Things that callers name by a key of their own choosing."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import TypeVar

from tensionclock.rules.command import Refused

T = TypeVar("T")


def find(things: Mapping[str, T], key: str, noun: str) -> T:
    if key not in things:
        message = f'There is no {noun} "{key}". Check the name, or add it first.'
        raise Refused("not_found", message, plain=f"That {noun} is no longer there.")
    return things[key]


def claim(things: Mapping[str, object], key: str, noun: str, most: int) -> None:
    """Refuse a key that is taken, or one more than there is room for."""
    if key in things:
        message = f'The {noun} "{key}" exists already. Choose another name.'
        raise Refused("exists", message, plain=f"That {noun} exists already. Choose another name.")
    if len(things) >= most:
        raise Refused("too_many", f"The limit is {most}. Remove one {noun} to make room.")


def suffixed(name: str, form: str, most: int) -> Iterator[str]:
    """The name, and then the name with ever higher numbers, cut to fit."""
    yield name
    for suffix in map(form.format, count(2)):
        yield name[: most - len(suffix)] + suffix
