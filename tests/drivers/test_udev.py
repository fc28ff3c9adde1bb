"""Opening devices while the system is still setting them up."""

from types import SimpleNamespace

import pytest

from tensionclock.drivers import udev


@pytest.fixture
def boot(tmp_path, monkeypatch):
    """udev is busy, and time passes only in sleeps."""
    boot = SimpleNamespace(now=0.0, meanwhile=lambda: None)

    def sleep(seconds):
        boot.now += seconds
        boot.meanwhile()

    monkeypatch.setattr(udev, "time", SimpleNamespace(monotonic=lambda: boot.now, sleep=sleep))
    monkeypatch.setattr(udev, "QUEUE", tmp_path / "queue")
    udev.QUEUE.touch()
    return boot


def test_a_device_that_comes_late_is_waited_for(boot, tmp_path):
    boot.meanwhile = lambda: boot.now > 2 and (tmp_path / "late").write_text("here")
    assert udev.patiently((tmp_path / "late").read_text) == "here"
    assert boot.now < 2.2


def test_a_missing_device_fails_as_soon_as_udev_has_finished(boot, tmp_path):
    boot.meanwhile = udev.QUEUE.unlink
    with pytest.raises(FileNotFoundError):
        udev.patiently((tmp_path / "missing").read_text)
    assert boot.now == udev.RETRY_S


def test_a_udev_that_never_finishes_is_given_up_on(boot, tmp_path):
    with pytest.raises(FileNotFoundError):
        udev.patiently((tmp_path / "missing").read_text)
    assert boot.now == pytest.approx(udev.PATIENCE_S, abs=0.2)
