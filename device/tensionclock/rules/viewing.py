"""Building a view from the state that it shows."""

from typing import Any, TypeVar

from msgspec import Struct

View = TypeVar("View", bound=Struct)


def view_of(view: type[View], state: object, /, **given: Any) -> View:
    """Fields that are not given are copied by name. So a view holds only what its type lists."""
    copied = {name: getattr(state, name) for name in view.__struct_fields__ if name not in given}
    return view(**copied, **given)
