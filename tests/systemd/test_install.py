import os
import shutil
import signal
import subprocess
import time

import pytest

MIGRATES_THEN_DIES = """
import pathlib, sys
def main():
    if "--data" in sys.argv:
        saves = pathlib.Path(sys.argv[sys.argv.index("--data") + 1])
        for path in [*saves.iterdir(), saves / "new-format"]:
            if not path.is_dir():
                path.write_text("migrated")
        sys.exit(1)
"""
BLOCK = "# BEGIN tensionclock\n[all]\ndtparam=spi=on\n# END tensionclock\n"


def append(path, text):
    path.write_text(path.read_text() + text)


def test_a_box_from_fresh_card_through_upgrades_to_removal(card):
    current = card.root / "opt/tensionclock/current"
    config = card.root / "etc/tensionclock/config.toml"
    unit = card.root / "etc/systemd/system/tensionclock.service"
    power_saving = card.root / "etc/NetworkManager/conf.d/tensionclock.conf"
    saves = card.root / "var/lib/tensionclock"
    backups = card.root / "var/backups/tensionclock"
    program = card.clone / "device/tensionclock/cli/main.py"

    # A fresh card waits for its reboot, however often the installer runs.
    assert "reboot is needed" in card.succeeds()
    assert "--groups gpio,spi,i2c,dialout,audio" in card.calls.read_text()
    assert "systemctl enable" in card.calls.read_text()
    assert {"iw", "dnsmasq-base"} <= set(card.calls.read_text().split())
    assert "NetworkManager" not in card.calls.read_text()
    assert "wifi.powersave=2" in power_saving.read_text()
    (journal,) = card.root.glob("etc/systemd/journald.conf.d/*.conf")
    assert journal.name > "40-rpi-volatile-storage.conf"
    assert unit.with_name("tensionclock-country@.service").exists()
    assert card.boot.read_text().startswith(card.BOOT)
    added = card.boot.read_text().removeprefix(card.BOOT).splitlines()
    assert next(line for line in added if not line.startswith("#")) == "[all]"
    assert "dtparam=i2c_arm_baudrate=400000" in added
    assert [path.read_text() for path in backups.rglob("config.txt")] == [card.BOOT]
    assert (card.root / "usr/local/bin/tensionclock").samefile(current / "bin/tensionclock")
    first, before = current.resolve(), card.files("etc", "boot", "var")
    assert "reboot is needed" in card.succeeds()
    assert (current.resolve(), card.files("etc", "boot", "var")) == (first, before)
    assert not {"useradd", "apt-get", "restart"} & set(card.calls.read_text().split())

    # After the reboot it plays, and the installer does not interrupt it.
    (card.root / "run/tensionclock-reboot").unlink()
    assert card.systemctl("restart"), (card.root / "run/journal").read_text()
    assert "already installed and running" in card.succeeds()
    assert not {"stop", "restart"} & set(card.calls.read_text().split())

    # An upgrade.
    (saves / "keepsake").write_text("the bell tolls")
    config.write_text(config.read_text().replace("# port = 8642", "port = 8700"))
    mine = config.read_text()
    append(program, "# newer\n")
    assert "reboot" not in card.succeeds()
    second = current.resolve()
    assert second != first
    assert card.systemctl("is-active")
    assert "<port>8700<" in (card.root / "etc/avahi/services/tensionclock.service").read_text()

    assert not current.with_name("unproven").is_symlink()

    # An upgrade that adds a file, rewrites the unit, the boot block and the saves, and then dies.
    power_saving.unlink()
    before = card.files("etc", "boot")
    program.write_text(MIGRATES_THEN_DIES)
    append(card.clone / "systemd/tensionclock.service", "# newer\n")
    append(card.clone / "systemd/boot.txt", "# newer\n")
    failed = card.install()
    assert failed.returncode == 1
    assert f"Went back to {second.name}, with its settings and saves" in failed.stderr
    assert (current.resolve(), card.files("etc", "boot")) == (second, before)
    assert card.systemctl("is-active")
    assert list(backups.glob("*/saves-after-failure/new-format"))
    assert not (saves / "new-format").exists()
    assert set(second.parent.iterdir()) == {first, second}

    # The same, but the installer is cut off as it starts the new version. The next boot goes back.
    systemctl = card.root / "stand-ins/systemctl"
    whole = systemctl.read_text()
    systemctl.write_text(whole.replace("exec ", '[ "$1" != restart ] || kill -KILL $PPID\nexec '))
    assert card.install().returncode == -signal.SIGKILL
    systemctl.write_text(whole)
    assert not card.systemctl("restart")
    assert (saves / "new-format").exists()
    script = (current.with_name("unproven") / "go-back").resolve()
    (card.root / "run/tensionclock-upgrading").unlink()  # As a reboot does.
    # But not if the box has been played on since, which would lose that play.
    os.utime(saves / "new-format", (time.time() + 600,) * 2)
    subprocess.run(["bash", script, card.root], check=True)
    assert (saves / "new-format").exists()
    assert not current.with_name("unproven").is_symlink()
    os.utime(saves / "new-format")
    for _ in range(2):  # Going back can be cut short too, and is then done again.
        subprocess.run(["bash", script, card.root], check=True)
        assert (current.resolve(), card.files("etc", "boot")) == (second, before)
        assert not (saves / "new-format").exists()
    assert not current.with_name("unproven").is_symlink()
    assert card.systemctl("restart")

    card.succeeds("--uninstall")
    assert not card.systemctl("is-active")
    assert not unit.exists()
    assert not current.parent.exists()
    assert card.boot.read_text() == card.BOOT
    assert ((saves / "keepsake").read_text(), config.read_text()) == ("the bell tolls", mine)

    card.succeeds("--uninstall", "--purge")
    assert not any(card.files("etc", "var", "usr", "opt").values())
    assert not list(card.root.glob("accounts/*tensionclock"))
    assert not list(card.home.iterdir())


