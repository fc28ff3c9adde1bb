"""The two places that the self-test's fixes go: the data folder, and the owner's file."""

import pytest

from tensionclock.config import Config, load
from tensionclock.config.overrides import WiringOverrides
from tensionclock.config.writing import write_keys
from tests.support.builder import wired


@pytest.mark.parametrize("text", ["", "[1]", '{"buttons": {"file_said": {}, "use": {"x": 1}}}'])
def test_damaged_overrides_do_not_stop_the_box(tmp_path, text):
    (tmp_path / "mends.json").write_text(text)
    config, notice = WiringOverrides(Config(), tmp_path).apply()
    assert config == Config()
    assert notice


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"ring.pixels = 12",
        b"ring = {pixels = 12}",
        "[ring]\r\npixels\xa0= 12 # é\r\n".encode("utf-16"),
    ],
)
def test_a_file_is_rewritten_however_it_was_written(tmp_path, data):
    file = tmp_path / "config.toml"
    file.write_bytes(data)
    backup = write_keys(file, {"ring.order": "RGB", "screen.rotate": 180})
    assert load(file) == wired(ring_order="RGB", screen_rotate=180)
    assert backup.read_bytes() == data
