"""Inputs that once got past a parser, or kept it busy for far too long."""

from random import Random

import pytest

from reliability.dice import LoadedDice, fortune_counts, judge
from reliability.fuzzing import child, samples, targets
from reliability.harness import Failure
from tensionclock import config
from tensionclock.archive.unpacking import unpack_file
from tensionclock.errors import UserError
from tensionclock.importers.reading import read_tables
from tensionclock.storage.database import Database


@pytest.mark.parametrize(("name", "text"), samples.TABLES)
def test_the_fuzzer_starts_from_good_tables(name, text):
    assert read_tables(text.encode(), name).tables


def test_the_fuzzer_reports_a_crash_and_a_hang_but_not_a_clear_error():
    def hang():
        while True:
            pass

    summary = child.feed(iter([lambda: 1 / 0, hang, lambda: read_tables(b""), list]), 0.5)
    assert [fault.partition("(")[0] for fault in summary.faults] == ["ZeroDivisionError", "TooSlow"]
    assert (summary.results, summary.mistakes) == (1, 1)


def test_fortune_rolls_on_a_loaded_die_are_caught():
    with pytest.raises(Failure, match="Fortune on"):
        judge(list(fortune_counts(LoadedDice(0.3, seed=1), 5000)))


@pytest.mark.parametrize(
    "change",
    [{"rows": [{"text": "Rain", "low": 4, "high": 1}]}, {"kind": "simple"}, {"formula": "d"}],
)
def test_a_campaign_cannot_bring_in_a_table_that_the_library_would_refuse(tmp_path, change):
    database = Database(tmp_path)
    database.commit([])
    database.close()
    lines = targets.campaign_lines(Random(1))
    lines[1]["table"] |= change
    with pytest.raises(UserError, match="a table that cannot be rolled"):
        unpack_file(tmp_path, targets.sealed(lines))


@pytest.mark.parametrize(
    ("before", "run", "error"),
    [("", "a.", "line 1 has over 100 dots"), ('a = "', '\\"', "not valid TOML")],
)
def test_a_configuration_of_one_endless_line_is_refused(tmp_path, before, run, error):
    (path := tmp_path / "config.toml").write_bytes(samples.filled(before, run, "a = 1", 100_000))
    with pytest.raises(UserError, match=error):
        config.load(path)


def test_a_comment_may_be_a_row_of_dots(tmp_path):
    (path := tmp_path / "config.toml").write_text("# " + "." * 300)
    assert config.load(path) == config.Config()


@pytest.mark.slow
def test_many_tables_on_dice_that_are_slow_to_work_out_are_refused():
    with pytest.raises(UserError, match="too many tables on very large dice"):
        read_tables(b"| 3d60kh1 | Result |\n|-|-|\n| 1-60 | Rain |\n\n" * 200)


@pytest.mark.parametrize(
    ("before", "run"), [("d6,Result,Notes\n1,a", ",a"), ("|d6|a|\n|-|-|\n|1", "|a")]
)
def test_a_line_with_too_many_columns_is_refused_however_far_out_they_are(before, run):
    text = before + run[0] * 150 + run * 5000
    with pytest.raises(UserError, match="over 100 columns"):
        read_tables(text.encode())
