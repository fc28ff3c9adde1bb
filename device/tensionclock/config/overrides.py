"""Wiring fixes from the self-test, saved in the data folder and laid over the configuration file.

The service cannot write the file itself. Each override records what the file said when it was
made, and goes stale once the owner edits any key of its group: from then on the file wins.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tensionclock.config.sections import Config
from tensionclock.config.wiring import keys_to_change, wiring_of, with_values
from tensionclock.errors import UserError
from tensionclock.files import write_whole
from tensionclock.panel.self_test.steps import Wiring

FILE = "mends.json"
# A group's keys go stale together: half of a swap would put two buttons on one pin.
GROUPS = {
    "buttons": ("buttons.add", "buttons.roll", "buttons.clear", "buttons.scale"),
    "ring's position": ("ring.first", "ring.direction", "ring.pixels", "ring.skip"),
    "colour order": ("ring.order",),
    "screen's rotation": ("screen.rotate",),
}


class Override(msgspec.Struct, frozen=True):
    """For one group of keys: what the file said, and the values to use instead."""

    file_said: dict[str, Any]
    use: dict[str, Any]


class AppliedOverrides(NamedTuple):
    """The configuration with its overrides in force."""

    config: Config
    notice: str = ""
    """For the owner, when an override has been dropped."""


class WiringOverrides:
    """Reads, applies and saves the overrides of one data folder."""

    def __init__(self, config: Config, data: Path) -> None:
        """`config` is what the file says."""
        self._config = config
        self.path = data / FILE

    def apply(self) -> AppliedOverrides:
        """Lay every override that is not stale over the configuration."""
        try:
            saved = msgspec.json.decode(self.path.read_bytes(), type=dict[str, Override])
        except FileNotFoundError:
            return AppliedOverrides(self._config)
        except (OSError, ValueError, msgspec.MsgspecError):
            return AppliedOverrides(
                self._config, f"{FILE} cannot be read. Run the self-test again."
            )
        config, stale = self._config, []
        for group, override in saved.items():
            if group in GROUPS and override.file_said == self._file_values(group):
                with suppress(UserError, msgspec.ValidationError):
                    if set(override.use) <= set(GROUPS[group]):
                        config = with_values(config, override.use)
                        continue
            stale.append(group)
        notice = f"The configuration file now sets the {' and the '.join(stale)}."
        return AppliedOverrides(config, notice if stale else "")

    def drop_stale(self) -> None:
        """Call once the parts are open: if the edited file fails, the last good one needs them."""
        with suppress(UserError):
            self.save(wiring_of(self.apply().config))

    def save(self, wiring: Wiring) -> None:
        """Replace all the overrides with those that this wiring needs."""
        values = keys_to_change(self._config, wiring)
        overrides = {
            group: Override(self._file_values(group), use)
            for group, keys in GROUPS.items()
            if (use := {key: values[key] for key in keys if key in values})
        }
        try:
            if overrides:
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(overrides)) + b"\n")
            else:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(
                f"The fix cannot be saved ({error.strerror}). "
                "Run tensionclock doctor, and test again."
            ) from error

    def _file_values(self, group: str) -> dict[str, Any]:
        sections = msgspec.json.decode(msgspec.json.encode(self._config))
        return {key: sections[key.split(".")[0]][key.split(".")[1]] for key in GROUPS[group]}
