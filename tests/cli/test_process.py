"""The program as a process: starting, stopping, being killed and being misused."""

import http.client
import json
import os
import random
import signal
import subprocess
import threading
from contextlib import suppress
from itertools import count

import pytest

from tests.support.server import COMMAND, running

pytestmark = pytest.mark.slow


def mistake(*arguments):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly(sim, number):
    sim.process.send_signal(number)
    assert sim.process.wait(20) == 0


def test_run_points_to_the_simulator_off_a_pi(tmp_path):
    assert "tensionclock sim" in mistake("run", "--data", tmp_path)


def test_a_second_process_on_the_folder_or_the_port_is_refused(sim, tmp_path):
    assert "Another tensionclock" in mistake("sim", "--data", tmp_path / "saves", "--port", "0")
    port = sim.url.rpartition(":")[2]
    assert "--port" in mistake("sim", "--data", tmp_path / "other", "--port", port)
    assert sim.command("add")["state"]["dice"] == 1


def test_a_bad_folder_or_configuration_is_named(tmp_path):
    (tmp_path / "box.toml").write_text("[ring]\npixles = 12\n")
    assert "pixles" in mistake("sim", "--config", tmp_path / "box.toml")
    assert "--data" in mistake("sim", "--data", tmp_path / "box.toml")


def test_a_kill_at_any_moment_loses_no_saved_command(tmp_path):
    chance, answered = random.Random(1), 0
    for _ in range(6):
        with running(tmp_path) as sim:
            # The command that the kill interrupted may or may not have been saved.
            assert sim.get("/api/state")["news"]["beat"] in (answered, answered + 1)
            threading.Timer(chance.uniform(0.05, 0.3), sim.process.kill).start()
            with suppress(OSError, http.client.HTTPException):
                for number in count(answered + 1):
                    state = sim.command("add", request_id=str(number))["state"]
                    assert (state["saved"], state["dice"]) == (True, number % 6)
                    answered = number
    assert answered > 6


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_start_on_a_full_disk_finds_the_game_and_plays_on(tmp_path, ending):
    with running(tmp_path) as sim:
        sim.command("add", count=4)
        sim.process.send_signal(ending)
        sim.process.wait()
    with running(
        tmp_path, command=["sh", "-c", 'ulimit -f 0; exec "$@" 2>/dev/null', "-", *COMMAND]
    ) as sim:
        state = sim.command("add")["state"]
        assert (state["dice"], state["saved"]) == (5, False)
    with running(tmp_path) as sim:
        assert sim.get("/api/state")["dice"] == 4


def test_bench_reports_every_figure(tmp_path):
    arguments = ["bench", "--json", "--samples", "10", "--idle-seconds", "0.1"]
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    figures = json.loads(subprocess.check_output([*COMMAND, *arguments], env=env))
    for span in ("press_to_light_ms", "release_to_saved_ms"):
        assert 0 < figures[span]["p50"] <= figures[span]["p99"]
    assert min(figures["rss_mib"], figures["ready_s"]) > 0
    assert figures["idle_cpu_percent"] >= 0
    assert list((tmp_path / "tensionclock").iterdir()) == []
