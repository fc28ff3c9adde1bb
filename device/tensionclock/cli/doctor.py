"""`tensionclock doctor`: what is wrong with this box, and what to do about it."""

from pathlib import Path

import click

from tensionclock.cli import options


@click.command()
@options.config(type=options.UNCHECKED_PATH, help="The TOML file to check." + options.INSTALLED)
@options.data(type=options.UNCHECKED_PATH, help="The folder of saves." + options.INSTALLED_OR_OWN)
@options.json(help="Print JSON, fit to attach to a report.")
@click.pass_context
def doctor(context: click.Context, config: Path | None, data: Path | None, as_json: bool) -> None:
    """Check the board, wiring, power and saves, and say what to fix."""
    from tensionclock.doctor.checks import run_checks
    from tensionclock.doctor.machine import Machine

    report = run_checks(context.find_object(Machine) or Machine(), config, data)
    click.echo(report.as_json() if as_json else report.as_text())
    context.exit(0 if report.ok else 1)
