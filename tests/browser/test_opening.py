"""Opening a page: from the cache, before its socket, and after an upgrade."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.pages import PAGES
from benchmarks.slow_link import slow_link
from bundler.__main__ import STATIC, build, stale
from tests.support.server import running

NEVER_CONNECTS = "window.WebSocket = class { close() {} }"
AWAY = "ERR_CONNECTION|ERR_EMPTY|WebSocket"


@pytest.fixture
def package(tmp_path):
    """A copy of the program, whose pages a test may change."""
    ignore = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(STATIC.parents[1], tmp_path / "next/tensionclock", ignore=ignore)


def append(file, text):
    file.write_text(file.read_text(encoding="utf-8") + text, encoding="utf-8")


@pytest.mark.parametrize("wanted", PAGES[:5], ids=lambda it: it.path)
def test_a_second_visit_shows_the_game_from_one_request(sim, visit, wanted):
    sim.command("add")
    with slow_link(urlsplit(sim.url).port, 0) as link:
        box = f"http://127.0.0.1:{link.port}"
        page = visit(box + (urlsplit(sim.link).path if wanted.paired else wanted.path))
        page.goto(box + wanted.path)
        page.evaluate("document.fonts.ready.then(() => null)")
        page.goto("about:blank")

        sim.command("add")
        page.add_init_script(NEVER_CONNECTS)
        link.requests.clear()
        page.goto(box + wanted.path)
        expect(page.locator(wanted.selector)).to_contain_text(wanted.text)
        # A browser fetches an icon when it pleases, and no page waits for it.
        assert [it for it in link.requests if "favicon" not in it] == [wanted.path]
        page.goto("about:blank")


@pytest.mark.parametrize(
    ("source", "addition"),
    [
        ("lib/preact.js", 'document.body.style.order = "7";'),
        ("theme.css", "body { order: 7; }"),
    ],
    ids=["script", "style"],
)
def test_no_page_is_stale_after_an_upgrade(tmp_path, visit, package, source, addition):
    append(package / "web/static" / source, addition)
    build(package / "web/static")

    with running(tmp_path / "saves") as old:
        left_open = [visit(old.url + path, AWAY, gm=old) for path in ("/overlay", "/gm")]
        returning = visit(old.url, AWAY, gm=old)
        for it in PAGES[:5]:
            returning.goto(old.url + it.path)
            expect(returning.locator("body")).to_have_css("order", "0")
        returning.goto("about:blank")

    port, upgraded = str(urlsplit(old.url).port), {"PYTHONPATH": str(package.parent)}
    with running(tmp_path / "saves", "--port", port, env=upgraded) as new:
        returning.go_back()
        expect(returning.locator("body")).to_have_css("order", "7")
        for it in PAGES[:5]:
            returning.goto(new.url + it.path)
            expect(returning.locator("body")).to_have_css("order", "7")
        for page in left_open:
            expect(page.locator("body")).to_have_css("order", "7")


def test_a_restart_with_no_upgrade_keeps_what_was_typed(tmp_path, visit):
    with running(tmp_path) as sim:
        page = visit(sim.url + "/gm#world", AWAY, gm=sim)
        page.get_by_label("New effect").fill("Lantern")
    with (
        page.expect_request_finished(lambda it: it.url == sim.url + "/gm", timeout=60_000),
        running(tmp_path, "--port", str(urlsplit(sim.url).port)) as again,
    ):
        again.command("add_effect", effect="ward", name="Ward", amount=1, unit="days")
        expect(page.get_by_role("button", name="End Ward")).to_be_visible()
        page.get_by_role("button", name="Start", exact=True).click()
        expect(page.get_by_role("button", name="End Lantern")).to_be_visible()


def test_the_check_names_the_bundles_that_an_edit_left_stale(package):
    static = package / "web/static"
    build(static)
    assert stale(static) == []
    append(static / "overlay/page.css", "main { order: 7; }")
    names = stale(static)
    assert "built/overlay.html" in names
    assert all("overlay" in name for name in names)


def test_a_page_also_runs_from_its_sources(sim, visit):
    page = visit(sim.url + "/static/gm.html", gm=sim)
    expect(page.get_by_role("img", name="Dawn")).to_be_visible()
