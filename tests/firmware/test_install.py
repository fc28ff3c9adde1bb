"""The real mpremote, talking to MicroPython's real REPL."""

import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tensionclock.cli.pod import pod
from tensionclock.drivers import pod_install
from tensionclock.errors import UserError
from tests.support.pod import FIRMWARE, ROOT
from tests.support.waiting import until


def assert_installed(pico):
    until(lambda: "reset" in pico.notes())
    for path in FIRMWARE.glob("*.py"):
        assert (pico.folder / path.name).read_bytes() == path.read_bytes()


def test_a_pico_gets_the_firmware_and_keeps_its_owners_program(pico, cable):
    (pico.folder / "main.py").write_text("print('blink')")
    pico.boot()
    result = CliRunner().invoke(pod, ["install", "--port", cable.port], catch_exceptions=False)
    assert "main.py as main.py.old" in result.output
    assert (pico.folder / "main.py.old").read_text() == "print('blink')"
    assert_installed(pico)


def test_a_running_pod_is_updated(pico, cable):
    for path in FIRMWARE.glob("*.py"):
        (pico.folder / path.name).write_bytes(path.read_bytes() + b"# older\n")
    pico.boot("-i", "main.py")
    until(lambda: "fed" in pico.notes())
    assert "Kept" not in pod_install.install(cable.port)
    assert_installed(pico)


def test_the_wheel_carries_the_firmware(tmp_path):
    build = [sys.executable, "-m", "uv", "build", "-q", "--wheel", "--out-dir", tmp_path, ROOT]
    subprocess.run(build, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    ask = "from tensionclock.drivers.pod_install import firmware; print(firmware(), end='')"
    found = subprocess.check_output([sys.executable, "-c", ask], cwd=tmp_path, text=True)
    assert found == str(tmp_path / "tensionclock/firmware")
    for path in FIRMWARE.glob("*.*"):
        assert (tmp_path / found / path.name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(("picos", "remedy"), [(0, "BOOTSEL"), (2, "pico0 and pico1. Choose")])
def test_it_never_guesses_which_board(monkeypatch, picos, remedy):
    ports = [SimpleNamespace(device=f"pico{n}", vid=0x2E8A, pid=5) for n in range(picos)]
    ports.append(SimpleNamespace(device="arduino", vid=0x2341, pid=5))
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: ports)
    with pytest.raises(UserError, match=remedy):
        pod_install.install(None)


def test_a_wrong_port_and_a_missing_mpremote_have_remedies(tmp_path, monkeypatch):
    with pytest.raises(UserError, match="correct --port"):
        pod_install.install(str(tmp_path / "nothing"))
    monkeypatch.setitem(sys.modules, "mpremote", None)
    with pytest.raises(UserError, match="pip install mpremote"):
        pod_install.install(str(tmp_path / "nothing"))
