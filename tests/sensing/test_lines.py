import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tensionclock.sensing.lines import LineParser, pod_line

LINE = pod_line(1, 100, -1234, True, False)


@pytest.mark.parametrize(
    ("line", "value", "raw"),
    [
        (b"12345,1.23,lbs,22.50,\r\n", 557.919, False),
        (b"-0.25,kg,\r\n", -250, False),
        (b"Reading: 1.2 lbs\n", 544.311, False),
        (b"Reading: 2 oz calibration_factor: -7050.00\r", 56.699, False),
        (b"HX711 reading: -123456\r\n", -123456, True),
        (b"Load_cell output val: 12.34\r\n", 12.34, False),
    ],
)
def test_hobby_scales_are_read_from_their_first_whole_line(line, value, raw):
    [reading] = LineParser().feed(b"23,lbs,22.50,\r\n" + line, 0)
    assert (reading.value, reading.raw) == (pytest.approx(value, abs=0.001), raw)


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=500), st.integers(1, 50))
def test_noise_and_any_splitting_lose_no_good_line(noise, size):
    lines, data = LineParser(), noise + LINE[:15] + LINE
    read = [r for at in range(0, len(data), size) for r in lines.feed(data[at : at + size], 0)]
    assert [reading[1:] for reading in read] == [(-1234, True, True, False, "ok")]


def test_no_flipped_bit_is_believed():
    for bit in range(8 * len(LINE.strip())):
        damaged = bytearray(LINE)
        damaged[bit // 8] ^= 1 << bit % 8
        assert LineParser().feed(bytes(damaged), 0) == []


def test_an_endless_line_is_not_kept():
    lines = LineParser()
    for _ in range(100):
        assert lines.feed(b"9" * 4096, 0) == []
    assert len(repr(vars(lines))) < 500
    assert len(lines.feed(LINE, 0)) == 1


def test_after_a_reset_the_hosts_clock_measures_the_gap():
    lines = LineParser()
    lines.feed(pod_line(900, 90_000, 1, False, False), 50)
    assert lines.feed(LINE, 53)[0].seconds == 3
