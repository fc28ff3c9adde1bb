"""What --quick leaves out, and what it lets a quick test do."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.quick import SLOW_FOLDERS

ROOT = Path(__file__).parents[1]
SAMPLES = """
import socket, subprocess, sys, pytest

@pytest.fixture(scope="module")
def program():
    subprocess.run(["true"])

@pytest.mark.slow
def test_marked():
    subprocess.run(["true"])

def test_python():
    subprocess.run([sys.executable, "-c", ""])

def test_program(program):
    pass

def test_installer():
    subprocess.run([sys.executable, "-m", "pip", "--version"])

@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_connection(host):
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection((host, server.getsockname()[1])).close()
"""
QUICK = {
    "test_python": "PASSED",
    "test_program": "ERROR",
    "test_installer": "FAILED",
    "test_connection[127.0.0.1]": "PASSED",
    "test_connection[0.0.0.0]": "FAILED",
}


def test_every_slow_folder_exists():
    assert all((ROOT / "tests" / name).is_dir() for name in SLOW_FOLDERS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "more"),
    [(["--quick"], {}), ([], {"test_marked": "PASSED", "test_in_folder": "PASSED"})],
)
def test_a_test_that_needs_more_than_python_is_slow_or_fails(tmp_path, options, more):
    (tmp_path / "tests/browser").mkdir(parents=True)
    (tmp_path / "tests/browser/test_page.py").write_text("def test_in_folder(): pass")
    (tmp_path / "tests/test_samples.py").write_text(SAMPLES)
    (tmp_path / "pytest.ini").write_text("[pytest]\nmarkers = slow\n")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "quick", "-rA", *options],
        cwd=tmp_path,
        env=os.environ
        | {"PYTHONPATH": str(ROOT / "tests/support"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    lines = [line.split() for line in done.stdout.splitlines() if " tests/" in line]
    assert {it[1].partition("::")[2]: it[0] for it in lines if "::" in it[1]} == QUICK | more
    assert "Mark this one with @pytest.mark.slow" in done.stdout
