"""A healthy, installed Pi 4 in a scratch folder, for the doctor to examine."""

import json
import shutil
import socket
from contextlib import nullcontext
from types import SimpleNamespace

import psutil
from click.testing import CliRunner

from tensionclock.cli.doctor import doctor
from tensionclock.config import Config
from tensionclock.doctor.machine import Machine
from tensionclock.sim.buses import SimBuses

BOOT = "/boot/firmware/config.txt"
CONFIG = "/etc/tensionclock/config.toml"
MODEL = "/proc/device-tree/model"
CARDS = "/proc/asound/cards"
RFKILL = "/sys/class/net/wlan0/phy80211/rfkill1"
AMPLIFIER = " 1 [MAX98357A      ]: simple-card - MAX98357A\n"
JACK = " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
DEVICES = ("/dev/gpiochip0", "/dev/spidev0.0", "/dev/i2c-1", "/dev/snd/pcmC0D0p")


class ScratchPi(Machine):
    def __init__(self, root):
        super().__init__(root, SimBuses(Config()))
        self.buses.pod_port = lambda: None
        self.data = self.path("/var/lib/tensionclock")
        self.data.mkdir(parents=True)
        self.free, self.read_only, self.throttled = 9_000_000_000, False, "throttled=0x0\n"
        self.missing, self.held, self.chip_error = set(), {}, None
        self.unit = {"LoadState": "loaded", "ActiveState": "active", "UnitFileState": "enabled"}
        self.iw = {"info": "Interface wlan0\n\ttype managed\n", "power_save": "Power save: off\n"}
        self.iw["get"] = "global\ncountry GB: DFS-ETSI\n\nphy#0\ncountry 99: DFS-UNSET\n"
        owner = root.stat()
        self.write("/etc/passwd", f"tensionclock:x:{owner.st_uid}:{owner.st_gid}::/:/bin/false")
        self.write(MODEL, "Raspberry Pi 4 Model B Rev 1.4\0")
        self.write(BOOT, "dtparam=i2c_arm=on,i2c_arm_baudrate=400000\ncore_freq_fixed=1\n")
        self.write(CARDS, AMPLIFIER)
        self.write(CONFIG, '[pod]\nport = "none"\n')
        self.write("/etc/machine-id", "5eed\n")
        self.write("/sys/class/net/wlan0/phy80211/name", "phy0\n")
        self.write("/sys/class/net/wlan0/operstate", "up\n")
        self.write(f"{RFKILL}/soft", "0\n")
        self.write(f"{RFKILL}/hard", "0\n")
        for name in (*DEVICES, "/usr/sbin/iw", "/usr/sbin/dnsmasq"):
            self.write(name, "")

    def write(self, name, text):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text)

    def remove(self, name):
        shutil.rmtree(self.path(name)) if self.path(name).is_dir() else self.path(name).unlink()

    def set(self, **facts):
        vars(self).update(facts)

    def as_stranger(self):
        """The service's user owns nothing here, and is in no group."""
        self.write("/etc/passwd", "tensionclock:x:54321:54321::/:/bin/false")

    def joins_network(self, monkeypatch):
        self.wifi = SimpleNamespace(isup=True)
        address = SimpleNamespace(family=socket.AF_INET, address="192.0.2.7")
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {"wlan0": self.wifi})
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"wlan0": [address]})

    def runs_box(self, port=0):
        words = ["/opt/bin/python", "/opt/bin/tensionclock", "run", "--port", str(port)]
        self.write("/proc/700/cmdline", "\0".join(words) + "\0")
        self.held = dict.fromkeys((17, 27, 22, 23), "lg")

    def output_of(self, *command):
        unit = "\n".join(f"{key}={value}" for key, value in self.unit.items())
        if command[0] == "iw":
            return self.iw[command[-1]]
        return {"vcgencmd": self.throttled, "systemctl": unit}[command[0]]

    def uname(self):
        return "Linux 6.12", "aarch64"

    def disk(self, path):
        return self.free, self.read_only

    def has_library(self, name):
        return name not in self.missing

    def library(self, name):
        return SimpleNamespace(Chip=self._chip)

    def _chip(self, path):
        if self.chip_error:
            raise self.chip_error
        held = {**self.held, 7: "spi0 CS1", 8: "spi0 CS0"}
        chip = SimpleNamespace(
            get_info=lambda: SimpleNamespace(label="pinctrl-bcm2711"),
            get_line_info=lambda pin: SimpleNamespace(used=pin in held, consumer=held.get(pin)),
        )
        return nullcontext(chip)

    def doctor(self, *arguments):
        return CliRunner().invoke(doctor, arguments, obj=self, catch_exceptions=False)

    def findings(self, *arguments):
        """Each finding by its code, having checked that the exit status agrees with them."""
        result = self.doctor("--json", *arguments)
        findings = json.loads(result.stdout)["findings"]
        assert result.exit_code == any(each["level"] == "fatal" for each in findings)
        return {each["code"]: each for each in findings}
