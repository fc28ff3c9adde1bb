"""The real program on a real file system that is read-only, nearly full or full."""

import shlex
import sys

import pytest

from tests.support.server import COMMAND, running

if sys.platform != "linux":
    pytest.skip("needs Linux's mount namespaces", allow_module_level=True)
pytestmark = pytest.mark.slow


def mounted(data, script):
    """A simulator with mounts of its own, which nothing else on the machine sees."""
    shell = f'D={shlex.quote(str(data))}; {script} && exec "$@"'
    command = ("unshare", "--map-root-user", "--mount", "sh", "-c", shell, "sh", *COMMAND)
    return running(data, command=command)


def test_after_a_clean_stop_the_box_plays_on_from_a_read_only_disk(tmp_path):
    with running(tmp_path) as sim:
        sim.command("add", count=2)
    with mounted(tmp_path, 'mount --bind "$D" "$D" && mount -o remount,bind,ro "$D"') as sim:
        assert not sim.get("/api/gm/state")["saved"]
        state = sim.command("add")["state"]
        assert (state["dice"], state["saved"]) == (3, False)
        assert b"2 dice added" in sim.get("/api/gm/log.md?incomplete=true")
        assert sim.get("/api/gm/campaign?incomplete=true")


def test_one_free_megabyte_holds_an_evening(tmp_path):
    with mounted(tmp_path, 'mount -t tmpfs -o size=1m none "$D"') as sim:
        assert all(sim.command("add")["state"]["saved"] for _ in range(300))


def test_a_first_start_on_a_full_disk_has_an_empty_log(tmp_path):
    fill = 'mount -t tmpfs -o size=64k none "$D" && head -c 65536 /dev/zero > "$D/full"'
    with mounted(tmp_path, fill) as sim:
        assert not sim.command("add")["state"]["saved"]
        assert sim.get("/api/gm/log") == {"moments": [], "before": None, "saved": False}
        assert sim.get("/api/gm/log.md?incomplete=true").startswith(b"# Campaign 1")
        assert sim.call("GET", "/api/log.md")[1]["error"]["code"] == "not_saving"
        status, body = sim.call("GET", "/api/gm/campaign?incomplete=true")
        assert (status, "never saved" in body["error"]["message"]) == (400, True)
