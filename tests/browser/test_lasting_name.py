"""A pairing outlasts a change of the box's address, if the browser can find the box's name."""

import socket
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import chromium
from tests.support.server import running

NAME = f"{socket.gethostname().split('.')[0]}.local".lower()
ASK = "Ask to be the GM's"


@contextmanager
def phone(name_leads_to, cookies=()):
    with chromium(f"--host-resolver-rules=MAP {NAME} {name_leads_to}") as browser:
        context = browser.new_context()
        context.add_cookies(cookies)
        yield context.new_page()


def test_one_pairing_serves_at_a_new_address(tmp_path):
    with running(tmp_path, "--host", "127.0.0.2") as sim, phone("127.0.0.2") as page:
        port = urlsplit(sim.url).port
        page.goto(f"{sim.url}/gm")
        page.wait_for_url(f"http://{NAME}:{port}/gm")
        page.goto(sim.link.replace("127.0.0.2", NAME))
        cookies = page.context.cookies()
    moved = running(tmp_path, "--host", "127.0.0.3", "--port", str(port))
    with moved as sim, phone("127.0.0.3", cookies) as page:
        page.goto(f"{sim.url}/gm#more")
        expect(page.get_by_role("region", name="Devices")).to_contain_text(
            "This device", timeout=15_000
        )
        assert page.url == f"http://{NAME}:{port}/gm#more"


@pytest.mark.parametrize(
    "name_leads_to", ["~NOTFOUND", "127.0.0.3"], ids=["nowhere", "another box"]
)
def test_the_console_stays_if_the_name_does_not_lead_to_this_box(tmp_path, name_leads_to):
    with running(tmp_path / "ours", "--host", "127.0.0.2") as sim:
        other = ("--host", "127.0.0.3", "--port", str(urlsplit(sim.url).port))
        with running(tmp_path / "theirs", *other), phone(name_leads_to) as page:
            ending = "requestfailed" if name_leads_to == "~NOTFOUND" else "request"
            with page.expect_event(ending, lambda request: NAME in request.url):
                page.goto(f"{sim.url}/gm")
            page.wait_for_load_state("networkidle")
            page.get_by_role("button", name=ASK).click()
            expect(page.get_by_text("Your code")).to_be_visible(timeout=15_000)
            assert page.url == f"{sim.url}/gm"
