"""Each cue as a WAV file. The built-in ones are made ahead of time by `drivers.synth`."""

import logging
from pathlib import Path

from tensionclock.config import Config
from tensionclock.signals import Cue

log = logging.getLogger(__name__)


def built_in(cue: Cue) -> Path:
    return Path(__file__).with_name(f"{cue.value}.wav")


def wav(cue: Cue, config: Config) -> bytes:
    """The user's own file if there is one, or else the built-in one."""
    if path := config.sound.files.get(cue):
        try:
            return Path(path).read_bytes()
        except OSError as error:
            log.warning("%s can no longer be read (%s): using the built-in sound.", path, error)
    return built_in(cue).read_bytes()
