"""JSON and YAML: loaded within limits, and handed to the reader that knows their shape."""

import json
import re

from tensionclock.errors import UserError
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import check_size
from tensionclock.importers.formats import fivetools, foundry
from tensionclock.importers.pages import Page

MAX_DEPTH = 50
MAX_YAML_VALUES = 1_000_000
_TOO_DEEP = "The file is nested too deeply to be a table. Export the table again."
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{"\]]|\[\s*[\[{"]))')
_YAML = re.compile(r"^[ -]{0,8}(?:results|rows|entries):[ ]*(?:$|[\[&*])", re.M)
_COMMENTS = re.compile(r"(?:\s*(?:(?://|#).*\n|/\*[^*]*\*/)){1,50}")


def read_json(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    above = _COMMENTS.match(text)
    comments = above[0] if above and _JSON.match(text, above.end()) else ""
    text = "\n" * comments.count("\n") + text[len(comments) :]
    if not _JSON.match(text) and not (suffix == "json" and text.lstrip().startswith(("{", "["))):
        return None
    page = Page.of(comments, choices)
    page.leave_out(page.lines, "a comment", warn=False)
    return [page, *_read(_load_json(text), choices)]


def read_yaml(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    if suffix not in ("yml", "yaml") and not _YAML.search(text):
        return None
    return _read(_load_yaml(text), choices)


def _read(documents: list[object], choices: Choices) -> list[Page]:
    return fivetools.read(documents, choices) or foundry.read(documents, choices)


def _load_json(text: str) -> list[object]:
    """One document, or one after another as in a NeDB pack."""
    decoder, gap = json.JSONDecoder(strict=False), re.compile(r"\s*")
    documents: list[object] = []
    at = 0
    try:
        while (space := gap.match(text, at)) and space.end() < len(text):
            document, at = decoder.raw_decode(text, space.end())
            documents.append(document)
            check_size(len(documents))
    except json.JSONDecodeError as error:
        raise UserError(
            f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}. "
            "Correct it, or export the table again."
        ) from None
    except RecursionError:
        raise UserError(_TOO_DEEP) from None
    except ValueError:
        raise UserError("The JSON holds a number that is far too long. Remove it.") from None
    return documents


def _load_yaml(text: str) -> list[object]:
    """Built from the parser's events, so that an alias is never expanded and "no" stays a word."""
    import yaml

    documents: list[object] = []
    open_nodes: list[list[object]] = [documents]
    check_size(len(re.findall(r"^[ -]*range:", text, re.M)))
    try:
        events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for number, event in enumerate(events):
            if number > MAX_YAML_VALUES:
                raise UserError("The YAML has over a million values. Split it into smaller files.")
            if isinstance(event, yaml.ScalarEvent):
                null = not event.style and event.value in ("", "~", "null")
                open_nodes[-1].append(None if null else event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append([])
                if len(open_nodes) > MAX_DEPTH:
                    raise UserError(_TOO_DEEP)
            elif isinstance(event, yaml.CollectionEndEvent):
                items = open_nodes.pop()
                pairs = zip(map(str, items[::2]), items[1::2], strict=False)
                is_mapping = isinstance(event, yaml.MappingEndEvent)
                open_nodes[-1].append(dict(pairs) if is_mapping else items)
            elif isinstance(event, yaml.AliasEvent):
                raise UserError(
                    "The YAML uses aliases (*name). Write them out in full, or use JSON."
                )
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise UserError(
            f"The YAML is broken{where}. Correct it, or export the table again."
        ) from None
    return documents
