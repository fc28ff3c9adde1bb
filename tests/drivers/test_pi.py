import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from Adafruit_PureIO import spi
from PIL import Image

from tensionclock.config import Config
from tensionclock.drivers import pi
from tensionclock.drivers.parts import Parts
from tensionclock.drivers.ring import RingDriver
from tensionclock.drivers.screen import ScreenDriver
from tensionclock.errors import UserError


@pytest.fixture(autouse=True)
def devices(tmp_path, monkeypatch):
    monkeypatch.setattr(pi, "DEVICES", tmp_path)
    monkeypatch.setattr(pi, "MODEL", tmp_path / "model")
    monkeypatch.delenv("LG_WD", raising=False)
    return tmp_path


def test_only_a_pi_may_run_the_real_buses():
    with pytest.raises(UserError, match="tensionclock sim"):
        pi.require_pi()
    pi.MODEL.write_bytes(b"Raspberry Pi Zero 2 W Rev 1.0\0")
    pi.require_pi()


def test_the_header_is_found_by_its_label(devices):
    labels, opened = {0: "gpio-brcmstb@107d508500", 10: "pinctrl-rp1"}, set()
    lgpio = SimpleNamespace(
        error=KeyError,
        gpiochip_open=lambda number: opened.add(number) or number,
        gpiochip_close=opened.remove,
        gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
    )
    with pytest.raises(UserError, match="gpio group"):
        pi.header_chip(lgpio)
    for number in (0, 4, 10):
        (devices / f"gpiochip{number}").touch()
    assert pi.header_chip(lgpio) == 10
    assert opened == set()


def test_missing_lgpio_points_to_the_extra_and_leaves_nothing_behind(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    buses, here = pi.PiBuses(), Path.cwd()
    with pytest.raises(UserError, match=r"tensionclock\[pi\]"):
        buses.pin_factory()
    scratch = Path(os.environ["LG_WD"])
    buses.close()
    assert Path.cwd() == here
    assert not scratch.exists()


def test_buses_that_are_turned_off_say_how_to_turn_them_on():
    faults = []
    parts = Parts(Config(), pi.PiBuses(), faults.append)
    parts.output(ScreenDriver).show(lambda: Image.new("1", (128, 64)), False)
    parts.flush(20)
    parts.close()
    assert "SPI is on" in dict(faults)["ring"]
    assert "I2C is on" in dict(faults)["screen"]


def test_a_frame_is_one_spidev_transfer(devices, monkeypatch):
    calls, faults = [], []

    def ioctl(handle, request, argument, *_):
        calls.append((request, bytes(argument)))

    (devices / "spidev0.0").touch()
    monkeypatch.setattr(spi, "ioctl", ioctl)
    parts = Parts(Config(), pi.PiBuses(), faults.append)
    parts.flush(20)
    assert (6_400_000).to_bytes(4, sys.byteorder) in [argument for _, argument in calls]
    calls.clear()
    parts.output(RingDriver).show(((255, 0, 0),) * 6, 100)
    parts.flush(20)
    assert [request for request, _ in calls] == [spi.SPI._IOC_MESSAGE]
    parts.close()
    assert faults == []
