"""Installed outside the checkout, the simulator has all its files."""

import io
import shutil
import subprocess
import sys
import wave
from pathlib import Path

import pytest
from PIL import Image

from tests.support.server import running

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "device/tensionclock/web/static"


def call(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


def uv(*arguments, cwd):
    call(sys.executable, "-m", "uv", *arguments, cwd=cwd)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of what git would commit from this tree."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "All", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_simulator_serves_its_pages_fonts_and_sounds(tmp_path, source):
    (tmp_path / "source").mkdir()
    uv("venv", "--python", sys.executable, "env", cwd=tmp_path)
    package = source(tmp_path / "source")
    uv("pip", "install", "-p", "env", "-c", ROOT / "constraints.txt", package, cwd=tmp_path)

    command = [tmp_path / "env/bin/tensionclock"]
    with running(tmp_path / "saves", command=command, cwd=tmp_path) as sim:
        before, after = (STATIC / "built/sim.html").read_bytes().split(b"{}")
        page = sim.get("/sim")
        assert page.startswith(before)
        assert page.endswith(after)
        files = [path for path in STATIC.rglob("*") if path.is_file()]
        assert any(path.suffix == ".woff2" for path in files)
        for path in files:
            assert sim.get(f"/static/{path.relative_to(STATIC)}") == path.read_bytes()
        with wave.open(io.BytesIO(sim.get("/sounds/drop.wav"))) as drop:
            assert drop.getnframes()
        assert Image.open(io.BytesIO(sim.get("/api/sim/screen.png"))).getbbox()
