"""What is wired to the Pi: the pins and their buttons, the screen and the pod."""

import re
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic, sleep

from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Findings, found, passed
from tensionclock.drivers import pod as pod_driver
from tensionclock.drivers.screen import COMMAND, NO_OPERATION
from tensionclock.sensing.lines import LineParser
from tensionclock.signals import Button

LGPIO = "lg"
"""The name under which lgpio, and so the box, claims a pin."""
LOOKS, LOOK_S = 5, 0.02


def pins(box: BoxFacts) -> Findings:
    if not box.machine.has_library("gpiod"):
        return  # The check of the libraries has said so.
    gpiod, denied = box.machine.library("gpiod"), False
    for path in sorted(box.machine.path("/dev").glob("gpiochip[0-9]*")):
        try:
            with gpiod.Chip(str(path)) as chip:
                if chip.get_info().label.startswith("pinctrl-"):
                    lines = {pin: chip.get_line_info(pin) for pin, *_ in box.config.pins()}
                    break
        except PermissionError:
            denied = True
    else:
        yield found("needs-sudo", what="the pins") if denied else found("gpio-missing")
        return
    # A bus's own pins are the kernel's, as they should be.
    wanted = {pin: key for pin, key, bus in box.config.pins() if not bus}
    if box.config.ring.driver == "spi" or box.config.ring.pin == 10:
        del wanted[box.config.ring.pin]
    held = {pin: lines[pin].consumer for pin in wanted if lines[pin].used}
    programs = _programs(box, path) if held else {}
    ours = False
    for pin, consumer in held.items():
        pid = programs.get(pin)
        if pid in box.boxes or (pid is None and box.boxes and consumer == LGPIO):
            ours = True
            continue
        holder = f'"{consumer}"' if consumer else "the kernel"
        if pid is not None:
            holder = f"{box.machine.read(f'/proc/{pid}/comm')} (process {pid})"
        yield found("pin-in-use", pin=pin, key=wanted[pin], holder=holder, file=box.boot_file)
    if ours:
        yield found("box-running", what="the buttons")
    elif box.machine.has_library("lgpio"):
        yield from _buttons(box, set(held))


def _programs(box: BoxFacts, chip: Path) -> dict[int, int]:
    """The process behind each pin, as far as the kernel tells this user."""
    holders: dict[int, int] = {}
    for folder in box.machine.path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            for file in (folder / "fdinfo").iterdir():
                about = box.machine.read(file)
                if re.search(rf"gpio-chip:\s*{chip.resolve().name}\b", about):
                    for pin in re.findall(r"gpio-line:\s*(\d+)", about):
                        holders[int(pin)] = int(folder.name)
    return holders


def _buttons(box: BoxFacts, held: set[int]) -> Findings:
    from gpiozero import InputDevice

    stuck = []
    for button in Button:
        if (pin := box.config.buttons.pin(button)) in held:
            continue
        with InputDevice(pin, pull_up=True, pin_factory=box.machine.buses.pin_factory()) as wire:
            for _ in range(LOOKS):
                sleep(LOOK_S)  # The pull-up needs a moment to lift a long wire.
                if not wire.is_active:
                    break
            else:
                stuck.append(found("button-stuck", button=button.name, pin=pin))
    yield from stuck
    if not stuck and not held:
        yield passed("The pins are free, and all four buttons read as up.")


def screen(box: BoxFacts) -> Findings:
    config, file = box.config.screen, box.boot_file
    device = f"/dev/i2c-{config.bus}"
    if config.driver == "none":
        yield passed("No screen is configured.")
        return
    if not box.machine.path(device).exists():
        yield found("i2c-off", device=device)
        return
    with closing(box.machine.buses.i2c(config.bus)) as bus:
        try:
            bus.write_i2c_block_data(config.address, COMMAND, [NO_OPERATION])
            yield passed(f"The screen answers at {config.address:#x}.")
        except OSError:
            try:
                bus.read_byte_data(config.address ^ 1, COMMAND)  # It may not be a screen.
                yield found("screen-address", address=config.address, other=config.address ^ 1)
            except OSError:
                yield found("screen-missing", bus=config.bus)
    speed = box.boot.get("i2c_arm_baudrate") or box.boot.get("i2c_baudrate") or "100000"
    if config.bus == 1 and speed.isdecimal() and int(speed) < 400_000:
        yield found("i2c-slow", line="dtparam=i2c_arm_baudrate=400000", file=file)


def pod(box: BoxFacts) -> Findings:
    import serial

    config = box.config.pod
    name = box.machine.buses.pod_port() if config.port == "auto" else config.port
    if name is None or name == "none":
        yield passed("No pod is configured.") if name else found("pod-absent")
        return
    if box.boxes and (config.port == "auto" or "://" in name or Path(name).exists()):
        yield found("box-running", what=f"the pod ({name})")  # Reading would steal its weights.
        return
    lines, heard, deadline = LineParser(), False, monotonic() + pod_driver.SILENCE_S
    state = None
    try:
        with serial.serial_for_url(name, config.baud, timeout=0.1, exclusive=True) as port:
            while state != "ok" and monotonic() < deadline:
                data = port.read(min(port.in_waiting, 4096) or 1)
                heard = heard or bool(data.strip())
                for reading in lines.feed(data, monotonic()):
                    state = reading.cell
    except Exception as error:  # termios.error shares no base with pyserial's own.
        yield found("pod-unopened", port=name, why=pod_driver.cannot_open(name, error, "pod.port"))
        return
    if state == "ok":
        yield passed(f"{name} sends weights.")
    elif state:
        yield found("pod-cell", state=state)
    else:
        yield found("pod-garbled" if heard else "pod-silent", port=name)
