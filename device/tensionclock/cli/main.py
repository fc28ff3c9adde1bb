"""The `tensionclock` command. Each subcommand imports what it needs when it runs."""

import logging
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import click

from tensionclock.app.interpreter import expect_imports
from tensionclock.cli.doctor import doctor
from tensionclock.cli.overflow import overflow
from tensionclock.cli.pod import pod
from tensionclock.cli.self_test import self_test
from tensionclock.cli.tables import tables
from tensionclock.errors import Mistake

Function = Callable[..., None]

config_option = click.option(
    "--config",
    type=click.Path(path_type=Path),
    help="A TOML file of pins, parts and options.",
)
data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    help="The folder for saves.  [default: your user's data folder]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def box_options(function: Function) -> Function:
    for option in (
        click.option("--no-browser", is_flag=True, help="Do not open the simulator's page."),
        config_option,
        data_option,
        click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one."),
        click.option("--host", help="The address to listen on."),
    ):
        function = option(function)
    return function


def _launch(**options: Any) -> None:
    expect_imports()
    from tensionclock.app.launch import Launch

    Launch(**options).run()


@click.group()
@click.version_option(package_name="tensionclock")
def cli() -> None:
    """A box that keeps time and tension at a role-playing table."""


@cli.command()
@box_options
def sim(**options: Any) -> None:
    """Run the whole box on simulated hardware, in a browser."""
    _launch(simulated=True, **options)


@cli.command()
@box_options
def run(**options: Any) -> None:
    """Run the box on a Raspberry Pi."""
    _launch(simulated=False, **options)


@cli.command()
@json_option
@click.option("--samples", type=click.IntRange(10, 100_000), default=1000, show_default=True)
@click.option("--idle-seconds", type=click.FloatRange(0.1, 3600), default=10.0, show_default=True)
def bench(as_json: bool, samples: int, idle_seconds: float) -> None:
    """Measure this machine: latency, memory, idle CPU and start-up."""
    from tensionclock.bench.report import report

    click.echo(report(samples, idle_seconds, as_json))


for command in (doctor, self_test, tables, overflow, pod):
    cli.add_command(command)


def _leave(*_: object) -> NoReturn:
    sys.exit(0)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    signal.signal(signal.SIGINT, _leave)
    signal.signal(signal.SIGTERM, _leave)
    try:
        cli(prog_name="tensionclock")
    except Mistake as mistake:
        sys.exit(str(mistake))
