"""What a page's HTML holds, and what a browser may keep."""

import gzip
import json
import urllib.request
from html.parser import HTMLParser

import pytest

from bundler import constants
from tensionclock.web.pages import STATIC
from tests.support.server import running

HOSTILE = "</script><!--<script>{}"
PAGES = ("/", "/overlay", "/gm", "/sim", "/docs")


class Page(HTMLParser):
    def __init__(self, sim, path, *, gm):
        super().__init__()
        self.files, self.preloaded, self._in_data = [], None, False
        self.feed(sim.call("GET", path, gm=gm)[1].decode())

    def handle_starttag(self, tag, attrs):
        self.files += [value for name, value in attrs if name in ("src", "href")]
        self._in_data = ("id", "preloaded") in attrs

    def handle_data(self, data):
        if self._in_data:
            self.preloaded, self._in_data = json.loads(data), False


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    with running(tmp_path_factory.mktemp("saves")) as sim:
        sim.command("rename_campaign", name=HOSTILE)
        sim.next_faces(1)
        sim.command("roll")
        yield sim


def fetch(sim, path, **headers):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(sim.url + path, headers=headers)) as response:
        return response.headers, response.read()


@pytest.mark.parametrize("path", ["/", "/overlay"])
@pytest.mark.parametrize("gm", [False, True])
def test_a_public_page_holds_only_the_player_view_whoever_asks(sim, path, gm):
    assert Page(sim, path, gm=gm).preloaded == {"/api/live": sim.get("/api/state")}


def test_the_console_holds_the_gm_view_only_for_the_gm(sim):
    view = sim.get("/api/gm/state")
    assert (view["campaign"], len(view["pending"])) == (HOSTILE, 1)
    assert Page(sim, "/gm", gm=True).preloaded == {"/api/gm/live": view}
    assert Page(sim, "/gm", gm=False).preloaded == {}


def test_the_simulator_holds_its_outputs_only_for_the_gm(sim):
    assert Page(sim, "/sim", gm=True).preloaded["/api/sim/live"]["screen"]
    unpaired = {"/api/live": sim.get("/api/state"), "/api/sim/live": None}
    assert Page(sim, "/sim", gm=False).preloaded == unpaired


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_never_kept_and_its_three_files_are_kept_for_ever(sim, path):
    assert fetch(sim, path)[0]["Cache-Control"] == "no-store"
    files = Page(sim, path, gm=False).files
    assert len(files) == 3
    for file in files:
        headers, packed = fetch(sim, file, **{"Accept-Encoding": "gzip"})
        assert "immutable" in headers["Cache-Control"]
        assert gzip.decompress(packed) == fetch(sim, file)[1]


@pytest.mark.parametrize("name", ["theme.css", "lib/api.js", "favicon.svg", "built/gm.html"])
def test_a_file_with_no_hash_in_its_name_is_served_but_never_kept(sim, name):
    headers, body = fetch(sim, f"/static/{name}")
    assert (headers["Cache-Control"], body) == ("no-store", (STATIC / name).read_bytes())


def test_the_pages_have_todays_constants():
    written = (STATIC / "lib/constants.js").read_text(encoding="utf-8")
    assert written == constants.module(), "Run scripts/bundle."
