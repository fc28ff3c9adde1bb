import importlib
import tempfile
import time
from pathlib import Path

import click

from reliability import STRESS_TESTS
from reliability.harness import Failure


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(STRESS_TESTS))
@click.option("--small", is_flag=True, help="The size that the tests run.")
@click.option("--seed", default=1, show_default=True)
def main(names: tuple[str, ...], small: bool, seed: int) -> None:
    """Try to break the box: by every stress test, or by those named."""
    failed = []
    for name in names or STRESS_TESTS:
        began = time.monotonic()
        with tempfile.TemporaryDirectory(prefix="tensionclock-") as folder:
            try:
                module = importlib.import_module(f"reliability.{name}")
                lines = module.run(Path(folder), full=not small, seed=seed)
            except Failure as failure:
                failed.append(name)
                lines = [f"FAILED: {failure}"]
        click.echo("\n  ".join([f"{name} ({time.monotonic() - began:.0f} s)", *lines]))
    if failed:
        raise click.ClickException(f"Failed with seed {seed}: {', '.join(failed)}")


if __name__ == "__main__":
    main()
