import importlib
import tempfile
import time
from pathlib import Path

import click

from reliability.harness import Failure
from virtual_pi import SCENARIOS
from virtual_pi.cards import Cards


def _passes(name: str, cards: Cards, seed: int) -> bool:
    began = time.monotonic()
    click.echo(name)
    try:
        for line in importlib.import_module(f"virtual_pi.scenarios.{name}").run(cards, seed):
            click.echo(f"  {line}")
    except Failure as failure:
        click.echo(f"  FAILED: {failure}")
        return False
    click.echo(f"  Passed in {time.monotonic() - began:.0f} s.")
    return True


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(SCENARIOS))
@click.option("--seed", default=1, show_default=True, help="Chooses the moments of power cuts.")
def main(names: tuple[str, ...], seed: int) -> None:
    """Install the box in a virtual machine, and run every scenario there, or those named."""
    with tempfile.TemporaryDirectory(prefix="tensionclock-") as folder:
        cards = Cards(Path(folder))
        failed = [name for name in names or SCENARIOS if not _passes(name, cards, seed)]
    if failed:
        raise click.ClickException(f"Failed with seed {seed}: {', '.join(failed)}")


if __name__ == "__main__":
    main(prog_name="scripts/virtual-pi")
