"""`tensionclock overflow replay`: run the detector over a recorded trace."""

import json
from pathlib import Path

import click

from tensionclock.errors import Mistake


@click.command()
@click.argument("trace", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def replay(trace: Path, as_json: bool) -> None:
    """Find the stones and pours in TRACE, a time_s,grams CSV of up to 16 MB."""
    from tensionclock.box.weighing.trace_file import read_trace
    from tensionclock.rules.words import counted
    from tensionclock.sensing.detector import Detector, final_events

    readings = read_trace(trace)
    span = readings[-1][0] - readings[0][0]
    if span < 1:
        raise Mistake(
            f"{trace} lasts under a second, and the first is not used. Record for longer."
        )
    detector = Detector()
    heard = [event for reading in readings for event in detector.feed(*reading)]
    events = final_events(heard + detector.finish())
    if as_json:
        found = [
            {"kind": kind, "start_s": round(start, 2), "end_s": round(end, 2), "grams": round(g, 2)}
            for kind, start, end, g in events
        ]
        click.echo(json.dumps({"events": found}, indent=2))
        return
    for event in events:
        click.echo(f"{event.start_s:8.1f} s  {event.kind:<8}  {event.grams:+z8.1f} g")
    click.echo(f"{counted(len(events), 'event')} in {span:.0f} s.")
