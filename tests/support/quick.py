"""The pytest plugin behind --quick.

A test is quick unless it is in one of `SLOW_FOLDERS` or is marked `slow`. A quick test may start
no program but Python and connect to no other computer. One that tries fails, in a full run too.
"""

import ipaddress
import socket
import subprocess
import sys
from pathlib import Path

import pytest

SLOW_FOLDERS = ("browser", "firmware", "hardware", "pi", "systemd")
"""Under tests/. --quick does not even import these, since its environment lacks their packages."""
INSTALLERS = ("pip", "uv")
"""They run in Python, but fetch from the network."""


def slow(*values):
    """Parameters that only a full run tries."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")


def _in_slow_folder(path, config):
    return any(path.is_relative_to(config.rootpath / "tests" / name) for name in SLOW_FOLDERS)


def _is_slow(item):
    return _in_slow_folder(item.path, item.config) or bool(item.get_closest_marker("slow"))


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and _in_slow_folder(collection_path, config)) or None


def pytest_collection_modifyitems(config, items):
    slow_items = [item for item in items if _is_slow(item)]
    if config.option.quick:
        config.hook.pytest_deselected(items=slow_items)
        items[:] = [item for item in items if not _is_slow(item)]
    else:
        # Workers take a file at a time. With the long files first, they finish together.
        long_files = {item.path for item in slow_items}
        items.sort(key=lambda item: item.path not in long_files)


def pytest_terminal_summary(terminalreporter, config):
    if config.option.quick:
        folders = ", ".join(SLOW_FOLDERS)
        terminalreporter.line(f"--quick left out the tests marked slow, and those in: {folders}")


def _refuse(what):
    pytest.fail(f"A quick test may not {what}. Mark this one with @pytest.mark.slow.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A hook and not a fixture, so that it covers a module's fixtures as well."""
    start, connect = subprocess.Popen.__init__, socket.socket.connect

    def start_python(process, args, *rest, **options):
        words = [str(word) for word in ([args] if isinstance(args, str | Path) else args)]
        if words[0] != sys.executable or (words[1:2] == ["-m"] and words[2] in INSTALLERS):
            _refuse(f"run {' '.join(words[:3])}")
        start(process, args, *rest, **options)

    def connect_here(link, address):
        if link.type == socket.SOCK_STREAM and isinstance(address, tuple):
            host = address[0]
            if host != "localhost" and not ipaddress.ip_address(host).is_loopback:
                _refuse(f"connect to {host}")
        connect(link, address)

    with pytest.MonkeyPatch.context() as patch:
        if not _is_slow(item):
            patch.setattr(subprocess.Popen, "__init__", start_python)
            patch.setattr(socket.socket, "connect", connect_here)
        return (yield)
