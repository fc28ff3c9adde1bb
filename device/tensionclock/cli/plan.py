"""`tensionclock overflow plan`: try a pair of bowls before any water is poured."""

import json
import textwrap
from typing import Any

import click

_SHAPE = click.Choice(["tapered", "straight", "round"])


@click.command()
@click.option("--vessel", required=True, metavar="SIZE", help="Rim diameter x height: 24x11cm.")
@click.option("--boat", required=True, metavar="SIZE", help="Rim diameter x height: 6x2.75in.")
@click.option("--boat-mass", required=True, metavar="MASS", help="The empty Boat: 400g, 14oz.")
@click.option("--vessel-shape", type=_SHAPE, help="Default: tapered.")
@click.option("--boat-shape", type=_SHAPE, help="Default: tapered.")
@click.option("--fill", metavar="DEPTH", help="Without the Boat. Default: the published ceiling.")
@click.option("--stone", metavar="MASS", help="One stone. Default: 8g.")
@click.option("--pour", metavar="VOLUME", help="One pour. Default: 30ml.")
@click.option("--players", type=int, help="Default: 4.")
@click.option("--stones", type=int, help="Stones for each player. Default: enough.")
@click.option("--glass", metavar="VOLUME", help="Water for each player. Default: enough.")
@click.option("--resolve", type=int, metavar="PERCENT", help="Tests that are stones. Default: 50.")
@click.option("--salt", is_flag=True, help="Play with brine.")
@click.option(
    "--aground-sinks/--aground-plays-on", default=True, help="Whether touching bottom is sinking."
)
@click.option("--length", metavar="TESTS", help="The game you want: 40 (the default), 3h, 90min.")
@click.option("--units", type=click.Choice(["metric", "inches"]), help="Default: the Vessel's.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def plan(as_json: bool, **options: Any) -> None:
    """Work out the fill line, the length of the game and each ending's chance."""
    import msgspec

    from tensionclock.planner import planning
    from tensionclock.planner.setup import Setup

    found = planning.plan(Setup(**{name: it for name, it in options.items() if it is not None}))
    if as_json:
        fields = msgspec.to_builtins(found)
        del fields["drawing"], fields["facts"]
        click.echo(json.dumps(fields, indent=2))
        return
    for label, value in found.facts:
        click.echo(f"{label:<24}{value}")
    for advice in found.advice:
        click.echo("\n" + textwrap.fill(advice, 79))
