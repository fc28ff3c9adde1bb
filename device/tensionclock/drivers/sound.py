"""Cues, sent to whichever output the box has."""

from typing import Protocol

from tensionclock.drivers.output import Frame, Output
from tensionclock.drivers.piezo import Piezo
from tensionclock.drivers.speaker import Speaker
from tensionclock.signals import Cue

Job = tuple[Cue, int] | None
"""A cue and its volume, or None to get ready for one."""


class CuePlayer(Protocol):
    """A speaker or a buzzer."""

    def warm(self) -> None: ...
    def play(self, cue: Cue, volume: int) -> None: ...
    def tend(self) -> float | None: ...
    def close(self) -> None: ...


class SoundDriver(Output[Job]):
    """Plays cues on the speaker or the buzzer."""

    part, backlog = "sound", 256
    _player: CuePlayer | None = None

    def present(self, frame: Frame) -> None:
        self.start()
        for cue in frame.cues:
            self.play(cue, frame.device.volume)
        if frame.pressed:
            self.warm()

    def play(self, cue: Cue, volume: int) -> None:
        if self._config.sound.output != "none":
            self._submit((cue, volume))

    def warm(self) -> None:
        """A button is down, so a cue is likely: have the stream running by then."""
        if self._config.sound.output == "speaker":
            self._submit(None)

    def start(self) -> None:
        if self._config.sound.output != "none":
            super().start()

    def _open(self) -> None:
        sound = self._config.sound
        if sound.output == "speaker":
            self._player = Speaker(self._config, self._buses)
        elif sound.output == "piezo":
            self._player = Piezo(sound.piezo_pin, self._buses)

    def _write(self, job: Job) -> None:
        if self._player is not None:
            self._player.warm()
        if job is not None and not self._hung:
            cue, volume = job
            if self._player is not None and volume > 0:
                self._player.play(cue, volume)
            self._buses.played(cue)

    def _run_timers(self) -> float | None:
        return None if self._player is None else self._player.tend()

    def _retry_with(self, jobs: list[Job]) -> list[Job]:
        """A late cue would mislead the table, so only prove that the output works."""
        return [None]

    def _release(self) -> None:
        player, self._player = self._player, None
        if player is not None:
            player.close()

    def _explain(self, error: Exception) -> str:
        sound = self._config.sound
        if sound.output == "piezo":
            return (
                f"The buzzer on GPIO {sound.piezo_pin} cannot be driven ({error}). "
                "Stop whatever holds that pin, or change sound.piezo_pin."
            )
        return cannot_play(error)


def cannot_play(error: Exception) -> str:
    return (
        f"The speaker cannot play ({error}). Check that `aplay -l` lists it and that this "
        'user is in the audio group, or set sound.output = "none".'
    )
