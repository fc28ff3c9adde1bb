"""The chat commands that Roll20's TableExport script writes."""

import re

from tensionclock.errors import UserError
from tensionclock.importers.drafts import Draft, whole_weight
from tensionclock.importers.markup import from_html

COMMAND = re.compile(r"^[ \t]*!import-table(-item)?[ \t]", re.M)


def read_roll20(text: str, warnings: list[str]) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not (command := COMMAND.match(line)):
            if "import-table" in line:
                warnings.append(f"Line {number} is not a whole command, so it is left out.")
            continue
        parts = [_unescaped(part) for part in re.split(r"\s--", line)[1:]]
        if len(parts) < (2 if command[1] else 1):
            raise UserError(
                f"Line {number} is cut short. Write it as: !import-table-item --Table --Text --1 --"
            )
        draft = drafts.setdefault(parts[0], Draft(parts[0]))
        if command[1]:
            weight = parts[2] if len(parts) > 2 and parts[2] else "1"
            draft.add_weighted(from_html(parts[1]), whole_weight(weight, f"Line {number}"))
    return list(drafts.values())


def _unescaped(part: str) -> str:
    """The script writes the characters that chat would act on as <%%91%%>."""
    part = re.sub(r"<%%(\d{1,5})%%>", lambda code: chr(int(code[1])), part)
    return part.replace("[TABLEEXPORT:ESCAPE]", "--").strip()
