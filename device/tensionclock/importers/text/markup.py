"""Reduces the HTML or Markdown of one entry to readable text."""

import html
import re
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from tensionclock.importers.text.links import without_links
from tensionclock.rules.words import MAX_TEXT

MAX_MARKS = 200_000
"""In a file. The parsers take some microseconds over each tag, star and the like."""
_MAX_MARKED_UP = 10 * MAX_TEXT
_BLOCKS = "p|div|br|hr|li|ul|ol|tr|table|h1|h2|h3|h4|h5|h6|blockquote|section|dt|dd"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|img|sub|sup|small|big|code|pre|mark|del|ins|abbr|center|dl|"
    "tbody|thead|tfoot|caption|figure|figcaption|details|summary|article|aside|header|footer"
)
_GAPS = dict.fromkeys(_BLOCKS.split("|"), "\n") | {"td": " ", "th": " "}
_ATTRIBUTES = r"""(?:[^<>"']|(?<=[= ])"[^<"]*"|(?<=[= ])'[^<']*')*+"""
# Any entry may be plain text, so "<name>", "a<b" and "salt&notes" are escaped before parsing.
# That also spares the parser unclosed tags, on which it takes quadratic time.
_NOT_HTML = re.compile(
    rf"<(?!/?(?:{_BLOCKS}|t[dh]|(?:{_INLINE})(?=[^<>]*=|\s*/?>))(?:\s{_ATTRIBUTES}|/)?>"
    rf"|(?:script|style)(?:\s{_ATTRIBUTES})?>[^<]*</|/(?:script|style)>|!--[^<>]*-->)"
    r"|&(?!#?\w{1,30};)",
    re.I,
)
_MARKDOWN = MarkdownIt("zero", {"html": True})
_MARKDOWN.enable(["escape", "backticks", "emphasis", "entity", "html_inline"])
_TIMES = re.compile(r"(?<=[^\W_]|\))\*(?=[^\W_]|\()")


class _VisibleText(HTMLParser):
    text = ""
    hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.text += _GAPS.get(tag, "")
        self.hidden = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self.text += _GAPS.get(tag, "")
        self.hidden = False

    def handle_data(self, data: str) -> None:
        self.text += "" if self.hidden else data


def from_html(text: str) -> str:
    return _visible(without_links(text[:_MAX_MARKED_UP]))


def from_markdown(text: str) -> str:
    text = without_links(text[:_MAX_MARKED_UP])
    if markup_count(text):
        # People write "**Rats **" and "**1:**Rats", which Markdown does not count as bold.
        text = text.replace("**", "", text.count("**") // 2 * 2)
        # It would take the stars in "1d6*10 gp or 1d4*5 sp" for emphasis, so they are hidden.
        text = _MARKDOWN.renderInline(_TIMES.sub("\x01", text)).replace("\x01", "*")
    return _visible(text)


def markup_count(text: str) -> int:
    """How often the Markdown parser would stop in this text, which is what its time depends on."""
    marked = any(mark in text for mark in "\\`*_")
    return sum(map(text.count, "!#$%&*+-:<=>@[\\]^_`{}~")) if marked else 0


def _visible(text: str) -> str:
    if "<" in text or "&" in text:
        parser = _VisibleText()
        parser.feed(_NOT_HTML.sub(lambda mark: html.escape(mark[0]), text))
        parser.close()
        text = parser.text
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
