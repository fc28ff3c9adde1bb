"""A part on a thread of its own, so that being slow or broken delays nothing else."""

import logging
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tensionclock.config import Config
from tensionclock.drivers.buses import Buses
from tensionclock.engine.commands import Device
from tensionclock.errors import UserError
from tensionclock.panel.scenes import Picture
from tensionclock.signals import Colour, Cue, Segments

FIRST_RETRY_S = 0.1
SLOWEST_RETRY_S = 4.0
HUNG_AFTER_S = 10.0
"""Long enough for a Pi Zero to import a part's libraries while it boots."""

log = logging.getLogger(__name__)
Job = TypeVar("Job")


class Fault(NamedTuple):
    """A part has failed, and the message says what to do; or, with no message, it is back."""

    part: str
    message: str | None


@dataclass(frozen=True, slots=True)
class Frame:
    """All that the box shows at one moment. Each output takes its own part."""

    ring: Segments | Mapping[int, Colour]
    """The six segments; or, in the self-test, single pixels by their number along the chain."""
    picture: Picture
    device: Device
    cues: Sequence[Cue] = ()
    pressed: bool = False
    """A button has just gone down."""
    ring_if_pressed: Segments | None = None


class Output(ABC, Generic[Job]):
    """Keeps the newest jobs, writes them in order, and reopens its part after a failure.

    The private hooks that a driver fills in all run on its thread.
    """

    part: ClassVar[str]
    """Names it in a fault, and is its section of the configuration."""
    backlog: ClassVar[int] = 1

    def __init__(self, config: Config, buses: Buses, on_fault: Callable[[Fault], None]) -> None:
        self._config, self._buses, self._on_fault = config, buses, on_fault
        self._jobs: deque[Job] = deque(maxlen=self.backlog)
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._asked = self._answered = 0
        self._closing = self._hurry = False
        self._opened = self._failed = False
        self._retry_s = FIRST_RETRY_S
        self._due: float | None = None
        self._busy_since: float | None = None
        self._hung = False
        self.hung_after_s = HUNG_AFTER_S

    @abstractmethod
    def present(self, frame: Frame) -> None:
        """Submit a job for this part of the frame. It must not wait, and may be on any thread."""

    def check(self) -> None:
        """Make sure that the part still shows its last frame. Called now and then during play."""

    @abstractmethod
    def _open(self) -> None: ...

    @abstractmethod
    def _write(self, job: Job) -> None: ...

    @abstractmethod
    def _release(self) -> None:
        """Let go of whatever is open, even after half an `_open`."""

    @abstractmethod
    def _explain(self, error: Exception) -> str:
        """The fault in words, with its remedy."""

    def _darken(self) -> None:
        """Leave a healthy part dark or quiet."""

    def _run_timers(self) -> float | None:
        """Do any timed work, and say when more is due."""
        return None

    def _retry_with(self, jobs: list[Job]) -> list[Job]:
        """Of the jobs that an outage held up, those still worth writing."""
        return jobs[-1:]

    def start(self) -> None:
        """Open the part in the background. The first job does so too."""
        with self._changed:
            if self._thread is None and not self._closing:
                self._asked += 1
                self._thread = threading.Thread(target=self._run, name=self.part, daemon=True)
                self._thread.start()

    def _submit(self, job: Job) -> None:
        with self._changed:
            if self._closing:
                return
            self._jobs.append(job)
            self._asked += 1
            self._changed.notify_all()
            if self._thread is None:
                self.start()

    def flush(self, timeout: float) -> None:
        """Wait until all that was given is written. A broken part gets one more try, at once."""
        with self._changed:
            if self._thread is None or self._closing:
                return
            if self._failed:
                self._hurry = True
                self._asked += 1
                self._changed.notify_all()
            asked = self._asked
            self._changed.wait_for(lambda: self._answered >= asked or self._closing, timeout)

    def report_if_hung(self) -> bool:
        """Report a part that has hung. Answers whether it is worth looking again."""
        with self._changed:
            if self._hung or self._failed:
                return False
            since = self._busy_since
            if since is not None and monotonic() - since >= self.hung_after_s:
                self._hung = True
                self._report("It has stopped answering. Check its wires, or restart the box.")
            return since is not None or self._asked > self._answered

    def stop(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()

    def join(self, timeout: float) -> None:
        if self._thread is not None:
            self._thread.join(timeout)

    def _has_work(self) -> bool:
        waiting = self._asked > self._answered and not self._failed
        return waiting or self._hurry or self._closing

    def _run(self) -> None:
        held_up: list[Job] = []
        while True:
            with self._changed:
                wait = None if self._due is None else self._due - monotonic()
                self._changed.wait_for(self._has_work, wait)
                if self._closing:
                    break
                jobs, asked, self._hurry = list(self._jobs), self._asked, False
                self._jobs.clear()
                self._busy_since = monotonic()
            if self._failed:
                jobs = self._retry_with(held_up + jobs)
            self._attempt(jobs)
            held_up = jobs if self._failed else []
            with self._changed:
                self._answered, self._busy_since = asked, None
                if self._hung:
                    self._hung = False
                    waiting = self._retry_with(list(self._jobs))
                    self._jobs.clear()
                    self._jobs.extend(waiting)
                    if not self._failed:
                        self._report(None)
                self._changed.notify_all()
        if self._opened:
            with suppress(Exception):
                self._darken()
        self._close()

    def _attempt(self, jobs: list[Job]) -> None:
        try:
            if not self._opened:
                self._open()
                self._opened = True
            for job in jobs:
                self._write(job)
            self._due = self._run_timers()
        except Exception as error:
            self._close()
            if not self._failed:
                self._failed = True
                log.debug("The %s failed", self.part, exc_info=True)
                with self._changed:
                    told = self._hung
                if not told:
                    self._report(
                        str(error) if isinstance(error, UserError) else self._explain(error)
                    )
            self._due = monotonic() + self._retry_s
            self._retry_s = min(2 * self._retry_s, SLOWEST_RETRY_S)
        else:
            if self._failed:
                self._failed, self._retry_s = False, FIRST_RETRY_S
                self._report(None)

    def _close(self) -> None:
        self._opened = False
        with suppress(Exception):
            self._release()

    def _report(self, message: str | None) -> None:
        try:
            self._on_fault(Fault(self.part, message))
        except Exception:
            log.exception("A fault of the %s could not be reported", self.part)
