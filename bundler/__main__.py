"""Writes web/static/built: for each page its HTML, one script and one style sheet.

A source page, such as gm.html, names its folder's main.js and styles.css. Its built copy names
their bundles, whose addresses hold a hash of their content. So a browser may keep a bundle for
ever, and the HTML, which it never keeps, leads it to new ones after an upgrade.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import click

from bundler import constants

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "device/tensionclock/web/static"

PAGES = {
    "index.html": "players",
    "gm.html": "gm",
    "overlay.html": "overlay",
    "sim.html": "sim",
    "docs.html": "docs",
}
"""Each page, and the folder of its sources."""

_ESBUILD = [
    str(ROOT / "node_modules/.bin/esbuild"),
    "--bundle",
    "--minify",
    "--format=esm",
    # The first with AbortSignal.timeout, which the pages use.
    "--target=chrome103,firefox100,safari16",
    "--loader:.woff2=file",
    "--loader:.svg=copy",
    "--entry-names=[name]-[hash]",
    "--banner:js=/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */",
    "--log-level=warning",
    "--outdir=built/hashed",
]


def build(static: Path) -> None:
    """Rewrite the generated files in a folder of sources."""
    (static / "lib/constants.js").write_text(constants.module(), encoding="utf-8")
    shutil.rmtree(static / "built", ignore_errors=True)
    entries = [f"{it}={it}/{file}" for it in PAGES.values() for file in ("main.js", "styles.css")]
    with tempfile.NamedTemporaryFile() as report:
        command = [*_ESBUILD, f"--metafile={report.name}", "favicon.svg", *entries]
        if subprocess.call(command, cwd=static):
            raise click.ClickException("Correct the error above, and run scripts/bundle again.")
        outputs = json.loads(Path(report.name).read_bytes())["outputs"]
    bundles = {it["entryPoint"]: name for name, it in outputs.items() if "entryPoint" in it}
    for page in PAGES:
        html = (static / page).read_text(encoding="utf-8")
        for source, bundle in bundles.items():
            html = html.replace(f'"/static/{source}"', f'"/static/{bundle}"')
        (static / "built" / page).write_text(html, encoding="utf-8")


def _contents(folder: Path) -> set[tuple[Path, bytes]]:
    return {(it.relative_to(folder), it.read_bytes()) for it in folder.rglob("*.*") if it.is_file()}


def stale(static: Path) -> list[str]:
    """The generated files that a build would change, add or remove."""
    with tempfile.TemporaryDirectory() as folder:
        fresh = shutil.copytree(static, Path(folder) / "static")
        build(fresh)
        return sorted({path.as_posix() for path, _ in _contents(static) ^ _contents(fresh)})


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if anything is stale.")
def main(check: bool) -> None:
    """Bundle the pages."""
    if not check:
        build(STATIC)
    elif names := stale(STATIC):
        raise click.ClickException(
            f"Out of date: {', '.join(names)}. Run scripts/bundle, and commit what it writes."
        )


if __name__ == "__main__":
    main()
