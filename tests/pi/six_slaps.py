"""What scripts/arm64 runs under qemu, against the installed wheel."""

import asyncio
import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import tensionclock
from tensionclock.app.assembly import assembled
from tensionclock.config import Config
from tensionclock.panel import screen
from tensionclock.signals import Button
from tensionclock.sim.buses import SimBuses

LIBRARIES = (
    "lgpio gpiod gpiozero.pins.lgpio smbus2 Adafruit_PureIO.spi adafruit_platformdetect sysv_ipc "
    "luma.oled.device PIL.Image miniaudio serial psutil yaml tensionclock.app.site"
)


async def play(faces):
    """Gives the screen after the sixth slap, and how many complications the GM has."""
    config, buses = Config(), SimBuses(Config())
    dice = SimpleNamespace(roll=lambda count: faces[:count])
    folder, loop = Path(tempfile.mkdtemp(dir=Path.cwd())), asyncio.get_running_loop()
    async with assembled(config, folder, buses, dice, asyncio.Event().wait) as assembly:

        def shown():
            picture = assembly.box.panel.picture(loop.time())
            return (
                assembly.engine.player_view.dice,
                sum(max(segment) > 30 for segment in buses.segments()),
                buses.screen_bits() == screen.paint(picture).tobytes(),
                getattr(picture.scene, "title", None),
            )

        titles = ["Morning", "Afternoon", "Evening", "Night", "Small Hours", "Dawn"]
        for slap, title in enumerate(titles, 1):
            buses.press(Button.ADD, True)
            buses.press(Button.ADD, False)
            deadline = loop.time() + 60
            while (seen := shown()) != (slap % 6, slap % 6, True, title):
                assert loop.time() < deadline, f"Slap {slap}: dice, lit, screen, title: {seen}"
                await asyncio.sleep(0.1)
            print(f"  slap {slap}: {seen[1]} lit, and the screen shows {title}")
            await assembly.box.debounced()
        gm = assembly.engine.gm_view
        assert tuple(gm.last_roll.faces) == faces
        return (buses.screen_bits(), buses.sounds(), assembly.engine.player_view), len(gm.pending)


def main():
    assert platform.machine() == "aarch64"
    assert Path(tensionclock.__file__).is_relative_to(sys.argv[1])
    print(f"Python {platform.python_version()} on {platform.machine()}")
    os.environ["LG_WD"] = str(Path.cwd())
    for name in LIBRARIES.split():
        importlib.import_module(name)
    assert hasattr(sys.modules["lgpio"], "gpiochip_open")
    print(f"Imported {LIBRARIES}")
    print("A day that ends in a complication")
    unlucky, complications = asyncio.run(play((2, 3, 4, 5, 6, 1)))
    print("A day that does not")
    lucky, none = asyncio.run(play((2, 3, 4, 5, 6, 6)))
    assert (complications, none) == (1, 0)
    assert unlucky == lucky, "The table can tell the two rolls apart."
    print("The GM sees each roll. The screen, the sounds and the players' view are alike in both.")


if __name__ == "__main__":
    main()
