"""`tensionclock self-test`."""

from pathlib import Path

import click

INSTALLED_CONFIG = Path("/etc/tensionclock/config.toml")
INSTALLED_DATA = Path("/var/lib/tensionclock")


@click.command("self-test")
@click.option(
    "--config",
    type=click.Path(path_type=Path),
    help="The TOML file to test and mend.  [default: the installed box's]",
)
@click.option(
    "--data",
    type=click.Path(path_type=Path),
    help="The folder for saves.  [default: the installed box's, or your user's]",
)
def self_test(config: Path | None, data: Path | None) -> None:
    """Check each button, pixel, the screen and the sound, and mend the configuration."""
    import asyncio
    import signal

    from tensionclock.app.launch import default_data
    from tensionclock.app.terminal_self_test import run_in_terminal
    from tensionclock.drivers import pi
    from tensionclock.errors import Mistake

    try:
        pi.require_pi()
    except Mistake:
        raise Mistake(
            "This computer is not a Raspberry Pi, so it has no wiring to test. "
            "Run `tensionclock sim`, hold SCALE and choose Self-test to try it in a browser."
        ) from None
    if config is None and INSTALLED_CONFIG.exists():
        config = INSTALLED_CONFIG
    data = data or (INSTALLED_DATA if config == INSTALLED_CONFIG else default_data())
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Leaving is not passing.
    # Made absolute now, because lgpio changes the working directory.
    test = run_in_terminal(config and config.absolute(), data.absolute(), pi.PiBuses(), click.echo)
    if not asyncio.run(test):
        raise SystemExit(1)
