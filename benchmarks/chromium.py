"""The browser that the pages benchmark and the browser tests drive."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, sync_playwright

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """The one named by TENSIONCLOCK_CHROMIUM, or the system's, or else Playwright's own."""
    path = (
        os.environ.get("TENSIONCLOCK_CHROMIUM")
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
    )
    with (
        sync_playwright() as playwright,
        closing(
            playwright.chromium.launch(executable_path=path, args=[*_QUIET, *flags])
        ) as browser,
    ):
        yield browser
