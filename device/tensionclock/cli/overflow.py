"""`tensionclock overflow`: the planner, and the detector on a recorded trace."""

import json
import textwrap
from pathlib import Path
from typing import Any

import click

from tensionclock.cli import options
from tensionclock.errors import UserError

_MISSED_START = (
    "The weight was already moving in the trace's first second, so a move there may be short or "
    "missing. Start recording before the first move."
)
_SHAPE = click.Choice(["tapered", "straight", "round"])


@click.group()
def overflow() -> None:
    """Plan a game of Overflow, or replay recorded weights."""


@overflow.command()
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
@options.json()
def plan(as_json: bool, **given: Any) -> None:
    """Work out the fill line, the length of the game and each ending's chance."""
    import msgspec

    from tensionclock.planner import planning
    from tensionclock.planner.setup import Setup

    found = planning.plan(Setup(**{name: it for name, it in given.items() if it is not None}))
    if as_json:
        fields = msgspec.to_builtins(found)
        del fields["drawing"], fields["facts"]
        click.echo(json.dumps(fields, indent=2))
        return
    for label, value in found.facts:
        click.echo(f"{label:<24}{value}")
    for advice in found.advice:
        click.echo("\n" + textwrap.fill(advice, 79))


@overflow.command()
@click.argument("trace", type=options.UNCHECKED_PATH)
@options.json()
def replay(trace: Path, as_json: bool) -> None:
    """Find the stones and pours in TRACE, a time_s,grams CSV of up to 16 MB."""
    from tensionclock.box.weighing.trace_file import read_trace
    from tensionclock.rules.words import counted
    from tensionclock.sensing.detector import Detector, final_events, missed_start

    readings = read_trace(trace)
    span = readings[-1][0] - readings[0][0]
    if span < 1:
        raise UserError(
            f"{trace} lasts under a second, and the first is not used. Record for longer."
        )
    detector = Detector()
    events = [event for reading in readings for event in detector.feed(*reading)]
    events = final_events(events + detector.finish())
    warnings = [_MISSED_START] if missed_start(readings, events) else []
    if as_json:
        found = [
            {"kind": kind, "start_s": round(start, 2), "end_s": round(end, 2), "grams": round(g, 2)}
            for kind, start, end, g, *_ in events
        ]
        click.echo(json.dumps({"events": found, "warnings": warnings}, indent=2))
        return
    for event in events:
        click.echo(f"{event.start_s:8.1f} s  {event.kind:<8}  {event.grams:+z8.1f} g")
    click.echo(f"{counted(len(events), 'event')} in {span:.0f} s.")
    for warning in warnings:
        click.echo(textwrap.fill(warning, 79))