@pytest.mark.parametrize("options", [(), ("--uninstall", "--purge")])
def test_a_dry_run_changes_nothing(card, options):
    append(card.boot, BLOCK)
    before = card.files(".")
    assert f"Would write {card.boot}" in card.succeeds("--dry-run", *options)
    assert card.files(".") == before


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_lines_after_the_block_still_apply_to_every_model_once_it_is_gone(card, ending):
    card.boot.write_text(card.BOOT + BLOCK + "gpu_mem=16", newline=ending)
    card.succeeds("--uninstall")
    assert card.boot.read_text() == card.BOOT + "[all]\ngpu_mem=16\n"


def test_a_block_that_lost_its_end_does_not_swallow_the_rest(card):
    append(card.boot, "# BEGIN tensionclock\ngpu_mem=16\n")
    before = card.files(".")
    assert "Fix or delete" in card.install().stderr
    assert card.files(".") == before


def test_a_link_out_of_the_scratch_root_is_refused(card):
    (card.root / "etc").symlink_to(card.home)
    assert "leads out of" in card.install().stderr
    assert not list(card.home.iterdir())


def test_a_scratch_root_never_gets_the_systems_own_commands(card, monkeypatch, tmp_path):
    (card.root / "stand-ins/udevadm").unlink()
    (tmp_path / "bin").mkdir()
    shutil.copy(card.root / "stand-ins/apt-get", tmp_path / "bin/udevadm")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    assert "Skipped under --root: udevadm" in card.install("--uninstall").stderr
    assert not (card.root / "accounts/packages").exists()


def test_a_card_that_is_not_raspberry_pi_os_is_told_so(card):
    card.boot.unlink()
    assert "needs Raspberry Pi OS" in card.install().stderr


@pytest.mark.parametrize("options", [["--purge"], ["--root"], ["--settle", "soon"], ["--force"]])
def test_mistyped_options_point_to_the_help(card, options):
    done = card.install(*options)
    assert (done.returncode, "--help" in done.stderr) == (2, True)
