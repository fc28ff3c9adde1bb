"""The chat commands that Roll20's TableExport script writes."""

import re

from tensionclock.errors import UserError
from tensionclock.importers.choices import Choices
from tensionclock.importers.drafts import NO_WEIGHT, Draft, whole_weight
from tensionclock.importers.pages import Page
from tensionclock.importers.text.markup import from_html

_COMMAND = re.compile(r"^[ \t]*!import-table(-item)?[ \t]", re.M)


def read(text: str, suffix: str, choices: Choices) -> list[Page] | None:
    if not _COMMAND.search(text):
        return None
    page = Page.of(text, choices)
    drafts: dict[str, Draft] = {}
    for number, line in page.lines.items():
        if not (command := _COMMAND.match(line)):
            page.leave_out([number], "not a whole command", warn="--" in line or "import-" in line)
            continue
        parts = [_unescaped(part) for part in re.split(r"\s--", line)[1:]]
        if len(parts) < (2 if command[1] else 1):
            raise UserError(
                f"Line {number} is cut short. Write it as: !import-table-item --Table --Text --1 --"
            )
        draft = drafts.setdefault(parts[0], Draft(parts[0]))
        written = parts[2] if len(parts) > 2 and parts[2] else "1"
        if not command[1]:
            draft.lines.add(number)
        elif weight := whole_weight(written, f"Line {number}"):
            draft.add_weighted(from_html(parts[1]), [number], weight)
        else:
            page.leave_out([number], NO_WEIGHT)
    page.drafts = list(drafts.values())
    return [page]


def _unescaped(part: str) -> str:
    """The script writes the characters that chat would act on as <%%91%%>."""
    part = re.sub(r"<%%(\d{1,5})%%>", lambda code: chr(int(code[1])), part)
    return part.replace("[TABLEEXPORT:ESCAPE]", "--").strip()
