import subprocess
import sys

import click

BENCHMARKS = ("latency", "loaded", "footprint", "idle_pi", "campaign", "limits", "pages")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
def main(names: tuple[str, ...]) -> None:
    """Measure the box beside its references: by every benchmark, or by those named."""
    for name in names or BENCHMARKS:
        # Each has a process of its own, so that none warms up or slows down the next.
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            raise click.ClickException(f"The {name} benchmark did not finish.")


if __name__ == "__main__":
    main()
