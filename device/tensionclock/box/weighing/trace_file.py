"""Reads a `time_s,grams` trace, however a logger or a spreadsheet saved it."""

import csv
import re
from pathlib import Path

from tensionclock.encoding import decode
from tensionclock.errors import UserError

MAX_BYTES = 16_000_000
_REMEDY = "A trace is a CSV file with the columns time_s and grams."
_TIME = re.compile(r"(time|t|elapsed)(s|sec|secs|seconds)?|seconds")
_GRAMS = re.compile(r"(weight|mass)(g|grams)?|grams?|g")
_NUMBER = re.compile(r"([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?)[sg]?", re.IGNORECASE)
_SEPARATORS = (";", "\t", "|", ",", " ")


def read_trace(path: Path) -> list[tuple[float, float]]:
    lines = _text(path).split("\n")
    first, separator, columns = _layout(lines)
    readings: list[tuple[float, float]] = []
    heading = _cells(lines[first - 1], separator) if first else []
    for number, line in enumerate(lines[first:], first + 1):
        cells = _cells(line, separator)
        if not any(cells) or cells == heading or cells[0].startswith("#"):
            continue
        where = f"Line {number} of the trace ({line.strip()[:40]!a})"
        if separator == "," and any(cells[len(heading) or 2 :]):
            raise UserError(f"{where} has too many cells. Write decimals with a point.")
        time, weight = (cells[i] if i < len(cells) else "" for i in columns)
        seconds, grams = _number(time), _number(weight)
        if seconds is not None and weight.lower() in ("", "nan"):
            continue  # The sensor missed a reading.
        if seconds is None or grams is None:
            raise UserError(f"{where} is not a time and a weight. Correct or delete it.")
        if readings and seconds < readings[-1][0]:
            raise UserError(f"{where} goes back in time. Sort by time_s, or split the recordings.")
        readings.append((seconds, grams))
    if not readings:
        raise UserError(f"The trace has no readings. {_REMEDY}")
    return readings


def _text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"The trace is over {MAX_BYTES // 1_000_000} MB. Replay it in parts.")
    return decode(data, _REMEDY).text


def _layout(lines: list[str]) -> tuple[int, str, tuple[int, int]]:
    """Where the readings begin, what parts their cells, and which cells are time and weight."""
    for index, line in enumerate(lines[:50]):
        for separator in _SEPARATORS:
            names = [re.sub(r"[\W_]", "", cell.lower()) for cell in _cells(line, separator)]
            times = [i for i, name in enumerate(names) if _TIME.fullmatch(name)]
            weights = [i for i, name in enumerate(names) if _GRAMS.fullmatch(name)]
            title = separator == " " and len(names) > 2
            if times and weights and not title and not line.startswith("#"):
                return index + 1, separator, (times[0], weights[0])
    # Other headings may mean other units, so only bare numbers are taken on trust.
    line = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    for separator in _SEPARATORS:
        cells = _cells(line, separator)
        if len(cells) == 2 and all(_number(cell) is not None for cell in cells):
            return 0, separator, (0, 1)
    start = f"begins with {line.strip()[:40]!a}" if line else "has no readings"
    raise UserError(f"The trace {start}. {_REMEDY}")


def _cells(line: str, separator: str) -> list[str]:
    try:
        row = next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return [line]
    return [cell.strip() for cell in row]


def _number(cell: str) -> float | None:
    text = re.sub(r"[\s'’]", "", cell).replace("−", "-")
    if "," in text and "." in text:  # The first of the two marks groups thousands.
        text = text.replace(min(",.", key=text.index), "")
    match = _NUMBER.fullmatch(text.replace(",", "."))
    return float(match[1]) if match and len(text) < 40 else None
