"""Changing keys in the owner's file, and leaving the rest of it as it was."""

from itertools import count
from pathlib import Path

import tomlkit

from tensionclock.config.reading import read_text
from tensionclock.config.wiring import Values, set_values
from tensionclock.errors import UserError
from tensionclock.files import write_whole


def as_toml(values: Values) -> str:
    return tomlkit.dumps(set_values({}, values))


def write_keys(path: Path, values: Values) -> Path:
    """Set these keys, keeping every comment. Returns the backup."""
    path = path.resolve()
    try:
        document = set_values(tomlkit.parse(read_text(path)), values)
        names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        backup = next(name for name in names if not name.exists())
        write_whole(backup, path.read_bytes(), like=path)
        write_whole(path, document.as_string().encode(), like=path)
    except (OSError, ValueError, UserError) as error:
        raise UserError(
            f"{path} cannot be changed ({getattr(error, 'strerror', None) or error}). "
            "Put the lines above into it yourself, or run the test again with sudo."
        ) from error
    return backup
