"""`tensionclock self-test`."""

import signal
from pathlib import Path

import click

from tensionclock.cli import options


@click.command("self-test")
@options.config(help="The TOML file to test and fix." + options.INSTALLED)
@options.data(help="The folder for saves." + options.INSTALLED_OR_OWN)
def self_test(config: Path | None, data: Path | None) -> None:
    """Check each button, pixel and other part, and fix the configuration."""
    import asyncio

    from tensionclock.app.terminal_self_test import run_in_terminal
    from tensionclock.drivers import pi
    from tensionclock.locations import INSTALLED_CONFIG, INSTALLED_DATA, default_data

    pi.require_pi(
        otherwise="it has no wiring to test. "
        "Run `tensionclock sim`, hold SCALE, and choose Set-up, then Self-test, to try it."
    )
    if config is None and INSTALLED_CONFIG.exists():
        config = INSTALLED_CONFIG
    data = data or (INSTALLED_DATA if config == INSTALLED_CONFIG else default_data())
    # Unlike elsewhere, Ctrl-C must not exit with 0: that would read as a pass.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Made absolute now, because lgpio changes the working directory.
    test = run_in_terminal(config and config.absolute(), data.absolute(), pi.PiBuses(), click.echo)
    if not asyncio.run(test):
        raise SystemExit(1)
