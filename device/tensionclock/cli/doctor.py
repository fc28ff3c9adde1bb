"""`tensionclock doctor`: what is wrong with this box, and what to do about it."""

from pathlib import Path

import click


@click.command()
@click.option(
    "--config",
    type=click.Path(path_type=Path, readable=False),
    help="The TOML file to check.  [default: the installed box's]",
)
@click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    help="The folder of saves.  [default: the installed box's, or your user's]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, fit to attach to a report.")
@click.pass_context
def doctor(context: click.Context, config: Path | None, data: Path | None, as_json: bool) -> None:
    """Check the board, wiring, power and saves, and say what to mend."""
    from tensionclock.doctor.checks import examine
    from tensionclock.doctor.machine import Machine

    report = examine(context.find_object(Machine) or Machine(), config, data)
    click.echo(report.as_json() if as_json else report.as_text())
    context.exit(0 if report.ok else 1)
