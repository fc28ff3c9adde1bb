"""A real Chromium on the real simulator. A console error or a request elsewhere fails the test."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import chromium
from tests.browser.sim_page import SimPage

LAPTOP = {"viewport": {"width": 1366, "height": 850}}


@pytest.fixture(scope="module")
def browser():
    """One per module: while Playwright runs, no other asyncio loop can start in this thread."""
    expect.set_options(timeout=15_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Open a URL in a fresh browser. `excused` matches console errors that the test provokes.

    `gm` is a simulator to pair with first. `page.loading` holds the requests under way.
    """
    contexts, faults = [], []

    def open_page(url, excused=None, script=None, gm=None, **device):
        def logged(message):
            if message.type == "error" and not (excused and re.search(excused, message.text)):
                faults.append(f"console: {message.text} ({message.location['url']})")

        def requested(request):
            if urlsplit(request.url).netloc != urlsplit(url).netloc:
                faults.append(f"another origin: {request.url}")

        contexts.append(browser.new_context(**LAPTOP | device))
        if gm:
            contexts[-1].request.get(gm.link, max_redirects=0)
        page = contexts[-1].new_page()
        page.loading = loading = set()
        page.on("request", lambda request: loading.add(request))
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: loading.discard(request))
        page.on("console", logged)
        page.on("pageerror", lambda error: faults.append(f"uncaught: {error}"))
        page.on("request", requested)
        page.on("websocket", requested)
        if script:
            page.add_init_script(script)
        page.goto(url)
        # A page draws the game before its socket opens, and hears no news until then.
        expect(page.locator(".connecting")).to_have_count(0)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def box(sim, visit):
    """The simulator page on a laptop, paired and live."""
    return SimPage(visit(sim.link), sim)
