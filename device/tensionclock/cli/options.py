"""The options and argument types that several commands share."""

from functools import partial
from pathlib import Path

import click

UNCHECKED_PATH = click.Path(path_type=Path, readable=False)
"""For a command that says in its own words what is wrong with a file."""

config = partial(click.option, "--config", type=click.Path(path_type=Path))
data = partial(click.option, "--data", type=click.Path(path_type=Path))
json = partial(click.option, "--json", "as_json", is_flag=True, help="Print JSON.")
INSTALLED = "  [default: the installed box's]"
INSTALLED_OR_OWN = "  [default: the installed box's, or your user's]"
