"""One boot of the virtual Pi: a root shell in it, and the box's API."""

import json
import shlex
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.error import HTTPError

from reliability.harness import Failure, require
from virtual_pi.host import run
from virtual_pi.supplies import fresh_card

TOKEN = "token-of-the-virtual-pi"
PATIENCE_S = 1200
"""Emulation on a busy computer is slow, so only a guest that is stuck should reach this."""
JOURNAL = "journalctl --boot --no-hostname --lines 20"
KERNEL_OPTIONS = "console=ttyS0 quiet panic=-1 mitigations=off net.ifnames=0 fsck.repair=yes"

T = TypeVar("T")


class Machine:
    """A running guest."""

    def __init__(self, process: "subprocess.Popen[bytes]", shell: socket.socket, port: int) -> None:
        self._process, self._shell, self._port = process, shell, port
        self._http = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def attempt(self, script: str) -> tuple[int, str]:
        """Runs bash as root. Gives its status, and what it printed."""
        self._shell.sendall(script.encode() + b"\0")
        answer, ends = bytearray(), 0
        while ends < 2:
            piece = self._shell.recv(1 << 16)
            require(piece, f"The machine stopped during: {script}")
            answer += piece
            ends += piece.count(0)
        output, status, _ = answer.split(b"\0")
        return int(status), output.decode(errors="replace").strip()

    def run(self, script: str) -> str:
        status, output = self.attempt(script)
        require(status == 0, f"{script}\nended with status {status}:\n{output}")
        return output

    def write(self, path: str, text: str) -> None:
        self.run(f"printf %s {shlex.quote(text)} >{path}")

    def uptime(self) -> float:
        return float(self.run("echo $(</proc/uptime)").split()[0])

    def until(self, what: str, found: Callable[[], T | None], seconds: float = 60) -> T:
        """Waits by the guest's clock."""
        deadline = self.uptime() + seconds
        while not (result := found()):
            require(self.uptime() < deadline, f"Waited {seconds:.0f} s for {what}.")
            time.sleep(1.5)  # Each look costs the guest time.
        return result

    def service(self, name: str, unit: str = "tensionclock") -> str:
        """One of a unit's properties."""
        return self.run(f"systemctl show --value --property {name} {unit}")

    def await_box(self) -> None:
        self.until("the box to start", lambda: self.service("ActiveState") == "active")

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        """A request of the GM's. An answer that is not JSON comes as bytes."""
        request = urllib.request.Request(
            f"http://127.0.0.1:{self._port}{path}",
            None if body is None else json.dumps(body).encode(),
            {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"},
            method=method,
        )
        try:
            with self._http.open(request, timeout=PATIENCE_S) as response:
                data = response.read()
                return json.loads(data) if "json" in response.headers.get_content_type() else data
        except HTTPError as error:
            raise Failure(f"{path} answered {error.code}: {error.read().decode()}") from None

    def switch_off(self, script: str = "systemctl poweroff") -> None:
        self._shell.sendall(script.encode() + b"\0")
        try:
            self._process.wait(PATIENCE_S)
        except subprocess.TimeoutExpired:
            raise Failure("The machine did not switch off.") from None


def overlay(beneath: Path, path: Path) -> Path:
    """A disk that starts as another, and leaves that one as it is."""
    kind = "qcow2" if beneath.suffix == ".qcow2" else "raw"
    run("qemu-img", "create", "-f", "qcow2", "-F", kind, "-b", beneath, path)
    return path


def _file(path: Path) -> dict[str, object]:
    # The guest still sends its flushes. They just need not reach this computer's own disk.
    return {"driver": "file", "filename": str(path), "cache": {"no-flush": True}}


def _disks(disk: Path, supplies: Path | None, write_log: Path | None) -> list[str]:
    card: dict[str, object] = {"driver": "qcow2", "file": _file(disk)}
    if write_log:
        write_log.write_bytes(b"")
        card = {"driver": "blklogwrites", "file": card, "log": _file(write_log)}
    options = ["-blockdev", json.dumps(card | {"node-name": "card"})]
    options += ["-device", "virtio-blk-pci,drive=card,discard=off,write-zeroes=off"]
    if supplies:
        disk_of_supplies = _file(supplies) | {"node-name": "supplies", "read-only": True}
        options += ["-blockdev", json.dumps(disk_of_supplies)]
        options += ["-device", "virtio-blk-pci,drive=supplies"]
    return options


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def booted(
    disk: Path,
    *,
    supplies: Path | None = None,
    write_log: Path | None = None,
    kernel_options: Sequence[str] = (),
) -> Iterator[Machine]:
    """Leaving the block pulls the plug."""
    card, port = fresh_card(), _free_port()
    shell, far_end = socket.socketpair()
    shell.settimeout(PATIENCE_S)
    options = {
        # The guest's clock counts its instructions, one a nanosecond, so that its timings and
        # time limits do not depend on how fast or busy this computer is.
        "-icount": "shift=0",
        "-accel": "tcg",
        "-cpu": "Nehalem",
        "-m": "512",
        "-display": "none",
        "-serial": "stdio",
        "-kernel": str(card / "kernel"),
        "-initrd": str(card / "initramfs"),
        "-append": " ".join([KERNEL_OPTIONS, *kernel_options]),
        "-chardev": f"socket,id=shell,fd={far_end.fileno()}",
        "-netdev": f"user,id=host,restrict=on,hostfwd=tcp:127.0.0.1:{port}-:8642",
    }
    command = ["qemu-system-x86_64", "-nodefaults", "-no-reboot"]
    command += [word for option in options.items() for word in option]
    command += _disks(disk, supplies, write_log)
    for device in (
        "virtio-serial-pci",
        "virtserialport,chardev=shell",
        "virtio-net-pci,netdev=host,romfile=",
        "virtio-rng-pci",
    ):
        command += ["-device", device]
    with shell, tempfile.TemporaryFile() as console:
        with far_end:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                pass_fds=[far_end.fileno()],
            )
        machine = Machine(process, shell, port)
        try:
            machine.run("true")
            yield machine
        except (Failure, OSError) as error:
            console.seek(0)
            said = console.read()[-3000:].decode(errors="replace")
            with suppress(Failure, OSError):
                shell.settimeout(60)
                said += machine.run(f"{JOURNAL} _UID=$(id -u tensionclock || echo 0); {JOURNAL}")
            raise Failure(f"{error}\n\nThe machine's last words:\n{said}") from error
        finally:
            process.kill()
            process.wait()
