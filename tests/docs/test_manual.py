"""The manual holds together: no dead link, no lost page, no unnamed command."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

from tensionclock.engine.catalogue import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("hardware/**/*.md"))]


def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def links(page):
    """The file and the anchor of each relative link or picture."""
    for token in tokens(page):
        urls = [token.attrs[key] for key in ("href", "src") if key in token.attrs]
        if token.type.startswith("html"):
            urls += re.findall(r"""(?:href|src)=["']([^"']+)""", token.content)
        for url in map(urlsplit, urls):
            if not (url.scheme or url.netloc):
                target = (page.parent / unquote(url.path)).resolve() if url.path else page
                yield target, unquote(url.fragment)


def anchors(page):
    found = tokens(page)
    titles = (found[i + 1].content for i, it in enumerate(found) if it.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def resolves(target, anchor):
    if not (target.exists() and target.is_relative_to(ROOT)):
        return False
    return not anchor or target.suffix != ".md" or anchor in anchors(target)


def test_every_link_and_picture_resolves():
    found = [(page, *link) for page in PAGES for link in links(page)]
    assert found
    dead = [f"{page.name}: {to.name}#{at}" for page, to, at in found if not resolves(to, at)]
    assert dead == []


def test_every_page_is_reached_from_the_readme():
    reached, waiting = set(), [README]
    while waiting:
        if (page := waiting.pop()) not in reached:
            reached.add(page)
            waiting += [to for to, _ in links(page) if to.suffix == ".md" and to.exists()]
    assert [str(page.relative_to(ROOT)) for page in PAGES if page not in reached] == []


def test_every_command_is_named_in_the_api_page():
    spans = (it.content for it in tokens(ROOT / "docs" / "api.md") if it.type == "code_inline")
    assert set(COMMANDS) - {span.split()[0] for span in spans} == set()
