"""Mends accepted at the box. They lie over the file's keys until the owner changes those."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tensionclock.config.sections import Config
from tensionclock.config.wiring import changed, needed, wiring_of
from tensionclock.errors import Mistake
from tensionclock.files import write_whole
from tensionclock.panel.self_test.steps import Wiring

FILE = "mends.json"
# Keys that make sense only together lapse together: half a swap would put two buttons on a pin.
GROUPS = {
    "buttons": ("buttons.add", "buttons.roll", "buttons.clear", "buttons.scale"),
    "ring's position": ("ring.first", "ring.direction", "ring.pixels", "ring.skip"),
    "colour order": ("ring.order",),
    "screen's rotation": ("screen.rotate",),
}


class Override(msgspec.Struct, frozen=True):
    file_said: dict[str, Any]
    use: dict[str, Any]


class Mended(NamedTuple):
    config: Config
    notice: str = ""
    """For the owner, when a mend has been dropped."""


class WiringOverrides:
    def __init__(self, config: Config, data: Path) -> None:
        """`config` is what the file says."""
        self._config = config
        self.path = data / FILE

    def apply(self) -> Mended:
        """Lay the mends over the configuration, all but those that have lapsed."""
        try:
            kept = msgspec.json.decode(self.path.read_bytes(), type=dict[str, Override])
        except FileNotFoundError:
            return Mended(self._config)
        except (OSError, ValueError, msgspec.MsgspecError):
            return Mended(self._config, f"{FILE} cannot be read. Run the self-test again.")
        config, lapsed = self._config, []
        for group, mend in kept.items():
            if group in GROUPS and mend.file_said == self._said(group):
                with suppress(Mistake, msgspec.ValidationError):
                    if set(mend.use) <= set(GROUPS[group]):
                        config = changed(config, mend.use)
                        continue
            lapsed.append(group)
        if not lapsed:
            return Mended(config)
        return Mended(config, f"The configuration file now sets the {' and the '.join(lapsed)}.")

    def forget_lapsed(self) -> None:
        """Call once the parts are open: if the edit fails, the last good file needs its mends."""
        with suppress(Mistake):
            self.keep(wiring_of(self.apply().config))

    def keep(self, wiring: Wiring) -> None:
        """Replace every mend with those that this wiring needs."""
        values = needed(self._config, wiring)
        mends = {
            group: Override(self._said(group), use)
            for group, keys in GROUPS.items()
            if (use := {key: values[key] for key in keys if key in values})
        }
        try:
            if mends:
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(mends)) + b"\n")
            else:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            raise Mistake(
                f"The mend cannot be saved ({error.strerror}). "
                "Run tensionclock doctor, and test again."
            ) from error

    def _said(self, group: str) -> dict[str, Any]:
        sections = msgspec.json.decode(msgspec.json.encode(self._config))
        return {key: sections[key.split(".")[0]][key.split(".")[1]] for key in GROUPS[group]}
