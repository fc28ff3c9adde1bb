"""Replaying a trace, however it was saved."""

import json

import pytest
from click.testing import CliRunner

from tensionclock.box.weighing.trace_file import MAX_BYTES, read_trace
from tensionclock.cli.overflow import replay
from tensionclock.errors import UserError

ROWS = "".join(f"{i / 10},{12.5 if i > 50 else 0.0}\n" for i in range(100))
TRACE = "time_s,grams\n" + ROWS


@pytest.mark.parametrize(
    "data",
    [
        TRACE.encode(),
        ROWS.encode(),
        TRACE.replace("\n", "\r\n").encode("utf-16"),
        TRACE.replace(",", ";").replace(".", ",").encode("utf-8-sig"),
        ("Friday's game\n\nTime (s)\tWeight (g)\n" + ROWS.replace(",", "\t") + "10\t\n").encode(),
        "\n".join(",".join(line.split(",")[::-1]) for line in TRACE.split()).encode(),
    ],
    ids=["plain", "bare", "notepad", "european", "titled", "swapped"],
)
def test_a_stone_is_found(tmp_path, data):
    (path := tmp_path / "trace.csv").write_bytes(data)
    [event] = json.loads(CliRunner().invoke(replay, [str(path), "--json"]).output)["events"]
    assert (event["kind"], event["start_s"], event["grams"]) == ("stone", 5.0, 12.5)
    assert "stone        +12.5 g" in CliRunner().invoke(replay, [str(path)]).output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no readings"),
        ("time_ms,ounces\n0,1\n", "columns time_s and grams"),
        ("time_s,grams\n0,1\n1,heavy\n", "Line 3 .*heavy"),
        ("time_s,grams\n5,1\n1,1\n", "Line 3 .*back in time"),
        ("time_s,grams\n0,1,12,5\n", "Line 2 .*too many cells"),
        ("%PDF", "not plain text"),
    ],
)
def test_a_bad_trace_is_explained(tmp_path, text, message):
    (path := tmp_path / "trace.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        read_trace(path)


def test_a_missing_or_huge_trace_is_refused(tmp_path):
    with pytest.raises(UserError, match="Cannot read"):
        read_trace(path := tmp_path / "trace.csv")
    path.write_bytes(b"0" * (MAX_BYTES + 1))
    with pytest.raises(UserError, match="over 16 MB"):
        read_trace(path)


def test_an_endless_number_is_refused(tmp_path):
    (tmp_path / "trace.csv").write_text("time_s,grams\n0," + "1" * 120_000 + "x")
    with pytest.raises(UserError):
        read_trace(tmp_path / "trace.csv")
